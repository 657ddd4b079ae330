package trial_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
)

const bash, shockwave, quake = "ability/bash", "ability/bash/shockwave-bash", "ability/bash/earthquake-slam"

func TestANodeBringsItsAncestorsInAnyOrder(t *testing.T) {
	for _, give := range [][]string{{quake}, {bash, quake}, {bash, shockwave, quake}, {quake, shockwave, bash}} {
		s := trial.Default()
		s.Give = give
		if b, err := s.Build(); err != nil || !slices.Equal(b.Cards, content.Card(quake).Path()) || len(b.Actives()) != 1 {
			t.Errorf("%v: %d cards, %v", give, len(b.Cards), err)
		}
	}
}

func TestWhatNoHeroCouldHaveIsRefused(t *testing.T) {
	var trees []string
	for _, c := range content.Abilities {
		if c.Tier == 1 && c.Active != nil {
			trees = append(trees, c.ID)
		}
	}
	for want, give := range map[string][]string{
		"has closed":       {quake, "ability/bash/lockdown-bash"},
		"stack limit of 1": {quake, quake},
		"stack limit of 5": append([]string{quake}, slices.Repeat([]string{"empower/bash"}, 6)...),
		"needs " + bash:    {"empower/bash"},
		"slots full":       trees[:combat.ActiveSlots+1],
		"slot 1":           {bash},
	} {
		s := trial.Default()
		s.Give, s.Casts = give, []trial.Cast{{Slot: 1}}
		if _, err := s.Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", give, err, want)
		}
	}
}

func TestCastsAndAutocast(t *testing.T) {
	const pair = `"enemies": [{"x": 30}, {"x": -45}], `
	for rest, want := range map[string][2]int{ // the tick and target of the first hit
		`"autocast": true`:                  {0, 0},
		`"casts": [{"tick": 7}]`:            {7, 0},
		`"casts": [{"tick": 9, "x": -100}]`: {9, 1},
	} {
		hit := trialtest.Hits(trialtest.Cast(t, bash, pair+rest)).From(bash)[0]
		ct.Equal(t, rest, [2]int{hit.Tick, int(hit.Target)}, want)
	}
	ct.Equal(t, "casts with neither", trialtest.Cast(t, bash, pair+`"casts": []`).Counts[trial.Casted], 0)
}

func TestEachEmpowerAddsAFifth(t *testing.T) {
	hit := func(give string) int64 {
		return trialtest.Hits(trialtest.Cast(t, quake, `"enemies": [{"x": 30}], "give": [`+give+`]`)).Total()
	}
	ct.Equal(t, "twice empowered", hit(`"empower/bash", "empower/bash"`), hit("")*7/5)
}
