package combat

import "cindercrown/core/fixed"

// dangerSight is how far from a place the attackers who could strike it are looked for.
const dangerSight = 6 * fixed.Tile

// Incoming reports whether a blow or a shot will land on the hero within some ticks, and from where.
func (f *Fight) Incoming(within fixed.Ticks) (from fixed.Vec, coming bool) {
	hero := f.HeroBody()
	if from, coming = f.blowAt(hero.Pos, within); coming {
		return from, true
	}
	return f.IncomingShot(within)
}

// IncomingShot is [Fight.Incoming] for shots alone.
func (f *Fight) IncomingShot(within fixed.Ticks) (from fixed.Vec, coming bool) {
	hero := f.HeroBody()
	for i := range f.Shots {
		s := &f.Shots[i]
		if f.Team(s.Cast) != Horde || f.Tick+within <= s.HeldUntil {
			continue
		}
		path := Area{Shape: Shape{Reach: s.Speed * fixed.Length(within), Width: 2*f.book.missiles.all[s.Missile].Radius + 1}, At: s.Pos, Dir: s.Cast.Dir}
		if path.Touches(hero.Pos, f.RadiusOf(hero)) {
			return s.Pos, true
		}
	}
	return from, false
}

// Dangerous reports whether a place is under a telegraph or in a hostile zone.
func (f *Fight) Dangerous(at fixed.Vec) bool {
	_, struck := f.blowAt(at, maxTick)
	return struck
}

// blowAt finds a wind-up or a zone that would strike the hero at a place within some ticks. The
// thin line of a shot yet to be fired does not count.
func (f *Fight) blowAt(at fixed.Vec, within fixed.Ticks) (from fixed.Vec, struck bool) {
	radius := f.RadiusOf(f.HeroBody())
	covers := func(e Effect, c Cast) bool {
		f.foretold = Foretell(e, f, c, f.foretold[:0])
		for i := range f.foretold {
			if a := &f.foretold[i]; (a.Width == 0 || a.Width > 2*radius) && a.Touches(at, radius) {
				return true
			}
		}
		return false
	}
	f.Each(Area{Shape: Shape{Reach: dangerSight}, At: at}, Horde, func(b *Body) {
		if !struck && b.Stance == WindingUp && b.Until-f.Tick <= within && b.Flags&Confused == 0 {
			if a, c := f.attackOf(b); covers(a.Do, c) {
				from, struck = b.Pos, true
			}
		}
	})
	for i := 0; i < len(f.Fields) && !struck; i++ {
		field := &f.Fields[i]
		if f.Team(field.Cast) != Horde {
			continue
		}
		z, area := f.book.zones.all[field.Zone], f.AreaOf(field)
		if caster := f.Living(field.Cast.Caster); z.Follows && caster != nil && f.Tick < caster.DriftUntil {
			area.Reach += caster.Drift.Len() * fixed.Length(min(within, field.Until-f.Tick))
		}
		harms := z.Pulse != nil && !z.Friends && (z.Follows || within == maxTick) && area.Touches(at, radius)
		if harms || field.Until-f.Tick <= within && covers(z.End, field.Cast) {
			from, struck = f.Origin(field.Cast), true
		}
	}
	return from, struck
}
