package combat

import (
	"errors"
	"slices"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// ErrImpossible is returned for a state that no fight could have reached.
var ErrImpossible = errors.New("the saved fight holds impossible values")

// Restore continues a fight from a state that was saved under this book's fingerprint.
func Restore(book *Book, s State) (*Fight, error) {
	f := &Fight{book: book, State: s}
	if !f.soundTerrain() || !f.soundBreeds() {
		return nil, ErrImpossible
	}
	f.Terrain.survey()
	for i := range f.Breeds {
		f.Breeds[i].resolve(book)
	}
	if !f.soundBodies() || !f.soundMarks() || !f.soundRest() {
		return nil, ErrImpossible
	}
	f.recall()
	return f, nil
}

// The checks below cover every number that a step uses as an index, a divisor or the bound of a loop.

func within[I ~int | ~int32 | ~uint16, T any](i I, s []T) bool { return i >= 0 && int(i) < len(s) }

func all[T any](s []T, sound func(T) bool) bool {
	return !slices.ContainsFunc(s, func(v T) bool { return !sound(v) })
}

func short(v fixed.Vec) bool { return fixed.Around(fixed.Vec{}, 100*fixed.Tile).Holds(v) }

func direction(v fixed.Vec) bool { return fixed.Around(fixed.Vec{}, 2*fixed.Px).Holds(v) }

func place(v fixed.Vec) bool { return fixed.Around(fixed.Vec{}, 2*fixed.Far).Holds(v) }

// maxTick, which is over 200 days, leaves the clock as long again before it could wrap.
const maxTick, maxWave = 1 << 30, 1_000_000

func (f *Fight) soundTerrain() bool {
	t := &f.Terrain
	return t.Cols >= 0 && t.Rows >= 0 && max(t.Cols, t.Rows) <= 1000 && (t.Cols == 0) == (t.Rows == 0) &&
		len(t.Tiles) == int(t.Cols*t.Rows) && all(t.Tiles, func(g Ground) bool { return g <= Wall })
}

func (f *Fight) soundBreeds() bool {
	return len(f.Breeds) > 0 && f.Breeds[heroBreed].Team == Heroes && all(f.Breeds, func(b Breed) bool {
		return f.book.kinds[b.Kind] != nil && b.Team < teams && b.Blow >= 0 && b.Radius > 0 && b.Radius <= 10*fixed.Tile && len(b.Boosts) < 250 &&
			all(b.Items, func(s Source) bool { return within(s, f.book.items) }) &&
			all(b.Bound, func(e Binding) bool { return within(e.Item, f.book.items) }) && b.Rank <= Champion
	})
}

func (f *Fight) soundBodies() bool {
	vacant := 0
	for i := range f.Bodies {
		b := &f.Bodies[i]
		if int(b.Self.Slot) != i || b.Self.Gen == 0 || !within(b.Breed, f.Breeds) || b.Stance > Recovering ||
			!within(b.Mark, f.Marks) || !within(b.Quarry.Slot, f.Bodies) || !within(b.Patron, f.book.items) || min(b.HP, b.Shield, b.Soul) < 0 || !f.Terrain.Bounds().Holds(b.Pos) ||
			!short(b.Drift) || !direction(b.Facing) || !place(b.Aim) || !short(fixed.V(b.Stride, 0)) ||
			b.Stance == WindingUp && !within(b.Attack, f.KindOf(b).Attacks) {
			return false
		}
		if b.Stance == Gone {
			vacant++
		}
	}
	return len(f.Bodies) > 0 && f.Bodies[0].Self == TheHero && f.Bodies[0].Breed == heroBreed &&
		(f.Bodies[0].Stance == Walking || f.Bodies[0].Stance == Dead) && distinct(f.Vacant) == vacant &&
		all(f.Vacant, func(slot int32) bool { return within(slot, f.Bodies) && f.Bodies[slot].Stance == Gone })
}

// soundMarks checks that each mark is either vacant or once on the list of the body that it names.
func (f *Fight) soundMarks() bool {
	listed := 0
	for i := range f.Bodies {
		for slot := f.Bodies[i].Mark; slot != 0; slot = f.Marks[slot].Next {
			m := &f.Marks[slot]
			if listed++; listed >= len(f.Marks) || m.On != f.Bodies[i].Self || f.Bodies[i].Stance == Gone ||
				!within(m.Next, f.Marks) || !within(m.Status, f.book.statuses.all) || !f.soundCast(m.Cast) || m.Cast.More > 0 ||
				m.Stacks < 1 || m.Stacks > max(f.book.statuses.all[m.Status].MaxStacks, 1) {
				return false
			}
		}
	}
	return listed+distinct(f.Erased) == len(f.Marks)-1 && f.Marks[0] == Mark{} &&
		all(f.Erased, func(slot int32) bool { return slot > 0 && within(slot, f.Marks) && f.Marks[slot] == Mark{} })
}

func (f *Fight) soundRest() bool {
	return f.Tick >= 0 && f.Tick < maxTick && f.Wave >= 1 && f.Wave < maxWave &&
		all(slices.Concat(f.Hardship.Horde, f.Hardship.Bosses), func(m stat.Mod) bool { return m.Stat < stat.Count }) &&
		f.Hero.Mana >= 0 && len(f.Dealt) == len(f.book.items) && within(f.Hero.KilledBy, f.book.items) &&
		all(f.Hero.Arms[:], func(a Arm) bool {
			return a.Wait > -gatherTime*fixed.One && (a.Weapon == NoSource || within(a.Weapon, f.book.items) && f.book.Weapon(a.Weapon) != nil)
		}) &&
		all(f.Hero.Actives[:], func(a Active) bool {
			return a.Source == NoSource || within(a.Source, f.book.items) && f.book.items[a.Source].Active != nil
		}) &&
		all(f.Shots, func(s Shot) bool {
			return within(s.Missile, f.book.missiles.all) && f.soundCast(s.Cast) && place(s.Pos) &&
				s.Speed > 0 && short(fixed.V(s.Speed, 0))
		}) &&
		all(f.Fields, func(z Field) bool {
			return within(z.Zone, f.book.zones.all) && f.soundCast(z.Cast) && z.Cast.More == 0 && place(z.From)
		}) &&
		all(f.Pickups, func(p Pickup) bool { return p.Loot < Loots && p.Value >= 0 && p.Pull >= 0 && place(p.Pos) })
}

func (f *Fight) soundCast(c Cast) bool {
	return within(c.Caster.Slot, f.Bodies) && within(c.Target.Slot, f.Bodies) && within(c.Breed, f.Breeds) &&
		int(c.Status) <= len(f.book.statuses.all) && within(c.Source, f.book.items) && c.Power >= 0 && c.Reach >= 0 && c.Reach <= fixed.Far && direction(c.Dir) && place(c.At)
}

// distinct returns the length of a list of slots, or -1 if one is repeated.
func distinct(slots []int32) int {
	if len(slices.Compact(slices.Sorted(slices.Values(slots)))) != len(slots) {
		return -1
	}
	return len(slots)
}
