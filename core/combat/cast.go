package combat

import "cindercrown/core/fixed"

// Cast is the context in which an effect happens. Words hand a changed copy to the words inside
// them, and shots, zones and statuses carry one until they are done.
type Cast struct {
	_ struct{} `cbor:",toarray"`

	Caster Handle
	Target Handle       // whom it happens to, if anyone
	At     fixed.Vec    // where it is aimed, or where it landed
	Dir    fixed.Vec    // which way it is going
	Power  fixed.Num    // the damage that percentages are of
	Reach  fixed.Length // of the weapon or attack behind it
	Source Source
	Breed  BreedID // the caster's, which outlives the caster
	Chain  chain

	Amount  fixed.Num  // the damage that set off a trigger, or what a status stored
	Element DamageType // of that damage, for one who is hurt
	Status  uint16     // the status that it comes from, plus one
	Boost   uint8      // how many times its source has been empowered
	Depth   uint8      // how many times it has been recast or has bounced
	ByHand  bool       // the player cast it, and not auto-cast
	More    uint8      // how many more alike it stands for, in a bundle
}

// BoostPercent is what each Empower adds.
const BoostPercent = 20

// Empowered scales damage, healing or a bonus by the cast's boost.
func (c *Cast) Empowered(n fixed.Num) fixed.Num {
	if c.Boost == 0 {
		return n
	}
	return n.Percent(fixed.Num(100+BoostPercent*int(c.Boost)) * fixed.One)
}

// On returns the cast as it happens to one body.
func (c Cast) On(b *Body) Cast {
	c.Target, c.At = b.Self, b.Pos
	return c
}

// Team returns the side that a cast is on.
func (f *Fight) Team(c Cast) Team { return f.Breeds[c.Breed].Team }

// Origin returns where the caster stands, or the cast's own place if the caster is gone.
func (f *Fight) Origin(c Cast) fixed.Vec {
	if b := f.Body(c.Caster); b != nil {
		return b.Pos
	}
	return c.At
}

// CastBy returns a cast by a body on itself, with the power of its kind's blow.
func (f *Fight) CastBy(b *Body) Cast {
	breed := &f.Breeds[b.Breed]
	c := Cast{
		Caster: b.Self, Target: b.Self, At: b.Pos, Dir: b.Facing,
		Power: breed.Blow, Source: breed.Kind, Breed: b.Breed,
	}
	if b.Patron != NoSource {
		c.Source = b.Patron
	}
	return c
}
