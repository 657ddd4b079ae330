package boss

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// Fury is borne by a boss whose patience has run out. It burns him, so that a hero who cannot win by
// damage may win by enduring.
var Fury = &Status{Name: "fury", Look: "boss_fury", Every: Second, Pulse: smoulder{Share: 8 * Percent / 10}}

// smoulder burns away a percentage of the bearer's full health.
type smoulder struct{ Share fixed.Num }

func (s smoulder) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil {
		f.Strike(&c, b, combat.Blow{Amount: fixed.Int(f.MaxHP(b)).Percent(s.Share), Type: combat.Fire, DOT: true, Raw: true})
	}
}
