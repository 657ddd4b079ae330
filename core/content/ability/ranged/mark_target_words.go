package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// markLeap passes a mark, with the time that it has left, to the toughest foe nearby, through any wall.
type markLeap struct {
	Reach fixed.Length
	Cue   *Cue
}

func (l markLeap) Apply(f *combat.Fight, c combat.Cast) {
	brand := f.StatusOf(c)
	m := *f.MarkOf(f.Body(c.Target), brand)
	next := f.Select(combat.Search{From: c.At, Reach: l.Reach, Team: f.Team(c).Foes()}, combat.AtToughest)
	if next != nil && m.Until > f.Tick {
		phrase.ShowLine(f, c, l.Cue, c.At, next.Pos)
		f.Afflict(m.Cast, next, brand, m.Until-f.Tick)
	}
}

// markPaced does something no more often than it says, and only so many times in a wave. The count
// is its tally's stacks on the hero, and the tally stores when the next time may be.
type markPaced struct {
	Every fixed.Ticks `figure:"every,Once in"`
	Tally *Status
	Do    Effect
}

func (p markPaced) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	if m := f.MarkOf(hero, p.Tally); m != nil && (m.Stacks >= p.Tally.MaxStacks || int64(f.Tick) < m.Stored.Whole()) {
		return
	}
	if m := f.Afflict(c, hero, p.Tally, RestOfWave); m != nil {
		m.Stored = fixed.Int(int64(f.Tick + p.Every))
		p.Do.Apply(f, c)
	}
}

// markDrop leaves loot beside where the cast is aimed.
type markDrop struct {
	Loot  combat.Loot
	Value int32
}

func (d markDrop) Apply(f *combat.Fight, c combat.Cast) {
	f.Drop(d.Loot, d.Value, f.Terrain.Slide(c.At, c.At.Add(f.Rand.Dir().Times(Tile)), 4*Px))
}

// markWounds does something for each step of its health that the target has lost. The tally on the
// target counts the steps, so that one who heals does not pay twice.
type markWounds struct {
	Step  fixed.Num `figure:"step,For each"`
	Tally *Status   `figure:"-"`
	Do    Effect
}

func (w markWounds) Apply(f *combat.Fight, c combat.Cast) {
	b := f.Living(c.Target)
	if b == nil {
		return
	}
	var paid int32
	if m := f.MarkOf(b, w.Tally); m != nil {
		paid = m.Stacks
	}
	left := fixed.Int(f.MaxHP(b)).Percent(100*Percent - w.Step*fixed.Num(paid+1))
	if fixed.Int(b.HP) <= left && f.Afflict(c, b, w.Tally, RestOfWave) != nil {
		w.Do.Apply(f, c)
	}
}

// markSic sets the hero's allies on the target, but for those that could not get at it.
type markSic struct {
	Orders *Status
}

func (s markSic) Apply(f *combat.Fight, c combat.Cast) {
	if f.Living(c.Target) == nil {
		return
	}
	f.Each(combat.Area{Shape: Circle(12 * Tile), At: c.At}, f.Team(c), func(b *combat.Body) {
		able := (b.Stride > 0 || b.Pos.Within(c.At, 8*Tile)) && f.Terrain.InSight(b.Pos, c.At)
		if !b.IsHero() && able && f.Afflict(c, b, s.Orders, markBeat+2) != nil {
			b.Quarry = c.Target
		}
	})
}
