package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// The words here are those that only the horde needs.

var (
	club      = &Cue{Look: "swipe", Sound: "enemy_swing"}
	claw      = &Cue{Look: "foe_claw", Sound: "enemy_swing"}
	jab       = &Cue{Look: "foe_jab", Sound: "enemy_swing"}
	fireBlast = &Cue{Look: "bomb_blast", Sound: "explosion"}
	spell     = &Cue{Sound: "enemy_spell"}
	rush      = &Cue{Sound: "charge"}
)

// hop throws the caster and harms nobody. It lays no zone, so a crowd can afford it.
type hop struct {
	Distance fixed.Length // zero is to where the cast is aimed
	Turn     fixed.Angle
	For      fixed.Ticks
}

func (h hop) Apply(f *combat.Fight, c combat.Cast) {
	caster := f.Living(c.Caster)
	if caster == nil || caster.Flags&combat.Rooted != 0 {
		return
	}
	distance := h.Distance
	if distance == 0 {
		distance = c.At.Sub(caster.Pos).Len()
	}
	f.Propel(caster, c.Dir.Turned(h.Turn).Times(distance/fixed.Length(h.For)), h.For)
}

// turns holds while fewer than so many of the caster's breed are winding up within reach of its
// target. Without it, the telegraphs of a dense crowd add up to a blot that nobody can read.
type turns int

func (most turns) Holds(f *combat.Fight, c combat.Cast) bool {
	reach, winding := f.KindOf(f.Body(c.Caster)).Attacks[0].Reach, turns(0)
	f.Each(combat.Area{Shape: Circle(reach + 2*Tile), At: c.At}, f.Team(c), func(b *combat.Body) {
		if b.Stance == combat.WindingUp && b.Breed == c.Breed {
			winding++
		}
	})
	return winding < most
}

// ifAble is the later part of an attack. As with a wind-up, killing or stunning the attacker stops it.
type ifAble struct{ Do Effect }

func able(f *combat.Fight, c combat.Cast) bool {
	caster := f.Living(c.Caster)
	return caster != nil && caster.Flags&(combat.Stunned|combat.Feared|combat.NoMelee) == 0 && f.TeamOf(caster) == f.Team(c)
}

func (a ifAble) Apply(f *combat.Fight, c combat.Cast) {
	if able(f, c) {
		a.Do.Apply(f, c)
	}
}

func (a ifAble) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	if !able(f, c) {
		return areas
	}
	return combat.Foretell(a.Do, f, c, areas)
}

// followUp is a second blow from wherever the attacker then stands, telegraphed while it waits.
func followUp(wait fixed.Ticks, do Effect) Effect {
	return Place{Zone: &Zone{Lasts: wait, Follows: true, End: ifAble{do}}}
}

// spill lays a zone where the cast is aimed, and unlike [Place] is telegraphed beforehand.
func spill(z *Zone) Effect {
	return Previewed{Do: Place{From: AtAim, Zone: z}, As: Strike{Shape: z.Shape, From: AtAim}}
}

// kin raises a plain one of the caster's own kind, where the cast is aimed.
type kin struct{}

func (kin) Apply(f *combat.Fight, c combat.Cast) {
	f.Summon(c, f.Book().Kind(f.Breeds[c.Breed].Kind), c.At, 0)
}

// onDeath does something where its owner fell.
func onDeath(do Effect) []Trigger { return []Trigger{{On: combat.OnDeath, Do: Self{Do: do}}} }

// trampling keeps a crowd from turning a charge out of its telegraphed lane.
var trampling = &Status{Name: "trampling", Look: "foe_trampling", Flags: combat.Phasing}

// called counts the times that a summoner has summoned, which is at most mostCalls.
var called = &Status{Name: "called", MaxStacks: mostCalls}

const mostCalls = 3

var canCall = Not{Condition: Stacks{Status: called, AtLeast: mostCalls}}

func call(count int, who Effect) Effect {
	return Self{Do: Each{
		Lay(called, RestOfWave), Show{Cue: &Cue{Look: "foe_call", Sound: "enemy_spell"}},
		Ring{Count: count, Radius: 32 * Px, Do: who},
	}}
}
