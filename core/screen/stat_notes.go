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

// statNote is a stat and what it does.
type statNote struct {
	stat stat.Stat
	does string
}

const graded = "A weapon with a grade in it deals 5% more a point up to the grade’s soft cap, and 0.5% after. "

// statGroups has every stat but gold and alignment. A page holds twelve.
var statGroups = []struct {
	caption string
	stats   []statNote
}{
	{"Might", []statNote{
		{stat.STR, graded + "Each point is also 1 equip load."},
		{stat.DEX, graded + "Each point is also 1% attack speed and 0.5% speed."},
		{stat.INT, graded + "Each point is also 0.5% critical chance and 2% mana regen."},
		{stat.Damage, "Multiplies all the damage that you deal."},
		{stat.Strength, "Raises all damage, by half at 500."},
		{stat.Agility, "Shortens the wait between attacks. At 500 you attack 200 times as fast."},
		{stat.AttackSpeed, "How fast all your weapons attack, on top of Agility."},
		{stat.Crit, "The chance that a hit is critical."},
		{stat.CritDamage, "What a critical hit deals, against a plain one."},
		{stat.Piercing, "Is taken off the armor of whoever you hit."},
		{stat.Accuracy, "Is taken off the dodge of whoever you attack."},
		{stat.LuckyHit, "The chance that a hit is lucky, and fires the effects that wait for one."},
	}},
	{"Defence", []statNote{
		{stat.MaxHP, "Your full health. A heart is 20 HP."},
		{stat.Shield, "Takes damage before your health does, and grows back when you are left alone."},
		{stat.Armor, "The share of each hit that is stopped, less the attacker’s piercing."},
		{stat.Plating, "Is taken off each hit, after armor."},
		{stat.Dodge, "The chance that a hit misses you, less the attacker’s accuracy."},
		{stat.Block, "The chance to stop a physical hit that you did not dodge."},
		{stat.Taken, "Multiplies the damage that is dealt to you."},
		{stat.Regen, "The HP that come back each second."},
		{stat.Lifesteal, "The share of the damage you deal that heals you, up to a quarter of your health a second."},
		{stat.Healing, "Multiplies your healing, but for lifesteal."},
		{stat.Stamina, "How many rolls you have in hand. After 3 seconds’ rest, one comes back every half second."},
		{stat.Speed, "How fast you walk."},
	}},
	{"Weapons", []statNote{
		{stat.ExtraShots, "How many shots your ranged weapon looses at once."},
		{stat.Range, "How far your ranged weapon reaches."},
		{stat.ShotSpeed, "How fast your shots fly."},
		{stat.Pierce, "How many foes a shot passes through."},
		{stat.Bounce, "How many times a shot bounces on."},
		{stat.Homing, "How sharply a shot turns towards a foe."},
		{stat.SwordSpeed, "How fast your melee weapons swing, on top of attack speed."},
		{stat.Reach, "How far your melee weapons reach."},
		{stat.Cleave, "Whether a swing hits one foe, or all in its arc."},
		{stat.EquipLoad, "The weight that you can wear. Over it you are 10% slower, and 2% more for each point, down to half."},
		{stat.Weight, "What your gear weighs. Keep it within your equip load."},
		{stat.Sockets, "How many more enchantments each of your weapons holds."},
	}},
	{"Damage", []statNote{
		{stat.PhysicalDamage, "Multiplies the physical damage that you deal."},
		{stat.FireDamage, "Multiplies the fire damage that you deal."},
		{stat.FrostDamage, "Multiplies the frost damage that you deal."},
		{stat.LightningDamage, "Multiplies the lightning damage that you deal."},
		{stat.PoisonDamage, "Multiplies the poison damage that you deal."},
		{stat.HolyDamage, "Multiplies the holy damage that you deal."},
		{stat.VoidDamage, "Multiplies the void damage that you deal."},
		{stat.NonCritDamage, "Multiplies your hits that are not critical."},
		{stat.CompanionDamage, "Multiplies what your summons and companions deal."},
		{stat.TriggerDamage, "Multiplies what your triggered effects deal."},
		{stat.Suppression, "Cuts the damage that you deal, while you are suppressed."},
		{stat.Blindness, "The chance that your hits miss, while you are blinded."},
	}},
	{"Magic and fortune", []statNote{
		{stat.Mana, "What mana weapons drain. Each point makes them deal 10% more."},
		{stat.ManaRegen, "How fast mana comes back. At 100% it is a point a second."},
		{stat.ManaRefund, "The share of drained mana that comes straight back."},
		{stat.Cooldown, "Is taken off the wait between two casts of an ability."},
		{stat.Luck, "Makes drops come more often, and rare cards and gear likelier."},
		{stat.XPGain, "Multiplies the XP of each gem."},
		{stat.GoldGain, "Multiplies the gold that you pick up."},
		{stat.Prices, "Multiplies what merchants ask."},
		{stat.PickupRange, "How near loot must be to fly to you."},
		{stat.Tolerance, "How many drinks you can hold. Cheese raises it."},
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
