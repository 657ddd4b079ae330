package hazard

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// All lists every hazard.
var All = []*Hazard{
	SpikeTraps, LooseBarrels, SporeVents, FallingWebs, Icicles, RunawayCarts, Rockfall, LavaVents,
	LightningRods, GraspingGraves, Tides, Rifts, Hellfire, Judgement, Tentacles,
}

var SpikeTraps = &Hazard{
	Kind:  kind("spike-trap", "Spike Trap", "spikes", "Iron plates in the floor. They rattle, and then the spikes come up."),
	Every: 5 * Second, Far: 8 * Tile, Fixture: fixture("hazard_plate"), Per: 150,
	Do: phrase.Lob("hazard_spikes_stir", warning, blast(Circle(26*Px), "hazard_spikes", "sword", Damage(100))),
}

var LooseBarrels = &Hazard{
	Kind:  kind("loose-barrel", "Loose Barrel", "barrel", "It rolls down a lane at you, until it breaks on a wall or on you."),
	Every: 7 * Second, Near: 6 * Tile, Far: 8 * Tile,
	Do: runaway("hazard_barrel", 4*Px, Damage(100)),
}

var SporeVents = &Hazard{
	Kind:  kind("spore-vent", "Spore Vent", "puffball", "A puffball that swells and bursts. Its cloud hurts for as long as you stand in it."),
	Every: 7 * Second, Far: 8 * Tile, Fixture: fixture("hazard_puffball"), Per: 140,
	Do: phrase.Lob("hazard_puffball_swells", warning, Each{
		blast(Circle(2*Tile), "hazard_spores", "fuse", Damage(40).As(combat.Poison)),
		pool("hazard_spores", 2*Tile, 3*Second, seep(25, combat.Poison)),
	}),
}

var webbed = &Status{Name: "webbed", Look: "hazard_webbed", Mods: []stat.Mod{stat.Times(stat.Speed, 60)}}

var FallingWebs = &Hazard{
	Kind:  kind("falling-web", "Falling Web", "web", "It drops from the branches and lies there, slowing you while you wade through it."),
	Every: 4 * Second, Far: 4 * Tile,
	Do: phrase.Lob("hazard_web_falls", warning, Each{
		blast(Circle(2*Tile), "", "miss", Damage(50)),
		pool("hazard_web", 2*Tile, 8*Second, Lay(webbed, Second*3/5)),
	}),
}

var icicle = phrase.Lob("hazard_icicle", warning, blast(Circle(Tile), "hazard_shatter", "nova", Damage(100).As(combat.Frost).And(Lay(Chill, Second))))

var Icicles = &Hazard{
	Kind:  kind("icicle", "Icicle", "icicle", "They fall from the roof four at a time, and chill whom they hit."),
	Every: 5 * Second, Far: 2 * Tile,
	Do: Each{icicle, Ring{Count: 3, Radius: 4 * Tile, From: AtAim, Do: icicle}},
}

var RunawayCarts = &Hazard{
	Kind:  kind("runaway-cart", "Runaway Cart", "cart", "A full ore cart with no brake. It carries you along with it."),
	Every: 8 * Second, Near: 6 * Tile, Far: 8 * Tile,
	Do: runaway("hazard_cart", 7*Px, Damage(130).And(Push{Distance: 2 * Tile, Along: true})),
}

var Rockfall = &Hazard{
	Kind:  kind("rockfall", "Rockfall", "boulder", "Grit trickles from the roof, and then a boulder follows it."),
	Every: 8 * Second, Far: 3 * Tile,
	Do: phrase.Lob("hazard_boulder", warning, blast(Circle(2*Tile), "hazard_rubble", "slam", Damage(150))),
}

var LavaVents = &Hazard{
	Kind:  kind("lava-vent", "Lava Vent", "geyser", "It boils up and erupts, and leaves the ground around it burning."),
	Every: 7 * Second, Far: 8 * Tile, Fixture: fixture("hazard_vent"), Per: 150,
	Do: phrase.Lob("hazard_vent_boils", warning, Each{
		blast(Circle(40*Px), "hazard_eruption", "fireball", Damage(100).As(combat.Fire)),
		pool("hazard_lava", 40*Px, 3*Second, seep(25, combat.Fire)),
	}),
}

var LightningRods = &Hazard{
	Kind:  kind("lightning-rod", "Lightning Rod", "rod", "It gathers a charge and throws it four ways, one of them at you."),
	Every: 5 * Second, Far: 6 * Tile, Fixture: fixture("hazard_rod"), Per: 190,
	Do: phrase.Lob("hazard_rod_charges", warning, Ring{
		Count: 4, From: AtAim, Do: blast(Line(6*Tile, 20*Px), "hazard_arc", "lightning", Damage(110).As(combat.Lightning)),
	}),
}

var GraspingGraves = &Hazard{
	Kind:  kind("grasping-grave", "Grasping Grave", "hand", "The floor heaves under your feet. The hands that come up hold you for a moment."),
	Every: 6 * Second, Far: Tile,
	Do: phrase.Lob("hazard_grave", warning, blast(Circle(36*Px), "hazard_hands", "slam", Damage(70).And(Lay(Root, Second*3/4)))),
}

var Tides = &Hazard{
	Kind:  kind("tide", "Black Tide", "wave", "The water draws back, and then a wave sweeps you down a wide lane."),
	Every: 7 * Second, Near: 5 * Tile, Far: 7 * Tile,
	Do: phrase.Lob("hazard_tide_gathers", warning, blast(Line(13*Tile, 3*Tile), "hazard_tide", "nova",
		Damage(80).As(combat.Frost).And(Push{Distance: 3 * Tile, Along: true}))),
}

var Rifts = &Hazard{
	Kind:  kind("rift", "Rift", "rift", "A tear in the world. It widens, snaps shut, and spits shards all around."),
	Every: 7 * Second, Near: 2 * Tile, Far: 5 * Tile,
	Do: phrase.Lob("hazard_rift", warning*3/2, Each{
		blast(Circle(60*Px), "hazard_collapse", "enemy_spell", Damage(130).As(combat.Void)),
		Ring{Count: 6, From: AtAim, Do: Shoot{From: AtAim, Range: 7 * Tile, Missile: &Missile{
			Look: "hex", Speed: 2 * Px, Radius: 5 * Px, Type: combat.Void, Damage: 60 * Percent, Plain: true,
		}}},
	}),
}

var Hellfire = &Hazard{
	Kind:  kind("hellfire", "Hellfire", "geyser", "Six spouts of flame, one after another, in a line that marches at you."),
	Every: 7 * Second, Near: 4 * Tile, Far: 6 * Tile,
	Do: marching(6, blast(Circle(Tile), "hazard_eruption", "fireball", Damage(100).As(combat.Fire))),
}

// marching strikes at steps along the aim, each a little later than the last.
func marching(steps int, strike Strike) Each {
	const stride, beat = 44 * Px, Second / 6
	all := make(Each, steps)
	for n := range all {
		all[n] = Ahead{From: AtAim, Distance: fixed.Length(n) * stride, Do: phrase.Lob("hazard_vent_boils", warning+fixed.Ticks(n)*beat, strike)}
	}
	return all
}

var Judgement = &Hazard{
	Kind:  kind("judgement", "Pillar of Judgement", "sword", "A sword comes down in a pillar of light, which then follows you at half your pace."),
	Every: 8 * Second, Near: 2 * Tile, Far: 4 * Tile,
	Do: phrase.Lob("hazard_sword", warning, Each{
		blast(Circle(30*Px), "hazard_verdict", "beam", Damage(100).As(combat.Holy)),
		Place{From: AtAim, Zone: &Zone{
			Look: "hazard_pillar", Shape: Circle(30 * Px), Lasts: 4 * Second, Speed: Px * 5 / 4, Seeks: 2 * Degree,
			Every: Second / 2, Pulse: seep(40, combat.Holy),
		}},
	}),
}

var Tentacles = &Hazard{
	Kind:  kind("tentacle", "Tentacle", "tentacle", "It rises between the stones, and lashes the ground in front of it."),
	Every: 5 * Second, Near: 2 * Tile, Far: 4 * Tile,
	Do: phrase.Lob("hazard_tentacle", warning, blast(Arc(5*Tile, 70*Degree), "hazard_lash", "enemy_swing",
		Damage(120).As(combat.Void).And(Push{Distance: 2 * Tile, Along: true}))),
}
