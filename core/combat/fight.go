// Package combat simulates one arena: bodies, the hit, projectiles, zones, statuses, triggers and
// pickups. It knows no particular power, weapon or enemy; those are declared by content.
package combat

import (
	"slices"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// State is all that a fight remembers between ticks. It holds no pointers: together with the inputs
// it decides every later tick.
type State struct {
	Tick     fixed.Ticks
	Wave     int
	Rand     fixed.Rand
	Terrain  Terrain
	Hardship Hardship
	Hero     Hero
	Breeds   []Breed // the hero's is first
	Bodies   []Body  // the hero's is first
	Vacant   []int32 // slots of Bodies to use again
	Shots    []Shot
	Fields   []Field
	Marks    []Mark  // the first is never used, so that zero can mean none
	Erased   []int32 // slots of Marks to use again
	Pickups  []Pickup
	Dealt    []int64 // HP that the hero's side has removed, by source

	BusyUntil fixed.Ticks // before this, alike shots fly in bundles
}

// Hardship changes the stats that every one of the horde arrives with, and those of bosses besides.
type Hardship struct{ Horde, Bosses []stat.Mod }

// Fight is a state, and what is worked out from it to step it quickly.
type Fight struct {
	State
	// Events is what happened in the last step. The next step reuses it.
	Events     []Event
	eventLimit int // zero is none

	book  *Book
	grid  grid
	flow  flow
	crowd crowd

	sheets    []stat.Sheet     // by slot: the stats of each modded body, with its statuses
	heroMarks []int32          // by status: the hero's mark of it
	powers    [Slots]fixed.Num // the hit of each of the hero's weapons
	known     [512]numbered

	blows   int              // struck in this tick
	bundles map[likeness]int // scratch: where each sort of shot has its bundle
	parted  []part           // what has come off the bundle in flight, and has yet to fly this tick's path
	part    part             // the one of those that is flying it

	foretold []Area    // scratch for Threats
	ahead    []meeting // scratch for the shot in flight

	// What effects create waits here, so that no slice moves while it is being walked.
	fired  []Shot
	placed []Field
	called []call
	fallen []int32
}

// Input is what the player does in one tick.
type Input struct {
	Move   fixed.Vec // the stick; full tilt is a direction
	Roll   bool
	Orders [ActiveSlots]Order
}

// New starts a fight with the hero at the given place, at full health.
func New(book *Book, terrain Terrain, wave int, rand fixed.Rand, hero Loadout, at fixed.Vec) *Fight {
	f := &Fight{book: book, State: State{
		Wave: wave, Rand: rand, Terrain: terrain,
		Breeds: make([]Breed, 1), Marks: make([]Mark, 1), Dealt: make([]int64, len(book.items)),
	}}
	f.Terrain.survey()
	f.equip(hero)
	f.Spawn(heroBreed, at)
	f.recall()
	f.Hero.Stamina, f.Hero.Mana = int32(f.HeroStat(stat.Stamina).Whole()), f.HeroStat(stat.Mana)
	return f
}

// Book returns the book that the fight's numbers refer to.
func (f *Fight) Book() *Book { return f.book }

// Step advances the fight by one tick. Everything strikes where bodies stood as the tick began;
// then they move.
func (f *Fight) Step(in Input) {
	f.Events = f.Events[:0]
	f.reserve()
	f.grid.rebuild(f.Bodies, f.Breeds)
	f.flow.leadTo(&f.Terrain, f.HeroBody().Pos)

	f.heroActs(in)
	f.admit()
	f.flyShots()
	f.workFields()
	f.workMarks()

	f.crowd.separate(&f.grid, len(f.Bodies))
	f.advanceHero()
	f.advanceOthers()
	f.gatherPickups()

	f.bury()
	f.admit()
	f.answerCalls()
	f.noteLoad()
	f.Tick++
}

// reserve makes room for a busy tick while things are quiet, so that a steady fight never allocates.
func (f *Fight) reserve() {
	const spare = 64
	f.Events = withRoom(f.Events, 4*spare+len(f.Shots))
	f.ahead = withRoom(f.ahead, spare)
	f.Pickups = withRoom(f.Pickups, maxPickups+spare)
	f.Vacant, f.fallen = withRoom(f.Vacant, len(f.Bodies)), withRoom(f.fallen, len(f.Bodies))
}

func withRoom[T any](s []T, capacity int) []T { return slices.Grow(s, max(capacity-len(s), 0)) }

func (f *Fight) admit() {
	if f.Busy() {
		f.fired = f.bundle(f.fired)
	}
	f.Shots, f.fired = append(f.Shots, f.fired...), f.fired[:0]
	for i := range f.placed {
		f.admitField(&f.placed[i])
	}
	f.placed = f.placed[:0]
}
