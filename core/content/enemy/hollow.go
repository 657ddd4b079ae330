package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// unhindered holds while the caster is at nearly its full stride. Hops in a jam would pile it up.
type unhindered struct{}

func (unhindered) Holds(f *combat.Fight, c combat.Cast) bool {
	b := f.Body(c.Caster)
	return !b.Pos.Within(b.Was, b.Stride*7/8)
}

var Spiderling = &Kind{
	Item: Item{ID: "enemy/spiderling"}, Name: "Spiderling", Look: "enemy_spiderling", Dies: "die_bug",
	Text:  "Skitters in from side to side, so arrows go wide, and its bite poisons. Meet it with the sword.",
	Stats: Stats(stat.Values{stat.MaxHP: 16, stat.Speed: 84}), Blow: 8, Growth: HordeGrowth,
	Radius: 11 * Px, Weight: combat.Light, XP: 1,
	Attacks: []Attack{{
		Reach: 32 * Px, Lead: Second / 5, WindUp: Second * 2 / 5, Recover: Second / 3, Cooldown: Second * 6 / 5,
		Do: Strike{Shape: Arc(40*Px, 100*Degree), Cue: claw, Do: Damage(100).And(Fester(Poison, 15, 2*Second))},
	}, {
		Reach: 200 * Px, If: And{Beyond(90 * Px), unhindered{}}, WindUp: Second * 2 / 5, Recover: Second / 5, Cooldown: Second * 6 / 5,
		Do: OneOf{hop{Distance: 64 * Px, Turn: 60 * Degree, For: Second / 5}, hop{Distance: 64 * Px, Turn: -60 * Degree, For: Second / 5}},
	}},
}

var (
	webbed = &Status{Name: "webbed", Look: "foe_webbed", Mods: []stat.Mod{stat.Times(stat.Speed, 55)}}
	web    = &Zone{Look: "foe_web", Shape: Circle(40 * Px), Lasts: 6 * Second, Most: 8, Every: Second / 10, Pulse: Lay(webbed, Second/4)}
)

var Weaver = &Kind{
	Item: Item{ID: "enemy/weaver"}, Name: "Weaver", Look: "enemy_weaver", Dies: "die_bug",
	Text:  "Throws webs in your path that slow you to a crawl, then spits at you. Roll out of them.",
	Stats: Stats(stat.Values{stat.MaxHP: 32, stat.Speed: 58}), Blow: 10, Growth: HordeGrowth,
	Radius: 14 * Px, Standoff: 160 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 220 * Px, Lead: Second, WindUp: Second * 2 / 5, Recover: Second / 2, Cooldown: 3 * Second / 2, Tell: spell,
		Do: phrase.Lob("foe_silk", Second*7/10, spill(web)),
	}, {
		Reach: 200 * Px, Lead: Second / 2, WindUp: Second * 3 / 5, Recover: Second / 2, Cooldown: 4 * Second,
		Do: Shoot{
			Missile: &Missile{Look: "dart", Speed: 7 * Px / 2, Radius: 4 * Px, Damage: 100 * Percent, Type: combat.Poison},
			Cue:     &Cue{Sound: "enemy_bow"},
		},
	}},
}
