package boss

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// The words here build long patterns out of warned blows. All of them work from where the cast is aimed.

// blowOn strikes a shape where the cast is aimed.
func blowOn(shape Shape, hit Effect, cue *Cue) Strike {
	return Strike{Shape: shape, From: AtAim, Do: hit, Cue: cue}
}

// omen is a [blowOn] that is marked on the floor for a time first.
func omen(warning fixed.Ticks, shape Shape, hit Effect, cue *Cue) Effect {
	return After(warning, blowOn(shape, hit, cue))
}

// foretold lays a harmful zone, whose shape is marked on the floor for a time first.
func foretold(warning fixed.Ticks, z *Zone, cue *Cue) Effect {
	lay := Each{Show{Cue: cue, Shape: z.Shape}, Place{From: AtAim, Zone: z}}
	return After(warning, Previewed{Do: lay, As: Strike{Shape: z.Shape, From: AtAim}})
}

// shone lays a zone at the caster, and shows its shape during the wind-up.
func shone(z *Zone) Effect { return Previewed{Do: Place{Zone: z}, As: Strike{Shape: z.Shape}} }

// fromBoss aims at the caster's own feet, and keeps the direction.
func fromBoss(do Effect) Effect { return Ahead{Do: do} }

// oneByOne does the first of some steps at once, and each of the others a gap after the last.
func oneByOne(count int, gap fixed.Ticks, step func(n int) Effect) Effect {
	steps := Each{step(0)}
	for n := 1; n < count; n++ {
		steps = append(steps, After(gap*fixed.Ticks(n), unannounced(step(n))))
	}
	return steps
}

// atQuarry aims afresh at whom the caster is after. One who has hidden since is not found.
type atQuarry struct{ Do Effect }

func (a atQuarry) Apply(f *combat.Fight, c combat.Cast) {
	caster := f.Living(c.Caster)
	if caster == nil {
		return
	}
	quarry := f.Living(caster.Quarry)
	if quarry == nil {
		quarry = f.HeroBody()
	}
	if quarry.Flags&combat.Hidden == 0 {
		c = c.On(quarry)
		c.Dir = quarry.Pos.Sub(caster.Pos).Dir()
	}
	a.Do.Apply(f, c)
}

// sparingly lets an attack be made only once in a time, which the boss bears as a status.
func sparingly(name string, once fixed.Ticks, a Attack) Attack {
	rest := &Status{Name: name}
	rested := And{Not{Condition: CasterHas{Status: rest}}}
	if a.If != nil {
		rested = append(rested, a.If)
	}
	a.If, a.Do = rested, Each{a.Do, Gain(rest, once)}
	return a
}

// laidOpen is a boss's state after its own trick has been turned on it: it stands, and takes half
// as much damage again.
var laidOpen = &Status{Name: "laid open", Look: "boss_laid_open", Flags: combat.Stunned, Mods: []stat.Mod{stat.Plus(stat.Taken, 50)}}

// layOpen lasts 3 s, since a stun holds a boss for a quarter of its time.
var layOpen = Lay(laidOpen, 12*Second)
