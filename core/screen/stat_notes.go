package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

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

// sourcesOf lists what a stat is made of, adding up to what it is in the fight now.
func sourcesOf(b *run.Build, s stat.Stat, now fixed.Num) []ui.Fact {
	type source struct {
		name   string
		amount fixed.Num
	}
	var sources []source
	add := func(name string, amount fixed.Num) {
		if i := slices.IndexFunc(sources, func(o source) bool { return o.name == name }); i >= 0 {
			sources[i].amount += amount
		} else if amount != 0 {
			sources = append(sources, source{name, amount})
		}
	}
	for _, share := range b.Loadout().Shares(s) {
		switch {
		case share.Item != nil:
			add(content.Name(share.Item.ID), share.Amount)
		case share.Cause == s && share.Amount < 0:
			add("Over the cap", share.Amount)
		case share.Cause == s:
			add("Under the least", share.Amount)
		case share.Cause == stat.Weight:
			add("Too heavy a load", share.Amount)
		default:
			add(share.Cause.String(), share.Amount)
		}
	}
	add("Effects on you now", now-b.Stats()[s])

	facts := []ui.Fact{{Label: b.Class.Name + "’s base", Then: value(s, &b.Base), Same: true}}
	for _, o := range sources {
		sign := "+"
		if o.amount < 0 {
			sign = "−"
		}
		facts = append(facts, ui.Fact{Label: o.name, Then: fmt.Sprint(sign, s.Format(max(o.amount, -o.amount))), Worse: (o.amount < 0) != lessIsBetter(s)})
	}
	return facts
}
