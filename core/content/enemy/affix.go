package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// Affix is what makes an elite more than a large one of its kind: a status that it lays on itself for
// [RestOfWave] as it rises.
type Affix struct {
	Name, Text string
	Status     *Status
}

// FrostAura is how far a Frigid elite's cold reaches.
const FrostAura = 70 * Px

var (
	ward     = &Status{Name: "ward", Look: "affix_ward", Guard: &Guard{Shots: true}}
	bristled = &Status{Name: "bristled"}
	frosted  = &Status{Name: "frosted", Look: "chill", Mods: []stat.Mod{stat.Times(stat.Speed, 75)}}
	thorn    = &Missile{Look: "dart", Speed: 3 * Px, Radius: 4 * Px, Damage: 50 * Percent}
)

// Affixes lists them all.
var Affixes = []Affix{{
	"Swift", "Moves and strikes much faster.",
	&Status{Name: "swift", Look: "affix_swift", Mods: []stat.Mod{stat.Times(stat.Speed, 145), stat.Times(stat.AttackSpeed, 120)}},
}, {
	"Warded", "For two seconds in every four, no shot can touch it.",
	&Status{Name: "warded", Look: "affix_warded", Every: 4 * Second, Pulse: Lay(ward, 2*Second)},
}, {
	"Volatile", "Blows up a second after it dies.",
	&Status{Name: "volatile", Look: "affix_volatile", Triggers: onDeath(phrase.Lob("bomb", Second, phrase.Blast(76*Px, fireBlast, Damage(120).As(combat.Fire))))},
}, {
	"Vampiric", "Each hit that it lands heals a quarter of its health.",
	&Status{Name: "vampiric", Look: "affix_vampiric", Triggers: []Trigger{{On: combat.OnHit, Do: Self{Do: Mend{Share: 25 * Percent}}}}},
}, {
	"Frigid", "Slows you while you are near it.",
	&Status{Name: "frigid", Look: "affix_frigid", Every: Second / 5, Pulse: Strike{Shape: Circle(FrostAura), Do: Lay(frosted, Second/3)}},
}, {
	"Splitting", "Breaks into three plain ones of its kind when it dies.",
	&Status{Name: "splitting", Look: "affix_splitting", Triggers: onDeath(Ring{Count: 3, Radius: 20 * Px, Do: kin{}})},
}, {
	"Thorned", "Answers a wound with a ring of thorns, once in three seconds.",
	&Status{Name: "thorned", Look: "affix_thorned", Triggers: []Trigger{{On: combat.OnHurt, Do: Throttle{
		Rest: bristled, Cooldown: 3 * Second,
		Do: followUp(Second*7/10, Ring{Count: 8, Do: Shoot{Missile: thorn, Range: 110 * Px}}),
	}}}},
}, {
	"Summoning", "Calls two of its kind every five seconds, three times.",
	&Status{Name: "summoning", Look: "affix_summoning", Every: 5 * Second, Pulse: If{When: canCall, Do: call(2, kin{})}},
}, {
	"Molten", "Leaves burning slag wherever it walks.",
	&Status{Name: "molten", Look: "affix_molten", Every: Second / 3, Pulse: Place{Zone: slag}},
}, {
	"Stormy", "Calls lightning down where you stand, every three seconds.",
	&Status{Name: "stormy", Look: "affix_stormy", Every: 3 * Second, Pulse: Pick{
		Reach: 260 * Px, Do: After(Second*9/10, phrase.Blast(30*Px, &Cue{Look: "foe_bolt", Sound: "lightning"}, Damage(70).As(combat.Lightning))),
	}},
}}
