// Package enemy declares the horde.
package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// All lists every kind of enemy but the bosses and their minions.
var All = []*combat.Kind{
	Grunt, Runner, Archer, ShieldBearer, Shaman, Bomber, Rat, Ooze, Gobbet,
	Sporeling, Mortarcap, Spiderling, Weaver,
	Frostling, Tusker, Delver, Prism, Borer,
	Stoker, SlagSnail, Firepot, Cog, Lodestone,
	Skeleton, Bonecaller, Drowned, Toller,
	Shade, Stalker, Gazer, Imp, Hellhound, Brute, Zealot, Ophan, Seraph, Maw,
	Dummy,
}

// Dummy stands still to be measured against. Given a blow, it strikes a hero within 48 px.
var Dummy = &combat.Kind{
	Item: Item{ID: "enemy/dummy"}, Name: "Dummy", Look: "enemy_dummy",
	Text:  "Straw on a pole. It goes nowhere.",
	Stats: Stats(stat.Values{stat.MaxHP: 1_000_000}), Radius: 8 * Px, Weight: combat.Anchored,
	Attacks: []Attack{{Reach: 40 * Px, If: armed{}, Cooldown: Second, Do: Strike{Shape: Circle(40 * Px), Do: Damage(100)}}},
}

type armed struct{}

func (armed) Holds(_ *combat.Fight, c combat.Cast) bool { return c.Power > 0 }

// Stats returns the stats of a plain body, with some of them set.
func Stats(values stat.Values) stat.Sheet { return stat.Plain.With(values) }

// growth compounds health and damage, in percent a wave, and adds to speed and attack speed. Deep enemies also gain
// accuracy and piercing without end, so that no defence makes the hero immortal.
type growth struct {
	Health, Damage, Speed, Haste fixed.Num
	// The ramps are added to the rates at each wave up to deepWave: a hero's first abilities and
	// traits multiply their strength faster than anything that comes later.
	HealthRamp, DamageRamp fixed.Num
}

// HordeGrowth and BossGrowth are how the horde and the bosses keep up with the hero.
var (
	HordeGrowth = growth{
		Health: 54 * Percent, HealthRamp: -12 * Percent / 10, Damage: 24 * Percent, DamageRamp: -75 * Percent / 100,
		Speed: 5 * Percent, Haste: 2 * Percent,
	}
	BossGrowth = growth{
		Health: 42 * Percent, HealthRamp: -85 * Percent / 100, Damage: 22 * Percent, DamageRamp: -7 * Percent / 10,
		Speed: 2 * Percent,
	}
)

const deepWave, deepSkill = 12, 2

// fastestWave is where speed stops growing.
const fastestWave = 24

func (g growth) OnWave(wave int, s stat.Sheet, blow fixed.Num) (stat.Sheet, fixed.Num) {
	for passed := range wave - 1 {
		ramped := fixed.Num(min(passed, deepWave))
		s[stat.MaxHP] = s[stat.MaxHP].Percent(100*Percent + g.Health + g.HealthRamp*ramped)
		blow = blow.Percent(100*Percent + g.Damage + g.DamageRamp*ramped)
	}
	s[stat.Speed] = s[stat.Speed].Percent(100*Percent + g.Speed*fixed.Num(min(wave, fastestWave)-1))
	s[stat.AttackSpeed] = s[stat.AttackSpeed].Percent(100*Percent + g.Haste*fixed.Num(min(wave, fastestWave)-1))
	skill := fixed.Int(int64(max(wave-deepWave, 0)) * deepSkill)
	s[stat.Accuracy] += skill
	s[stat.Piercing] += skill
	return s, blow
}
