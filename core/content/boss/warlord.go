package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() { add(Warlord) }

var (
	enraged = &Phase{
		Below: 50 * Percent, Cue: roar,
		Status: &Status{Name: "enraged", Look: "enraged", Mods: []stat.Mod{stat.Times(stat.Speed, 135)}},
	}
	axe = &Missile{Look: "axe", Speed: 13 * Px / 4, Radius: 8 * Px, Damage: 70 * Percent}
)

// Warlord cleaves, charges, throws axes and calls for help. At half health he is enraged, and adds
// a slam that cracks the floor in a ring.
var Warlord = &combat.Kind{
	Item: Item{ID: "boss/orc-warlord", Triggers: phases(enraged)},
	Name: "Orc Warlord", Look: "boss_warlord", Boss: true,
	Text:  "He took the crown by size alone. Every blow is announced; be elsewhere.",
	Stats: floorBossStats(3250, 80),
	Blow:  17, Growth: enemy.BossGrowth, Radius: 24 * Px, Weight: combat.Massive, XP: 30,
	Attacks: []Attack{{ // cleave
		Reach: 100 * Px, Lead: Second / 3, WindUp: Second * 9 / 10, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Do: Strike{Shape: Arc(112*Px, 150*Degree), Do: heavy, Cue: &Cue{Look: "cleave", Sound: "slam"}},
	}, { // charge
		Reach: 260 * Px, If: Beyond(90 * Px), Lead: Second / 2, WindUp: Second * 9 / 10, Recover: Second * 8 / 5, Cooldown: 3 * Second,
		Tell: &Cue{Sound: "charge"},
		Do:   NewDash(300*Px, Second*2/3, 28*Px, heavy),
	}, { // axes
		Reach: 280 * Px, If: Beyond(110 * Px), WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 5 * Second / 2,
		Do: Shoot{Missile: axe, Extra: 4, Spread: 20 * Degree, Cue: &Cue{Sound: "enemy_swing"}},
	}, { // war cry
		Reach: 300 * Px, If: Chance(35 * Percent), WindUp: Second, Recover: Second * 4 / 5, Cooldown: 5 * Second / 2,
		Do: Each{Self{Do: Show{Cue: roar}}, Ring{Count: 6, Radius: 64 * Px, Do: Summon{Kind: enemy.Grunt}}},
	}, { // slam
		Reach: 170 * Px, If: enraged, WindUp: Second, Recover: Second, Cooldown: 5 * Second / 2,
		Do: Each{
			Strike{Shape: Circle(96 * Px), Do: heavy, Cue: quake},
			Ring{Count: 8, Radius: 150 * Px, Do: After(Second*4/5, Strike{Shape: Circle(42 * Px), From: AtAim, Do: Damage(70), Cue: quake})},
		},
	}},
}
