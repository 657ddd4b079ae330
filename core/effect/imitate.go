package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// imitateReach is the least that a copy reaches: it cannot step up to its foe as the hero can.
const imitateReach = 3 * Tile

// Imitate makes the attack of one of the hero's weapons, from where the cast is aimed, at the nearest foe.
type Imitate struct {
	Slot  combat.Slot
	Share fixed.Num `figure:"copy,Copies at"`
}

func (m Imitate) Apply(f *combat.Fight, c combat.Cast) {
	w := f.Weapon(m.Slot)
	if w == nil {
		return
	}
	// With no caster, an attack starts from the cast's own place.
	c.Caster, c.Power = combat.Handle{}, f.WeaponPower(m.Slot).Percent(m.Share)
	c.Reach = max(w.ReachWith(f.Stats(f.HeroBody())), imitateReach)
	if foe := f.Nearest(combat.Search{From: c.At, Reach: c.Reach, Team: combat.Horde, InSight: true}); foe != nil {
		c.Target, c.Dir = foe.Self, foe.Pos.Sub(c.At).Dir()
		w.Attack.Apply(f, c)
	}
}
