package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// manaRate is the mana that comes back in a second, before the ManaRegen stat.
const manaRate = fixed.One

// GainMana adds mana, up to the maximum, or takes it.
func (f *Fight) GainMana(points fixed.Num) {
	f.Hero.Mana = min(max(f.Hero.Mana+points, 0), f.HeroStat(stat.Mana))
}

// drainMana pays for an attack, less the refund, and reports whether there was enough. An attack that
// is not paid for is still made, without the bonus from mana.
func (f *Fight) drainMana(cost fixed.Num) bool {
	if f.Hero.Mana < cost {
		return false
	}
	f.GainMana(cost.Percent(f.HeroStat(stat.ManaRefund)) - cost)
	return true
}
