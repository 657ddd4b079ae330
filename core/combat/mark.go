package combat

import (
	"math/bits"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// bossControl is the divisor by which hard control is shortened on a boss.
const bossControl = 4

// Mark is a status on a body. A body's marks are a list, linked by Next.
type Mark struct {
	_ struct{} `cbor:",toarray"`

	On           Handle // zero in a vacant slot
	Cast         Cast   // that applied it last
	Status       uint16
	Stacks       int32
	Stored       fixed.Num // whatever the status counts, such as damage taken
	Since, Until fixed.Ticks
	PulseAt      fixed.Ticks
	Next         int32
}

// Afflict lays a status on a body for a time, and returns its mark, or nil if the body resists. The
// mark is valid until the next status is laid.
func (f *Fight) Afflict(c Cast, b *Body, s *Status, lasts fixed.Ticks) *Mark {
	hostile := f.TeamOf(b) != f.Team(c)
	if !b.Alive() || hostile && (f.beyondHarm(b) || b.Flags&Unstoppable != 0 || f.shakesOff(b, s)) {
		return nil
	}
	if len(s.Mods) == 0 && s.Pulse == nil && s.End == nil {
		lasts = fixed.Ticks(c.Empowered(fixed.Int(int64(lasts))).Whole()) // there is nothing else to strengthen
	}
	if boss := f.KindOf(b).Boss; (boss || b.IsHero()) && s.Flags&Converted != 0 {
		return nil
	} else if boss && s.Flags&hardControl != 0 {
		lasts /= bossControl
	}
	number := f.book.statuses.number(s)
	slot := f.findMark(b, number)
	if slot == 0 {
		slot = takeSlot(&f.Marks, &f.Erased)
		f.Marks[slot] = Mark{On: b.Self, Status: number, Since: f.Tick, PulseAt: f.Tick + s.Every, Next: b.Mark}
		b.Mark = slot
	}
	m := &f.Marks[slot]
	stacks := min(m.Stacks+1, max(s.MaxStacks, 1))
	changed := stacks != m.Stacks || c.Boost != m.Cast.Boost
	// A weak blow renews a strong one's damage over time, and does not water it down.
	if !hostile || c.Power >= m.Cast.Power {
		m.Cast = c
		m.Cast.Status = number + 1
	}
	m.Until, m.Stacks = max(m.Until, f.Tick+lasts), stacks
	if s.Flags&interrupts != 0 && b.Stance == WindingUp {
		b.Stance = Walking
	}
	if s.Flags&Taunted != 0 {
		b.Quarry = c.Caster
	}
	if changed {
		f.refresh(b)
	}
	f.emitAt(Marked, c.Source, b).Status = number
	return m
}

// StatusOf returns the status whose pulse, end or trigger a cast comes from, or nil.
func (f *Fight) StatusOf(c Cast) *Status {
	if c.Status == 0 {
		return nil
	}
	return f.book.statuses.all[c.Status-1]
}

// Has reports whether a body bears a status.
func (f *Fight) Has(b *Body, s *Status) bool { return f.MarkOf(b, s) != nil }

// MarkOf returns a body's mark of a status, or nil. It is valid until the next status is laid.
func (f *Fight) MarkOf(b *Body, s *Status) *Mark {
	if b.Mark == 0 {
		return nil
	}
	if slot := f.findMark(b, f.book.statuses.number(s)); slot != 0 {
		return &f.Marks[slot]
	}
	return nil
}

func (f *Fight) findMark(b *Body, status uint16) int32 {
	slot := b.Mark
	for slot != 0 && f.Marks[slot].Status != status {
		slot = f.Marks[slot].Next
	}
	return slot
}

// markWith returns the first of a body's marks whose status has a flag. The body must have the flag.
func (f *Fight) markWith(b *Body, flag Flags) *Mark {
	m := &f.Marks[b.Mark]
	for f.book.statuses.all[m.Status].Flags&flag == 0 && m.Next != 0 {
		m = &f.Marks[m.Next]
	}
	return m
}

// Clear takes a status off a body, without its end.
func (f *Fight) Clear(b *Body, s *Status) {
	if slot := f.findMark(b, f.book.statuses.number(s)); slot != 0 {
		f.erase(b, slot)
		f.refresh(b)
	}
}

// End has a status run out in this tick or the next, with its end.
func (f *Fight) End(b *Body, s *Status) {
	if m := f.MarkOf(b, s); m != nil {
		m.Until, m.PulseAt = min(m.Until, f.Tick), f.Tick+2
	}
}

// Cleanse takes off a body every status that its foes laid.
func (f *Fight) Cleanse(b *Body) {
	for slot, next := b.Mark, int32(0); slot != 0; slot = next {
		if next = f.Marks[slot].Next; f.Team(f.Marks[slot].Cast) != f.TeamOf(b) {
			f.erase(b, slot)
		}
	}
	f.refresh(b)
}

func (f *Fight) workMarks() {
	// An effect may add marks and so move the slice: no pointer into it is held across one.
	for slot := int32(1); slot < int32(len(f.Marks)); slot++ {
		m := &f.Marks[slot]
		if m.On.Gen == 0 || f.Tick < min(m.PulseAt, m.Until) {
			continue
		}
		b, status := &f.Bodies[m.On.Slot], m.Status
		s := f.book.statuses.all[status]
		if s.Pulse == nil {
			m.PulseAt = maxTick
		} else if f.Tick >= m.PulseAt && b.Alive() {
			m.PulseAt += s.Every
			c := m.Cast.On(b)
			c.Power = c.Power.Mul(fixed.Int(int64(m.Stacks)))
			s.Pulse.Apply(f, c)
		}
		if m = &f.Marks[slot]; m.On == b.Self && m.Status == status && f.Tick >= m.Until {
			f.expire(b, slot, s)
		}
	}
}

func (f *Fight) expire(b *Body, slot int32, s *Status) {
	m := f.Marks[slot]
	f.erase(b, slot)
	f.refresh(b)
	if s.End != nil && b.Alive() {
		c := m.Cast.On(b)
		c.Amount = m.Stored
		s.End.Apply(f, c)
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
	was := b.Flags
	b.Flags = 0
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		s := f.book.statuses.all[f.Marks[slot].Status]
		if b.Flags |= s.Flags; len(s.Mods) > 0 {
			b.Flags |= modded
		}
		if len(s.Triggers) > 0 {
			b.Flags |= hooked
		}
		if s.Guard != nil {
			b.Flags |= guarding
		}
	}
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
	if b.IsHero() {
		f.sumMarks(b, &f.heroSheet)
	}
	if (was|b.Flags)&modded != 0 || b.IsHero() {
		stats := f.Stats(b)
		b.Stride, b.HP = fixed.PerTick(stats[stat.Speed]), min(b.HP, stats[stat.MaxHP].Whole())
	}
}

// Every stat must have a bit in sumMarks.
const _ uint64 = 1 << (stat.Count - 1)

// sumMarks adds, then multiplies, then caps, so that the order of the statuses does not matter.
func (f *Fight) sumMarks(b *Body, sheet *stat.Sheet) {
	*sheet = f.Breeds[b.Breed].stats
	var changed uint64 // a bit for each stat
	for _, scales := range [...]bool{false, true} {
		f.eachMod(b, func(mod stat.Mod, m *Mark) {
			if mod.Scales != scales {
				return
			}
			if m.Cast.Boost > 0 {
				mod = mod.Boosted(m.Cast.Empowered(100 * fixed.One))
			}
			sheet[mod.Stat], changed = mod.ApplyTimes(sheet[mod.Stat], m.Stacks*mod.Count(&f.Breeds[b.Breed].stats)), changed|1<<mod.Stat
		})
	}
	for ; changed != 0; changed &= changed - 1 {
		s := stat.Stat(bits.TrailingZeros64(changed))
		sheet[s] = s.Clamp(sheet[s])
	}
}

func (f *Fight) eachMod(b *Body, visit func(stat.Mod, *Mark)) {
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		m := &f.Marks[slot]
		for _, mod := range f.book.statuses.all[m.Status].Mods {
			visit(mod, m)
		}
	}
}
