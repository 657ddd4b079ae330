package combat

import "cindercrown/core/fixed"

// EventType says what happened.
type EventType uint8

const (
	Attacked EventType = iota // a weapon's swing or volley, or an enemy's move
	Fired                     // one projectile
	Hit
	Missed
	Blocked
	Healed
	Marked // a status was applied
	Summoned
	Killed
	Casted // an ability
	Rolled
	Collected
	Shown   // an effect's cue, over Area
	Glanced // a projectile struck a wall
)

// Event tells the screen, the speaker and the run what happened. No rule of the fight reads it.
type Event struct {
	Type    EventType
	Crit    bool
	DOT     bool
	Instant bool  // an execute or another instant kill
	More    uint8 // how many more alike it stands for
	Slot    Slot  // of an attack of the hero's
	Damage  DamageType
	Source  Source
	Breed   BreedID // the target's
	Target  Handle
	Amount  int64
	Loot    Loot   // of Collected
	Status  uint16 // of Marked
	Cue     *Cue
	Area    Area // At is always set
}

// emit returns a new event, which is the caller's to fill in until the next is emitted.
func (f *Fight) emit(t EventType, source Source, at fixed.Vec) *Event {
	if f.eventLimit > 0 && len(f.Events) >= f.eventLimit {
		panic(overrun{})
	}
	f.Events = append(f.Events, Event{})
	e := &f.Events[len(f.Events)-1]
	e.Type, e.Source, e.Area.At = t, source, at
	return e
}

// emitFor is emitAt for all of a bundle.
func (f *Fight) emitFor(t EventType, c *Cast, b *Body) *Event {
	e := f.emitAt(t, c.Source, b)
	e.More = c.More
	return e
}

func (f *Fight) emitAt(t EventType, source Source, b *Body) *Event {
	e := f.emit(t, source, b.Pos)
	e.Target, e.Breed = b.Self, b.Breed
	return e
}

// Flood is the number of events in one tick from which the triggers of the hero's side show nothing more.
const Flood = 2048

func (f *Fight) flooded() bool { return len(f.Events) >= Flood }

// Show has a cue seen and heard over an area. A nil cue shows nothing.
func (f *Fight) Show(c Cast, cue *Cue, area Area) {
	if cue != nil && (!f.flooded() || c.Chain[0] == 0 || f.Breeds[c.Breed].Team == Horde) {
		e := f.emit(Shown, c.Source, area.At)
		e.Cue, e.Area, e.Target, e.Breed = cue, area, c.Caster, c.Breed
	}
}

// overrun unwinds a step from whatever depth of effects it has reached.
type overrun struct{}

// StepWithin is [Fight.Step] for a fight that was typed in and may ask for any amount of work. It
// gives up on a tick with more events than the limit, and the fight is then of no further use.
func (f *Fight) StepWithin(in Input, limit int) (finished bool) {
	f.eventLimit = limit
	defer func() {
		f.eventLimit = 0
		if cause := recover(); cause != nil && cause != (overrun{}) {
			panic(cause)
		}
	}()
	f.Step(in)
	return true
}
