package ranged

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// evasiveBehind puts the caster at a foe's back, and does something facing it from there. Auto-cast
// takes only a foe ahead with safe ground behind it, and otherwise escapes.
type evasiveBehind struct {
	Reach  fixed.Length
	Leave  Effect // happens before the caster goes
	Cue    *Cue
	Do     Effect
	Escape Effect
}

func (b evasiveBehind) Apply(f *combat.Fight, c combat.Cast) {
	look := combat.Search{From: f.Origin(c), Reach: b.Reach, Team: f.Team(c).Foes(), InSight: true}
	if !c.ByHand {
		look.Ahead = c.Dir
	}
	foe := f.Living(c.Target)
	if foe == nil || !foe.Pos.Within(look.From, b.Reach) {
		foe = f.Select(look, combat.AtToughest)
	}
	if foe == nil {
		b.Escape.Apply(f, c)
		return
	}
	way, past := foe.Pos.Sub(look.From).Dir(), f.RadiusOf(foe)+2*f.RadiusOf(f.HeroBody())
	if !c.ByHand && f.Dangerous(foe.Pos.Add(way.Times(past))) {
		b.Escape.Apply(f, c)
		return
	}
	c = c.On(foe)
	c.Dir = way
	b.Leave.Apply(f, c)
	Blink{Past: past, Cue: b.Cue}.Apply(f, c)
	c.Dir = way.Neg()
	b.Do.Apply(f, c)
}

func (b evasiveBehind) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Line(b.Reach, Tile), At: f.Origin(c), Dir: c.Dir})
}

// evasiveDrag stretches what is left of the target's wind-up, which a change of stats alone would not.
type evasiveDrag struct{}

func (evasiveDrag) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil && foe.Stance == combat.WindingUp {
		foe.Until += min((foe.Until-f.Tick)*(evasiveSlowing-1), Second)
	}
}

// evasiveCrawl takes back most of the step that each enemy shot nearby has just made.
type evasiveCrawl struct{ Radius fixed.Length }

func (e evasiveCrawl) Apply(f *combat.Fight, c combat.Cast) {
	f.EachShot(combat.Area{Shape: Circle(e.Radius), At: f.Origin(c)}, f.Team(c).Foes(), func(s *combat.Shot) {
		if s.Pos = s.Was.Add(s.Pos.Sub(s.Was).Scaled(1, evasiveSlowing)); f.Tick%evasiveSlowing != 0 {
			s.Life++
		}
	})
}
