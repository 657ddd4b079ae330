package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// gait is a way of getting about. There are no animation frames: it all comes from the pose.
type gait struct {
	steps  float32 // a second, at a pace of 1
	lift   float32 // at the top of a step
	squash float32 // as it lands
	rock   float32 // from one foot to the other
	lean   float32 // into the way that it faces
	sidle  float32 // from side to side
	hover  float32 // its height over the floor, if it never lands
}

var (
	marching  = &gait{steps: 3, lift: 2.2, squash: 0.06, rock: 0.1}
	hopping   = &gait{steps: 2.2, lift: 7, squash: 0.17, rock: 0.04}
	loping    = &gait{steps: 3.2, lift: 4.5, squash: 0.09, rock: 0.05, lean: 0.16}
	scuttling = &gait{steps: 8, lift: 0.7, squash: 0.035, rock: 0.045, sidle: 1}
	rattling  = &gait{steps: 4.4, lift: 1.8, rock: 0.15, lean: 0.05}
	waddling  = &gait{steps: 2.6, lift: 1, squash: 0.04, rock: 0.2, sidle: 1.2}
	stomping  = &gait{steps: 2.1, lift: 3.2, squash: 0.075, rock: 0.065}
	oozing    = &gait{steps: 1.6, squash: 0.15, lean: 0.04}
	floating  = &gait{steps: 1.2, lift: 2.5, rock: 0.04, lean: 0.1, hover: 6}
)

// oddGaits are of the looks that do not move as their family and weight would have them.
var oddGaits = map[string]*gait{
	"enemy_ooze": oozing, "enemy_slag_snail": oozing, "enemy_prism": floating, "enemy_firepot": hopping, "enemy_zealot": marching,
	"enemy_maw": hopping, "enemy_drowned": waddling, "minion_prisoner": waddling,
	"ally_spirit": floating, "ally_warrior_spirit": floating, "ally_hive_wasp": floating, "ally_scarab": scuttling,
	"ally_skeleton": rattling, "ally_war_hound": loping, "ally_mark_hound": loping,
	"boss_reaper": floating, "boss_primal_death": floating, "boss_wheel_of_eyes": floating, "boss_winter_witch": floating,
	"boss_dawn_empress": floating, "boss_widow_queen": scuttling, "boss_spore_mother": oozing,
}

func gaitOf(kind *combat.Kind) *gait {
	switch odd := oddGaits[kind.Look]; {
	case odd != nil:
		return odd
	case kind.Weight == combat.Heavy || kind.Weight == combat.Massive:
		return stomping
	case kind.Weight == combat.Light && kind.Dies == "":
		return loping
	}
	return familyOf(kind).gait
}

// stride poses a body that is on the move, some ticks into its walk. forward is 1 or −1.
func (g *gait) stride(pose *canvas.Pose, ticks, forward float32) {
	sway := canvas.Sin(ticks * g.steps * math.Pi / 60)
	pose.Angle += g.rock*sway + g.lean*forward
	if g.hover == 0 {
		up := max(sway, -sway)
		pose.At = pose.At.Add(canvas.Pt(g.sidle*sway, -g.lift*up))
		pose.Squash += g.squash * (1 - 1.7*up)
	}
}

// bob keeps a body that floats off the floor, whatever else it is doing.
func (g *gait) bob(pose *canvas.Pose, ticks float32) {
	if g.hover > 0 {
		pose.At = pose.At.Up(g.hover + g.lift*canvas.Sin(ticks/13))
	}
}

const flinchTicks = 12

// knocks says how far a hit throws the picture of a body of each weight.
var knocks = [...]float32{combat.Light: 8, combat.Medium: 5.5, combat.Heavy: 3, combat.Massive: 1.2, combat.Anchored: 1}

// flinch knocks a pose back and lets it spring home, as t goes from 0 to 1.
func flinch(pose *canvas.Pose, recoil canvas.Point, t float32) {
	left := (1 - t) * (1 - t)
	spring := left * canvas.Sin(1.2+t*7)
	pose.At = pose.At.Add(recoil.Mul(left))
	pose.Angle += 0.05 * recoil.X * spring
	pose.Squash += 0.028 * recoil.Len() * spring
}

// windUp rears a pose back, and makes it tremble just before the blow.
func windUp(pose *canvas.Pose, t, forward, now float32) {
	coiled := canvas.EaseOut(t)
	pose.Squash, pose.Angle = 0.17*coiled, -0.2*coiled*forward
	pose.At.X += -2.5*coiled*forward + 1.1*canvas.Unit(t*3-1.8)*canvas.Sin(now*2.4)
	pose.Tint.R *= 1 + 0.35*t
}
