package bot

import (
	"cindercrown/core/combat"
	"cindercrown/core/content"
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
	// A node is worth the damage that it adds, and this much for each tier for all else that it does.
	tierWorth, empowerWorth = 4 * one, 3 * one
	// In each run the bot fancies each tree by up to this much, as players do, and so tries them all.
	fancy = 12 * one
)

// comforts is what a point is worth of each stat that neither deals damage nor soaks it up.
var comforts = stat.Sheet{}.With(stat.Values{
	stat.Speed: 0.25, stat.Range: 0.8, stat.Luck: 0.5, stat.XPGain: 0.25, stat.PickupRange: 0.06,
	stat.ShotSpeed: 0.05, stat.Homing: 0.03, stat.Cooldown: 0.25, stat.Stamina: 5, stat.GoldGain: 0.1, stat.Prices: -0.1, stat.LuckyHit: 0.2,
})

// appraise returns the percentage by which a card makes the hero stronger, going by what it does to
// the character sheet, so that a new card needs nothing here.
func (j judge) appraise(c *card.Card) fixed.Num {
	r := j.run
	with := r.Build.With(c)
	if kind := c.Kind(); kind == "trait" || kind == "booze" {
		// A player learns what a rule does by trying it; part of it never shows against dummies.
		return j.appraiseGear(with) + triggerWorth*fixed.Num(min(len(c.Triggers), 1)*int(c.Rarity+2))/3
	}
	worth := compare(r, with, j.melee)
	switch {
	case c.Empowers != nil:
		worth += empowerWorth
	case c.Tier == 1:
		rand := fixed.Stream(r.Seed, c.ID)
		worth = worth/2 + tierWorth + fixed.Below(&rand, fancy) // half, since it takes a slot from another
	case c.Tier > 1:
		worth = max(worth, 0) + tierWorth*fixed.Num(c.Tier)
	case len(c.Triggers) > 0:
		worth += triggerWorth * fixed.Num(c.Rarity+1)
		if owned := r.Build.Highest(c.Ladder); owned != nil {
			worth -= triggerWorth * fixed.Num(owned.Rarity)
		}
	}
	return worth
}

// compare returns the percentage by which another build is stronger, by its character sheet.
func compare(r *run.Run, with *run.Build, melee bool) fixed.Num {
	before, after := r.Build.Stats(), with.Stats()
	horde := stat.Plain.OnWave(r.Wave() + foresight)
	return gain(offence(&r.Build, &before, &horde, melee), offence(with, &after, &horde, melee)) + compareRest(&before, &after)
}

func compareRest(before, after *stat.Sheet) fixed.Num {
	worth := gain(defence(before), defence(after)) * 3 / 4
	for s, each := range comforts {
		worth += (after[s] - before[s]).Mul(each)
	}
	return worth
}

// appraiseGear is [compare] for what the sheet does not tell: it goes by the damage a second that the
// game shows beside a piece of gear.
func (j judge) appraiseGear(with *run.Build) fixed.Num {
	before, after := j.run.Build.Stats(), with.Stats()
	return gain(j.present(), gauged(with, j.run.Wave(), j.melee)) + compareRest(&before, &after)
}

// gauged is the damage a second that a build deals as the bot fights it. A hero who keeps away seldom swings.
func gauged(b *run.Build, wave int, melee bool) fixed.Num {
	total := func(b *run.Build) fixed.Num {
		dealt := b.Gauge(wave)
		return fixed.Add(dealt.Single, dealt.Crowd) / 2
	}
	rate := total(b)
	if !melee {
		archer := *b
		for slot := combat.Melee; slot < combat.Slots; slot++ {
			if b.Weapon(slot) != nil {
				archer.Worn[slot] = run.Piece{}
			}
		}
		rate = fixed.Add(rate/8, total(&archer)/8*7)
	}
	horde, s := stat.Plain.OnWave(wave), new(b.Stats())
	return fixed.Add(rate, landed(casting(b, s, melee), s, &horde).Mul(fixed.Int(int64(fixed.Second))))
}

func gain(before, after fixed.Num) fixed.Num { return (after - before).MulDiv(hundred, max(before, 1)) }

// offence estimates the damage dealt to a crowd in a tick.
func offence(b *run.Build, s, horde *stat.Sheet, melee bool) (rate fixed.Num) {
	for slot := range combat.Slots {
		w := b.Weapon(slot)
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
	return landed(fixed.Add(rate, casting(b, s, melee)), s, horde)
}

// landed is what comes of some damage after the hero's multipliers and the horde's defences.
func landed(rate fixed.Num, s, horde *stat.Sheet) fixed.Num {
	rate = stat.WithStrength(rate, s[stat.Strength]).Percent(s[stat.Damage])
	rate = rate.Percent(s[stat.NonCritDamage].Percent(hundred-s[stat.Crit]) + s[stat.CritDamage].Percent(s[stat.Crit]))
	rate = rate.Percent(hundred - stat.Against(horde[stat.Dodge], s[stat.Accuracy]))
	return rate.Percent(hundred - stat.Against(horde[stat.Armor], s[stat.Piercing]))
}

// casting is the abilities' part of [offence].
func casting(b *run.Build, s *stat.Sheet, melee bool) (rate fixed.Num) {
	var power fixed.Num
	for slot := range combat.Slots {
		if w := b.Weapon(slot); w != nil {
			power = max(power, w.Power(s))
		}
	}
	for _, node := range b.Actives() {
		a := node.Active
		if a == nil {
			continue
		}
		boost := combat.Cast{Boost: uint8(b.Stacks(content.EmpowerOf(node)))}
		period := fixed.Int(int64(max(a.Cooldown, fixed.Second))).Percent(hundred - s[stat.Cooldown])
		dealt := boost.Empowered(power.Percent(lores()[node].damage)).MulDiv(one, period)
		if !melee && a.Reach < 4*fixed.Tile { // it waits for a foe to come near
			dealt /= 2
		}
		rate = fixed.Add(rate, dealt)
	}
	return rate
}

// defence estimates the damage that it takes to kill the hero in the course of a wave or two.
func defence(s *stat.Sheet) fixed.Num {
	health := s[stat.MaxHP] + s[stat.Shield] + 60*s[stat.Regen] + 20*s[stat.Lifesteal] + 8*s[stat.Plating]
	for _, guard := range [...]stat.Stat{stat.Armor, stat.Dodge, stat.Block} {
		health = health.MulDiv(hundred, hundred-s[guard]*9/10) // even 100 is not immortality
	}
	return health.MulDiv(hundred, s[stat.Taken]).Percent(75*one + s[stat.Healing]/4)
}
