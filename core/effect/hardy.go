package effect

import "cindercrown/core/combat"

// Hardy gives an ally the hero's grace after a hit. Without it, one that draws a crowd takes all their
// blows at once, and falls before it has struck.
var Hardy = []Trigger{{On: combat.OnHurt, Do: Gain(&Status{Name: "grace", Flags: combat.Immune}, combat.HeroGrace)}}
