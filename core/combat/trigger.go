package combat

import "cindercrown/core/fixed"

// Moment is when a trigger fires. Its owner is the caster, and the other party is the target.
type Moment uint8

const (
	OnHit      Moment = iota // the owner's hit has landed; damage over time is not a hit
	OnCrit                   // and was critical
	OnLuckyHit               // and won the Lucky Hit roll
	OnImpact                 // the owner's projectile has landed
	OnKill
	OnDodge
	OnBlock
	OnHurt
	OnDeath
	OnRoll
	moments
)

// Basis is what the power of a trigger's effect is taken from.
type Basis uint8

const (
	OfCause Basis = iota // the owner's cast that set it off, or else as OfBest
	OfMelee
	OfRanged
	OfBest
)

// Trigger makes something happen at a moment.
type Trigger struct {
	On    Moment
	If    Condition
	Power Basis
	Do    Effect
}

// link is a trigger's number in a chain; zero is none.
type link uint16

// chain lists the triggers that led to a cast. None may fire again within it, so every chain ends.
type chain [8]link

func (c chain) with(l link) (chain, bool) {
	for i, have := range c {
		switch have {
		case l:
			return c, false
		case 0:
			c[i] = l
			return c, true
		}
	}
	return c, false
}

type hook struct {
	*Trigger
	link   link
	source Source
}

// trigger fires the caster's triggers for a moment.
func (f *Fight) trigger(m Moment, cause *Cast) {
	if hooks := f.Breeds[cause.Breed].hooks[m]; len(hooks) > 0 {
		f.fire(hooks, cause)
	}
}

// react fires a body's triggers for something that another's cast did to it.
func (f *Fight) react(m Moment, b *Body, cause *Cast) {
	hooks := f.Breeds[b.Breed].hooks[m]
	if len(hooks) == 0 {
		return
	}
	c := f.CastBy(b)
	c.Target, c.At, c.Chain = cause.Caster, f.Origin(*cause), cause.Chain
	c.Dir, c.Power = c.At.Sub(b.Pos).Dir(), f.power(&c, OfBest)
	f.fire(hooks, &c)
}

func (f *Fight) fire(hooks []hook, cause *Cast) {
	for _, h := range hooks {
		if h.If != nil && !h.If.Holds(f, *cause) {
			continue
		}
		if links, fresh := cause.Chain.with(h.link); fresh {
			c := *cause
			c.Chain, c.Source, c.Power = links, h.source, f.power(cause, h.Power)
			h.Do.Apply(f, c)
		}
	}
}

func (f *Fight) power(c *Cast, of Basis) fixed.Num {
	switch {
	case of == OfCause:
		return c.Power
	case c.Breed != heroBreed:
		return f.Breeds[c.Breed].Blow
	case of == OfMelee:
		return f.WeaponPower(Melee)
	case of == OfRanged:
		return f.WeaponPower(Ranged)
	}
	return max(f.WeaponPower(Melee), f.WeaponPower(Ranged))
}
