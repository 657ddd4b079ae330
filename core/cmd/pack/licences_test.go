package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	ct "cindercrown/core/combat/combattest"
)

func TestAPackageBringsEveryLicenceUpToItsModulesAndMustHaveOne(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{
		"LICENSE": {}, "a/NOTICE.md": {}, "a/b/license.go": {}, "a/b/c/COPYING": {}, "a/unused/LICENSE": {}, "bare/x.go": {},
	}); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	err := addLicences(files, "x.org/a", "x.org/a/b/c", filepath.Join(root, "a/b/c"))
	ct.Equal(t, "licences", []any{err, slices.Sorted(maps.Keys(files))}, []any{nil, []string{"licences/x.org/a/NOTICE.md", "licences/x.org/a/b/c/COPYING"}})
	if addLicences(files, "x.org/bare", "x.org/bare", filepath.Join(root, "bare")) == nil {
		t.Error("a module with no licence was accepted")
	}
}
