// Package boss declares the bosses, one to a file, with their minions.
package boss

import (
	"cmp"
	"slices"

	"cindercrown/core/combat"
)

// All lists every boss, by id.
var All []*combat.Kind

// add is called by each boss's file as the program starts.
func add(boss *combat.Kind) {
	All = append(All, boss)
	slices.SortFunc(All, func(a, b *combat.Kind) int { return cmp.Compare(a.ID, b.ID) })
}
