package boss_test

import (
	"slices"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// provoked has a boss begin one of its attacks, to the right of the hero, and then rest. It does not walk.
func provoked(kind *combat.Kind, attack, x int) (*ct.Yard, *combat.Body) {
	y, b := ct.Meet(kind, x)
	b.Stride = 0
	provoke(y, b, attack)
	return y, b
}

func provoke(y *ct.Yard, b *combat.Body, attack int) {
	b.Stance, b.Attack, b.Until = combat.WindingUp, int32(attack), y.Tick+y.KindOf(b).Attacks[attack].WindUp
	b.Aim, b.Facing, b.ReadyAt = y.Me.Pos, y.Me.Pos.Sub(b.Pos).Dir(), effect.RestOfWave
}

// heroHits counts the blows that have landed on the hero.
func heroHits(y *ct.Yard) int {
	return len(slices.DeleteFunc(y.Seen(combat.Hit), func(e ct.Entry) bool { return e.Target != combat.TheHero || e.DOT }))
}

// hitsAt counts the blows of an attack on a hero who moves to a place as soon as it is aimed.
func hitsAt(kind *combat.Kind, attack, x int, at fixed.Vec) int {
	y, _ := provoked(kind, attack, x)
	y.Me.Pos = at
	y.Run(5 * fixed.Second)
	return heroHits(y)
}

// woundOf returns what a blow of 100 from the hero takes from a body.
func woundOf(y *ct.Yard, b *combat.Body) int64 {
	before := b.HP
	y.Cast(y.Me, b, effect.Damage(100))
	return before - b.HP
}

func bodiesOf(y *ct.Yard, kind *combat.Kind) (found []*combat.Body) {
	for i := range y.Bodies {
		if b := &y.Bodies[i]; b.Alive() && y.KindOf(b) == kind {
			found = append(found, b)
		}
	}
	return found
}

// beginPhases takes a boss into its later phases, as far as one counted from zero.
func beginPhases(y *ct.Yard, b *combat.Body, last int) {
	for _, p := range boss.Phases(y.KindOf(b))[:last] {
		y.Cast(b, b, p)
	}
}

// zonesOf returns the zones with a look.
func zonesOf(y *ct.Yard, look string) []combat.Field {
	return slices.DeleteFunc(slices.Clone(y.Fields), func(f combat.Field) bool { return y.Book().Zones()[f.Zone].Look != look })
}

// cuesOf returns the cues with a look that have been shown.
func cuesOf(y *ct.Yard, look string) []ct.Entry {
	return slices.DeleteFunc(y.Seen(combat.Shown), func(e ct.Entry) bool { return e.Cue.Look != look })
}
