package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// bossControl is the divisor by which hard control is shortened on a boss.
const bossControl = 4

// Mark is a status on a body. A body's marks are a list, linked by Next.
type Mark struct {
	_ struct{} `cbor:",toarray"`

	On      Handle // zero in a vacant slot
	Cast    Cast   // that applied it last
	Status  uint16
	Stacks  int32
	Until   fixed.Ticks
	PulseAt fixed.Ticks
	Next    int32
}

// Afflict lays a status on a body for a time.
func (f *Fight) Afflict(c Cast, b *Body, s *Status, lasts fixed.Ticks) {
	if !b.Alive() || f.TeamOf(b) != f.Team(c) && f.beyondHarm(b) {
		return
	}
	if s.Flags&hardControl != 0 && f.KindOf(b).Boss {
		lasts /= bossControl
	}
	number := f.book.statuses.number(s)
	slot := f.findMark(b, number)
	if slot == 0 {
		slot = takeSlot(&f.Marks, &f.Erased)
		f.Marks[slot] = Mark{On: b.Self, Status: number, PulseAt: f.Tick + s.Every, Next: b.Mark}
		b.Mark = slot
	}
	m := &f.Marks[slot]
	m.Cast, m.Until, m.Stacks = c, max(m.Until, f.Tick+lasts), min(m.Stacks+1, max(s.MaxStacks, 1))
	if s.Flags&(Stunned|Feared) != 0 && b.Stance == WindingUp {
		b.Stance = Walking
	}
	f.refresh(b)
	f.emitAt(Marked, c.Source, b).Status = number
}

// Has reports whether a body bears a status.
func (f *Fight) Has(b *Body, s *Status) bool {
	return b.Mark != 0 && f.findMark(b, f.book.statuses.number(s)) != 0
}

func (f *Fight) findMark(b *Body, status uint16) int32 {
	slot := b.Mark
	for slot != 0 && f.Marks[slot].Status != status {
		slot = f.Marks[slot].Next
	}
	return slot
}

func (f *Fight) workMarks() {
	// A pulse may add marks and so move the slice: no pointer into it is held across one.
	for slot := int32(1); slot < int32(len(f.Marks)); slot++ {
		m := &f.Marks[slot]
		if m.On.Gen == 0 {
			continue
		}
		b := &f.Bodies[m.On.Slot]
		if s := f.book.statuses.all[m.Status]; s.Pulse != nil && f.Tick >= m.PulseAt && b.Alive() {
			m.PulseAt += s.Every
			c := m.Cast.On(b)
			c.Power = c.Power.Mul(fixed.Int(int64(m.Stacks)))
			s.Pulse.Apply(f, c)
		}
		if f.Tick >= f.Marks[slot].Until {
			f.erase(b, slot)
			f.refresh(b)
		}
	}
}

func (f *Fight) erase(b *Body, slot int32) {
	link := &b.Mark
	for *link != slot {
		link = &f.Marks[*link].Next
	}
	*link = f.Marks[slot].Next
	f.Marks[slot] = Mark{}
	f.Erased = append(f.Erased, slot)
}

// refresh sums a body's statuses into the fields that each tick reads.
func (f *Fight) refresh(b *Body) {
	wasModded := b.Flags & modded
	b.Flags = 0
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		s := f.book.statuses.all[f.Marks[slot].Status]
		if b.Flags |= s.Flags; len(s.Mods) > 0 {
			b.Flags |= modded
		}
	}
	stats := f.Stats(b)
	b.Stride = fixed.PerTick(stats[stat.Speed])
	if (wasModded|b.Flags)&modded != 0 {
		b.HP = min(b.HP, stats[stat.MaxHP].Whole())
	}
}

// statsWithMarks adds, then multiplies, then caps, so that the order of the statuses does not matter.
func (f *Fight) statsWithMarks(b *Body) *stat.Sheet {
	f.sheet = f.Breeds[b.Breed].stats
	for _, scales := range [...]bool{false, true} {
		f.eachMod(b, func(mod stat.Mod, stacks int32) {
			if mod.Scales == scales {
				for range stacks {
					f.sheet[mod.Stat] = mod.Apply(f.sheet[mod.Stat])
				}
			}
		})
	}
	f.eachMod(b, func(mod stat.Mod, _ int32) { f.sheet[mod.Stat] = mod.Stat.Clamp(f.sheet[mod.Stat]) })
	return &f.sheet
}

func (f *Fight) eachMod(b *Body, visit func(mod stat.Mod, stacks int32)) {
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		m := &f.Marks[slot]
		for _, mod := range f.book.statuses.all[m.Status].Mods {
			visit(mod, m.Stacks)
		}
	}
}
