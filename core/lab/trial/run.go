package trial

import (
	"fmt"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
)

// Options change what a trial reports, and never what happens in it.
type Options struct {
	NoEvents bool   // leaves Result.Events empty
	OnTick   func() // is called after each tick
}

// Run plays a scenario to its last tick.
func Run(s Scenario) (*Result, error) { return RunWith(s, Options{}) }

// RunWith is [Run] with options.
func RunWith(s Scenario, o Options) (*Result, error) {
	f, err := s.Fight()
	if err != nil {
		return nil, err
	}
	w, script := newWitness(f, !o.NoEvents), s.Script()
	var work int64
	for tick := range s.Ticks {
		if !f.StepWithin(script.Input(tick), MaxTickEvents) {
			return nil, fmt.Errorf("tick %d has more than the limit of %d events", tick, MaxTickEvents)
		}
		if inTheAir(f) > MaxShots {
			return nil, fmt.Errorf("tick %d has more than the limit of %d shots in the air", tick, MaxShots)
		}
		if work += int64(f.Crowd() + len(f.Shots) + len(f.Events)); work > MaxWork {
			return nil, fmt.Errorf("by tick %d the enemies, shots and events of all ticks pass the limit of %d", tick, MaxWork)
		}
		if err := w.note(tick); err != nil {
			return nil, err
		}
		if o.OnTick != nil {
			o.OnTick()
		}
	}
	return w.result(), nil
}

// Fight checks the scenario and returns its fight, before the first tick.
func (s *Scenario) Fight() (*combat.Fight, error) {
	build, err := s.Build()
	if err != nil {
		return nil, err
	}
	f := combat.New(content.Book(), combat.Terrain{}, s.Wave, fixed.Stream(s.Seed, "combat"), build.Loadout(), fixed.Vec{})
	for _, c := range build.Cards {
		f.HeroBody().Soul += max(c.Gift.SoulHearts, 0) * combat.HeartHP
	}
	if err := s.wound(f.HeroBody()); err != nil {
		return nil, err
	}
	if err := spawnAll(f, s.Enemies); err != nil {
		return nil, err
	}
	return f, nil
}

// Script is a scenario's inputs by tick.
type Script struct {
	moves map[int]fixed.Vec
	rolls map[int]bool
	casts map[int][combat.ActiveSlots]combat.Order
	stick fixed.Vec
}

// Script returns the scenario's inputs.
func (s *Scenario) Script() *Script {
	sc := &Script{moves: map[int]fixed.Vec{}, rolls: map[int]bool{}, casts: map[int][combat.ActiveSlots]combat.Order{}}
	for _, m := range s.Moves {
		sc.moves[m.Tick] = point(m.X, m.Y)
	}
	for _, tick := range s.Rolls {
		sc.rolls[tick] = true
	}
	for _, c := range s.Casts {
		orders := sc.casts[c.Tick]
		orders[c.Slot] = combat.Order{Cast: true, Aimed: c.X != nil || c.Y != nil, At: point(c.aim())}
		sc.casts[c.Tick] = orders
	}
	return sc
}

// Input is to be called for each tick in turn.
func (sc *Script) Input(tick int) combat.Input {
	if stick, moved := sc.moves[tick]; moved {
		sc.stick = stick
	}
	return combat.Input{Move: sc.stick, Roll: sc.rolls[tick], Orders: sc.casts[tick]}
}

func inTheAir(f *combat.Fight) (shots int) {
	for i := range f.Shots {
		shots += f.Shots[i].Cast.Count()
	}
	return shots
}
