package combat

import "cindercrown/core/fixed"

// Aim is what an ability points itself at when the player does not, and what auto-cast needs to find.
type Aim uint8

const (
	AtNearest  Aim = iota + 1
	AtCrowd        // the thick of the foes in reach
	AtWeakest      // the foe with the least share of its health left
	AtToughest     // the foe with the most health
	AtRandom
	AtThreat   // a blow or a shot that is about to land on the hero
	AtSelf     // nothing; auto-cast needs a foe in reach, unless the reach is zero
	AlongStick // the way that the hero is going; auto-cast needs a foe in reach
	AtFreshest // the foe with the greatest share of its health left
)

const (
	// farSight is how far a cast by hand looks for a direction when no foe is in reach.
	farSight = 12 * fixed.Tile
	// reaction is how long before a blow lands auto-cast raises a guard.
	reaction = fixed.Second / 6

	crowdRadius, crowdSamples = 2 * fixed.Tile, 8
)

// slotCast returns the cast of a slot's ability, aimed straight ahead.
func (f *Fight) slotCast(slot int) Cast {
	a, b := f.AbilityIn(slot), f.HeroBody()
	c := f.CastBy(b)
	c.Source, c.Reach, c.Target = f.Hero.Actives[slot].Source, a.Reach, Handle{}
	c.Boost, c.Power = f.Breeds[heroBreed].boostOf(c.Source), f.power(&c, a.Power)
	return c.towards(b.Pos, b.Pos.Add(b.Facing.Times(a.Reach)))
}

// towards aims a cast from one point at another, no further than its reach.
func (c Cast) towards(from, at fixed.Vec) Cast {
	if way := at.Sub(from); !way.IsZero() {
		c.Dir, c.At = way.Dir(), from.Add(way.AtMost(c.Reach))
	} else {
		c.At = from
	}
	return c
}

// aim returns a slot's cast as an order aims it, and whether it found anything to be of use against.
func (f *Fight) aim(slot int, order Order) (c Cast, useful bool) {
	a, hero := f.AbilityIn(slot), f.HeroBody()
	c = f.slotCast(slot)
	c.ByHand = order.Cast
	look := Search{From: hero.Pos, Reach: a.Reach, Team: Horde, InSight: true}

	switch {
	case order.Aimed:
		c = c.towards(hero.Pos, fixed.Around(fixed.Vec{}, fixed.Far).Clamp(order.At))
		look.Ahead = c.Dir
		if target := f.Choose(look, func(b *Body) int64 { return -b.Pos.Sub(c.At).LenSq() }); target != nil {
			c.Target = target.Self
		}
		return c, true
	case a.Aim == AtThreat:
		if from, coming := f.Incoming(reaction); coming {
			return c.towards(hero.Pos, from), true
		}
		if !order.Cast {
			return c, false
		}
	case a.Aim == AlongStick:
		return c, !f.Hero.Move.IsZero() && f.Nearest(look) != nil
	case a.Aim == AtSelf && a.Reach == 0:
		return c, true
	case a.Moves && !order.Cast && !f.Hero.Move.IsZero():
		look.Ahead = hero.Facing
	}

	if target := f.Select(look, a.Aim); target != nil {
		c = c.towards(hero.Pos, target.Pos)
		return c.On(target), true
	}
	if look.Reach = farSight; order.Cast {
		if target := f.Nearest(look); target != nil {
			c = c.towards(hero.Pos, target.Pos)
		}
	}
	return c, false
}

// Select returns the body that an aim picks from those that a search finds, or nil.
func (f *Fight) Select(s Search, by Aim) *Body {
	switch by {
	case AtWeakest:
		return f.Choose(s, func(b *Body) int64 { return -int64(fixed.Int(b.HP).MulDiv(fixed.One, fixed.Int(f.MaxHP(b)))) })
	case AtToughest:
		return f.Choose(s, func(b *Body) int64 { return b.HP })
	case AtRandom:
		salt := f.Rand.Uint64()
		return f.Choose(s, func(b *Body) int64 {
			r := fixed.Rand(salt + uint64(b.Self.Slot))
			return int64(r.Uint64())
		})
	case AtFreshest:
		return f.freshest(s)
	case AtCrowd:
		return f.thickest(s)
	}
	return f.Nearest(s)
}

// thickest counts the neighbours of a few of the bodies in reach, which finds the crowd at a cost
// that does not grow with its square.
func (f *Fight) thickest(s Search) *Body {
	stride := int32(f.Count(Area{Shape: Shape{Reach: s.Reach}, At: s.From}, s.Team)/crowdSamples + 1)
	var seen int32
	return f.Choose(s, func(b *Body) int64 {
		if seen++; seen%stride != 0 {
			return 0
		}
		return int64(f.Count(Area{Shape: Shape{Reach: crowdRadius}, At: b.Pos}, s.Team))
	})
}

// Foresee appends what a slot's ability would cover if it were aimed at a place now. It is for
// drawing, between ticks, and changes nothing.
func (f *Fight) Foresee(slot int, at fixed.Vec, areas []Area) []Area {
	return Foretell(f.AbilityIn(slot).Cast, f, f.slotCast(slot).towards(f.HeroBody().Pos, at), areas)
}

// freshest returns the body with the greatest share of its health left, and of those the nearest.
func (f *Fight) freshest(s Search) *Body {
	return f.Choose(s, func(b *Body) int64 {
		share := fixed.Int(b.HP).MulDiv(fixed.One, fixed.Int(f.MaxHP(b)))
		return int64(share)<<32 - int64(b.Pos.Sub(s.From).Len())
	})
}
