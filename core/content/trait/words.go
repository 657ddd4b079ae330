package trait

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// tally does something on every Nth call. It keeps count in a status on the hero.
type tally struct {
	Count *Status
	N     int64 `figure:"nth,Every"`
	Do    Effect
}

func oneIn(n int64, do ...Effect) Effect { return tally{&Status{Name: "trait tally"}, n, Each(do)} }

func (t tally) Apply(f *combat.Fight, c combat.Cast) {
	m := f.MarkOf(f.HeroBody(), t.Count)
	if m == nil {
		if m = f.Afflict(c, f.HeroBody(), t.Count, RestOfWave); m == nil {
			return
		}
	}
	if m.Stored += fixed.One; m.Stored.Whole() == t.N {
		m.Stored = 0
		t.Do.Apply(f, c)
	}
}

// perPoint does something with more power for each point of an attribute.
type perPoint struct {
	Of    stat.Stat
	Bonus fixed.Num `figure:"per_point,Each point"`
	Do    Effect
}

func (p perPoint) Apply(f *combat.Fight, c combat.Cast) {
	c.Power = c.Power.Percent(100*Percent + p.Bonus.Mul(f.HeroStat(p.Of)))
	p.Do.Apply(f, c)
}

// foesNear is [Foes] with numbers that a text can name.
type foesNear struct {
	Count  int          `figure:"foes,Foes"`
	Within fixed.Length `figure:"near,Within"`
}

func (n foesNear) Holds(f *combat.Fight, c combat.Cast) bool { return Foes(n).Holds(f, c) }

// furtherThan is [Beyond] with a number that a text can name.
type furtherThan struct {
	Distance fixed.Length `figure:"distance,Distance"`
}

func (d furtherThan) Holds(f *combat.Fight, c combat.Cast) bool {
	return Beyond(d.Distance).Holds(f, c)
}

// wasUnhurt holds after a hit on a foe that had all its health.
type wasUnhurt struct{}

func (wasUnhurt) Holds(f *combat.Fight, c combat.Cast) bool {
	target := f.Living(c.Target)
	return target != nil && target.HP+c.Amount.Whole() >= f.MaxHP(target)
}

type bearsSoulHeart struct{}

func (bearsSoulHeart) Holds(f *combat.Fight, _ combat.Cast) bool { return f.HeroBody().Soul > 0 }

type staminaIsFull struct{}

func (staminaIsFull) Holds(f *combat.Fight, _ combat.Cast) bool {
	return int64(f.Hero.Stamina) >= f.HeroStat(stat.Stamina).Whole()
}

type staminaIsSpent struct{}

func (staminaIsSpent) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Hero.Stamina == 0 }

// refundAll is a [Refund] for every ability. Unlike [Quicken], it cannot add up with Recovery to no
// cooldown at all.
type refundAll struct{ Refund Refund }

func (r refundAll) Apply(f *combat.Fight, c combat.Cast) {
	for slot := range f.Hero.Actives {
		c.Source = f.Hero.Actives[slot].Source
		r.Refund.Apply(f, c)
	}
}
