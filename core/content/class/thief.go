package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Thief = calling{
	Name: "Thief", Text: "Fights best with something to lose, and all of it is yours.",
	Mechanic: "+{crit_bonus} critical chance for each {each} gold you hold, up to +{most}. A critical hit knocks a coin loose, at most every {cooldown}.",
	Stats:    stat.Values{stat.MaxHP: 95, stat.Dodge: 18, stat.Speed: 162, stat.DEX: 2, stat.PickupRange: 88, stat.Piercing: 6},
	Gear:     outfit{gear.ThrowingKnives, gear.ArmingSword}, Draws: hybrid,
	Mods: []stat.Mod{stat.Plus(stat.Crit, 1).ForEach(10, stat.Gold, 100)},
	Triggers: []Trigger{
		{On: combat.OnCrit, Do: Throttle{Rest: &Status{Name: "pilfered"}, Cooldown: 3 * Second, Do: Each{
			Spill{Loot: combat.Coin}, Show{Cue: &Cue{Look: "class_pilfer", Sound: "steal"}},
		}}},
		Periodically(Second/2, flaunt{&Status{Name: "purse", Look: "class_purse", MaxStacks: 10}}),
	},
}.declare()

// flaunt shows the hero's gold as a status, with a stack for each hundred begun.
type flaunt struct{ Purse *Status }

func (p flaunt) Apply(f *combat.Fight, c combat.Cast) {
	if gold := f.HeroStat(stat.Gold).Whole(); gold > 0 {
		if m := f.Afflict(c, f.HeroBody(), p.Purse, Second); m != nil {
			f.Restack(m, int32(min((gold+99)/100, int64(p.Purse.MaxStacks))))
		}
	}
}
