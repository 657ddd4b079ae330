package combat

import "cindercrown/core/fixed"

// One rule bounds all that puts the hero beyond harm, whichever statuses grant it. Each tick of it is
// a tick of strain, which a tick without it takes away. At MaxStrain the hero is spent, and none of it
// works until half the strain has gone. So no build is safe for more than half of a long fight.
const (
	MaxStrain = 8 * fixed.Second

	invulnerable = Immune | Undying | Hidden | guarding
)

func (f *Fight) strain(b *Body) {
	h := &f.Hero
	if b.Flags&invulnerable != 0 {
		h.Strain++
	} else {
		h.Strain = max(h.Strain-1, 0)
	}
	if spent := h.Strain > MaxStrain || h.Spent && h.Strain > MaxStrain/2; spent != h.Spent {
		h.Spent = spent
		f.refresh(b)
	}
}
