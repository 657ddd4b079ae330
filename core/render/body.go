package render

import (
	"math"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/stat"
)

const flashTicks, smallCrowd = 5, 60

// bodyState is what the scene remembers about the body in a slot.
type bodyState struct {
	of       combat.Handle
	look     *creature
	key      uint32
	hitAt    float32
	recoil   canvas.Point
	struckAt float32 // when its last attack landed
	left     bool

	gait    *gait
	worn    *creature // what a status last drew it as
	flash   float32   // of the last hit
	buried  float32   // in a crowd, from 0 to 1
	great   bool      // a boss, a champion or an elite
	notable bool      // that, an ally or one who shoots: never lost in a crowd
	ushered bool      // a boss whose entrance has begun
}

func (s *Scene) growStates() {
	f := s.fight
	s.states = append(s.states, make([]bodyState, len(f.Bodies)-len(s.states))...)
	for i := range f.Bodies {
		b, state := &f.Bodies[i], &s.states[i]
		if b.Stance == combat.Gone {
			continue
		}
		if state.of != b.Self {
			s.meet(b, state)
		}
		// Turning only for a clear reason keeps a jostled crowd from flickering.
		quarry := f.Living(b.Quarry)
		if quarry == nil {
			quarry = f.HeroBody()
		}
		switch towards := (quarry.Pos.X - b.Pos.X).Float(); {
		case b.Stance == combat.WindingUp:
			state.left, state.struckAt = b.Facing.X < 0, s.tick+1
		case b.Stance == combat.Fleeing || b.Flags&combat.Feared != 0:
			state.left = towards > 0
		case b.Stance != combat.Recovering && max(towards, -towards) > 6:
			state.left = towards < 0
		}
	}
}

// meet starts the state of a body that is new in its slot.
func (s *Scene) meet(b *combat.Body, state *bodyState) {
	kind, breed := s.fight.KindOf(b), &s.fight.Breeds[b.Breed]
	*state = bodyState{of: b.Self, look: creatureOf(kind.Look), gait: gaitOf(kind), key: keyOf(b.Self), hitAt: -100, struckAt: -100}
	state.great = kind.Boss || breed.Rank != combat.Minion
	state.notable = state.great || kind.Standoff > 0 || breed.Team == combat.Heroes
	if kind.Boss && b.Stance == combat.Rising {
		s.usher(b, state)
	}
}

func keyOf(h combat.Handle) uint32 { return scatter(uint32(h.Slot)*131 + h.Gen) }

// drawStanding draws creatures and props, shadows first and then from the back to the front.
func (s *Scene) drawStanding(c *canvas.Canvas, view canvas.Rect) {
	const isProp = 1 << 31
	view = view.Inset(-70, -20)
	view.H += 100
	entry := func(y float32, index int) uint64 { return uint64(uint32((y-view.Y)*16))<<32 | uint64(index) }

	s.order = s.order[:0]
	for i := range s.ground.props {
		if p := &s.ground.props[i]; view.Holds(p.at) {
			p.drawShadow(c)
			s.order = append(s.order, entry(p.at.Y, i)|isProp)
		}
	}
	for i := 1; i < len(s.fight.Bodies); i++ {
		b := &s.fight.Bodies[i]
		if at := s.place(b.Was, b.Pos); b.Stance >= combat.Fleeing && view.Holds(at) {
			s.drawFooting(c, b, at)
			if s.states[i].great && s.fight.Crowd() > smallCrowd { // who wades through it, and is not drowned
				at.Y += 2.5 * s.fight.RadiusOf(b).Float()
			}
			s.order = append(s.order, entry(at.Y, i))
		}
	}
	slices.Sort(s.order)
	for _, e := range s.order {
		if index := e & (isProp - 1); e&isProp != 0 {
			s.ground.drawProp(c, &s.ground.props[index], s.now())
		} else {
			s.drawBody(c, &s.fight.Bodies[index])
		}
	}
	s.drawGreats(c)
}

// stanceShare returns how far a body is through a stance of a length.
func (s *Scene) stanceShare(b *combat.Body, length float32) float32 {
	return canvas.Unit(1 - (float32(b.Until)-s.fightNow())/max(length, 1))
}

func (s *Scene) drawFooting(c *canvas.Canvas, b *combat.Body, at canvas.Point) {
	if s.fight.RadiusOf(b).Float() < 4 { // the rings of a swarm would be a blot
		return
	}
	size := max(s.fight.RadiusOf(b).Float()/11, 0.8)
	switch b.Stance {
	case combat.Rising:
		t := s.stanceShare(b, float32(combat.RiseTime))
		light := canvas.Ember
		if s.fight.TeamOf(b) == combat.Heroes {
			light = canvas.Friend
		}
		c.Stretch(glow, canvas.Centred(at, 70*size, 40*size), light.Glow(canvas.Sin(t*math.Pi)))
		size *= canvas.EaseOut(t * 2)
	case combat.Fleeing:
		size *= 1 - s.stanceShare(b, float32(combat.FleeTime))
	}
	if buried := s.states[b.Self.Slot].buried; buried < 0.8 {
		c.Stamp(shadow, at, svg*1.25*size, canvas.White.Fade(1-buried*buried))
	}
	if rank := s.fight.Breeds[b.Breed].Rank; rank != combat.Minion {
		c.Stretch(glow, canvas.Centred(at, 70*size, 36*size), rankMarks[rank].color.Glow(0.6))
		c.Stretch(rankDais, canvas.Centred(at, 44*size, 22*size), rankMarks[rank].color)
	}
	if s.fight.TeamOf(b) == combat.Heroes {
		c.Stretch(ring, canvas.Centred(at, 34*size, 15*size), canvas.Friend)
	}
}

func (s *Scene) drawBody(c *canvas.Canvas, b *combat.Body) {
	state, feet := &s.states[b.Self.Slot], s.place(b.Was, b.Pos)
	pose := canvas.Pose{At: feet, Scale: svg * s.statureOf(b.Breed), Mirror: state.left, Tint: canvas.White}
	if !state.great {
		own := spread(state.key)
		pose.Scale *= 0.92 + 0.24*own*own*own // a few stand a head over the rest
		shadeInThrong(&pose, state)
	}
	swing := s.poseStance(&pose, b, state)
	state.gait.bob(&pose, s.now()+spread(state.key+2)*80)
	if since := s.now() - state.hitAt; since < flinchTicks {
		flinch(&pose, state.recoil, since/flinchTicks)
		if !s.Options.NoFlash {
			pose.Flash = max(pose.Flash, state.flash*canvas.Unit(2-2*since/flashTicks))
		}
	}
	g := s.drawDressed(c, b, feet, guise{pose: pose, look: state.look}, state.key, swing)
	state.worn = g.look
	top := g.pose.At.Up(2 - g.look.sprite(state.key).MinY*g.pose.Scale)
	if s.fight.Breeds[b.Breed].Rank == combat.Minion {
		s.drawWounds(c, b, top)
	} else if b.Alive() {
		s.greats = append(s.greats, great{b, top})
	}
}

// poseStance poses a body for what it is doing, and returns the swing of its weapon.
func (s *Scene) poseStance(pose *canvas.Pose, b *combat.Body, state *bodyState) (swing float32) {
	forward := float32(1)
	if state.left {
		forward = -1
	}
	switch {
	case s.drama.act == bossEnters && s.drama.of == b.Self:
		return s.poseEntrance(pose, forward)
	case b.Stance == combat.Rising && !state.ushered:
		t := s.stanceShare(b, float32(combat.RiseTime))
		pose.Scale *= canvas.Overshoot(t*1.6 - 0.6)
		pose.Tint = canvas.Ink.Mix(pose.Tint, canvas.Unit(t*2-1))
		if s.fight.TeamOf(b) == combat.Heroes { // the horde climbs out of the dark, and a friend out of light
			pose.Scale, pose.Tint, pose.Flash = svg*canvas.Overshoot(t*2.5), canvas.White, canvas.Unit(1-t*1.5)
		}
	case b.Stance == combat.WindingUp:
		t := s.stanceShare(b, float32(s.fight.Paced(b, s.fight.KindOf(b).Attacks[b.Attack].WindUp)))
		windUp(pose, t, forward, s.now())
		return -0.4 * canvas.EaseOut(t)
	case b.Stance == combat.Recovering:
		since := s.now() - state.struckAt
		t := canvas.Unit(1 - since/16)
		pose.Squash, pose.Angle = -0.12*t, 0.3*t*forward
		pose.At = pose.At.Add(point(b.Facing).Mul(6 * t))
		return -0.4 + 2.1*canvas.Unit(since/4) - 1.7*canvas.Unit((since-18)/16)
	case b.Stride > 0 && b.Pos != b.Was && b.Flags&(combat.Stunned|combat.Rooted) == 0:
		pace := min(max(b.Stride.Float(), 0.8), 1.6) * 12 / max(s.fight.RadiusOf(b).Float(), 12)
		state.gait.stride(pose, s.fightNow()*max(pace, 0.6)*(0.9+0.2*spread(state.key+4))+spread(state.key+2)*80, forward)
	case s.fight.KindOf(b).Weight != combat.Anchored:
		pose.Squash = 0.02 * canvas.Sin(s.now()/14+spread(state.key+2)*6)
	}
	if b.Stance == combat.Fleeing {
		pose.Tint = pose.Tint.Fade(1 - s.stanceShare(b, float32(combat.FleeTime)))
	}
	return 0
}

// drawWounds shows the health of a hurt body that is sturdy enough for it to matter.
func (s *Scene) drawWounds(c *canvas.Canvas, b *combat.Body, at canvas.Point) {
	kind := s.fight.KindOf(b)
	if kind.Boss || kind.Weight == combat.Medium || kind.Weight == combat.Light || !b.Alive() || s.states[b.Self.Slot].buried > 0.3 {
		return
	}
	if share := float32(b.HP) / float32(s.fight.Stat(b, stat.MaxHP).Whole()); share < 1 {
		bar := canvas.Centred(at, 22, 3)
		c.Box(bar.Inset(-1, -1), 2, canvas.Ink)
		bar.W *= share
		c.Box(bar, 1, canvas.Health)
	}
}
