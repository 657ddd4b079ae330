package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func shield(p piece) *card.Card {
	p.Kit |= card.Shield
	return wearable(card.OffHand, p)
}

var Buckler = shield(piece{
	Name: "Buckler", Text: "+{block} block. A block gives back a point of stamina, every {cooldown} at most.",
	Icon: on(card.Venom), Weight: 2, Mods: []stat.Mod{stat.Plus(stat.Block, 12)},
	Triggers: []Trigger{{On: combat.OnBlock, Do: paced("buckler", 2*Second, Invigorate{})}},
})

var KiteShield = shield(piece{
	Name: "Kite Shield", Text: "+{block} block. Whoever you block up close is shoved back {push}.",
	Icon: on(card.Steel), Weight: 5, Mods: []stat.Mod{stat.Plus(stat.Block, 20)},
	Triggers: []Trigger{{On: combat.OnBlock, If: Not{Condition: Beyond(3 * Tile)}, Do: Push{Distance: 2 * Tile}}},
})
