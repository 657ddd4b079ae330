package combat

import "cindercrown/core/fixed"

// ActiveSlots is how many abilities the hero can cast.
const ActiveSlots = 4

// maxDepth bounds how many times one cast can repeat itself.
const maxDepth = 60

// Ability is what an item lets the hero cast.
type Ability struct {
	Cooldown fixed.Ticks // for each charge; it does not run while the ability is held
	Charges  int32       // zero is one
	Stamina  int32
	Reach    fixed.Length // how far it can be aimed, and how near a foe must be for auto-cast
	Aim      Aim
	When     Condition // what else auto-cast waits for
	Power    Basis
	Cast     Effect
	// Holds is the status that a channel or a toggle lays on the hero. Casting again ends it.
	Holds *Status

	// What the cast does to the hero's feet, which auto-cast must respect.
	Roots  bool
	Moves  bool
	Travel fixed.Length // how far it moves the hero; zero is to where it is aimed
}

// RoundTrip is the Travel of an ability that ends where it began, and so leads into no new danger.
const RoundTrip fixed.Length = -1

// Active is one of the hero's ability slots.
type Active struct {
	Source  Source // NoSource in an empty slot
	Manual  bool   // auto-cast is off
	Charges int32
	Wait    fixed.Ticks // until the next charge
	Period  fixed.Ticks // the whole of that wait

	// A cast that the ability has asked of itself.
	AgainAt     fixed.Ticks // zero is none
	AgainDepth  uint8
	AgainByHand bool
}

// Order is the player's part in one slot, in one tick.
type Order struct {
	Cast  bool
	Aimed bool // at At, and not automatically
	At    fixed.Vec
}

// AbilityIn returns the ability in a slot, or nil.
func (f *Fight) AbilityIn(slot int) *Ability { return f.book.items[f.Hero.Actives[slot].Source].Active }

// Holding reports whether a slot's channel or toggle is on.
func (f *Fight) Holding(slot int) bool {
	a := f.AbilityIn(slot)
	return a != nil && a.Holds != nil && f.Has(f.HeroBody(), a.Holds)
}

// CanCast reports whether an order for a slot would do anything now.
func (f *Fight) CanCast(slot int) bool {
	a, b := f.AbilityIn(slot), f.HeroBody()
	if a == nil || !b.Alive() {
		return false
	}
	busy := a.Moves && (b.Flags&Rooted != 0 || f.Tick < b.DriftUntil)
	return f.Holding(slot) ||
		f.Hero.Actives[slot].Charges > 0 && f.Hero.Stamina >= a.Stamina && b.Flags&(Stunned|Silenced) == 0 && !busy
}

// equipActives fills the slots. A node that replaces its parent comes ready, so that it is seen at once.
func (f *Fight) equipActives(l *Loadout) {
	for slot, choice := range l.Actives {
		active := &f.Hero.Actives[slot]
		source := NoSource
		if choice.Item != nil {
			source = f.book.Source(choice.Item.ID)
		}
		if active.Source != source {
			if len(f.Bodies) > 0 && f.Holding(slot) {
				f.Clear(f.HeroBody(), f.AbilityIn(slot).Holds)
			}
			if *active = (Active{Source: source}); source != NoSource {
				active.Charges = max(choice.Item.Active.Charges, 1)
			}
		}
		active.Manual = choice.Manual
	}
}

func (f *Fight) useAbilities(orders *[ActiveSlots]Order) {
	for slot := range ActiveSlots {
		a, active, order := f.AbilityIn(slot), &f.Hero.Actives[slot], orders[slot]
		if a == nil || !f.HeroBody().Alive() {
			continue
		}
		holding := f.Holding(slot)
		if !holding {
			f.recharge(active, a)
		}
		switch {
		case holding && (order.Cast || f.steersAwayFrom(a)):
			f.End(f.HeroBody(), a.Holds)
		case active.AgainAt != 0 && f.Tick >= active.AgainAt:
			f.castAgain(slot)
		case holding || !f.CanCast(slot):
		case order.Cast:
			c, _ := f.aim(slot, order)
			f.pay(active, a)
			f.cast(a, c)
		case !active.Manual && active.AgainAt == 0:
			f.autocast(slot)
		}
	}
}

// steersAwayFrom reports that the player wants to move out of a root that auto-cast began.
func (f *Fight) steersAwayFrom(a *Ability) bool {
	return a.Roots && !f.Hero.Move.IsZero() && !f.MarkOf(f.HeroBody(), a.Holds).Cast.ByHand
}

func (f *Fight) recharge(active *Active, a *Ability) {
	if active.Wait == 0 {
		return
	}
	if active.Wait--; active.Wait == 0 {
		if active.Charges++; active.Charges < a.Charges {
			f.startCooldown(active, a)
		}
	}
}

func (f *Fight) startCooldown(active *Active, a *Ability) {
	active.Period = max(f.Hastened(a.Cooldown), 1)
	active.Wait = active.Period
}

func (f *Fight) pay(active *Active, a *Ability) {
	if active.Charges--; active.Wait == 0 {
		f.startCooldown(active, a)
	}
	if a.Stamina > 0 {
		f.SpendStamina(a.Stamina)
	}
}

func (f *Fight) cast(a *Ability, c Cast) {
	if a.Moves {
		f.HeroBody().Facing = c.Dir
	}
	e := f.emit(Casted, c.Source, c.At)
	e.Area.Dir, e.Target = c.Dir, c.Target
	a.Cast.Apply(f, c)
	f.trigger(OnCast, &c)
}

// autocast casts when the ability would do its job, and never against the player: it keeps the last
// stamina, roots only a hero who stands still, and moves the hero only with the stick and to safety.
func (f *Fight) autocast(slot int) {
	a := f.AbilityIn(slot)
	if a.Stamina > 0 && f.Hero.Stamina <= a.Stamina || a.Roots && (!f.Hero.Move.IsZero() || f.Tick < f.HeroBody().DriftUntil) {
		return
	}
	c, useful := f.aim(slot, Order{})
	if !useful || a.When != nil && !a.When.Holds(f, c) || a.Moves && !f.mayTravel(a, c) {
		return
	}
	f.pay(&f.Hero.Actives[slot], a)
	f.cast(a, c)
}

func (f *Fight) mayTravel(a *Ability, c Cast) bool {
	if a.Travel == RoundTrip {
		return true
	}
	from, landing := f.HeroBody().Pos, c.At
	if a.Travel != 0 {
		landing = from.Add(c.Dir.Times(a.Travel))
	}
	if landing == from { // it is aimed nowhere, so where it goes is the cast's own care
		return true
	}
	withStick := f.Hero.Move.IsZero() || landing.Sub(from).Dot(f.Hero.Move) >= 0
	return withStick && !f.Dangerous(f.Terrain.Slide(from, landing, f.RadiusOf(f.HeroBody())))
}

// Recast has the ability behind a cast cast itself once more after a wait, freshly aimed and for free.
func (f *Fight) Recast(c Cast, wait fixed.Ticks) {
	if active := f.activeOf(c.Source); active != nil && c.Depth < maxDepth {
		active.AgainAt, active.AgainDepth, active.AgainByHand = f.Tick+max(wait, 1), c.Depth+1, c.ByHand
	}
}

func (f *Fight) castAgain(slot int) {
	a, active := f.AbilityIn(slot), &f.Hero.Actives[slot]
	active.AgainAt = 0
	if a.Roots && !active.AgainByHand && !f.Hero.Move.IsZero() {
		return
	}
	c, useful := f.aim(slot, Order{})
	if c.Depth, c.ByHand = active.AgainDepth, active.AgainByHand; useful && (!a.Moves || f.mayTravel(a, c)) {
		f.cast(a, c)
	}
}

// Hurry takes time off the cooldown of the ability behind a cast.
func (f *Fight) Hurry(c Cast, by fixed.Ticks) {
	if active := f.activeOf(c.Source); active != nil && active.Wait > 0 {
		active.Wait = max(active.Wait-by, 1)
	}
}

func (f *Fight) activeOf(source Source) *Active {
	for slot := range f.Hero.Actives {
		if active := &f.Hero.Actives[slot]; active.Source == source && source != NoSource {
			return active
		}
	}
	return nil
}
