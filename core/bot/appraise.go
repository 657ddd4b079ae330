package bot

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const (
	one, hundred = fixed.One, 100 * fixed.One
	// foresight is how many waves ahead the bot thinks of the horde's armor and dodge.
	foresight = 4
	// triggerWorth is what a rule that no stat shows is taken to be worth, for each step of rarity.
	triggerWorth = 7 * one
)

// comforts is what a point is worth of each stat that neither deals damage nor soaks it up.
var comforts = stat.Sheet{}.With(stat.Values{
	stat.Speed: 0.25, stat.Range: 0.8, stat.Luck: 0.5, stat.XPGain: 0.25, stat.PickupRange: 0.06,
	stat.ShotSpeed: 0.05, stat.Homing: 0.03, stat.Cooldown: 0.25, stat.Stamina: 5,
})

// appraise returns the percentage by which a card makes the hero stronger, going by what it does to
// the character sheet, so that a new card needs nothing here.
func appraise(r *run.Run, c *card.Card, melee bool) fixed.Num {
	before, after := r.Build.Stats(), r.Build.With(c).Stats()
	horde := stat.Plain.OnWave(r.Wave() + foresight)
	worth := gain(offence(&r.Build, &before, &horde, melee), offence(&r.Build, &after, &horde, melee))
	worth += gain(defence(&before), defence(&after)) * 3 / 4
	for s, each := range comforts {
		worth += (after[s] - before[s]).Mul(each)
	}
	if len(c.Triggers) > 0 {
		worth += triggerWorth * fixed.Num(c.Rarity+1)
		if owned := r.Build.Highest(c.Ladder); owned != nil {
			worth -= triggerWorth * fixed.Num(owned.Rarity)
		}
	}
	wounds := hundred - fixed.Int(r.HP).MulDiv(hundred, before[stat.MaxHP])
	return worth + min(fixed.Int(c.HealPercent), wounds)/4
}

func gain(before, after fixed.Num) fixed.Num { return (after - before).MulDiv(hundred, max(before, 1)) }

// offence estimates the damage dealt to a crowd in a tick.
func offence(b *run.Build, s, horde *stat.Sheet, melee bool) (rate fixed.Num) {
	for _, w := range b.Weapons {
		if w == nil {
			continue
		}
		dealt := w.Power(s).MulDiv(one, w.Period(s))
		if w.Slot == combat.Ranged {
			// Not every extra arrow, pierce or bounce finds a foe.
			dealt = dealt.Mul(one + s[stat.ExtraShots]*2/3).Mul(one + min(s[stat.Pierce], 6*one)/2 + s[stat.Bounce]*3/4)
		} else if dealt = dealt.Mul(one + 2*s[stat.Cleave]); !melee {
			dealt /= 10
		}
		rate = fixed.Add(rate, dealt)
	}
	rate = stat.WithStrength(rate, s[stat.Strength]).Percent(s[stat.Damage])
	rate = rate.Percent(hundred + (s[stat.CritDamage] - hundred).Percent(s[stat.Crit]))
	rate = rate.Percent(hundred - stat.Against(horde[stat.Dodge], s[stat.Accuracy]))
	return rate.Percent(hundred - stat.Against(horde[stat.Armor], s[stat.Piercing]))
}

// defence estimates the damage that it takes to kill the hero in the course of a wave or two.
func defence(s *stat.Sheet) fixed.Num {
	health := s[stat.MaxHP] + s[stat.Shield] + 60*s[stat.Regen] + 20*s[stat.Lifesteal] + 8*s[stat.Plating]
	for _, guard := range [...]stat.Stat{stat.Armor, stat.Dodge, stat.Block} {
		health = health.MulDiv(hundred, hundred-s[guard]*9/10) // even 100 is not immortality
	}
	return health
}
