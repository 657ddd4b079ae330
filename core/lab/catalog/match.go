package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestName is as much of a typed name as is compared or quoted back.
const longestName = 80

// Clean returns a typed name without its case and stray spaces.
func Clean(typed string) string {
	parts := strings.Split(strings.ToLower(typed), "/")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return strings.Join(parts, "/")
}

// Match returns the name that was typed. If it is none of the names, the error says what was wanted
// and which is nearest.
func Match(what, typed string, names []string) (string, error) {
	clean := Clean(typed)
	if slices.Contains(names, clean) {
		return clean, nil
	}
	clean = clean[:min(len(clean), longestName)]
	distance := func(name string) int {
		slug := name[strings.LastIndexByte(name, '/')+1:] // the kind is often left off
		return min(levenshtein.ComputeDistance(clean, name), levenshtein.ComputeDistance(clean, slug))
	}
	nearest := slices.MinFunc(names, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	return "", fmt.Errorf("unknown %s %.*q; the nearest is %q", what, longestName, typed, nearest)
}

// ID is [Match] among the ids of some kinds.
func ID(what, typed string, kinds ...string) (string, error) {
	var ids []string
	for _, e := range List(kinds...) {
		ids = append(ids, e.ID)
	}
	return Match(what, typed, ids)
}
