package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// HexTime is how long a [Hex] lasts.
const HexTime = 4 * Second

const hexReach = 8 * Tile

var (
	// Hex is the Warlock's curse.
	Hex = &Status{
		Name: "hex", Look: "class_hex", Every: Second, Pulse: Hit{Damage: 25 * Percent, Type: combat.Void, DOT: true},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Summon{Kind: imp, For: 10 * Second, Most: 3}}},
	}
	imp = &Kind{
		Item: Item{ID: "ally/bound-imp", Triggers: Hardy}, Name: "Bound Imp", Look: "ally_imp", Text: "Paid in advance, with somebody else's soul.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 40, stat.Speed: 180}), Blow: 40, Radius: 7 * Px, Standoff: 24 * Px,
		Attacks: []Attack{{
			Reach: 22 * Px, WindUp: Second / 10, Recover: Second / 10, Cooldown: Second,
			Do: Pick{Reach: 36 * Px, Do: Damage(100).As(combat.Fire)},
		}},
	}
)

var Warlock = calling{
	Name: "Warlock", Text: "Signed without reading, and has no regrets.", Tier: infernal,
	Mechanic: "Every {cooldown} you hex the nearest foe, for {damage2} void damage a second. One that dies hexed rises as your imp for {lasts}, up to {most} at once.",
	Stats:    stat.Values{stat.MaxHP: 90, stat.Mana: 3, stat.ManaRegen: 175, stat.INT: 2},
	Gear:     outfit{card.Bow: gear.VoidTome, card.Hand: gear.Dagger, card.Body: gear.ApprenticeRobe}, Draws: ranged,
	Triggers: []Trigger{Whenever(Foes{Count: 1, Within: hexReach}, Throttle{
		Rest: &Status{Name: "hexing"}, Cooldown: Second, Do: Pick{Reach: hexReach, By: combat.AtNearest, Do: Lay(Hex, HexTime)},
	})},
}.declare()
