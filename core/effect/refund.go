package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Refund takes a share off what is left of the ability's cooldown. Unlike [Hurry], it never adds up
// with Recovery to no cooldown at all.
type Refund struct {
	Share fixed.Num `figure:"refund,Refund"`
}

// RefundOnKill is a [Refund] for a blow that has just killed its target.
func RefundOnKill(percent int64) Effect { return If{When: Killed{}, Do: Refund{fixed.Int(percent)}} }

func (r Refund) Apply(f *combat.Fight, c combat.Cast) {
	for slot := range f.Hero.Actives {
		if active := &f.Hero.Actives[slot]; active.Source == c.Source {
			f.Hurry(c, fixed.Ticks(fixed.Int(int64(active.Wait)).Percent(r.Share).Whole()))
		}
	}
}
