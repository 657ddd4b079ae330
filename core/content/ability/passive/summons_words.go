package passive

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// summonsShort holds while minions are missing, and as an effect raises them in a spiral round the hero.
type summonsShort struct {
	Count int `figure:"count,Minions"`
	Kind  *Kind
}

func (s summonsShort) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Allies(s.Kind) < s.Count }

func (s summonsShort) Apply(f *combat.Fight, c combat.Cast) {
	for n := range s.Count - f.Allies(s.Kind) {
		way := c.Dir.Turned(137 * Degree * fixed.Angle(n))
		f.Summon(c, s.Kind, f.Origin(c).Add(way.Times(Tile+s.Kind.Radius+Px*fixed.Length(n))), 0)
	}
}

// summonsOrder has every minion of a kind do something, aimed at the nearest foe if there is one in reach.
type summonsOrder struct {
	Kind  *Kind
	Reach fixed.Length
	Do    Effect
}

func (o summonsOrder) Apply(f *combat.Fight, _ combat.Cast) {
	for i := range f.Bodies {
		b := &f.Bodies[i]
		if b.Stance < combat.Walking || f.KindOf(b) != o.Kind {
			continue
		}
		if foe := f.Nearest(combat.Search{From: b.Pos, Reach: o.Reach, Team: combat.Horde, InSight: true}); foe != nil {
			c := f.CastBy(b).On(foe)
			c.Dir, c.Reach = foe.Pos.Sub(b.Pos).Dir(), o.Reach
			o.Do.Apply(f, c)
		}
	}
}

// summonsDress keeps a status on every minion of a kind.
type summonsDress struct {
	Kind   *Kind
	Status *Status
}

func (d summonsDress) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && f.KindOf(b) == d.Kind && !f.Has(b, d.Status) {
			f.Afflict(c, b, d.Status, RestOfWave)
		}
	}
}

// summonsSic sets every minion of a kind on the cast's target.
type summonsSic struct{ Kind *Kind }

func (s summonsSic) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && f.KindOf(b) == s.Kind {
			b.Quarry = c.Target
		}
	}
}
