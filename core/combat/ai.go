package combat

import "cindercrown/core/fixed"

const (
	// allySight is how far an ally looks for something to fight, and allyLeash how near to the hero
	// it rests when there is nothing.
	allySight = 12 * fixed.Tile
	allyLeash = 2 * fixed.Tile
	// secondLook is how soon a body that found no attack to make tries again.
	secondLook = fixed.Second / 6
)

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
		case f.Breeds[b.Breed].Team == Horde:
			step = f.crowd.shoves[i].hamper(f.pursue(b, hero))
		default:
			step = f.crowd.shoves[i].hamper(f.escort(b, hero))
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
		b.Pos = f.Terrain.Slide(b.Pos, to, f.Breeds[b.Breed].radius)
	}
}

// pursue attacks the target if the body can, and otherwise returns its step.
func (f *Fight) pursue(b, target *Body) fixed.Vec {
	breed := &f.Breeds[b.Breed]
	gap := target.Pos.Sub(b.Pos)
	distance := gap.Len() + 1
	if distance-1 <= breed.reach+f.Breeds[target.Breed].radius && f.Tick >= b.ReadyAt && f.startAttack(b, target, distance) {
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
	if standoff := breed.kind.Standoff; distance < standoff {
		if distance < standoff*2/3 {
			return gap.Scaled(-b.Stride*2/3, distance)
		}
		return fixed.Vec{}
	}
	return gap.Scaled(b.Stride, distance)
}

// escort has an ally fight what is near, and otherwise follow the hero.
func (f *Fight) escort(b, hero *Body) fixed.Vec {
	if foe := f.Nearest(Search{From: b.Pos, Reach: allySight, Team: Horde, InSight: true}); foe != nil {
		return f.pursue(b, foe)
	}
	if b.Pos.Within(hero.Pos, allyLeash) {
		return fixed.Vec{}
	}
	return f.pursue(b, hero)
}

// startAttack begins one of the attacks that fit, at random, and not the last one if another will do.
func (f *Fight) startAttack(b, target *Body, distance fixed.Length) bool {
	if b.Flags&Feared != 0 || !target.Alive() || f.TeamOf(b) == f.TeamOf(target) {
		return false
	}
	attacks, c := f.KindOf(b).Attacks, f.CastBy(b).On(target)
	gap := distance - 1 - f.Breeds[target.Breed].radius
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
	b.Stance, b.Until, b.ReadyAt = WindingUp, f.Tick+a.WindUp, f.Tick+a.Cooldown
	aim := f.Terrain.Bounds().Clamp(target.heading(a.Lead))
	b.Attack, b.Aim, b.Facing = chosen, aim, aim.Sub(b.Pos).Dir()
	f.Show(c, a.Tell, Area{At: b.Pos, Dir: b.Facing})
	f.keepStance(b)
	return true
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
		b.Stance, b.Until = Recovering, f.Tick+a.Recover
		f.emit(Attacked, c.Source, b.Pos).Target = TheHero
		a.Do.Apply(f, c)
	default:
		b.Stance = Walking
	}
	return fixed.Vec{}
}

func (f *Fight) attackOf(b *Body) (*Attack, Cast) {
	a, c := &f.KindOf(b).Attacks[b.Attack], f.CastBy(b)
	c.Target, c.At, c.Reach = Handle{}, b.Aim, a.Reach
	return a, c
}
