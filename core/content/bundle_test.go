package content_test

import (
	"slices"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// A busy storm is saved while its bow is gathering, and must go on alike.
const savedAt, comparedAt = fixed.Second + 2, fixed.Second + 20

// stormOf returns the damage that three dummies take in two seconds from a storm of shots, all of
// them lucky crits, with a card's ability cast as often as it can be.
func stormOf(t *testing.T, c *card.Card, busy bool) (dealt int64, bundled bool) {
	b := run.NewBuild(class.Wanderer)
	b.Worn[card.Place(combat.Melee)] = run.Piece{}
	if places := b.Fits(c); len(places) > 0 {
		b = *b.Wearing(run.Piece{Card: c}, places[0])
	} else {
		b.Cards = append(b.Cards, c.Path()...)
	}
	b.Base = b.Base.With(stat.Values{stat.Agility: 500, stat.AttackSpeed: 200, stat.Crit: 100, stat.LuckyHit: 100, stat.Mana: 20})
	f := combat.New(content.Book(), combat.Terrain{}, 1, fixed.Stream(1, "bundle"), b.Loadout(), fixed.Vec{})
	breed := f.NewBreed(enemy.Dummy, combat.Horde)
	breed.Base[stat.MaxHP] = stat.MaxHP.Cap()
	posts := []fixed.Vec{ct.Px(40, 0), ct.Px(58, 0), ct.Px(50, 20)}
	for _, at := range posts {
		f.Spawn(f.AddBreed(breed), at)
	}
	step := func(f *combat.Fight) {
		if f.Tick == 2*fixed.Second { // the last second is for what is in the air to land
			f.Hero.Arms[combat.Ranged].Wait = stat.MaxHP.Cap()
		}
		if f.BusyUntil = 0; busy {
			f.BusyUntil = f.Tick + 1
		}
		for i, at := range posts {
			f.Bodies[i+1].Pos, f.Bodies[i+1].DriftUntil = at, 0
		}
		f.Step(combat.Input{})
	}
	var loaded *combat.Fight
	for range 3 * fixed.Second {
		if busy && f.Tick == savedAt {
			loaded = ct.Reloaded(t, f)
		}
		if step(f); loaded != nil && f.Tick <= comparedAt {
			if step(loaded); f.Tick == comparedAt && codec.Hash(&f.State) != codec.Hash(&loaded.State) {
				t.Errorf("%s: the fight goes another way after a load", c.ID)
			}
		}
		for i := range f.Events {
			if e := &f.Events[i]; e.Type == combat.Hit && !e.Instant {
				dealt, bundled = dealt+e.Amount, bundled || e.More > 0
			}
		}
	}
	return dealt, bundled
}

func TestBundlesDealWhatTheirShotsWouldWithEveryCard(t *testing.T) {
	// What stills the bow, or takes its target away, may catch it with four ticks' shots gathered.
	plain, _ := stormOf(t, boon.Crown, false)
	gathered := float64(plain) * 4 / float64(2*fixed.Second)
	atRandom := []string{"Unstable Power", "Chaos Incarnate", "Knucklebones"}
	tried, bundling := 0, 0
	for _, c := range content.Cards {
		if len(c.Triggers) == 0 && c.Active == nil && c.Weapon == nil || c.Family == "Vorpal" {
			continue // a rare kill makes two fights differ, bundled or not
		}
		apart, _ := stormOf(t, c, false)
		together, bundled := stormOf(t, c, true)
		margin := 0.02
		if slices.Contains(atRandom, c.Name) {
			margin = 0.3
		}
		ct.Near(t, c.ID, together, float64(apart), float64(apart)*margin+gathered)
		if tried++; bundled {
			bundling++
		}
	}
	if bundling < tried*95/100 {
		t.Errorf("only %d of %d fights had bundles", bundling, tried)
	}
}
