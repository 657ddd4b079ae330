package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// forClass declares traits that only one class is offered.
func forClass(c *class.Class, traits ...trait) {
	for _, t := range traits {
		t.Needs.Class, t.Icon.Element = c.ID, card.Holy
		declare(card.OfClass, t)
	}
}

// atMostEvery is a [Throttle] with a rest of its own.
func atMostEvery(cooldown fixed.Ticks, do Effect) Throttle {
	return Throttle{Rest: &Status{Name: "trait's rest"}, Cooldown: cooldown, Do: do}
}

// whenever does something as often as its cooldown allows, while a condition holds.
func whenever(when Condition, cooldown fixed.Ticks, do Effect) Trigger {
	return class.Whenever(when, atMostEvery(cooldown, do))
}

// allAround strikes every foe within a radius of the hero.
func allAround(radius fixed.Length, look, sound string, do Effect) Strike {
	return Strike{Shape: Circle(radius), Cue: &Cue{Look: look, Sound: sound}, Do: do}
}

// aroundTarget is [allAround] where the cast is aimed.
func aroundTarget(radius fixed.Length, look, sound string, do Effect) Strike {
	s := allAround(radius, look, sound, do)
	s.From = AtAim
	return s
}

// seekers looses a fan of missiles that find their own way to a foe.
func seekers(count int, look string, damage int64, element combat.DamageType) Shoot {
	return Shoot{Extra: count - 1, Range: 10 * Tile, Spread: 30 * Degree, Missile: &Missile{
		Look: look, Speed: 7 * Px, Radius: 5 * Px, Damage: fixed.Int(damage), Type: element, Homing: 720, Plain: true,
	}}
}
