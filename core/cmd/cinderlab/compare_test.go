package main

import (
	"fmt"
	"strings"
	"testing"

	"cindercrown/core/lab/compare"
)

func TestCompareReportsTheCardsNamed(t *testing.T) {
	args := []string{"compare", "--kind", "Weapon", "--only", "sling, Mace", "--seeds", "2"}
	r := ask[compare.Report](t, "", args...)
	if len(r.Items) != 2 || r.Items[0].ID != "weapon/sling" || r.Items[1].ID != "weapon/mace" || len(r.Groups) != 1 {
		t.Fatalf("%+v", r)
	}
	sling, mace := r.Items[0].Worth, r.Items[1].Worth
	if g := r.Groups[0]; g.Peers != "common" || g.Count != 2 || g.Median != (sling.Mean+mace.Mean)/2 || g.Most != max(sling.Mean, mace.Mean) {
		t.Errorf("%+v", r)
	}
	if table := lab("", args...).stdout; !strings.Contains(table, fmt.Sprintf("%+.0f ± %.0f", mace.Mean, mace.Error)) {
		t.Error(table)
	}
}

func TestCompareRefusesWhatItCannotMeasure(t *testing.T) {
	refused(t, lab("", "compare"), "--kind")
	refused(t, lab("", "compare", "--kind", "traits"), "--kind", `"trait"`)
	refused(t, lab("", "compare", "--kind", "trait", "--only", "stamp,bash"), "--only", "bash")
	refused(t, lab("", "compare", "--kind", "trait", "--seeds", "1"), "--seeds", "from 2")
	refused(t, lab("", "compare", "--kind", "trait", "--seeds", "8", "--recheck", "4"), "--recheck", "from 8")
}
