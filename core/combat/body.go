package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Handle names a body, and stops naming anything once that body is gone. The zero Handle is nobody.
type Handle struct {
	_    struct{} `cbor:",toarray"`
	Slot int32
	Gen  uint32
}

// TheHero is the hero's handle.
var TheHero = Handle{Gen: 1}

// Team is a side of the fight.
type Team uint8

const (
	Heroes Team = iota
	Horde
	teams
)

// Foes returns the other side.
func (t Team) Foes() Team { return t ^ 1 }

// Stance is what a body is busy with.
type Stance uint8

const (
	Gone    Stance = iota // a vacant slot
	Dead                  // killed in this tick; the hero stays so
	Fleeing               // leaving the fight, beyond harm
	Rising                // arriving: it can be hit, but does nothing yet
	Walking
	WindingUp
	Recovering
)

// Flags are the rules that statuses lay on a body.
type Flags uint32

const (
	Stunned   Flags = 1 << iota // neither walks nor attacks, and drops its wind-up
	Rooted                      // does not walk
	Feared                      // runs from its target and does not attack
	Taunted                     // goes straight for whoever laid the status, however it likes to fight
	Confused                    // attacks its own side
	Converted                   // fights for the other side; never a boss
	NoMelee                     // the hero's melee weapon is still; anyone else does not attack at all
	NoRanged                    // the hero's ranged weapon is still
	Silenced                    // the hero casts nothing

	Immune      // takes no damage
	Undying     // is never brought below 1 HP
	Unstoppable // shrugs off its foes' statuses and pushes
	Phasing     // passes through bodies
	Aloof       // is out of everybody's reach: no search, area or shot finds it
	Hidden      // the horde does not go for it
	Aloft       // is in the air

	modded   // some status changes its stats
	guarding // some status has a guard

	Disarmed    = NoMelee | NoRanged
	hardControl = Stunned | Rooted | Feared | Confused | NoMelee
	interrupts  = Stunned | Feared | Confused | Converted | NoMelee
)

// Body is one combatant. The fields that every tick reads come first.
type Body struct {
	_ struct{} `cbor:",toarray"`

	Pos, Was   fixed.Vec // Was is the place a tick ago, for drawing in between
	Self       Handle
	Breed      BreedID
	Stance     Stance
	Flags      Flags
	Stride     fixed.Length // how far it walks in a tick
	ReadyAt    fixed.Ticks  // when it may next attack
	DriftUntil fixed.Ticks
	Quarry     Handle // whom it is after, if that is not simply the hero

	Drift       fixed.Vec   // its step while it is dashing or thrown
	Until       fixed.Ticks // when its stance ends
	Attack      int32       // which of its kind's attacks it began last
	Facing, Aim fixed.Vec   // the direction and the place of that attack
	Mark        int32       // the first of its statuses
	HitAt       fixed.Ticks // hits cannot land before this
	SlainAt     fixed.Ticks // an instant kill cannot bite a boss before this
	ShieldAt    fixed.Ticks // its shield does not recharge before this
	LeaveAt     fixed.Ticks // when a summoned body goes; zero is never
	Patron      Source      // what made it an ally, and is credited with its damage
	HP          int64
	Shield      int64
	Soul        int64 // HP of soul hearts: lost first, never healed

	answers momentSet // at which its statuses have triggers
}

// Alive reports whether the body is in the fight.
func (b *Body) Alive() bool { return b.Stance >= Rising }

// IsHero reports whether the body is the hero's.
func (b *Body) IsHero() bool { return b.Self.Slot == 0 }

// HeroBody returns the hero's body, dead or alive.
func (f *Fight) HeroBody() *Body { return &f.Bodies[0] }

// Body returns a body that is alive or was killed in this tick, or else nil.
func (f *Fight) Body(h Handle) *Body {
	if b := &f.Bodies[h.Slot]; b.Self.Gen == h.Gen && b.Stance != Gone {
		return b
	}
	return nil
}

// Living returns a body that is alive, or else nil.
func (f *Fight) Living(h Handle) *Body {
	if b := &f.Bodies[h.Slot]; b.Self.Gen == h.Gen && b.Alive() {
		return b
	}
	return nil
}

// Crowd returns how many bodies there are besides the hero, allies included.
func (f *Fight) Crowd() int { return len(f.Bodies) - len(f.Vacant) - 1 }

// Spawn adds a body at full health. It may move [State.Bodies], so it is for use between ticks;
// effects use [Fight.Summon].
func (f *Fight) Spawn(breed BreedID, at fixed.Vec) *Body {
	slot := takeSlot(&f.Bodies, &f.Vacant)
	b, stats := &f.Bodies[slot], &f.Breeds[breed].stats
	*b = Body{
		Pos: at, Was: at, Self: Handle{Slot: slot, Gen: b.Self.Gen + 1}, Breed: breed, Stance: Walking,
		Stride: f.Breeds[breed].stride, Facing: fixed.Right, Attack: -1,
		HP: stats[stat.MaxHP].Whole(), Shield: stats[stat.Shield].Whole(),
	}
	return b
}

// RiseTime is how long a raised body takes to arrive.
const RiseTime = fixed.Second * 2 / 3

// Raise is [Fight.Spawn] with a warning: the body is seen arriving before it can act.
func (f *Fight) Raise(breed BreedID, at fixed.Vec) *Body {
	b := f.Spawn(breed, at)
	b.Stance, b.Until = Rising, f.Tick+RiseTime
	return b
}

func takeSlot[T any](pool *[]T, vacant *[]int32) int32 {
	if n := len(*vacant) - 1; n >= 0 {
		slot := (*vacant)[n]
		*vacant = (*vacant)[:n]
		return slot
	}
	var zero T
	*pool = append(*pool, zero)
	return int32(len(*pool) - 1)
}

// Propel moves a body by step in each of the coming ticks, in place of its walk.
func (f *Fight) Propel(b *Body, step fixed.Vec, ticks fixed.Ticks) {
	b.Drift, b.DriftUntil = step, f.Tick+ticks
}

// Movable reports whether a cast can push, pull or carry a body. Bosses stand firm.
func (f *Fight) Movable(c Cast, b *Body) bool {
	return b.Self == c.Caster || !f.KindOf(b).Boss && b.Flags&Unstoppable == 0
}

// Teleport puts a body at a place, past any wall, or as near as it can get if there is no room there.
func (f *Fight) Teleport(b *Body, to fixed.Vec) {
	if to = f.Terrain.Bounds().Clamp(to); f.Terrain.Under(to) == Floor {
		b.Pos = f.Terrain.Slide(to, to, f.RadiusOf(b))
	} else {
		b.Pos = f.Terrain.Slide(b.Pos, to, f.RadiusOf(b))
	}
}

// FleeTime is how long the routed take to vanish.
const FleeTime = fixed.Second

// Rout ends the fighting: the horde runs off unrewarded, and all that it left behind is gone.
func (f *Fight) Rout() {
	for i := range f.Bodies {
		b := &f.Bodies[i]
		if b.Alive() && (f.TeamOf(b) == Horde || b.Flags&Converted != 0) { // or a convert would turn back in the lull
			b.Stance, b.Until = Fleeing, f.Tick+FleeTime
		}
	}
	for i := range f.Shots {
		if s := &f.Shots[i]; f.Team(s.Cast) == Horde {
			s.Life = 0
		}
	}
	f.Fields = withoutTeam(f, f.Fields, Horde)
	for i := range f.Marks {
		if m := &f.Marks[i]; m.On.Gen != 0 && f.Team(m.Cast) == Horde {
			m.Until, m.PulseAt = f.Tick, f.Tick+2
		}
	}
}

// bury frees the slots of those who died or left in this tick.
func (f *Fight) bury() {
	for _, slot := range f.fallen {
		b := &f.Bodies[slot]
		for b.Mark != 0 {
			f.erase(b, b.Mark)
		}
		*b = Body{Self: b.Self}
		f.Vacant = append(f.Vacant, slot)
	}
	f.fallen = f.fallen[:0]
}
