package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() { add(ForgeColossus) }

const (
	// blowsToOverheat is how many attacks the Colossus makes before it must vent.
	blowsToOverheat = 3
	ventTime        = 4 * Second
	furnaceTime     = 3 * Second
)

var (
	colossusMolten = secondWind("molten", "forge_colossus_molten", stat.Times(stat.Speed, 125))

	colossusHeat = &Status{Name: "heat", Look: "colossus_heat", MaxStacks: blowsToOverheat}
	overheated   = Stacks{Status: colossusHeat, AtLeast: blowsToOverheat}
	runningCool  = Not{Condition: overheated}
	stoke        = Gain(colossusHeat, RestOfWave)

	// Venting is the Forge Colossus with its furnace open.
	Venting = &Status{Name: "venting", Look: "colossus_venting", Mods: []stat.Mod{stat.Times(stat.Taken, 400)}}

	colossusTremor = &Zone{Look: "colossus_tremor", Shape: Circle(250 * Px), Lasts: 3 * Second / 2, Grows: true, Pulse: Damage(80)}
	furnaceRay     = &Zone{
		Look: "colossus_ray", Shape: Line(240*Px, 20*Px), Lasts: furnaceTime, Follows: true, Spin: Degree * 3 / 5,
		Once: true, Forgets: Second, Pulse: Damage(90).As(combat.Fire),
	}
)

// ForgeColossus takes half damage, but overheats with every third attack, and takes double while it
// vents. At half health its furnace sweeps the floor with rays.
var ForgeColossus = &combat.Kind{
	Item: Item{ID: "boss/forge-colossus", Triggers: phases(colossusMolten)},
	Name: "Forge Colossus", Look: "boss_forge_colossus", Boss: true,
	Text:  "Its iron halves your damage. After three attacks it must open its furnace, and then it takes double.",
	Stats: floorBossStats(3100, 56).With(stat.Values{stat.Taken: 50}), Blow: 19, Growth: enemy.BossGrowth,
	Radius: 30 * Px, Weight: combat.Massive, XP: 30,
	Attacks: []Attack{{ // hammer, and the crack that runs on from it
		Reach: 116 * Px, If: runningCool, WindUp: Second, Recover: Second, Cooldown: 5 * Second / 2,
		Do: Each{
			Ahead{Distance: 76 * Px, Do: phrase.Blast(54*Px, quake, heavy)},
			After(Second*7/10, Strike{Shape: Line(300*Px, 30*Px), Do: Damage(70).As(combat.Fire), Cue: &Cue{Look: "colossus_crack", Sound: "fireball"}}),
			stoke,
		},
	}, { // stamp: a wave to roll through, or outrun
		Reach: 220 * Px, If: runningCool, WindUp: Second * 9 / 10, Recover: Second, Cooldown: 11 * Second / 4,
		Do: Each{Strike{Shape: Circle(70 * Px), Do: Damage(80), Cue: quake}, Place{Zone: colossusTremor}, stoke},
	}, { // a fist on a chain, out and back
		Reach: 270 * Px, If: And{runningCool, Beyond(90 * Px)}, Lead: Second / 2, WindUp: Second * 9 / 10, Recover: 3 * Second / 2, Cooldown: 5 * Second / 2,
		Do: Each{Shoot{
			Missile: &Missile{Look: "colossus_fist", Speed: 6 * Px, Radius: 17 * Px, Damage: 90 * Percent, Pierce: stat.Endless, Returns: true},
			Cue:     &Cue{Sound: "charge"},
		}, stoke},
	}, { // vent
		Reach: 96 * Px, If: overheated, WindUp: Second * 6 / 5, Recover: ventTime, Cooldown: ventTime + 3*Second/2, Tell: &Cue{Sound: "fuse"},
		Do: colossusVents(Strike{Shape: Circle(104 * Px), Do: Damage(90).As(combat.Fire), Cue: colossusSteam}),
	}, { // with nobody near to scald, it vents all the same
		Reach: 600 * Px, If: And{overheated, Beyond(104 * Px)}, WindUp: Second * 6 / 5, Recover: ventTime, Cooldown: ventTime + 3*Second/2, Tell: &Cue{Sound: "fuse"},
		Do: colossusVents(Self{Do: Show{Cue: colossusSteam, Shape: Circle(60 * Px)}}),
	}, { // furnace rays
		Reach: 220 * Px, If: And{runningCool, colossusMolten}, WindUp: Second, Recover: furnaceTime, Cooldown: furnaceTime + 3*Second/2,
		Do: Each{Ring{Count: 3, Do: shone(furnaceRay)}, Show{Cue: &Cue{Sound: "beam"}}, stoke},
	}},
}

var colossusSteam = &Cue{Look: "colossus_steam", Sound: "nova"}

func colossusVents(steam Effect) Effect {
	return Each{steam, Clear{Status: colossusHeat}, Gain(Venting, ventTime)}
}
