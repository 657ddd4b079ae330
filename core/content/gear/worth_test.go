package gear_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

// crowd is dummies with room between them, all round the hero from arm's length outwards.
var crowd = func() string {
	var dummies []string
	for i := range 120 {
		distance, angle := math.Sqrt(800+300*float64(i)), 2.4*float64(i)
		dummies = append(dummies, fmt.Sprintf(`{"x": %.0f, "y": %.0f}`, distance*math.Cos(angle), distance*math.Sin(angle)))
	}
	return strings.Join(dummies, ",")
}()

// rate is a weapon's damage a second to dummies that no blow moves. Damage is scaled up, so that
// rounding hides nothing.
func rate(t *testing.T, w *card.Card, enemies string) float64 {
	const seconds, scale = 20, 100
	s := trialtest.Parse(t, armed(w.ID, fmt.Sprintf(`"stats": {"crit": 0, "damage": %d}, "enemies": [%s]`, 100*scale, enemies)))
	f, err := s.Fight()
	if err != nil {
		t.Fatal(err)
	}
	places := slices.Clone(f.Bodies)
	for range seconds * fixed.Second {
		f.Step(combat.Input{})
		for i := range places {
			f.Bodies[i].Pos, f.Bodies[i].DriftUntil = places[i].Pos, 0
		}
	}
	return float64(f.Dealt[f.Book().Source(w.ID)]) / seconds / scale
}

// rates are against one dummy, near and at most of the weapon's reach, and against a crowd.
func rates(t *testing.T, w *card.Card) (single, many float64) {
	reach := float64(w.Weapon.ReachWith(&stat.Hero).Float())
	near, far := fmt.Sprintf(`{"x": %.0f}`, reach*0.4), fmt.Sprintf(`{"x": %.0f}`, reach*0.8)
	return (rate(t, w, near) + rate(t, w, far)) / 2, rate(t, w, crowd)
}

// Half of a weapon's worth is the geometric mean of its damage to one foe and to a crowd. The other half is
// the size of its hit, of which abilities deal a percentage. Both count against the basic weapon's.
func TestWeaponsAreWorthTheirRarity(t *testing.T) {
	byRarity := [stat.Rarities]float64{1, 1.15, 1.3, 1.5, 1.75}
	var basics, hits [combat.Slots]float64
	for _, basic := range []*card.Card{gear.Shortbow, gear.ArmingSword} {
		single, many := rates(t, basic)
		basics[basic.Weapon.Slot], hits[basic.Weapon.Slot] = math.Sqrt(single*many), float64(basic.Weapon.Damage)
	}
	for _, w := range weapons() {
		single, many := rates(t, w)
		slot := w.Weapon.Slot
		worth, want := (math.Sqrt(single*many)/basics[slot]+float64(w.Weapon.Damage)/hits[slot])/2, byRarity[w.Rarity]
		if w.Kit&card.ManaWeapon != 0 {
			want *= 0.8
		}
		t.Logf("%-17s single %5.1f  crowd %5.1f  worth %.2f of %.2f", w.Name, single, many, worth, want)
		if worth < 0.82*want || worth > 1.18*want {
			t.Errorf("%s is worth %.2f of the basic weapon, want %.2f", w.Name, worth, want)
		}
	}
}
