package trait_test

import "cindercrown/core/stat"

var strClaims = []attrClaim{
	{"Heavy Hands", bySword + oneFoe, reads(ownAmounts, ownTicks, firstFoeX), "[200] [120] 76"},
	{"Brawn", bySword + `"ticks": 1, "stats": {"str": 21}, ` + oneFoe, reads(allAmounts), "[122]"},
	{"Sunder", bySword + `"ticks": 361, "enemies": [{"x": 40, "armor": 25}]`, reads(allAmounts, firstFoeArmor), "[75 84 95 106 117 130 130] 0"},
	{"Thick Hide", `"ticks": 30, "stats": {"max_hp": 290}, ` + oneBrute, reads(heroWounds, heroHP), "[16] 284"},
	{"Stamp", `"moves": [{"tick": 100, "x": 0.01}], "enemies": [{"x": 60}, {"x": -90}]`, reads(ownAmounts, ownTargets), "[150 150] [0 0]"},
	{"Grudge", bySword + `"ticks": 61, ` + oneBrute, reads(allAmounts), "[100 125]"},
	{"Opening Blow", bySword + `"ticks": 61, ` + oneFoe, reads(allAmounts), "[100 50 100]"},
	{"Shoulder Charge", oneRoll + `"enemies": [{"x": 80, "y": 30}, {"x": -80}]`, reads(ownAmounts, laidOn("stun")), "[200] [0]"},
	{"Cowing Blows", bySword + allLucky + `"ticks": 30, "enemies": [{"x": 40, "damage": 20}, {"x": 100}, {"x": 140}]`, reads(laidOn("suppress"), heroWounds), "[0 1] [14]"},
	{"Pack Mule", `"ticks": 1, "stats": {"weight": 10}`, reads(heroStat(stat.Damage), heroStat(stat.EquipLoad)), "115 32"},
	{"Pack Mule", `"ticks": 1, "stats": {"weight": 50}`, reads(heroStat(stat.Damage)), "145"},
	{"Butcher's Share", bySword + `"stats": {"hp": 50}, "ticks": 130, "enemies": [{"x": 30, "count": 3, "hp": 1}]`, reads(heroHP), "54"},
	{"Ringing Guard", `"ticks": 1`, reads(heroStat(stat.Block)), "20"},
	{"Ringing Guard", `"stats": {"block": 80}, ` + oneBrute, reads(laidOn("stun"), heroWounds), "[0] []"},
	{"Bonebreaker", bySword + allLucky + `"ticks": 1, "enemies": [{"x": 40, "armor": 50}]`, reads(allAmounts), "[50 300]"},

	{"Cornered", bySword + `"ticks": 181, ` + oneBrute, reads(allAmounts, heroWounds), "[100 100 100 145] [20 20 20 15]"},
	{"Follow Through", bySword + `"ticks": 1, "enemies": [{"x": 30, "hp": 60}, {"x": 60}, {"x": 80}, {"x": 100}]`, reads(ownAmounts, ownTargets), "[300 40 300 40] [1 1 2 2]"},
	{"Earthsplitter", bySword + `"stats": {"str": 10}, "enemies": [{"x": 40}, {"x": 140}, {"x": 80, "y": 50}]`, reads(ownAmounts, ownTicks, ownTargets), "[132 132] [180 180] [0 1]"},
	{"Scar Tissue", `"ticks": 330, "stats": {"max_hp": 1000}, "enemies": [{"x": 40, "damage": 100}]`, reads(heroWounds), "[100 92 84 76 68 68]"},
	{"Bellow", `"ticks": 30, "enemies": [{"x": 40}, {"x": -40}, {"y": 40}, {"y": -40}, {"x": 200}]`, reads(ownAmounts, laidOn("suppress"), firstFoeX), "[60 60 60 60] [0 1 2 3] 88"},
	{"Soul Tithe", bySword + `"ticks": 100, "stats": {"cleave": 1, "reach": 300}, "enemies": [{"count": 30, "hp": 1}]`, reads(heroSoul, heroStat(stat.Damage)), "20 125"},
	{"Skittles", bySword + `"ticks": 30, "enemies": [{"x": 40}, {"x": 110, "y": 30}, {"x": -70}]`, reads(ownAmounts, ownTargets, firstFoeX), "[130] [1] 88"},
	{"Wind-Up", bySword + oneFoe, reads(ownAmounts, ownTicks), "[350] [0]"},
	{"Wind-Up", bySword + `"ticks": 61, "rolls": [59], ` + oneFoe, reads(ownTicks), "[0 60]"},
	{"Call Out", bySword + `"ticks": 1, "enemies": [{"x": 40}, {"x": -60, "hp": 500}]`, reads(allAmounts, laidOn("suppress")), "[170] [0]"},
	{"Bloodlust", bySword + `"ticks": 1, "stats": {"cleave": 1}, "enemies": [{"count": 10, "hp": 1}]`, reads(heroStat(stat.Damage)), "124"},
	{"Heavy Draw", byBow + `"ticks": 200, "enemies": [{"x": 84}]`, reads(allAmounts, firstFoeX), "[100 60 100 60 100 100] 100"},

	{"Upheaval", bySword + allLucky + `"ticks": 30, "enemies": [{"x": 40}, {"x": 80}, {"x": 120}]`, reads(ownAmounts, laidOn("airborne")), "[130 130] [0 1]"},
	{"Iron Reprisal", bySword + `"ticks": 61, "stats": {"block": 78}, "enemies": [{"x": 40, "damage": 20}, {"x": -40, "damage": 20}]`, reads(ownAmounts, ownTicks), "[500 500] [60 60]"},
	{"Defiance", `"ticks": 100, "stats": {"hp": 70}, ` + oneBrute, reads(heroHP, heroShield, laidOn("fear")), "30 35 [0]"},
	{"Blood Price", byBash + `"ticks": 30, ` + oneFoe, reads(heroHP, heroStat(stat.Damage)), "98 155"},
	{"Blood Price", byBash + `"ticks": 30, "stats": {"hp": 1}, ` + oneFoe, reads(heroHP, heroStat(stat.Damage)), "1 155"},
	{"Juggernaut", walking + `"ticks": 60, "enemies": [{"x": 25, "y": 60}, {"x": 70, "y": 60}]`, reads(ownAmounts, ownTargets, heroStat(stat.Armor)), "[80] [0] 15"},
	{"Rockfall", bySword + `"ticks": 50, "enemies": [{"x": 30, "hp": 1}, {"x": 70}, {"x": 90}, {"x": 110}, {"x": 130}, {"x": 150}, {"x": 170}]`, reads(ownAmounts), "[130 130 130 130 130]"},
	{"Outnumbered", `"enemies": [{"x": 50, "count": 3}, {"x": 200}]`, reads(heroStat(stat.Damage), heroStat(stat.Armor)), "112 6"},
	{"Outnumbered", `"enemies": [{"count": 20}]`, reads(heroStat(stat.Damage), heroStat(stat.Armor)), "132 16"},

	{"Worldbreaker", bySword + `"ticks": 30, "enemies": [{"x": 40}, {"x": 110, "y": 30}, {"x": -60}]`, reads(ownAmounts, ownTargets, heroStat(stat.SwordSpeed)), "[100 100] [0 1] 70"},
	{"Too Angry to Die", `"stats": {"hp": 10}, ` + oneBrute, reads(heroHP, heroStat(stat.Damage), firstFoeX), "50 175 112"},
	{"The Mountain", `"ticks": 300`, reads(heroStat(stat.Damage), heroStat(stat.Taken)), "160 70"},
	{"The Mountain", `"ticks": 300, "moves": [{"tick": 200, "x": 1}, {"tick": 260}]`, reads(heroStat(stat.Damage)), "120"},
}
