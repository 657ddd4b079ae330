package trait_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/stat"
)

// autoBash casts Bash, which has a cooldown of 3 s, whenever it is ready.
const autoBash = `"give": ["ability/bash"], "autocast": true, "stats": {"speed": 0}, `

var intClaims = []attrClaim{
	{"Keen Mind", `"ticks": 1, "stats": {"int": 10}`, reads(heroStat(stat.Crit), heroStat(stat.CritDamage)), "22 220"},
	{"Stray Spark", bySword + allLucky + `"ticks": 1, "enemies": [{"x": 40}, {"x": 100}, {"x": 160}, {"x": 220}, {"x": 280}]`, reads(ownAmounts, ownTargets), "[60 60 60] [1 2 3]"},
	{"Kindling", bySword + `"ticks": 31, "stats": {"crit": 92}, ` + oneFoe, reads(allAmounts), "[200 70]"},
	{"Cold Shoulder", `"ticks": 100, "enemies": [{"x": 40, "damage": 20}, {"x": -90}, {"x": 140}]`, reads(heroWounds, laidOn("chill")), "[20 14] [0 1]"},
	{"Mana Darts", `"ticks": 100, "stats": {"int": 10, "crit": -5, "mana_regen": -20}, "enemies": [{"x": 100}]`, reads(ownAmounts, heroMana), "[240 240] 1"},
	{"Mana Darts", `"ticks": 600, "stats": {"mana_regen": 0}, "enemies": [{"x": 100}]`, reads(ownShots), "3"},
	{"Mind Ward", `"stats": {"max_hp": 120, "int": 10}, "ticks": 30, ` + oneBrute, reads(heroHP, heroShield), "120 10"},
	{"Quick Study", byBow + autoBash + `"ticks": 170, "enemies": [{"x": 30, "hp": 520}, {"x": -40}]`, reads(castTicks), "[0 91]"},
	{"Spellblade", byBow + byBash + `"enemies": [{"x": 40}, {"x": 70, "y": 20}, {"x": 160}]`, reads(ownAmounts, ownTargets), "[120 120] [0 1]"},
	{"Law of Averages", bySword + `"ticks": 1, ` + oneFoe, reads(heroStat(stat.Crit)), "10"},
	{"Law of Averages", bySword + `"ticks": 61, "stats": {"crit": 90}, ` + oneFoe, reads(laidOn("due"), heroStat(stat.Crit)), "[-1] 90"},
	{"Brimming", `"ticks": 1`, reads(heroStat(stat.Damage), heroMana, heroStat(stat.ManaRefund)), "116 2 25"},
	{"Fine Tuning", bySword + `"ticks": 1, "give": ["trait/wind-up"], ` + oneFoe, reads(allAmounts, heroStat(stat.CompanionDamage)), "[110 500] 130"},
	{"Windfall", bySword + `"stats": {"lucky_hit": 100, "mana_regen": 0}, "give": ["trait/mana-darts"], "ticks": 1, ` + oneFoe, reads(heroShield, heroMana), "6 5"},
	{"Study Wisp", `"ticks": 500, "enemies": [{"x": 100, "hp": 140}]`, reads(summonTicks, ownAmounts), "[0] [70 70]"},

	{"Shatterpoint", bySword + `"ticks": 61, "stats": {"crit": 92}, "enemies": [{"x": 40, "hp": 300}, {"x": 70}, {"x": 120}]`, reads(ownAmounts, ownTicks, laidOn("freeze")), "[180] [60] [0 1]"},
	{"Mana Barrier", `"ticks": 30, "stats": {"mana_regen": 0}, ` + oneBrute, reads(heroShield, heroMana), "5 0"},
	{"Live Wire", oneBrute, reads(ownAmounts, heroStat(stat.Shield)), "[130] 12"},
	{"Backlash", `"ticks": 230, "enemies": [{"x": 40, "damage": 10}, {"x": -90}, {"x": 140}]`, reads(ownAmounts, ownTicks, laidOn("suppress")), "[250 250] [60 60] [0 1]"},
	{"Wild Elements", bySword + `"ticks": 900, "enemies": [{"x": 40}, {"x": 100}]`, reads(ownSizes, laidOn("burn"), laidOn("chill")), "[17 100] [0] [0]"},
	{"Mana Edge", bySword + `"ticks": 400, "stats": {"mana_regen": 0}, "enemies": [{"x": 30, "hp": 200}, {"x": -40}]`, reads(ownAmounts, heroMana), "[80 80 80 80 80] 0"},
	{"Grave Call", bySword + `"ticks": 100, "stats": {"cleave": 1, "reach": 300}, "enemies": [{"count": 6, "hp": 1}]`, reads(summonTicks), "[0 0]"},
	{"Grave Call", bySword + `"ticks": 400, "stats": {"cleave": 1, "reach": 300}, "enemies": [{"count": 40, "hp": 1}, {"x": 170, "hp": 200}]`, reads(summonTicks, ownSizes), "[0 0 0] [70]"},
	{"Train of Thought", autoBash + `"ticks": 1000, "enemies": [{"kind": "boss/orc-warlord", "x": 50, "hp": 1e9, "damage": 0}]`, reads(heroStat(stat.Cooldown), heroStat(stat.Crit)), "20 20"},
	{"Warding Runes", `"ticks": 300, "enemies": [{"x": 25}, {"x": -60}, {"x": 100}]`, reads(ownAmounts, ownTargets), "[120 120 120 120] [0 0 1 1]"},
	{"Doom Sigil", bySword + allLucky + `"ticks": 121, "enemies": [{"x": 40}, {"x": 70}, {"x": 120}]`, reads(ownAmounts, ownTicks), "[135 135] [120 120]"},
	{"Conduction", byBow + `"ticks": 200, "enemies": [{"kind": "enemy/grunt", "x": 50, "hp": 1}, {"x": -120}]`, reads(ownAmounts, ownTargets), "[112] [1]"},

	{"Starfall", byBash + `"stats": {"mana_regen": 0}, "enemies": [{"x": 40}, {"x": 70, "y": 20}, {"x": -260}]`, reads(ownAmounts, heroMana), "[75 75] 2"},
	{"Thermal Shock", bySword + byBow + `"ticks": 100, "enemies": [{"x": 40}, {"x": 70}, {"x": 120}]`, reads(ownAmounts, ownTicks), "[100 100] [60 60]"},
	{"Critical Mass", bySword + `"ticks": 900, "stats": {"crit": 90}, ` + oneFoe, reads(laidAt("critical mass")), "[240 780]"},
	{"Sympathy", bySword + allLucky + `"ticks": 1, "enemies": [{"x": 40}, {"x": -55}, {"x": 120}]`, reads(ownAmounts, ownTargets), "[220 220] [0 1]"},
	{"Sympathy", bySword + allLucky + `"ticks": 1, "give": ["trait/study-wisp"], ` + oneFoe, reads(ownAmounts), "[220]"},
	{"Second Thought", autoBash + `"ticks": 200, "enemies": [{"kind": "boss/orc-warlord", "x": 50, "hp": 1e9, "damage": 0}]`, reads(castTicks, laidAt("lucid")), "[0 27 162] [0]"},
	{"Sinkhole", byBow + `"ticks": 200, "enemies": [{"x": 60, "hp": 1}, {"x": 100}, {"x": -200}]`, reads(ownAmounts, laidOn("suppress")), "[65 65 65 65] [1]"},
	{"Glass Mind", `"ticks": 30`, reads(heroShield, heroStat(stat.Crit), heroStat(stat.CritDamage)), "16 45 250"},
	{"Glass Mind", `"ticks": 100, ` + oneBrute, reads(heroHP, heroStat(stat.Crit)), "76 0"},

	{"Archmage", byBash + `"enemies": [{"x": 40}, {"x": -80}, {"y": 100}, {"y": -150}]`, reads(ownAmounts, ownTargets, heroStat(stat.Cooldown), heroStat(stat.AttackSpeed)), "[300 300 300] [0 1 2] 25 75"},
	{"All or Nothing", bySword + `"ticks": 1, "stats": {"crit": 60}, ` + oneFoe, reads(allAmounts), "[330]"},
	{"All or Nothing", bySword + `"ticks": 1, "stats": {"crit": -40}, ` + oneFoe, reads(allAmounts), "[60]"},
	{"Mana Tide", `"ticks": 400, "stats": {"mana_regen": 0}, ` + oneFoe, reads(ownAmounts, heroMana, heroStat(stat.Damage)), "[285 285 285 285 285 285 285 285 285 285] 0 100"},
}

func TestBacklashAnswersOnlyTheHitThatBreaksTheShield(t *testing.T) {
	for burnt, want := range map[int64]int64{0: 250, 20: 0} {
		s := trial.Default()
		s.Give, s.Ranged, s.Melee = []string{"trait/backlash"}, "none", "none"
		s.Stats, s.Enemies = map[string]float64{"crit": 0}, []trial.Group{{X: 40}}
		f, err := s.Fight()
		if err != nil {
			t.Fatal(err)
		}
		foe := &f.Bodies[1]
		for _, blow := range []combat.Blow{{Amount: fixed.Int(burnt), DOT: true}, {Amount: fixed.Int(20), Sure: true}} {
			f.Step(combat.Input{})
			c := f.CastBy(foe)
			f.Strike(&c, f.HeroBody(), blow)
		}
		ct.Equal(t, "the backlash", f.MaxHP(foe)-foe.HP, want)
	}
}
