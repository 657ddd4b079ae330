package boss

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// The words and phrases that the bosses' patterns are made of.

var (
	quake = &Cue{Look: "quake", Sound: "slam"}
	roar  = &Cue{Look: "roar", Sound: "roar"}
	// heavy is a whole blow, which throws the hero back.
	heavy = Damage(100).And(Push{Distance: 64 * Px})
)

// queued waits unseen, and then telegraphs a blow for a time. It keeps the beats of a pattern apart.
func queued(wait, warning fixed.Ticks, do Effect) Effect {
	if wait == 0 {
		return After(warning, do)
	}
	return After(wait, After(warning, do))
}

// numbered does several things at once, each made from its number.
func numbered(count int, part func(n int) Effect) Each {
	all := make(Each, count)
	for n := range all {
		all[n] = part(n)
	}
	return all
}

// hounding does something several times, aimed afresh each time at the nearest foe.
func hounding(times int, every fixed.Ticks, do Effect) Effect {
	return Repeat(times, every, Pick{Reach: 600 * Px, OverWalls: true, Do: do})
}

// veered does something with the aim turned, and not moved.
func veered(by fixed.Angle, do Effect) Effect { return Ahead{From: AtAim, Turn: by, Do: do} }

// unannounced keeps something harmless out of the telegraph.
func unannounced(do Effect) Effect { return Previewed{Do: do} }

// aside moves the aim along its direction and to the right of it.
type aside struct {
	Along, Right fixed.Length
	Do           Effect
}

func (a aside) aim(c combat.Cast) combat.Cast {
	c.At = c.At.Add(c.Dir.Times(a.Along)).Add(fixed.V(-c.Dir.Y, c.Dir.X).Times(a.Right))
	return c
}

func (a aside) Apply(f *combat.Fight, c combat.Cast) { a.Do.Apply(f, a.aim(c)) }

func (a aside) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(a.Do, f, a.aim(c), areas)
}

// charted lays a drawing on the floor, centred on the aim and with its rows running the way of the
// cast. Something happens at each digit, which says on which beat.
func charted(step fixed.Length, do func(beat fixed.Ticks) Effect, rows ...string) Each {
	var all Each
	for y, row := range rows {
		for x, mark := range row {
			if mark != '.' {
				along, right := fixed.Length(2*x+1-len(row)), fixed.Length(2*y+1-len(rows))
				all = append(all, aside{along * step / 2, right * step / 2, do(fixed.Ticks(mark - '0'))})
			}
		}
	}
	return all
}

// scarce holds while fewer than so many of a kind are alive. It bounds a boss's minions.
type scarce struct {
	Kind *Kind
	Than int
}

func (s scarce) Holds(f *combat.Fight, _ combat.Cast) bool {
	alive := 0
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && f.KindOf(b) == s.Kind {
			alive++
		}
	}
	return alive < s.Than
}

// rouse ends the caster's wait for its next attack.
type rouse struct{}

func (rouse) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Caster); b != nil {
		b.ReadyAt = f.Tick
	}
}

// boardwise does something with the aim square to the arena's walls.
type boardwise struct{ Do Effect }

func (b boardwise) Apply(f *combat.Fight, c combat.Cast) {
	c.Dir = fixed.Right
	b.Do.Apply(f, c)
}

func (b boardwise) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	c.Dir = fixed.Right
	return combat.Foretell(b.Do, f, c, areas)
}
