package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	// Overflowed is borne for a while after the Mage's mana has leapt out.
	Overflowed = &Status{Name: "overflowed"}
	brimming   = &Status{Name: "brimming", Look: "class_brimming"}
	brim       = ManaAbove{Share: 80 * Percent}
)

var Mage = calling{
	Name: "Mage", Text: "Read one book too many, and now it leaks.",
	Mechanic: "Each gem restores {mana2} mana. Above {above} mana, {mana} of it overflows as lightning through {jumps} foes for {damage}, at most every {cooldown}.",
	Stats:    stat.Values{stat.MaxHP: 80, stat.Mana: 4, stat.ManaRegen: 150, stat.INT: 2},
	Gear:     outfit{card.Bow: gear.EmberWand, card.Hand: gear.Quarterstaff, card.Body: gear.ApprenticeRobe}, Draws: ranged,
	Triggers: []Trigger{
		Whenever(And{brim, Foes{Count: 1, Within: 6 * Tile}}, Throttle{
			Rest: Overflowed, Cooldown: Second * 3 / 2, Do: Spend{Mana: 3, Do: Chain{
				Jumps: 4, Reach: 6 * Tile, Cue: &Cue{Look: "class_overflow", Sound: "lightning"}, Do: Damage(80).As(combat.Lightning),
			}},
		}),
		{On: combat.OnGem, Do: Infuse{Mana: 1}},
		While(brim, brimming),
	},
}.declare()
