package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

func statLabel(s stat.Stat) string {
	switch s {
	case stat.ExtraShots:
		return "Arrows"
	case stat.Cleave:
		return "Sword hits"
	case stat.Sockets:
		return "Extra slots"
	}
	return s.String()
}

func statValue(s stat.Stat, sheet *stat.Sheet) string {
	switch {
	case s == stat.ExtraShots:
		return (sheet[s] + fixed.One).String()
	case s == stat.Cleave && sheet[s] > 0:
		return "All"
	case s == stat.Cleave:
		return "1"
	case s == stat.Speed:
		return fmt.Sprint(sheet[s].Whole())
	}
	return s.Format(sheet[s])
}

// changeOf returns a stat as it is on two sheets.
func changeOf(s stat.Stat, now, then *stat.Sheet) ui.Fact {
	return ui.Fact{Label: statLabel(s), Now: statValue(s, now), Then: statValue(s, then), Same: now[s] == then[s], Worse: (then[s] < now[s]) != lessIsBetter(s)}
}

func lessIsBetter(s stat.Stat) bool {
	return slices.Contains([]stat.Stat{stat.Taken, stat.Blindness, stat.Suppression, stat.Weight, stat.Prices}, s)
}

// changedStats leaves out the weight, which has a line of its own.
func changedStats(now, then *stat.Sheet) (facts []ui.Fact) {
	for s := range stat.Count {
		if now[s] != then[s] && s != stat.Weight {
			facts = append(facts, changeOf(s, now, then))
		}
	}
	return facts
}

// capped tells a cap that a hero can meet from a bound that only keeps the arithmetic in range.
func capped(s stat.Stat) bool { return s.Cap().Whole() <= 500 }

// shareOf returns how much of a bar a part fills.
func shareOf(part, whole fixed.Num) float32 { return float32(part) / float32(max(whole, 1)) }

// statGroups has every stat but gold and alignment. A page holds twelve.
var statGroups = []struct {
	caption string
	stats   []stat.Stat
}{
	{"Might", []stat.Stat{
		stat.STR, stat.DEX, stat.INT, stat.Damage, stat.Strength, stat.Agility,
		stat.AttackSpeed, stat.Crit, stat.CritDamage, stat.Piercing, stat.Accuracy, stat.LuckyHit,
	}},
	{"Defence", []stat.Stat{
		stat.MaxHP, stat.Shield, stat.Armor, stat.Plating, stat.Dodge, stat.Block,
		stat.Taken, stat.Regen, stat.Lifesteal, stat.Healing, stat.Stamina, stat.Speed,
	}},
	{"Weapons", []stat.Stat{
		stat.ExtraShots, stat.Range, stat.ShotSpeed, stat.Pierce, stat.Bounce, stat.Homing,
		stat.SwordSpeed, stat.Reach, stat.Cleave, stat.EquipLoad, stat.Weight, stat.Sockets,
	}},
	{"Damage", []stat.Stat{
		stat.PhysicalDamage, stat.FireDamage, stat.FrostDamage, stat.LightningDamage, stat.PoisonDamage, stat.HolyDamage,
		stat.VoidDamage, stat.NonCritDamage, stat.CompanionDamage, stat.TriggerDamage, stat.Suppression, stat.Blindness,
	}},
	{"Magic and fortune", []stat.Stat{
		stat.Mana, stat.ManaRegen, stat.ManaRefund, stat.Cooldown, stat.Luck, stat.XPGain,
		stat.GoldGain, stat.Prices, stat.PickupRange, stat.Tolerance,
	}},
}
