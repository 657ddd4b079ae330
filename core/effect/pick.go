package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// maxPicks is as many bodies as a [combat.Memory] holds.
const maxPicks = 8

// Pick does something to single foes within reach, each with the cast aimed from the anchor at it.
// With no By, the first is the cast's own target if that is in reach, and the rest are the nearest.
type Pick struct {
	Reach  fixed.Length `figure:"reach,Reach"`
	Count  int          `figure:"targets,Targets"` // zero is one; eight at most
	By     combat.Aim
	From   Anchor
	Others bool // spares the cast's target
	Do     Effect
	Cue    *Cue   // shown along the line to each
	Miss   Effect // happens if there is nobody

	OverWalls bool // it needs no line of sight
}

func (p Pick) Apply(f *combat.Fight, c combat.Cast) {
	var picked combat.Memory
	if p.Others {
		picked.Add(c.Target)
	}
	look := combat.Search{From: p.From.place(f, c), Reach: p.Reach, Team: f.Team(c).Foes(), InSight: !p.OverWalls, Except: &picked}
	for n := range min(max(p.Count, 1), maxPicks) {
		b := f.Living(c.Target)
		if n > 0 || p.By != 0 || p.Others || b == nil || f.TeamOf(b) != look.Team || !b.Pos.Within(look.From, p.Reach+f.RadiusOf(b)) {
			b = f.Select(look, p.By)
		}
		if b == nil {
			if n == 0 && p.Miss != nil {
				p.Miss.Apply(f, c)
			}
			return
		}
		picked.Add(b.Self)
		p.Do.Apply(f, reach(f, c, look.From, b, p.Cue))
	}
}

func (p Pick) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Line(p.Reach, Tile), At: p.From.place(f, c), Dir: c.Dir})
}

// reach aims a cast from a point at a body, and shows a cue along the way.
func reach(f *combat.Fight, c combat.Cast, from fixed.Vec, b *combat.Body, cue *Cue) combat.Cast {
	way := b.Pos.Sub(from)
	if c = c.On(b); !way.IsZero() {
		c.Dir = way.Dir()
	}
	f.Show(c, cue, combat.Area{Shape: Line(way.Len(), Px), At: from, Dir: c.Dir})
	return c
}

// Chain leaps from where the cast is aimed to the nearest foe, and on from each to the next.
type Chain struct {
	Jumps int          `figure:"jumps,Jumps"`
	Reach fixed.Length // of each jump
	Do    Effect
	Cue   *Cue // shown along each jump
}

func (ch Chain) Apply(f *combat.Fight, c combat.Cast) {
	var met combat.Memory
	met.Add(c.Target)
	for range ch.Jumps {
		b := f.Nearest(combat.Search{From: c.At, Reach: ch.Reach, Team: f.Team(c).Foes(), Except: &met})
		if b == nil {
			return
		}
		met.Add(b.Self)
		c = reach(f, c, c.At, b, ch.Cue)
		ch.Do.Apply(f, c)
	}
}
