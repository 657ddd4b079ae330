package trait_test

import "cindercrown/core/stat"

var dexClaims = []attrClaim{
	{"Tumbler's Aim", byBow + oneRoll + `"enemies": [{"x": 180}, {"x": 220}, {"x": 290}]`, reads(ownAmounts, ownTargets), "[400 400] [0 1]"},
	{"Quick Fingers", `"ticks": 1, "stats": {"dex": 10}`, reads(heroStat(stat.AttackSpeed)), "142"},
	{"Moving Target", walking + `"ticks": 30`, reads(heroStat(stat.Dodge), heroStat(stat.AttackSpeed)), "20 110"},
	{"Nicked Artery", bySword + allLucky + `"ticks": 31, "enemies": [{"x": 40}, {"x": 60}, {"x": 100}]`, reads(ownAmounts, laidOn("bleed")), "[17 17] [0 1]"},
	{"Dipped Tips", byBow + `"ticks": 100, ` + oneFoe, reads(ownAmounts), "[15 30 30]"},
	{"Long Shot", byBow + `"ticks": 50, "enemies": [{"x": 280}]`, reads(allAmounts), "[100 100]"},
	{"Long Shot", byBow + `"ticks": 50, ` + oneFoe, reads(allAmounts, heroStat(stat.Range)), "[100] 12"},
	{"Slip Away", oneRoll + `"ticks": 100, "stats": {"dodge": 88}, "enemies": [{"x": 130, "damage": 20}]`, reads(heroWind, heroStat(stat.Speed), heroWounds), "3 195 []"},
	{"Caltrops", oneRoll + `"ticks": 40, "enemies": [{"x": -40}, {"x": -80}]`, reads(ownAmounts, laidOn("limping")), "[20] [0]"},
	{"Fresh Legs", `"ticks": 30`, reads(heroStat(stat.AttackSpeed)), "145"},
	{"Fresh Legs", `"ticks": 100, "rolls": [30]`, reads(laidOn("fresh"), heroStat(stat.AttackSpeed)), "[-1] 100"},
	{"Tendon Cut", bySword + `"ticks": 140, ` + oneBrute, reads(heroWounds), "[14 14]"},
	{"Spare Arrow", byBow + oneFoe, reads(ownShots, ownAmounts), "2 [100 100]"},
	{"Long Wind", `"ticks": 1, "stats": {"dex": 40}`, reads(heroWind, heroStat(stat.Speed), heroStat(stat.Dodge)), "5 198 15"},
	{"Gleaner", byBow + `"ticks": 200, "enemies": [{"kind": "enemy/grunt", "x": 90, "hp": 1}]`, reads(heroStat(stat.AttackSpeed), heroStat(stat.PickupRange)), "105 96"},

	{"Rhythm", bySword + `"ticks": 720, ` + oneFoe, reads(heroStat(stat.AttackSpeed)), "150"},
	{"Rhythm", bySword + `"ticks": 30, ` + oneBrute, reads(laidOn("rhythm"), heroStat(stat.AttackSpeed)), "[-1] 100"},
	{"Switch Hands", bySword + byBow + `"ticks": 100, ` + oneFoe, reads(allAmounts), "[100 100 70 100 70 100 70]"},
	{"Salt the Wound", bySword + byBow + `"ticks": 31, ` + oneFoe, reads(allAmounts), "[100 100 80 25]"},
	{"Hidden Knives", oneRoll + `"stats": {"dex": 10}, "enemies": [{"x": -100}]`, reads(ownShots, ownAmounts), "10 [192]"},
	{"Pocket Sand", bySword + allLucky + `"ticks": 30, "enemies": [{"x": 40}, {"x": 100}, {"x": 140}]`, reads(laidOn("blind")), "[0 1]"},
	{"Running on Empty", `"ticks": 70, "rolls": [0, 30, 60]`, reads(heroStat(stat.AttackSpeed)), "210"},
	{"Splinters", byBow + `"ticks": 59, "enemies": [{"x": 40, "hp": 1}, {"x": 100}]`, reads(ownShots, ownAmounts), "4 [200 200 200 200]"},
	{"Rot Bloom", bySword + allLucky + `"ticks": 91, "enemies": [{"x": 40, "hp": 200}, {"x": 70}, {"x": 120}]`, reads(ownAmounts, laidOn("poison")), "[17 17] [0 1]"},
	{"Matador", `"stats": {"dodge": 82}, ` + oneBrute, reads(laidOn("confuse"), heroWounds), "[0] []"},
	{"Running Shot", `"ticks": 150, "moves": [{"tick": 0, "x": -0.01}, {"tick": 30}], "enemies": [{"x": 60}, {"x": 80}, {"x": 100}, {"x": 120}, {"x": 140}]`, reads(ownShots, ownAmounts), "1 [100 100 100 100]"},
	{"Elbow Room", byBow + `"ticks": 30, "enemies": [{"x": 100}]`, reads(allShots), "3"},

	{"Afterimage", byBow + oneRoll + `"enemies": [{"x": -100}]`, reads(ownShots, ownAmounts), "9 [100 100 100 100 100 100 100 100 100]"},
	{"Hailstorm", bySword + allLucky + `"ticks": 25, "enemies": [{"x": 40}, {"x": 90}, {"x": 150}]`, reads(ownAmounts), "[90 90 90 90]"},
	{"Rupture", bySword + `"ticks": 300, "enemies": [{"x": 40}, {"x": 70}, {"x": 120}]`, reads(ownAmounts, ownTicks), "[120 120] [180 180]"},
	{"Arrow Catcher", `"ticks": 170, "rolls": [0], "enemies": [{"kind": "enemy/archer", "x": 230, "hp": 1000}]`, reads(ownAmounts, heroWounds, heroStat(stat.Dodge)), "[300] [] 45"},
	{"Flow", `"ticks": 70, "rolls": [0, 30, 60]`, reads(heroStat(stat.Damage)), "142"},
	{"Flow", byBow + oneRoll + `"ticks": 59, "enemies": [{"x": 200, "hp": 1}]`, reads(heroWind), "3"},
	{"Nightshade", `"ticks": 95, "enemies": [{"x": 100}, {"x": -220}]`, reads(ownAmounts, laidOn("suppress")), "[15 30 30] [0]"},
	{"Twin Fangs", bySword + byBow + `"ticks": 30, "stats": {"crit": 85}, ` + oneFoe, reads(ownShots, ownAmounts), "1 [300 300]"},

	{"Held Breath", oneRoll + `"ticks": 60, "enemies": [{"kind": "enemy/grunt", "x": -150}, {"x": -250}]`, reads(laidOn("stolen"), heroStat(stat.AttackSpeed)), "[0] 230"},
	{"A Thousand Cuts", bySword + `"ticks": 120, ` + oneFoe, reads(allAmounts), "[75 75 75 75 75]"},
	{"Archer's Vow", bySword + byBow + `"ticks": 59, "enemies": [{"x": 50}, {"x": 100}, {"x": 150}]`, reads(allShots, allAmounts), "3 [100 100]"},
}
