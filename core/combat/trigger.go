package combat

import (
	"cindercrown/core/fixed"
)

// Moment is when a trigger fires. Its owner is the caster, the other party is the target, and the
// cast's Amount is the damage in question.
type Moment uint8

const (
	OnFinish   Moment = iota // the owner's hit has landed, and may kill outright; damage over time is not a hit
	OnLuckyHit               // then, if it wins the Lucky Hit roll
	OnHit                    // then, always
	OnCrit                   // then, if it was critical
	OnImpact                 // the owner's projectile has landed
	OnKill                   // Amount is the overkill
	OnSwing                  // a melee weapon has attacked
	OnShoot                  // the ranged weapon has
	OnDodge
	OnBlock
	OnGuard // a status's guard has stopped a blow; only that status's own triggers fire
	OnHurt
	OnLethal // the owner is at 0 HP, and dies unless this heals them
	OnDeath
	OnRoll
	OnCast
	// The rest are the hero's only.
	OnTick
	OnStart // of a fight
	OnGem   // one is picked up
	OnCoin
	moments
)

// momentSet has a bit for each moment.
type momentSet uint32

func (s momentSet) has(m Moment) bool { return s&(1<<m) != 0 }

// ofAttack reports whether a moment is part of one of the owner's attacks.
func (m Moment) ofAttack() bool { return m <= OnShoot }

// Basis is what the power of an effect is taken from.
type Basis uint8

const (
	OfCause Basis = iota // the cast that set it off or laid its status, or else as OfBest
	OfMelee
	OfRanged
	OfBest
)

// Trigger makes something happen at a moment. On a status that a foe laid, it acts for that foe, and
// its target is the bearer.
type Trigger struct {
	On    Moment
	If    Condition
	Power Basis
	Do    Effect
	// Decor marks one that only shows something. It is left out of a tick that has more than can be seen.
	Decor bool
}

// link is a trigger's number in a chain; zero is none.
type link uint16

// chain lists the triggers that led to a cast. None may fire again within it, so every chain ends.
type chain [8]link

// add reports whether the link is new to the chain, and had room in it.
func (c *chain) add(l link) bool {
	for i := range c {
		switch c[i] {
		case l:
			return false
		case 0:
			c[i] = l
			return true
		}
	}
	return false
}

type hook struct {
	*Trigger
	link   link
	source Source
	only   Source // the weapon that it answers to, if it is an enchantment's
	boost  uint8
	whole  bool // its effect takes a whole bundle at once
}

func (b *Book) hookOf(t *Trigger) hook {
	return hook{Trigger: t, link: link(b.triggers.number(t) + 1), whole: Bundles(t.Do)}
}

// trigger fires the caster's triggers for a moment.
func (f *Fight) trigger(m Moment, cause *Cast) {
	if hooks := f.Breeds[cause.Breed].hooks[m]; len(hooks) > 0 {
		f.fireHooks(hooks, cause)
	}
	if b := &f.Bodies[cause.Caster.Slot]; b.answers.has(m) && b.Self == cause.Caster && b.Breed == cause.Breed {
		f.fireMarks(m, b, cause)
	}
}

// react fires a body's triggers for something that another's cast did to it.
func (f *Fight) react(m Moment, b *Body, cause *Cast, amount int64) {
	if len(f.Breeds[b.Breed].hooks[m]) > 0 || b.answers.has(m) {
		c := f.reaction(b, cause, amount)
		f.trigger(m, &c)
	}
}

func (f *Fight) reaction(b *Body, cause *Cast, amount int64) Cast {
	c := f.CastBy(b)
	c.Target, c.At, c.Chain, c.Amount, c.More = cause.Caster, f.Origin(*cause), cause.Chain, fixed.Int(amount), cause.More
	c.Dir, c.Power, c.Element = c.At.Sub(b.Pos).Dir(), f.power(&c, OfBest), cause.Element
	return c
}

func (f *Fight) fireHooks(hooks []hook, cause *Cast) {
	for i := range hooks {
		if h := &hooks[i]; h.only == NoSource || h.only == cause.Source {
			f.answer(h, cause, nil)
		}
	}
}

// maxHooked is how many of one body's statuses can answer one moment.
const maxHooked = 16

func (f *Fight) fireMarks(m Moment, b *Body, cause *Cast) {
	// The effects may change the list, so it is read first.
	var statuses [maxHooked]uint16
	n := 0
	for slot := b.Mark; slot != 0 && n < maxHooked; slot = f.Marks[slot].Next {
		if status := f.Marks[slot].Status; f.book.statusMoments[status].has(m) {
			statuses[n], n = status, n+1
		}
	}
	for _, status := range statuses[:n] {
		f.fireMark(m, b, status, cause)
	}
}

func (f *Fight) fireMark(m Moment, b *Body, status uint16, cause *Cast) {
	hooks := f.book.statusHooks[status][m]
	for i := range hooks {
		slot := f.findMark(b, status)
		if slot == 0 {
			return
		}
		c := f.Marks[slot].Cast
		c.Status, c.Chain, c.Amount, c.Element, c.More = status+1, cause.Chain, cause.Amount, cause.Element, cause.More
		if !f.Marks[slot].Hostile {
			c.Caster, c.Breed, c.Target, c.At, c.Dir = b.Self, b.Breed, cause.Target, cause.At, cause.Dir
		} else {
			c.Target, c.At = b.Self, b.Pos
		}
		f.answer(&hooks[i], &c, b)
	}
}

// answer fires a hook for each cast of a cause for which its condition holds. A status's hook has a
// bearer, and fires only while the status lasts.
func (f *Fight) answer(h *hook, cause *Cast, bearer *Body) {
	if h.Decor && f.flooded() {
		return
	}
	for left := cause.Count(); left > 0; left-- {
		// The first goes alone, in case it is what ends the condition.
		together := h.whole && (h.If == nil || left < cause.Count())
		if h.If != nil {
			before := f.Rand
			holds := h.If.Holds(f, *cause)
			rolled := f.Rand != before
			switch together = together && !rolled; {
			case holds:
			case rolled:
				continue
			default:
				return
			}
		}
		if together {
			f.fire(h, cause, left)
			return
		}
		if f.fire(h, cause, 1); left > 1 && bearer != nil && f.findMark(bearer, cause.Status-1) == 0 {
			return
		}
	}
}

func (f *Fight) fire(h *hook, cause *Cast, count int) {
	c := *cause
	if !c.Chain.add(h.link) {
		return
	}
	if h.source != NoSource { // a status's hook has none, and acts for the cast that laid it
		c.Source, c.Boost, c.Status = h.source, h.boost, 0
	}
	c.Power, c.More = f.power(&c, h.Power), uint8(count-1)
	h.Do.Apply(f, c)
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
