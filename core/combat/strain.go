package combat

import "cindercrown/core/fixed"

// One rule bounds all that puts the hero beyond harm, whichever statuses grant it, and a horde that is
// held helpless counts as such. Each tick of it is a tick of strain, which a tick without it takes away.
// At MaxStrain the hero is spent, and none of it works until half the strain has gone. So no build is
// safe for more than half of a long fight.
const (
	MaxStrain = 8 * fixed.Second

	invulnerable = Immune | Undying | Hidden | guarding
	helpless     = Stunned | Feared | Confused | NoMelee

	// A horde is held while at least leastHeld of it, and three in four, are helpless. It is counted
	// only once in each censusGap.
	leastHeld = 20
	censusGap = fixed.Second / 4
)

func (f *Fight) strain(b *Body) {
	h := &f.Hero
	switch {
	case b.Flags&invulnerable != 0:
		h.Strain++
	case f.Tick%censusGap == 0 && !h.Spent && f.hordeHeld():
		h.Strain += 2*censusGap - 1 // the ticks in between will each take one away
	default:
		h.Strain = max(h.Strain-1, 0)
	}
	if spent := h.Strain > MaxStrain || h.Spent && h.Strain > MaxStrain/2; spent != h.Spent {
		h.Spent = spent
		if f.refresh(b); spent {
			f.freeHorde()
		}
	}
}

func (f *Fight) hordeHeld() bool {
	held, all := 0, 0
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && f.TeamOf(b) == Horde {
			if all++; b.Flags&helpless != 0 {
				held++
			}
		}
	}
	return held >= leastHeld && 4*held >= 3*all
}

// freeHorde has all that holds a foe helpless run out.
func (f *Fight) freeHorde() {
	for i := range f.Marks {
		if m := &f.Marks[i]; m.On.Gen != 0 && f.shakesOff(&f.Bodies[m.On.Slot], f.book.statuses.all[m.Status]) {
			m.Until = min(m.Until, f.Tick)
		}
	}
}

// shakesOff reports that a status cannot hold a foe, because the hero is spent.
func (f *Fight) shakesOff(b *Body, s *Status) bool {
	return f.Hero.Spent && s.Flags&helpless != 0 && f.TeamOf(b) == Horde
}
