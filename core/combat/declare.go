package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// The declarations in this file are written once, by content, and never change. A fight's state
// refers to them by their number in the [Book].

// Effect is something that happens: a word of package effect, or a phrase of them.
type Effect interface{ Apply(f *Fight, c Cast) }

// Condition decides whether something happens.
type Condition interface{ Holds(f *Fight, c Cast) bool }

// Foreteller is an effect that knows where it will land, so that it can be telegraphed or aimed.
type Foreteller interface {
	Foretell(f *Fight, c Cast, areas []Area) []Area
}

// Cue names what is seen and heard when something happens. Either name may be empty.
type Cue struct{ Look, Sound string }

// Item is anything that is owned and changes its owner: a power, a boon, a kind's own nature.
type Item struct {
	ID       string
	Mods     []stat.Mod
	Triggers []Trigger
	Active   *Ability
	Weapon   *Weapon
	// Of the owned items on one ladder, only that with the highest Rung counts.
	Ladder string
	Rung   int
}

// Slot is where a weapon is held.
type Slot uint8

const (
	Ranged Slot = iota
	Melee
	OffHand // a second melee weapon
	Slots
)

func (s Slot) String() string { return [Slots]string{"ranged", "melee", "off-hand"}[s] }

// Weapon attacks by itself, on its own clock, whenever an enemy is within its reach.
type Weapon struct {
	Look     string
	Slot     Slot // Ranged or Melee
	Damage   int64
	Interval fixed.Ticks
	Reach    fixed.Length // of a melee weapon
	Range    fixed.Num    // of a ranged one, as a percentage of the Range stat; zero is all of it
	// Drain is the mana that it uses in a second of attacking, however fast. It makes a mana weapon.
	Drain  fixed.Num
	Grades stat.Grades
	Attack Effect
}

// Weight decides who gives way when two bodies overlap.
type Weight uint8

const (
	Medium Weight = iota
	Light
	Heavy
	Massive
	Anchored
)

// Kind is a sort of combatant: a hero's class, an enemy, a boss, an ally.
type Kind struct {
	Item
	Name, Text string
	Look       string
	Stats      stat.Sheet // on wave 1
	Blow       int64      `figure:"blow,Damage,%"` // the damage that its attacks are percentages of, on wave 1
	Radius     fixed.Length
	Weight     Weight
	Standoff   fixed.Length // the distance that it tries to keep from its target
	Attacks    []Attack
	XP         int32
	Boss       bool
	// Dies names the sound of its death, which its family shares. Without one it dies as an orc.
	Dies string
	// Growth gives its stats and blow on later waves. Without it only dodge and armor grow.
	Growth Growth
}

// Growth makes a kind harder as the waves go by.
type Growth interface {
	OnWave(wave int, stats stat.Sheet, blow fixed.Num) (stat.Sheet, fixed.Num)
}

// Attack is one move of a kind. The attacker stands still from the wind-up to the end of the
// recovery, and its aim is fixed when the wind-up starts.
type Attack struct {
	Reach    fixed.Length // how near the target's edge must be for it to start
	If       Condition
	Lead     fixed.Ticks // it aims where the target would be after walking on for this long
	WindUp   fixed.Ticks
	Recover  fixed.Ticks
	Cooldown fixed.Ticks // from the start of the wind-up to the start of the next attack
	Tell     *Cue        // shown as the wind-up starts
	Do       Effect
}

// Missile is a sort of projectile.
type Missile struct {
	Look   string
	Speed  fixed.Length // a tick
	Radius fixed.Length
	Type   DamageType
	Damage fixed.Num `figure:"damage,Damage"`         // percent of the cast's power
	Ignore fixed.Num `figure:"ignore,Armor ignored,"` // points of armor
	Then   Effect    // happens to each body that it lands on
	End    Effect    // happens where it stops

	// What it does by itself. The caster's stats add to these, unless it is Plain.
	Pierce  int16 `figure:"pierce,Pierce"`
	Bounce  int16 `figure:"bounces,Bounces"`
	Homing  int16 // degrees a second
	Plain   bool  // a fragment: no stat changes it, and its landing fires no OnImpact
	Repeats bool  // it may bounce back to any body but the last
	Returns bool  // at the end of its flight it comes back to its caster, through everything
	Leap    Leap
	// Lasts is its whole flight, however it bounces. Without it, it flies as far as the cast reaches.
	Lasts fixed.Ticks `figure:"lasts,Lasts"`
}

// Zone is a sort of area that lasts: a pool of fire, a whirling blade, a trap, or with no shape a
// mere delay.
type Zone struct {
	Look  string
	Shape Shape
	Lasts fixed.Ticks `figure:"lasts,Lasts"`

	Every   fixed.Ticks // it beats and pulses at once, and then this often
	Beat    Effect      // happens at the zone
	Pulse   Effect      // happens to each foe inside
	End     Effect      // happens at the zone when its time is up
	Friends bool        // the pulse is for the caster's side
	Once    bool        // the pulse spares whom it has met lately, as a projectile does
	Forgets fixed.Ticks // how often it forgets them
	Grows   bool        // it spreads from nothing to its shape, and pulses on each foe as its front passes
	Trap    bool        // a foe's touch ends it

	Follows bool         // stays with its caster, and ends with it
	Speed   fixed.Length // a tick: along its direction, or outwards if it spins
	Seeks   fixed.Angle  // how far it turns in a tick after the nearest foe
	Spin    fixed.Angle  // how far it goes round its caster in a tick
	Orbit   fixed.Length // at this distance, to start with

	Merges bool // laid on another of its sort, it only renews that one
	Most   int  // one more of its sort lifts the oldest; zero is any number
}

// Status is a sort of lasting state on a body. Applying it again renews it and adds a stack.
type Status struct {
	Name      string
	Look      string
	Flags     Flags
	Mods      []stat.Mod // for each stack
	MaxStacks int32      `figure:"stacks,Stacks"` // zero is one
	Guard     *Guard
	Triggers  []Trigger
	Every     fixed.Ticks
	Pulse     Effect // happens to the bearer, with the power of all its stacks
	End       Effect // happens to the bearer when its time is up, with what it stored as the Amount
}
