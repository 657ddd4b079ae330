package combat

import (
	"reflect"

	"cindercrown/core/fixed"
)

// bossControl is the divisor by which hard control is shortened on a boss.
const bossControl = 4

// Mark is a status on a body. A body's marks are a list, linked by Next.
type Mark struct {
	_ struct{} `cbor:",toarray"`

	On           Handle // zero in a vacant slot
	Cast         Cast   // that applied it last
	Status       uint16
	Hostile      bool // a foe laid it, though the bearer may have changed sides since
	Stacks       int32
	Stored       fixed.Num // whatever the status counts, such as damage taken
	Since, Until fixed.Ticks
	PulseAt      fixed.Ticks
	Next         int32
}

// Afflict lays a status on a body for a time, and returns its mark, or nil if the body resists. The
// mark is valid until the next status is laid.
func (f *Fight) Afflict(c Cast, b *Body, s *Status, lasts fixed.Ticks) *Mark {
	hostile := f.TeamOf(b) != f.Breeds[c.Breed].Team
	if !b.Alive() || hostile && (f.beyondHarm(b) || b.Flags&Unstoppable != 0 || f.shakesOff(b, s)) {
		return nil
	}
	if len(s.Mods) == 0 && s.Pulse == nil && s.End == nil {
		lasts = fixed.Ticks(c.Empowered(fixed.Int(int64(lasts))).Whole()) // there is nothing else to strengthen
	}
	if boss := f.KindOf(b).Boss; s.Flags&Converted != 0 && (boss || b.IsHero() || f.Breeds[b.Breed].Rank == Champion) {
		return nil
	} else if boss && s.Flags&hardControl != 0 {
		lasts /= bossControl
	}
	number := f.numberOf(s)
	slot := f.findMark(b, number)
	if slot == 0 {
		slot = takeSlot(&f.Marks, &f.Erased)
		f.Marks[slot] = Mark{On: b.Self, Status: number, Since: f.Tick, PulseAt: f.Tick + s.Every, Next: b.Mark}
		if b.Mark = slot; b.IsHero() {
			f.heroMarks[number] = slot
		}
	}
	m := &f.Marks[slot]
	stacks := min(m.Stacks+int32(c.Count()), max(s.MaxStacks, 1))
	changed := stacks != m.Stacks || c.Boost != m.Cast.Boost
	// A weak blow renews a strong one's damage over time, and does not water it down.
	if !hostile || c.Power >= m.Cast.Power {
		m.Cast = c
		m.Cast.Status, m.Cast.More = number+1, 0
	}
	m.Until, m.Stacks = max(m.Until, f.Tick+lasts), stacks
	if s.Flags&interrupts != 0 && b.Stance == WindingUp {
		b.Stance = Walking
	}
	if s.Flags&Taunted != 0 {
		b.Quarry = c.Caster
	}
	if changed {
		f.refreshFor(b, s)
	}
	m.Hostile = f.TeamOf(b) != f.Team(m.Cast) // not so for the status that has just converted it
	f.emitFor(Marked, &c, b).Status = number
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
	if slot := f.findMark(b, f.numberOf(s)); slot != 0 {
		return &f.Marks[slot]
	}
	return nil
}

// numbered is a status and its number in the book.
type numbered struct {
	status *Status
	number uint16
}

// numberOf looks a status up. One hit may ask a dozen times, so the answers are kept by address.
func (f *Fight) numberOf(s *Status) uint16 {
	known := &f.known[reflect.ValueOf(s).Pointer()/32%uintptr(len(f.known))]
	if known.status != s {
		*known = numbered{s, f.book.statuses.number(s)}
	}
	return known.number
}

func (f *Fight) findMark(b *Body, status uint16) int32 {
	if b.IsHero() { // who bears the most, and is asked most often
		return f.heroMarks[status]
	}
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
	if slot := f.findMark(b, f.numberOf(s)); slot != 0 {
		f.erase(b, slot)
		f.refreshFor(b, s)
	}
}

// Restack sets how many stacks a mark has, up to its status's limit.
func (f *Fight) Restack(m *Mark, stacks int32) {
	s := f.book.statuses.all[m.Status]
	if stacks = max(min(stacks, s.MaxStacks), 1); stacks != m.Stacks {
		m.Stacks = stacks
		f.refreshFor(&f.Bodies[m.On.Slot], s)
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
	f.refreshFor(b, s)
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
	if *link = f.Marks[slot].Next; b.IsHero() {
		f.heroMarks[f.Marks[slot].Status] = 0
	}
	f.Marks[slot] = Mark{}
	f.Erased = append(f.Erased, slot)
}
