package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Buckler = shield(piece{
	Name: "Buckler", Text: "+{block} block. A block gives back a point of stamina, every {cooldown} at most.",
	Icon: on(card.Venom), Weight: 2, Mods: []stat.Mod{stat.Plus(stat.Block, 18)},
	Triggers: when(combat.OnBlock, paced("buckler", 2*Second, Invigorate{})),
})

var KiteShield = shield(piece{
	Name: "Kite Shield", Text: "+{block} block. Whoever you block up close is shoved back {push}.",
	Icon: on(card.Steel), Weight: 5, Mods: []stat.Mod{stat.Plus(stat.Block, 25)},
	Triggers: []Trigger{{On: combat.OnBlock, If: upClose, Do: Push{Distance: 2 * Tile}}},
})

var _ = shield(piece{
	Name: "Spiked Shield", Text: "+{block} block. Whoever you block up close takes {damage} of your melee hit.",
	Rarity: stat.Uncommon, Icon: on(card.Blood), Weight: 6, Mods: []stat.Mod{stat.Plus(stat.Block, 25)},
	Triggers: []Trigger{{On: combat.OnBlock, If: upClose, Power: combat.OfMelee, Do: Each{Show{Cue: &Cue{Look: "riposte"}}, Damage(500)}}},
})

var _ = shield(piece{
	Name: "Tower Shield", Text: "+{block2} block, and {block} more while you stand still. +{armor} armor per step of Lawful.",
	Rarity: stat.Rare, Icon: on(card.Frost), Weight: 11,
	Mods:     []stat.Mod{stat.Plus(stat.Block, 32), perStep(stat.Lawful, stat.Armor, 2)},
	Triggers: []Trigger{While(Not{Condition: Moving{}}, &Status{Name: "planted", Mods: []stat.Mod{stat.Plus(stat.Block, 20)}})},
})

var _ = shield(piece{
	Name: "Mirror Shield", Text: "+{block} block. Every {cooldown}, it sends the shots about to hit you back for {damage}.",
	Rarity: stat.Epic, Icon: on(card.Shadow), Weight: 6, Mods: []stat.Mod{stat.Plus(stat.Block, 30)},
	Triggers: []Trigger{Periodically(3, If{When: ShotAt(5), Do: paced("mirror shield", 3*Second/2, Deflect{
		Shape:  Circle(3 * Tile),
		Return: &Missile{Look: "gear_noon_ray", Speed: 14 * Px, Radius: 4 * Px, Damage: 500 * Percent, Plain: true},
		Do:     Show{Cue: &Cue{Look: "gear_glint", Sound: "block"}},
	})})},
})

// upClose holds for an attacker who stands beside the hero, and not for an archer.
var upClose = Not{Condition: Beyond(3 * Tile)}
