package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// secondLook is how soon a body that found no attack to make tries again.
const secondLook = fixed.Second / 6

// advanceOthers lets every body but the hero attack and move.
func (f *Fight) advanceOthers() {
	hero := f.HeroBody()
	for i := 1; i < len(f.Bodies); i++ {
		b := &f.Bodies[i]
		var step fixed.Vec
		switch {
		case b.Stance < Fleeing:
			continue
		case b.Stance != Walking:
			step = f.keepStance(b)
		case b.Flags&Stunned != 0:
		case f.Breeds[b.Breed].Team != Horde:
			step = f.crowd.shoves[i].hamper(f.escort(b, hero))
		case b.Quarry.Gen != 0 || b.Flags&Confused|hero.Flags&Hidden != 0:
			step = f.crowd.shoves[i].hamper(f.stray(b, hero))
		default:
			step = f.crowd.shoves[i].hamper(f.pursue(b, hero))
		}
		if f.Tick < b.DriftUntil {
			step = b.Drift
		}
		f.move(b, step)
	}
}

// move takes a body's own step and the crowd's shove together, as far as the walls allow.
func (f *Fight) move(b *Body, step fixed.Vec) {
	to := b.Pos.Add(step).Add(f.crowd.shoves[b.Self.Slot].by.AtMost(maxShove))
	b.Was = b.Pos
	if f.Terrain.roomy(b.Pos, to) {
		b.Pos = to
	} else {
		b.Pos = f.Terrain.Slide(b.Pos, to, f.Breeds[b.Breed].Radius)
	}
}

// pursue attacks the target if the body can, and otherwise returns its step.
func (f *Fight) pursue(b, target *Body) fixed.Vec {
	breed := &f.Breeds[b.Breed]
	gap := target.Pos.Sub(b.Pos)
	distance := gap.Len() + 1
	if distance-1 <= breed.reach+f.Breeds[target.Breed].Radius && f.Tick >= b.ReadyAt && f.startAttack(b, target, distance) {
		return fixed.Vec{}
	}
	if b.Flags&(Rooted|Feared) != 0 {
		if b.Flags&Rooted != 0 {
			return fixed.Vec{}
		}
		return gap.Scaled(-b.Stride, distance)
	}
	if target.IsHero() {
		if waypoint, detour := f.flow.detour(&f.Terrain, b.Pos); detour {
			gap = waypoint.Sub(b.Pos)
			return gap.Scaled(b.Stride, gap.Len()+1)
		}
	}
	if standoff := breed.kind.Standoff; distance < standoff && b.Flags&Taunted == 0 {
		if distance < standoff*2/3 {
			return gap.Scaled(-b.Stride*2/3, distance)
		}
		return fixed.Vec{}
	}
	return gap.Scaled(b.Stride, distance)
}

// startAttack begins one of the attacks that fit, at random, and not the last one if another will do.
func (f *Fight) startAttack(b, target *Body, distance fixed.Length) bool {
	if b.Flags&(Feared|NoMelee) != 0 || !target.Alive() || (f.TeamOf(b) == f.TeamOf(target)) != (b.Flags&Confused != 0) {
		return false
	}
	attacks, c := f.KindOf(b).Attacks, f.CastBy(b).On(target)
	gap := distance - 1 - f.Breeds[target.Breed].Radius
	chosen, rivals := int32(-1), 0
	for i := range int32(len(attacks)) {
		switch a := &attacks[i]; {
		case gap > a.Reach || a.If != nil && !a.If.Holds(f, c):
		case i != b.Attack:
			if rivals++; fixed.Below(&f.Rand, rivals) == 0 {
				chosen = i
			}
		case chosen < 0:
			chosen = i
		}
	}
	if chosen < 0 || !f.Terrain.InSight(b.Pos, target.Pos) {
		b.ReadyAt = f.Tick + secondLook
		return false
	}
	a := &attacks[chosen]
	b.Stance, b.Until, b.ReadyAt = WindingUp, f.Tick+f.Paced(b, a.WindUp), f.Tick+f.Paced(b, a.Cooldown)
	aim := f.Terrain.Bounds().Clamp(target.heading(a.Lead))
	b.Attack, b.Aim, b.Facing = chosen, aim, aim.Sub(b.Pos).Dir()
	f.Show(c, a.Tell, Area{At: b.Pos, Dir: b.Facing})
	f.keepStance(b)
	return true
}

// Paced returns a part of an attack as long as the body's attack speed makes it.
func (f *Fight) Paced(b *Body, ticks fixed.Ticks) fixed.Ticks {
	return fixed.Ticks(fixed.Int(int64(ticks)).MulDiv(100*fixed.One, f.Stat(b, stat.AttackSpeed)).Whole())
}

// heading returns where a body will be if it walks on as it is going. A roll or a shove counts as a walk.
func (b *Body) heading(ticks fixed.Ticks) fixed.Vec {
	step := b.Pos.Sub(b.Was).AtMost(b.Stride)
	return b.Pos.Add(fixed.V(step.X*fixed.Length(ticks), step.Y*fixed.Length(ticks)))
}

// keepStance carries on with anything but walking, and returns the body's step.
func (f *Fight) keepStance(b *Body) fixed.Vec {
	switch {
	case f.Tick < b.Until:
		if b.Stance == Fleeing {
			return b.Pos.Sub(f.HeroBody().Pos).Dir().Times(2 * b.Stride)
		}
	case b.Stance == Fleeing:
		b.Stance = Dead
		f.fallen = append(f.fallen, b.Self.Slot)
	case b.Stance == WindingUp:
		a, c := f.attackOf(b)
		b.Stance, b.Until = Recovering, f.Tick+f.Paced(b, a.Recover)
		if e := f.emit(Attacked, c.Source, b.Pos); b.Quarry.Gen == 0 {
			e.Target = TheHero
		} else {
			e.Target = b.Quarry
		}
		a.Do.Apply(f, c)
	default:
		b.Stance = Walking
	}
	return fixed.Vec{}
}

func (f *Fight) attackOf(b *Body) (*Attack, Cast) {
	a, c := &f.KindOf(b).Attacks[b.Attack], f.CastBy(b)
	c.Target, c.At, c.Reach = Handle{}, b.Aim, a.Reach
	if b.Flags&Confused != 0 { // the blow is the confuser's doing, and lands on their foes
		c.Breed, c.Source = f.turncoat(b.Breed), f.markWith(b, Confused).Cast.Source
	}
	return a, c
}
