package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(SporeMother) }

var (
	motherInBloom = secondWind("in bloom", "spore_mother_bloom")
	sporeBurst    = &Cue{Look: "spore_burst", Sound: "nova"}
	toadstools    = &Cue{Look: "spore_toadstools", Sound: "enemy_spell"}
	sporeSting    = Damage(100).As(combat.Poison)
	sporeVolley   = Shoot{
		Missile: &Missile{Look: "spore_mote", Speed: 2 * Px, Radius: 5 * Px, Damage: 60 * Percent, Type: combat.Poison},
		Extra:   3, Spread: 90 * Degree, Cue: &Cue{Sound: "enemy_bow"},
	}
)

// Puffball ripens for six seconds, and unless it is cut down bursts into a cloud that lingers.
var Puffball = &combat.Kind{
	Item: Item{ID: "minion/puffball"}, Name: "Puffball", Look: "minion_puffball", Dies: "die_plant",
	Text:  "Cut it down before it ripens, or it leaves a cloud of poison.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 26}), Blow: 12, Growth: enemy.BossGrowth,
	Radius: 11 * Px, Weight: combat.Anchored,
	Attacks: []Attack{{
		Reach: 600 * Px, WindUp: 6 * Second, Cooldown: 6 * Second,
		Do: Each{
			Strike{Shape: Circle(64 * Px), Do: sporeSting, Cue: sporeBurst},
			Place{Zone: &Zone{
				Look: "spore_cloud", Shape: Circle(64 * Px), Lasts: 12 * Second, Most: 6,
				Every: Second / 2, Pulse: Hit{Damage: 30 * Percent, Type: combat.Poison, DOT: true},
			}},
			Self{Do: Execute{}},
		},
	}},
}

// SporeMother hardly walks. She fills the floor with puffballs that must be weeded, and travels
// under it. At half health her cap opens and spins out spores.
var SporeMother = &combat.Kind{
	Item: Item{ID: "boss/spore-mother", Triggers: phases(motherInBloom)},
	Name: "Spore Mother", Look: "boss_spore_mother", Boss: true,
	Text:  "Weed her puffballs before they ripen. In a fairy ring, wait for the ring to burst, then step out.",
	Stats: floorBossStats(3200, 24), Blow: 16, Growth: enemy.BossGrowth,
	Radius: 28 * Px, Weight: combat.Massive, XP: 30,
	Attacks: []Attack{{ // fairy ring
		Reach: 300 * Px, Lead: Second / 2, WindUp: Second * 9 / 10, Recover: Second, Cooldown: 5 * Second / 2,
		Do: Each{
			Ring{Count: 9, Radius: 78 * Px, From: AtAim, Do: phrase.Blast(29*Px, toadstools, sporeSting)},
			After(Second*9/10, phrase.Blast(50*Px, toadstools, sporeSting)),
		},
	}, { // roots
		Reach: 220 * Px, Lead: Second / 3, WindUp: Second * 9 / 10, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Do: numbered(3, func(n int) Effect {
			return veered(fixed.Angle(n-1)*34*Degree, Strike{Shape: Line(250*Px, 26*Px), Do: Damage(100), Cue: &Cue{Look: "spore_roots", Sound: "slam"}})
		}),
	}, { // sowing
		Reach: 300 * Px, If: scarce{Puffball, 2}, WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 3 * Second / 2,
		Tell: &Cue{Sound: "enemy_spell"},
		Do:   veered(60*Degree, Ring{Count: 3, Radius: 116 * Px, Do: Summon{Kind: Puffball}}),
	}, { // she comes up under the hero
		Reach: 600 * Px, If: Beyond(150 * Px), Lead: Second / 2, WindUp: Second * 6 / 5, Recover: Second, Cooldown: 5 * Second / 2,
		Do: Each{phrase.Blast(66*Px, sporeBurst, sporeSting.And(Push{Distance: 48 * Px})), unannounced(Blink{Cue: &Cue{Look: "spore_roots"}})},
	}, { // bloom
		Reach: 260 * Px, If: motherInBloom, WindUp: Second * 4 / 5, Recover: 5 * Second / 2, Cooldown: 4 * Second,
		Do: Each{sporeVolley, numbered(11, func(n int) Effect {
			return veered(fixed.Angle(n+1)*17*Degree, queued(fixed.Ticks(12*n), Second/3, sporeVolley))
		})},
	}},
}
