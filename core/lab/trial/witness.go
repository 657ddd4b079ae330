package trial

import (
	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// listed names the fight's events that a result tells of. The rest are for the screen and the run.
var listed = [...]Type{
	combat.Attacked: Attack, combat.Fired: Shot, combat.Hit: Hit, combat.Missed: Miss, combat.Blocked: Block,
	combat.Healed: Heal, combat.Marked: Status, combat.Summoned: Summon, combat.Killed: Kill,
	combat.Casted: Casted,
}

// witness watches a fight and writes its result.
type witness struct {
	fight      *combat.Fight
	keepEvents bool
	targets    []Target // who is in each slot of the fight's bodies, or was last
	enemies    []EnemyState
	events     []Event
	counts     [len(listed)]int64
}

func newWitness(f *combat.Fight, keepEvents bool) *witness {
	w := &witness{fight: f, keepEvents: keepEvents, targets: []Target{Hero}, enemies: []EnemyState{}, events: []Event{}}
	for i := 1; i < len(f.Bodies); i++ {
		w.meet(&f.Bodies[i])
	}
	return w
}

func (w *witness) meet(b *combat.Body) {
	for int(b.Self.Slot) >= len(w.targets) {
		w.targets = append(w.targets, Nobody)
	}
	w.targets[b.Self.Slot] = Nobody
	if w.fight.TeamOf(b) == combat.Horde {
		w.targets[b.Self.Slot] = Target(len(w.enemies))
		w.enemies = append(w.enemies, w.stateOf(b))
	}
}

func (w *witness) stateOf(b *combat.Body) EnemyState {
	stats := w.fight.Stats(b)
	return EnemyState{
		Kind: w.fight.KindOf(b).ID, HP: b.HP, X: pixels(b.Pos.X), Y: pixels(b.Pos.Y),
		Armor: stats[stat.Armor].Float(), Dodge: stats[stat.Dodge].Float(),
	}
}

// note takes down the events of the tick that has just passed.
func (w *witness) note(tick int) error {
	for i := range w.fight.Events {
		e := &w.fight.Events[i]
		if int(e.Type) >= len(listed) || listed[e.Type] == "" {
			continue
		}
		w.counts[e.Type] += int64(e.Count())
		if e.Type == combat.Summoned {
			w.meet(&w.fight.Bodies[e.Target.Slot])
		}
		target := Nobody
		if e.Target != (combat.Handle{}) {
			target = w.targets[e.Target.Slot]
		}
		if e.Type == combat.Killed && target >= 0 {
			dead := &w.enemies[target]
			dead.HP, dead.X, dead.Y = 0, pixels(e.Area.At.X), pixels(e.Area.At.Y)
		}
		if !w.keepEvents {
			continue
		}
		if len(w.events)+e.Count() > MaxEvents {
			return ErrTooManyEvents
		}
		for range e.Count() {
			w.events = append(w.events, w.describe(e, tick, target))
		}
	}
	return nil
}

func (w *witness) describe(e *combat.Event, tick int, target Target) Event {
	book := w.fight.Book()
	event := Event{Tick: tick, Type: listed[e.Type], Source: book.ID(e.Source), Target: target, Amount: e.Amount / int64(e.Count()), Crit: e.Crit, DOT: e.DOT}
	if e.Type == combat.Marked {
		event.Status = book.Statuses()[e.Status].Name
	}
	return event
}

func (w *witness) result() *Result {
	f, hero := w.fight, w.fight.HeroBody()
	r := &Result{
		Stats: map[string]float64{}, Enemies: w.enemies, Events: w.events, Counts: map[Type]int64{}, Hash: codec.Hash(&f.State),
		Hero: HeroState{HP: hero.HP, X: pixels(hero.Pos.X), Y: pixels(hero.Pos.Y), Stamina: int(f.Hero.Stamina), Shield: hero.Shield, Soul: hero.Soul, Mana: f.Hero.Mana.Float()},
	}
	for s := range stat.Count {
		r.Stats[s.Key()] = f.HeroStat(s).Float()
	}
	for slot, target := range w.targets {
		if b := &f.Bodies[slot]; target >= 0 && b.Alive() {
			r.Enemies[target] = w.stateOf(b)
		}
	}
	for _, t := range Types {
		r.Counts[t] = 0
	}
	for t, n := range w.counts {
		if n > 0 {
			r.Counts[listed[t]] = n
		}
	}
	return r
}

func pixels(l fixed.Length) float64 { return float64(l) / float64(fixed.Px) }
