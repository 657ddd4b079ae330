package global

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// timeDrag slows the foes' shots in an area to a quarter of their own speed.
type timeDrag struct{ Radius fixed.Length }

func (d timeDrag) Apply(f *combat.Fight, c combat.Cast) {
	f.EachShot(combat.Area{Shape: Circle(d.Radius), At: c.At}, combat.Horde, func(s *combat.Shot) {
		s.Speed = min(s.Speed, max(f.Book().Missiles()[s.Missile].Speed/4, 1))
	})
}

// timeHold keeps the foes' shots in the air, and their fuses from burning, for one more tick.
type timeHold struct{}

func (timeHold) Apply(f *combat.Fight, c combat.Cast) {
	area := combat.Area{Shape: Circle(timeSight), At: c.At}
	f.EachShot(area, combat.Horde, func(s *combat.Shot) { s.HeldUntil = f.Tick + 2 })
	for i := range f.Fields {
		fuse := &f.Fields[i]
		z := f.Book().Zones()[fuse.Zone]
		if f.Team(fuse.Cast) == combat.Horde && z.End != nil && !z.Follows && fuse.Until > f.Tick && area.Touches(fuse.Cast.At, 0) {
			fuse.Since, fuse.Until = fuse.Since+1, fuse.Until+1
		}
	}
}

// timeSwivel turns the clones' status the way that the hero is going: one runs ahead, and one behind.
type timeSwivel struct{}

func (timeSwivel) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	m := f.MarkOf(hero, f.StatusOf(c))
	m.Cast.Dir = m.Cast.Dir.Towards(hero.Facing, 6*Degree).Dir()
}

// timeAtClones does something where each clone stands.
type timeAtClones struct{ Do Effect }

func (a timeAtClones) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	step := f.MarkOf(hero, f.StatusOf(c)).Cast.Dir.Times(timeStride)
	for _, at := range [...]fixed.Vec{hero.Pos.Add(step), hero.Pos.Sub(step)} {
		c.At = f.Terrain.Slide(hero.Pos, at, f.RadiusOf(hero))
		a.Do.Apply(f, c)
	}
}

func timeRepeated(slot combat.Slot) Effect {
	return timeAtClones{Do: Imitate{Slot: slot, Share: 60 * Percent}}
}

// timeRecord leaves an echo of the hero.
type timeRecord struct{ Echo *Zone }

func (r timeRecord) Apply(f *combat.Fight, c combat.Cast) {
	c.Amount = fixed.Int(f.HeroBody().HP)
	f.Place(c, r.Echo)
}

// timeOldest returns the place and health of the earliest echo that is left, or with none the present ones.
func timeOldest(f *combat.Fight) (at fixed.Vec, hp int64) {
	for i := range f.Fields {
		if echo := &f.Fields[i]; f.Book().Zones()[echo.Zone] == timeEcho && echo.Until >= f.Tick {
			return echo.Cast.At, echo.Cast.Amount.Whole()
		}
	}
	return f.HeroBody().Pos, f.HeroBody().HP
}

// timeRegrets holds while a rewind would give back a tenth of the hero's full health.
type timeRegrets struct{}

func (timeRegrets) Holds(f *combat.Fight, _ combat.Cast) bool {
	_, hp := timeOldest(f)
	return hp-f.HeroBody().HP >= max(f.MaxHP(f.HeroBody())/10, 1)
}

// timeRewind takes the hero back to the oldest echo, and does something at both ends. Health that was
// gained since is kept. Auto-cast leaves the hero's feet alone if going back would fight the stick or
// end in danger.
type timeRewind struct {
	Echo *Zone
	Hop  Blink
	Ends Effect
}

func (r timeRewind) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	at, hp := timeOldest(f)
	f.Heal(c.Source, hero, hp-hero.HP)
	f.Lift(c, r.Echo)
	r.Ends.Apply(f, c)

	way := at.Sub(hero.Pos)
	if c.At = at; c.ByHand || way.Dot(f.Hero.Move) >= 0 && !f.Dangerous(at) {
		r.Hop.Apply(f, c)
	}
	if c.Caster = (combat.Handle{}); way.Len() > 2*Tile { // with no caster, it happens at the echo
		r.Ends.Apply(f, c)
	}
}

func (r timeRewind) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	areas = combat.Foretell(r.Ends, f, c, areas)
	c.At, _ = timeOldest(f)
	return r.Hop.Foretell(f, c, areas)
}
