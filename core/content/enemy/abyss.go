package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var rift = &Zone{Look: "foe_rift", Lasts: Second, End: Ring{Count: 5, From: AtAim, Do: Shoot{
	Missile: &Missile{Look: "hex", Speed: 2 * Px, Radius: 5 * Px, Damage: 70 * Percent, Type: combat.Void},
	From:    AtAim, Range: 90 * Px,
}}}

// unstolen holds unless it is the hero who makes the attack, having stolen it.
type unstolen struct{}

func (unstolen) Holds(_ *combat.Fight, c combat.Cast) bool { return c.Caster != combat.TheHero }

var Maw = &Kind{
	Item: Item{ID: "enemy/maw", Triggers: onDeath(Sow{Zone: rift, Most: 3})},
	Name: "Maw", Look: "enemy_maw", Dies: "die_shade",
	Text:  "Its bite heals it whole, and where it dies a rift may open and spit five ways. Keep clear of the fallen.",
	Stats: Stats(stat.Values{stat.MaxHP: 22, stat.Speed: 74}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 36 * Px, Lead: Second / 5, WindUp: Second * 9 / 20, Recover: Second / 3, Cooldown: Second * 6 / 5,
		Do: Strike{Shape: Arc(44*Px, 100*Degree), Cue: claw, Do: Damage(100).And(If{When: unstolen{}, Do: Self{Do: Mend{Share: 100 * Percent}}})},
	}},
}
