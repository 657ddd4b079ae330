package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// The phrases that traits are written in.

func strIcon(glyph, badge string) card.Icon {
	return card.Icon{Glyph: glyph, Element: card.Blood, Badge: badge}
}

func dexIcon(glyph, badge string) card.Icon {
	return card.Icon{Glyph: glyph, Element: card.Venom, Badge: badge}
}

func intIcon(glyph, badge string) card.Icon {
	return card.Icon{Glyph: glyph, Element: card.Frost, Badge: badge}
}

var (
	withSword   = By(combat.Melee)
	withBow     = By(combat.Ranged)
	withWeapons = Or{withSword, withBow}

	cueCrush  = &Cue{Look: "attr_crush", Sound: "hammer"}
	cueQuake  = &Cue{Look: "attr_quake", Sound: "slam"}
	cueHush   = &Cue{Look: "attr_hush"}
	cueNick   = &Cue{Look: "attr_nick"}
	cueGust   = &Cue{Look: "attr_gust"}
	cueRime   = &Cue{Look: "attr_rime", Sound: "nova"}
	cueArcane = &Cue{Look: "attr_arcane"}
	cueArc    = &Cue{Look: "lightning_arc", Sound: "hit_lightning"}
)

// upon does things at a moment, if a condition holds. The condition may be nil.
func upon(moment combat.Moment, when Condition, do ...Effect) Trigger {
	return Trigger{On: moment, If: when, Do: Each(do)}
}

// uponRested is [upon] with a cooldown.
func uponRested(moment combat.Moment, when Condition, cooldown fixed.Ticks, do ...Effect) Trigger {
	return uponPaid(moment, when, 0, cooldown, do...)
}

// uponPaid is [uponRested] for a price in mana. The cooldown starts only once that is paid.
func uponPaid(moment combat.Moment, when Condition, mana int64, cooldown fixed.Ticks, do ...Effect) Trigger {
	rest := &Status{Name: "trait rests"}
	ready := And{Not{Condition: CasterHas{Status: rest}}}
	if when != nil {
		ready = append(ready, when)
	}
	return Trigger{On: moment, If: ready, Do: Spend{Mana: mana, Do: Throttle{Rest: rest, Cooldown: cooldown, Do: Each(do)}}}
}

// uponFoe does a pick whenever a cooldown is over and there is a foe to do it to.
func uponFoe(when Condition, mana int64, cooldown fixed.Ticks, pick Pick) Trigger {
	t := uponPaid(combat.OnTick, when, mana, cooldown, pick.Do)
	pick.Do = t.Do
	t.Do = pick
	return t
}

// poweredBy has a trigger work with one weapon's hit, so that a fast bow cannot borrow a slow hammer's.
func poweredBy(weapon combat.Basis, t Trigger) Trigger {
	t.Power = weapon
	return t
}

// extraDamage adds a percentage to the hit that set it off. It is no hit itself, so such rules add up
// and never feed each other.
func extraDamage(percent int64, t combat.DamageType) Effect {
	return OfAmount{Do: Hit{Damage: fixed.Int(percent), Type: t, Raw: true, DOT: true}}
}

// aroundHero and aroundAim do things to every foe in a circle.
func aroundHero(radius fixed.Length, cue *Cue, do ...Effect) Effect {
	return Strike{Shape: Circle(radius), Cue: cue, Do: Each(do)}
}

func aroundAim(radius fixed.Length, cue *Cue, do ...Effect) Effect {
	return phrase.Blast(radius, cue, Each(do))
}

func shownOnHero(cue *Cue) Effect { return Self{Do: Show{Cue: cue}} }

// stacking returns a status that changes stats once for each of its stacks.
func stacking(name, look string, stacks int32, mods ...stat.Mod) *Status {
	return &Status{Name: name, Look: look, MaxStacks: stacks, Mods: mods}
}

func luckyChance(percent float64) []stat.Mod { return []stat.Mod{stat.Plus(stat.LuckyHit, percent)} }

// shieldForHealth is a regenerating shield that keeps up with the hero: a point for so many of max HP.
func shieldForHealth(each float64) stat.Mod {
	return stat.Plus(stat.Shield, 1).ForEach(each, stat.MaxHP, 0)
}

// afterWeapon waits a tick, or a weapon's own small knock-back would replace a trait's large one.
func afterWeapon(do ...Effect) Effect { return After(1, Each(do)) }

// uponIf makes a word's condition the trigger's own, which a bundle of hits then asks once and not for each.
func uponIf(moment combat.Moment, i If) Trigger { return upon(moment, i.When, i.Do) }

// seldomHeld lays hard control on a foe at most once in 4 s, which no Recovery shortens. Otherwise a
// fast hero would break every wind-up, a boss's too.
func seldomHeld(hold Afflict) If {
	wary := &Status{Name: "wary"}
	return If{When: Not{Condition: TargetHas{Status: wary}}, Do: Each{hold, Lay(wary, 4*Second)}}
}

// seekers looses a fan of missiles that find their own way to a foe.
func seekers(count int, look string, damage int64, element combat.DamageType) Shoot {
	return Shoot{Extra: count - 1, Range: 10 * Tile, Spread: 30 * Degree, Missile: &Missile{
		Look: look, Speed: 7 * Px, Radius: 5 * Px, Damage: fixed.Int(damage), Type: element, Homing: 720, Plain: true,
	}}
}
