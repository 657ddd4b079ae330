package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var braced = &Status{Name: "braced", Look: "foe_braced", Guard: &Guard{Half: 60 * Degree, Blows: true, Shots: true}}

var Zealot = &Kind{
	Item: Item{ID: "enemy/zealot"}, Name: "Zealot", Look: "enemy_zealot", Dies: "die_angel",
	Text:  "Thrusts a long spear, then stands behind a shield that stops all from the front. Get round it.",
	Stats: Stats(stat.Values{stat.MaxHP: 20, stat.Speed: 70}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 58 * Px, If: turns(4), Lead: Second / 4, WindUp: Second * 11 / 20, Recover: Second, Cooldown: Second * 11 / 5,
		Do: Each{Strike{Shape: Line(74*Px, 14*Px), Cue: jab, Do: Damage(100).As(combat.Holy)}, Gain(braced, Second)},
	}},
}

const haloOrbit, moteRadius = 60 * Px, 9 * Px

var mote = &Zone{
	Look: "foe_mote", Shape: Circle(moteRadius), Lasts: 4 * Second, Follows: true, Spin: 5 * Degree / 2, Orbit: haloOrbit,
	Once: true, Forgets: Second, Pulse: Damage(100).As(combat.Holy),
}

var Ophan = &Kind{
	Item: Item{ID: "enemy/ophan"}, Name: "Ophan", Look: "enemy_ophan", Dies: "die_angel",
	Text:  "A wheel that sets three lights circling itself and brings them to you. Keep well off, or step inside their ring.",
	Stats: Stats(stat.Values{stat.MaxHP: 40, stat.Speed: 76}), Blow: 12, Growth: HordeGrowth,
	Radius: 13 * Px, Standoff: haloOrbit, XP: 4,
	Attacks: []Attack{{
		Reach: 64 * Px, If: turns(1), WindUp: Second * 4 / 5, Recover: Second / 3, Cooldown: 6 * Second, Tell: spell,
		Do: Previewed{As: Strike{Shape: Circle(haloOrbit + moteRadius)}, Do: Ring{Count: 3, Radius: haloOrbit, Do: Place{From: AtAim, Zone: mote}}},
	}},
}

var (
	hallowed = &Zone{
		Look: "foe_hallowed", Shape: Circle(64 * Px), Lasts: 4 * Second, Most: 4,
		Friends: true, Every: Second / 2, Pulse: Mend{Share: 10 * Percent},
	}
	judgement = &Zone{
		Look: "foe_judgement", Shape: Circle(18 * Px), Lasts: 3 * Second, Most: 5, Speed: 3 * Px / 2, Seeks: 3 * Degree / 2,
		Once: true, Forgets: Second, Pulse: Damage(100).As(combat.Holy),
	}
)

var Seraph = &Kind{
	Item: Item{ID: "enemy/seraph"}, Name: "Seraph", Look: "enemy_seraph", Dies: "die_angel",
	Text:  "Hallows the ground so that it heals the host, and sends a pillar of light after you. Draw them off it.",
	Stats: Stats(stat.Values{stat.MaxHP: 44, stat.Speed: 54}), Blow: 13, Growth: HordeGrowth,
	Radius: 13 * Px, Standoff: 170 * Px, XP: 4,
	Attacks: []Attack{{
		Reach: 240 * Px, WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 3 * Second, Tell: &Cue{Sound: "heal"},
		Do: Ahead{Distance: 90 * Px, Do: Place{From: AtAim, Zone: hallowed}},
	}, {
		Reach: 200 * Px, WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 4 * Second, Tell: spell,
		Do: Previewed{As: Strike{Shape: Line(220*Px, 36*Px)}, Do: Place{Zone: judgement}},
	}},
}
