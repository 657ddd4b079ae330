// Package bosstest stages a boss's attacks one at a time, for tests and contact sheets.
package bosstest

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/class"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Move is one attack of a boss in one phase. Both are counted from zero.
type Move struct {
	Attack, Phase int
	// Distances are some at which the boss would begin it, from the nearest to the furthest.
	Distances []fixed.Length

	kind *combat.Kind // the boss with no other attack, and this one once only
	book *combat.Book
}

// Moves lists each attack of a boss in each phase that has it. One that waits for something that
// a bare stage lacks, such as a status or a minion, is listed in every phase and at every distance.
func Moves(kind *combat.Kind) []Move {
	var moves []Move
	for i, a := range kind.Attacks {
		alone := *kind
		alone.Attacks = []combat.Attack{a}
		alone.Attacks[0].If, alone.Attacks[0].Cooldown = nil, effect.RestOfWave
		book := combat.NewBook(class.Trainee, &alone, kind.Attacks)
		var every, chosen []Move
		for phase := range len(boss.Phases(kind)) + 1 {
			m := Move{Attack: i, Phase: phase, Distances: distances(kind, a.Reach), kind: &alone, book: book}
			every = append(every, m)
			m.Distances = slices.DeleteFunc(slices.Clone(m.Distances), func(d fixed.Length) bool { return !m.allows(a.If, d) })
			if len(m.Distances) > 0 {
				chosen = append(chosen, m)
			}
		}
		if chosen == nil {
			chosen = every
		}
		moves = append(moves, chosen...)
	}
	return moves
}

// distances runs from the length of a sword to the end of an attack's reach.
func distances(kind *combat.Kind, reach fixed.Length) []fixed.Length {
	near := min(kind.Radius+fixed.Tile, reach)
	return slices.Compact([]fixed.Length{near, (2*near + reach) / 3, (near + 2*reach) / 3, reach})
}

func (m Move) allows(when combat.Condition, distance fixed.Length) bool {
	const tries = 100 // for a condition that is a matter of chance
	f, b := m.Stage(combat.Terrain{}, distance)
	for range tries {
		if when == nil || when.Holds(f, f.CastBy(b).On(f.HeroBody())) {
			return true
		}
	}
	return false
}

// Stage puts the boss at a distance to the right of an unarmed base hero who has no dodge and
// health to spare. The attack begins in the first tick.
func (m Move) Stage(ground combat.Terrain, distance fixed.Length) (*combat.Fight, *combat.Body) {
	hero := combat.Loadout{Class: &class.Trainee.Kind, Base: stat.Hero.With(stat.Values{stat.MaxHP: 10_000})}
	hero.Base[stat.Dodge] = 0
	at := ground.Bounds().Centre()
	f := combat.New(m.book, ground, 1, fixed.Stream(1, "stage"), hero, at)
	b := f.Spawn(f.BreedOf(m.kind, combat.Horde), at.Add(fixed.V(distance, 0)))
	for _, p := range boss.Phases(m.kind)[:m.Phase] {
		f.Afflict(f.CastBy(b), b, p.Status, effect.RestOfWave)
	}
	return f, b
}
