package boon_test

import (
	"fmt"
	"strings"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	tt "cindercrown/core/lab/trialtest"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// measure is something that a hero with so many stacks of a boon does, and that more should raise.
type measure func(t *testing.T, id string, stacks int) float64

func inTrial(read func(*trial.Result) float64, fields string) measure {
	return func(t *testing.T, id string, stacks int) float64 {
		give := strings.TrimSuffix(strings.Repeat(`"`+id+`",`, stacks), ",")
		return read(tt.Run(t, fmt.Sprintf(`{"give": [%s], %s}`, give, fields)))
	}
}

func inRun(play func(*run.Run) float64) measure {
	return func(_ *testing.T, id string, stacks int) float64 {
		r := run.New(1, class.Wanderer)
		for range stacks {
			r.Build = *r.Build.With(content.Card(id))
		}
		r.Fight.Equip(r.Build.Loadout())
		r.Director.PackAt = run.WaveTime
		return play(r)
	}
}

// gems returns the experience gained from a row of gems, a pixel apart.
func gems(count int) measure {
	return inRun(func(r *run.Run) float64 {
		r.Level = 1000
		for x := range count {
			r.Fight.Drop(combat.Gem, 1, r.Fight.HeroBody().Pos.Add(ct.Px(x, 0)))
		}
		for range 2 * fixed.Second {
			r.Step(combat.Input{})
		}
		return r.XP.Float()
	})
}

func dealt(r *trial.Result) float64 { return float64(tt.Hits(r).Total()) }
func hp(r *trial.Result) float64    { return float64(r.Hero.HP) }

var measures = map[string]measure{
	"damage":            inTrial(dealt, `"ticks": 1, "stats": {"crit": 0}, "enemies": [{"x": 30}]`),
	"attack-speed":      inTrial(dealt, `"ticks": 3000, "stats": {"crit": 0}, "enemies": [{"x": 30}]`),
	"max-hp":            inTrial(hp, `"ticks": 1`),
	"armor":             inTrial(hp, `"ticks": 1, "stats": {"dodge": 0}, "enemies": [{"x": 30, "damage": 100}]`),
	"movement-speed":    inTrial(func(r *trial.Result) float64 { return r.Hero.X }, `"moves": [{"x": 1}]`),
	"projectile-count":  inTrial(func(r *trial.Result) float64 { return float64(r.Counts[trial.Shot]) }, `"enemies": [{"x": 99}]`),
	"projectile-speed":  inTrial(func(r *trial.Result) float64 { return -float64(tt.Hits(r)[0].Tick) }, `"stats": {"range": 50}, "enemies": [{"x": 1100}]`),
	"projectile-pierce": inTrial(dealt, `"stats": {"crit": 0}, "enemies": [{"x": 70}, {"x": 90}, {"x": 110}, {"x": 130}, {"x": 150}, {"x": 170}]`),
	"pickup-range":      gems(280),
	"xp-gain":           gems(1),
	"luck": inRun(func(r *run.Run) float64 {
		r.Step(combat.Input{})
		return -r.Director.Owed[combat.Orb].Float()
	}),
	"cooldown-reduction": inRun(func(r *run.Run) float64 {
		for r.Fight.Step(combat.Input{Roll: true}); r.Fight.Hero.Stamina < 3; {
			r.Fight.Step(combat.Input{})
		}
		return -float64(r.Fight.Tick)
	}),
}

func TestEachOfTheFiveStacksOfAll12BoonsShowsInPlay(t *testing.T) {
	ct.Equal(t, "boons in this table and in the game", []int{len(measures), len(boon.All)}, []int{12, 12})
	for slug, measure := range measures {
		c := content.Card("boon/" + slug)
		if c == nil || c.MaxStack != 5 || strings.Contains(c.Text, "{") {
			t.Fatalf("boon/%s is %+v", slug, c)
		}
		for stacks := range 5 {
			if before, after := measure(t, c.ID, stacks), measure(t, c.ID, stacks+1); after <= before {
				t.Errorf("stack %d of %s turns %v into %v", stacks+1, c.ID, before, after)
			}
		}
	}
}

func TestBoonsComeInTheFourRaritiesOfCards(t *testing.T) {
	var found [stat.Rarities]bool
	for _, c := range boon.All {
		found[c.Rarity] = true
	}
	ct.Equal(t, "rarities", found, [...]bool{true, false, true, true, true})
}
