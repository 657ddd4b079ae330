// Package phrase holds what several packages of content say with the words of package effect.
package phrase

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// Blast does something to every foe within a radius of where the cast is aimed.
func Blast(radius fixed.Length, cue *Cue, do Effect) Strike {
	return Strike{Shape: Circle(radius), From: AtAim, Cue: cue, Do: do}
}

// Lob is [After] with a look, which is seen where the cast is aimed until the wait is over.
func Lob(look string, wait fixed.Ticks, do Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{Look: look, Lasts: wait, End: do}}
}

// GainAnew is a [Gain] of a status whose end is its point. See [Anew].
func GainAnew(s *Status, lasts fixed.Ticks) Effect { return Self{Do: Anew{Lay: Lay(s, lasts)}} }

// Unrenewed lays a status only on a target that lacks it, so that its end comes on time. It is for
// what arrows lay, where [Anew] would bring the end once for each arrow.
func Unrenewed(lay Afflict) Effect {
	return If{When: Not{Condition: TargetHas{Status: lay.Status}}, Do: lay}
}

// AtEvery does something at each of the caster's zones of one sort.
type AtEvery struct {
	Zone *Zone `figure:"-"`
	Do   Effect
}

func (a AtEvery) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Fields {
		if field := &f.Fields[i]; f.Book().Zones()[field.Zone] == a.Zone && field.Cast.Caster == c.Caster && field.Until > f.Tick {
			c.At = field.Cast.At
			a.Do.Apply(f, c)
		}
	}
}

// Toll costs the caster a percentage of full health: at least a point, but never the last.
type Toll struct {
	Share fixed.Num `figure:"toll,Costs"`
}

func (t Toll) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Caster); b != nil {
		b.HP = max(b.HP-max(fixed.Int(f.MaxHP(b)).Percent(t.Share).Whole(), 1), 1)
	}
}

// ShowLine shows a cue along the line between two places.
func ShowLine(f *combat.Fight, c combat.Cast, cue *Cue, from, to fixed.Vec) {
	way := to.Sub(from)
	f.Show(c, cue, combat.Area{Shape: Line(way.Len(), Px), At: from, Dir: way.Dir()})
}
