package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Payloads happen to the cast's target, and do nothing if it is dead or there is none.

// Hit deals a percentage of the cast's power.
type Hit struct {
	Damage fixed.Num `figure:"damage,Damage"`
	Type   combat.DamageType
	DOT    bool      // damage over time
	Sure   bool      // cannot be dodged or blocked
	Raw    bool      // the attacker's multipliers are in the power already, as in overkill
	Crit   fixed.Num `figure:"crit,Crit chance"`      // added to the attacker's
	Ignore fixed.Num `figure:"ignore,Armor ignored,"` // points of armor
	Then   Effect    // happens only if the blow lands, even if it kills
}

// Damage is a plain physical [Hit].
func Damage(percent int64) Hit { return Hit{Damage: fixed.Int(percent)} }

// And returns the hit with what follows when it lands.
func (h Hit) And(then ...Effect) Hit {
	h.Then = Each(then)
	return h
}

// As returns the hit in another element.
func (h Hit) As(t combat.DamageType) Hit {
	h.Type = t
	return h
}

func (h Hit) Apply(f *combat.Fight, c combat.Cast) {
	target := f.Living(c.Target)
	if target == nil {
		return
	}
	blow := combat.Blow{Amount: c.Power.Percent(h.Damage), Type: h.Type, DOT: h.DOT, Sure: h.Sure, Raw: h.Raw, Crit: h.Crit, Piercing: h.Ignore}
	for left := c.Count(); left > 0 && target.Alive(); left -= c.Count() {
		c.More = uint8(left - 1)
		if f.Strike(&c, target, blow) == combat.Landed && h.Then != nil {
			h.Then.Apply(f, c)
		}
	}
}

// Execute kills, bosses included. It belongs behind a health threshold.
type Execute struct{ Cue *Cue }

func (e Execute) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && f.Execute(&c, target) {
		Show{Cue: e.Cue}.Apply(f, c)
	}
}

// Slay kills anything but a boss, which it only wounds.
type Slay struct{ Cue *Cue }

func (s Slay) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && f.Slay(&c, target) {
		Show{Cue: s.Cue}.Apply(f, c)
	}
}

// Mend heals a percentage of the target's full health, or a tenth as much for a boss.
type Mend struct {
	Share fixed.Num `figure:"heal,Heals"`
}

func (m Mend) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		share := c.Empowered(m.Share)
		if f.KindOf(target).Boss {
			share /= 10
		}
		f.Heal(c.Source, target, fixed.Int(f.MaxHP(target)).Percent(share).Whole()*int64(c.Count()))
	}
}

// Leech heals the hero by a percentage of the cast's Amount, within the limit of all lifesteal.
type Leech struct {
	Share fixed.Num `figure:"leech,Lifesteal"`
}

func (l Leech) Apply(f *combat.Fight, c combat.Cast) {
	f.Leech(c.Source, c.Empowered(c.Summed(c.Amount).Percent(l.Share)))
}

// Sip heals the hero by a percentage of full health, within the limit of all lifesteal.
type Sip struct {
	Share fixed.Num `figure:"heal,Heals"`
}

func (s Sip) Apply(f *combat.Fight, c combat.Cast) {
	f.Leech(c.Source, c.Empowered(fixed.Int(f.MaxHP(f.HeroBody())).Percent(s.Share)))
}

// Restore heals the target by a percentage of the cast's Amount. With Overheal, what is left over
// becomes shield.
type Restore struct {
	Share    fixed.Num `figure:"heal,Heals"`
	Overheal bool
}

func (r Restore) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		amount := c.Empowered(c.Amount.Percent(r.Share)).Whole()
		if left := amount - f.Heal(c.Source, target, amount); r.Overheal {
			f.Shelter(target, left)
		}
	}
}

// Shield gives the target a shield of a percentage of its full health.
type Shield struct {
	Share fixed.Num `figure:"shield,Shield"`
}

func (s Shield) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		f.Shelter(target, c.Empowered(fixed.Int(f.MaxHP(target)).Percent(s.Share)).Whole())
	}
}

// Revive, in an OnLethal trigger, leaves the hero alive with a percentage of full health, at least 1 HP.
// All revives together work once in a fight.
type Revive struct {
	Share fixed.Num `figure:"revive,Revives at"`
	Then  Effect    // happens to the hero if it worked
}

func (r Revive) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	if f.Revive(c.Source, c.Empowered(fixed.Int(f.MaxHP(hero)).Percent(r.Share)).Whole()) && r.Then != nil {
		r.Then.Apply(f, c.On(hero))
	}
}
