package combat_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

func TestSearchesAgreeWithBruteForce(t *testing.T) {
	for spread, crowd := range map[fixed.Length]int{30 * Px: 300, 400 * Px: 300, 600 * Px: 5, 20_000 * Px: 300} {
		y, r, box := ct.New(ct.Setup{}), fixed.Stream(1, "searches"), fixed.Around(fixed.Vec{}, spread)
		for i := range crowd {
			breed := y.NewBreed(ct.Post, combat.Team(min(i%7, 1)))
			breed.Radius = fixed.Between[fixed.Length](&r, 1, 8) * 5 * Px
			y.Spawn(y.AddBreed(breed), r.In(box))
		}
		y.Run(1)
		for i := range 300 {
			team, reach := combat.Team(i%2), fixed.Below(&r, spread)
			shape := []Shape{Circle(reach), Arc(reach, fixed.Below(&r, fixed.FullTurn)), Line(reach, 1+reach/3)}[i%3]
			area := combat.Area{Shape: shape, At: r.In(fixed.Around(fixed.Vec{}, 2*spread)), Dir: r.Dir()}
			var want, got []int32
			wantSq, gotSq := int64(-1), int64(-1)
			for j := range y.Bodies {
				b := &y.Bodies[j]
				if y.TeamOf(b) == team && area.Touches(b.Pos, y.RadiusOf(b)) {
					want = append(want, b.Self.Slot)
				}
				if sq := b.Pos.Sub(area.At).LenSq(); y.TeamOf(b) == team && sq <= (reach+y.RadiusOf(b)).Sq() && (wantSq < 0 || sq < wantSq) {
					wantSq = sq
				}
			}
			y.Each(area, team, func(b *combat.Body) { got = append(got, b.Self.Slot) })
			if b := y.Nearest(combat.Search{From: area.At, Reach: reach, Team: team}); b != nil {
				gotSq = b.Pos.Sub(area.At).LenSq()
			}
			slices.Sort(got)
			ct.Equal(t, "those in the area", got, want)
			ct.Equal(t, "their count", y.Count(area, team), len(want))
			ct.Equal(t, "the nearest one's squared distance", gotSq, wantSq)
		}
	}
}
