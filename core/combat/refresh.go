package combat

import (
	"math/bits"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// What follows from a body's statuses is worked out when they change, and not for each hit that reads it.

// recall works that out for every body of a new or restored fight.
func (f *Fight) recall() {
	f.bundles = map[likeness]int{}
	f.heroMarks = make([]int32, len(f.book.statuses.all))
	for slot := f.HeroBody().Mark; slot != 0; slot = f.Marks[slot].Next {
		f.heroMarks[f.Marks[slot].Status] = slot
	}
	for i := range f.Bodies {
		b := &f.Bodies[i]
		_, b.answers = f.sumRules(b)
		f.restat(b)
	}
}

// refresh sums a body's statuses into the fields that each tick reads.
func (f *Fight) refresh(b *Body) { f.resum(b, true) }

// refreshFor is refresh for a change to one status. Most change no stat.
func (f *Fight) refreshFor(b *Body, s *Status) { f.resum(b, len(s.Mods) > 0 || s.Flags&Converted != 0) }

func (f *Fight) resum(b *Body, statsToo bool) {
	was := b.Flags
	b.Flags, b.answers = f.sumRules(b)
	if b.Flags&Converted != 0 { // or it would turn on the side that confused it
		b.Flags &^= Confused
	}
	if b.IsHero() && f.Hero.Spent {
		b.Flags &^= invulnerable
	}
	if (was^b.Flags)&Converted != 0 {
		b.Breed, b.Quarry, b.Patron = f.turncoat(b.Breed), Handle{}, NoSource
		if b.Flags&Converted != 0 {
			b.Patron = f.markWith(b, Converted).Cast.Source
		}
	}
	if (was^b.Flags)&Confused != 0 {
		b.Quarry = Handle{}
	}
	if statsToo && (b.Flags&modded != 0 || b.IsHero()) || (was^b.Flags)&modded != 0 {
		f.restat(b)
		stats := f.Stats(b)
		b.Stride, b.HP = fixed.PerTick(stats[stat.Speed]), min(b.HP, stats[stat.MaxHP].Whole())
	}
}

func (f *Fight) sumRules(b *Body) (flags Flags, answers momentSet) {
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		number := f.Marks[slot].Status
		s := f.book.statuses.all[number]
		if flags, answers = flags|s.Flags, answers|f.book.statusMoments[number]; len(s.Mods) > 0 {
			flags |= modded
		}
		if s.Guard != nil {
			flags |= guarding
		}
	}
	return flags, answers
}

func (f *Fight) restat(b *Body) {
	if b.Flags&modded != 0 {
		if int(b.Self.Slot) >= len(f.sheets) {
			f.sheets = withRoom(f.sheets, len(f.Bodies))
			f.sheets = f.sheets[:cap(f.sheets)]
		}
		f.sumMarks(b, &f.sheets[b.Self.Slot])
	}
	if b.IsHero() {
		f.weighWeapons()
	}
}

// Every stat must have a bit in sumMarks.
const _ uint64 = 1 << (stat.Count - 1)

// sumMarks adds, then multiplies, then caps, so that the order of the statuses does not matter.
func (f *Fight) sumMarks(b *Body, sheet *stat.Sheet) {
	plain := &f.Breeds[b.Breed].stats
	*sheet = *plain
	var changed uint64 // a bit for each stat
	for _, scales := range [...]bool{false, true} {
		f.eachMod(b, func(mod *stat.Mod, m *Mark) {
			if mod.Scales != scales {
				return
			}
			if m.Cast.Boost > 0 {
				mod = new(mod.Boosted(m.Cast.Empowered(100 * fixed.One)))
			}
			sheet[mod.Stat], changed = mod.ApplyTimes(sheet[mod.Stat], m.Stacks*mod.Count(plain)), changed|1<<mod.Stat
		})
	}
	for ; changed != 0; changed &= changed - 1 {
		s := stat.Stat(bits.TrailingZeros64(changed))
		sheet[s] = s.Clamp(sheet[s])
	}
}

func (f *Fight) eachMod(b *Body, visit func(*stat.Mod, *Mark)) {
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		m := &f.Marks[slot]
		mods := f.book.statuses.all[m.Status].Mods
		for i := range mods {
			visit(&mods[i], m)
		}
	}
}
