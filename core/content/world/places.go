package world

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/hazard"
)

// Biomes lists the places of floors 1 to 10, in order.
var Biomes = []*Place{Keep, Rotwood, Frostvault, Forge, Ossuary}

// Places lists every place.
var Places = []*Place{Keep, Cellars, Rotwood, Hollow, Frostvault, Mines, Forge, Foundry, Ossuary, Crypt, Shadow, Hells, Heavens, Abyss}

func bosses(first, second *combat.Kind) [FloorsInPlace]*combat.Kind {
	return [...]*combat.Kind{first, second}
}

var (
	Keep = &Place{
		ID: "place/ember-keep", Name: "Ember Keep", Look: "keep", Cast: enemy.KeepCast,
		Obstacles: keepLayout, Hazards: []*hazard.Hazard{hazard.SpikeTraps},
		Text:   "The orcs took it in a night, and have kept its fires burning since.",
		Bosses: bosses(boss.Warlord, boss.PowderKing), Alternate: Cellars,
	}
	Cellars = &Place{
		ID: "place/sunken-cellars", Name: "Sunken Cellars", Look: "cellars", Cast: enemy.CellarsCast,
		Obstacles: cellarsLayout, Hazards: []*hazard.Hazard{hazard.LooseBarrels},
		Text:   "Under the keep, where the wine ran out and the water ran in.",
		Bosses: bosses(boss.Warlord, boss.PowderKing),
	}
	Rotwood = &Place{
		ID: "place/rotwood", Name: "Rotwood", Look: "rotwood", Cast: enemy.RotwoodCast,
		Obstacles: rotwoodLayout, Hazards: []*hazard.Hazard{hazard.SporeVents},
		Text:   "A forest that grew without a sun, and lives on what falls into it.",
		Bosses: bosses(boss.SporeMother, boss.WidowQueen), Alternate: Hollow,
	}
	Hollow = &Place{
		ID: "place/webbed-hollow", Name: "Webbed Hollow", Look: "hollow", Cast: enemy.HollowCast,
		Obstacles: hollowLayout, Hazards: []*hazard.Hazard{hazard.FallingWebs},
		Text:   "Nothing that came in has left. Most of it still hangs overhead.",
		Bosses: bosses(boss.SporeMother, boss.WidowQueen),
	}
	Frostvault = &Place{
		ID: "place/frostvault", Name: "Frostvault", Look: "frostvault", Cast: enemy.FrostvaultCast,
		Obstacles: frostvaultLayout, Hazards: []*hazard.Hazard{hazard.Icicles},
		Text:   "Old kings laid up their treasure in ice, and then their armies.",
		Bosses: bosses(boss.RimeJarl, boss.WinterWitch), Alternate: Mines,
	}
	Mines = &Place{
		ID: "place/crystal-mines", Name: "Crystal Mines", Look: "mines", Cast: enemy.MinesCast,
		Obstacles: minesLayout, Hazards: []*hazard.Hazard{hazard.RunawayCarts, hazard.Rockfall},
		Text:   "The miners dug until the walls began to sing.",
		Bosses: bosses(boss.RimeJarl, boss.WinterWitch),
	}
	Forge = &Place{
		ID: "place/cinder-forge", Name: "Cinder Forge", Look: "forge", Cast: enemy.ForgeCast,
		Obstacles: forgeLayout, Hazards: []*hazard.Hazard{hazard.LavaVents},
		Text:   "Every crown was cast here. The hammers have not stopped.",
		Bosses: bosses(boss.ForgeColossus, boss.SlagDrake), Alternate: Foundry,
	}
	Foundry = &Place{
		ID: "place/storm-foundry", Name: "Storm Foundry", Look: "foundry", Cast: enemy.FoundryCast,
		Obstacles: foundryLayout, Hazards: []*hazard.Hazard{hazard.LightningRods},
		Text:   "Engines that drink lightning, with nobody left to turn them off.",
		Bosses: bosses(boss.ForgeColossus, boss.SlagDrake),
	}
	Ossuary = &Place{
		ID: "place/ossuary", Name: "Ossuary", Look: "ossuary", Cast: enemy.OssuaryCast,
		Obstacles: ossuaryLayout, Hazards: []*hazard.Hazard{hazard.GraspingGraves, hazard.SpikeTraps},
		Text:   "Death keeps house here, and keeps it tidy.",
		Bosses: bosses(boss.BoneBishop, boss.Death), Alternate: Crypt,
	}
	Crypt = &Place{
		ID: "place/drowned-crypt", Name: "Drowned Crypt", Look: "crypt", Cast: enemy.CryptCast,
		Obstacles: cryptLayout, Hazards: []*hazard.Hazard{hazard.Tides, hazard.GraspingGraves},
		Text:   "The tide comes in among the graves, and takes some with it.",
		Bosses: bosses(boss.BoneBishop, boss.Death),
	}
	Shadow = &Place{
		ID: "place/shadow-planes", Name: "Shadow Planes", Look: "shadow", Cast: enemy.ShadowCast,
		Obstacles: shadowLayout, Hazards: []*hazard.Hazard{hazard.Rifts},
		Text:   "What lies behind Death: the world again, without the light.",
		Bosses: bosses(boss.UmbralTwin, boss.PrimalDeath),
	}
	Hells = &Place{
		ID: "place/burning-hells", Name: "Burning Hells", Look: "hells", Cast: enemy.HellsCast,
		Obstacles: hellsLayout, Hazards: []*hazard.Hazard{hazard.Hellfire, hazard.LavaVents},
		Text:   "They have heard what you did, and have kept you a seat.",
		Bosses: bosses(boss.GateHound, boss.AshTyrant),
	}
	Heavens = &Place{
		ID: "place/high-heavens", Name: "High Heavens", Look: "heavens", Cast: enemy.HeavensCast,
		Obstacles: heavensLayout, Hazards: []*hazard.Hazard{hazard.Judgement},
		Text:   "The worthy are let in, and then they are tested.",
		Bosses: bosses(boss.WheelOfEyes, boss.DawnEmpress),
	}
	Abyss = &Place{
		ID: "place/abyss", Name: "The Abyss", Look: "abyss", Cast: enemy.AbyssCast,
		Obstacles: abyssLayout, Hazards: []*hazard.Hazard{hazard.Tentacles, hazard.Rifts},
		Text:   "It has no floor. It only keeps count of how far you fell.",
		Bosses: bosses(boss.AbyssWarden, boss.AbyssWarden),
	}
)
