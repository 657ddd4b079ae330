package compare

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"cindercrown/core/bot"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/run"
)

func cards(ids ...string) (all []*card.Card) {
	for _, id := range ids {
		all = append(all, content.Card(id))
	}
	return all
}

func near(got, want Estimate) bool {
	return math.Abs(got.Mean-want.Mean) < 1e-9 && math.Abs(got.Error-want.Error) < 1e-9
}

func TestAChangeIsPairedBySeedAndWeighed(t *testing.T) {
	without := []score{{100, 10, 1}, {300, 30, 3}, {9, 9, 9}}
	got := change(without, []score{{120, 20, 0}, {360, 40, 2}}, without)
	if !near(got.Crowd, Estimate{20, 10}) || !near(got.Boss, Estimate{50, 0}) || !near(got.Taken, Estimate{-50, 0}) ||
		!near(got.Worth, Estimate{0.7*20 + 0.3*50 + 0.5*50, 7}) {
		t.Errorf("%+v", got)
	}
}

func TestAnOutlierMustPassItsBoundByTwoErrors(t *testing.T) {
	peers := Group{Count: 5, Median: 40}
	for _, c := range []struct {
		id    string
		worth Estimate
		gain  *Estimate
		peers Group
		want  Verdict
	}{
		{"ability/bash", Estimate{-2, 2}, nil, peers, Useless},
		{"ability/bash", Estimate{-2, 3}, nil, peers, ""},
		{"weapon/dagger", Estimate{-2, 2}, nil, peers, ""},
		{"weapon/dagger", Estimate{-20, 2}, nil, peers, Useless},
		{"ability/bash", Estimate{40, 2}, &Estimate{-9, 4}, peers, BelowParent},
		{"ability/bash", Estimate{40, 2}, &Estimate{-9, 5}, peers, ""},
		{"ability/bash", Estimate{141, 10}, nil, peers, Dominant},
		{"ability/bash", Estimate{139, 10}, nil, peers, ""},
		{"ability/bash", Estimate{141, 10}, nil, Group{Count: 4, Median: 40}, ""},
		{"ability/bash", Estimate{40, 1}, nil, Group{Count: 5, Median: 1}, ""},
	} {
		item := Item{Change: Change{Worth: c.worth}, OverParent: c.gain}
		if got := item.judge(content.Card(c.id), &c.peers, sureErrors); got != c.want {
			t.Errorf("%+v is %q", c, got)
		}
	}
}

func TestEveryCardIsAtWorkOnItsReference(t *testing.T) {
	player, err := bot.New("smart")
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range Kinds {
		for _, c := range Cards(kind) {
			if c.Tier > 1 {
				continue // a branch has the reference of its base
			}
			r, err := heroWith(c).enter(player, 1, waveRound)
			if err != nil {
				t.Fatal(c.ID, err)
			}
			b := &r.Build
			held := b.Stacks(c) == 1 || b.Worn[c.Place].Card == c || slices.ContainsFunc(b.Worn[:], func(p run.Piece) bool {
				return slices.Contains(p.Enchantments, c) && c.Kit&p.Kit == c.Kit
			})
			drawn := c.Kind() != "ability" || slices.Contains(b.Class.Draws, c.Group)
			if !held || !drawn || b.Asleep(c) || c.Needs.Class != "" && c.Needs.Class != r.Class || len(r.Owned) != len(heroWith(c).owned()) {
				t.Errorf("%s is tried on a %s with %v", c.ID, r.Class, r.Owned)
			}
		}
	}
}

func TestGearIsTriedWhereItCanWork(t *testing.T) {
	player, err := bot.New("smart")
	if err != nil {
		t.Fatal(err)
	}
	for id, ready := range map[string]func(r *run.Run) bool{
		"gear/devils-contract":  func(r *run.Run) bool { return r.Good == -4 && r.Build.Worn[card.Charm].Card == nil },
		"enchantment/edict":     func(r *run.Run) bool { return r.Lawful == 4 && r.Good == 0 },
		"gear/apprentice-robe":  func(r *run.Run) bool { return r.Build.Kit()&card.ManaWeapon != 0 },
		"gear/hunting-horn":     func(r *run.Run) bool { return slices.Contains(r.Owned, "passive/summons") },
		"gear/tower-shield":     func(r *run.Run) bool { return r.Class == "class/knight" && r.Build.Kit()&card.FreeHand != 0 },
		"enchantment/serration": func(r *run.Run) bool { return r.Class == "class/knight" },
	} {
		if r, err := referenceFor(content.Card(id)).enter(player, 1, waveRound); err != nil || !ready(r) {
			t.Errorf("%s is tried on a hero who cannot use it: %v", id, err)
		}
	}
}

func TestAHeroWhoFallsFightsOn(t *testing.T) {
	naked := referenceFor(content.Card("ability/bash"))
	naked.worn = [card.Places]*card.Card{}
	const deepRound = 33
	if s, err := naked.fight(1, deepRound, run.WaveTime/2); err != nil || s.taken < 2 {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestAStudySharesFightsAndRepeats(t *testing.T) {
	var played int
	study := Study{Cards: cards("passive/regen", "passive/critical/guaranteed-crit"), Seeds: 2, OnProgress: func(done, _ int) { played = done }}
	r, err := study.Run()
	if err != nil {
		t.Fatal(err)
	}
	if heroes := 4; played != heroes*study.Seeds { // the two, a parent, and one reference
		t.Errorf("%d seeds were played", played)
	}
	regen, crit := r.Items[0], r.Items[1]
	if regen.Taken.Mean >= 0 || math.Abs(regen.Crowd.Mean) > 15 || regen.OverParent != nil {
		t.Errorf("%+v", regen)
	}
	// From one hit in 7 at 2.25 times to every hit at 3.25 times is 174% more, less some overkill.
	if crit.Crowd.Mean < 100 || crit.Crowd.Mean > 200 || crit.OverParent.Mean < 50 {
		t.Errorf("%+v", crit)
	}
	if again, _ := study.Run(); !reflect.DeepEqual(r, again) {
		t.Errorf("%+v, and then %+v", r, again)
	}
}

func TestOnlySuspectsAreRechecked(t *testing.T) {
	// Golden Meat Shank adds equip load, of which the reference has enough.
	r, err := Study{Cards: cards("food/golden-meat-shank", "power/devastation"), Seeds: 6, Recheck: 7}.Run()
	if err != nil {
		t.Fatal(err)
	}
	if idle := r.Items[0]; idle.Seeds != 7 || idle.Change != (Change{}) || idle.Outlier != Useless {
		t.Errorf("%+v", idle)
	}
	if strong := r.Items[1]; strong.Seeds != 6 || strong.Outlier != "" {
		t.Errorf("%+v", strong)
	}
}
