package render

import (
	"cmp"
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

const (
	swingTicks = 10
	aimTicks   = 45 // how long the hero keeps facing the last target
)

// heroPose is what the scene remembers about the hero.
type heroPose struct {
	attackAt  [combat.Slots]float32
	backhands [combat.Slots]bool
	backhand  bool // of the last swing of either hand
	trailAt   float32
	blockedAt float32
	bow       float32 // the angle at which it is held
	left      bool
	spent     bool
	hurtAt    float32
	diedAt    float32

	beset  float32 // how hemmed in by foes, telegraphs and shots, from 0 to 1
	drawn  guise   // in this frame
	heaped float32 // the square pixels of statuses drawn in front of it
}

// attack starts a weapon's motion. A swing is let finish, or a very fast sword would never be seen to move.
func (h *heroPose) attack(slot combat.Slot, tick float32) {
	if slot == combat.Ranged {
		h.attackAt[slot] = tick
	} else if h.attackAt[slot] == 0 || tick-h.attackAt[slot] >= swingTicks/2 {
		h.attackAt[slot], h.backhands[slot] = tick, !h.backhands[slot]
		h.backhand = h.backhands[slot]
	}
}

// progress is how far a weapon is through its motion: 1 at rest.
func (h *heroPose) progress(slot combat.Slot, now float32) float32 {
	if h.attackAt[slot] == 0 {
		return 1
	}
	return canvas.Unit((now - h.attackAt[slot]) / swingTicks)
}

// mayTrail reports whether a weapon's trail is drawn. A very fast one would leave no room for any other show.
func (h *heroPose) mayTrail(tick float32) bool {
	const gap, atOnce = 3, 3
	if h.trailAt > tick+gap*(atOnce-1) {
		return false
	}
	h.trailAt = max(h.trailAt, tick) + gap
	return true
}

// forward is 1 for a hero who faces right, and −1 for one who faces left.
func (h *heroPose) forward() float32 {
	if h.left {
		return -1
	}
	return 1
}

func (s *Scene) heroLook() *creature {
	return creatureOf(cmp.Or(s.Options.Look, s.fight.KindOf(s.fight.HeroBody()).Look))
}

// followHero turns the hero and their weapons, and leaves what a move leaves behind.
func (s *Scene) followHero() {
	f, h := s.fight, &s.hero
	b := f.HeroBody()
	aim := point(b.Facing)
	if at := h.attackAt[combat.Ranged]; at > 0 && s.tick-at < aimTicks && !f.Rolling() {
		aim = point(f.Hero.Arms[combat.Ranged].Aim)
	}
	if max(aim.X, -aim.X) > 0.15 {
		h.left = aim.X < 0
	}
	h.bow += float32(math.Remainder(float64(aim.Angle()-h.bow), 2*math.Pi)) * 0.45

	if f.Hero.Spent && !h.spent {
		s.numbers.add(number{at: point(b.Pos).Up(62), kind: word, word: "Worn out", color: canvas.Worse})
		s.shockwave(point(b.Pos).Up(chest), 40, canvas.Worse.Glow(1), 20)
	}
	h.spent = f.Hero.Spent

	switch tick := int(s.tick); {
	case f.Rolling() && tick%5 == 0:
		pose := s.heroBodyPose(point(b.Pos))
		s.effects.add(particle{
			sprite: s.heroLook().sprite(0), at: pose.At, angle: pose.Angle, mirror: pose.Mirror,
			from: svg, to: svg, tint: canvas.Friend.Glow(0.55), life: 14,
		})
	case !f.Hero.Move.IsZero() && tick%13 == 0:
		s.effects.add(particle{
			sprite: smoke, at: point(b.Pos).Up(1), speed: point(f.Hero.Move).Mul(-0.3).Up(0.15),
			from: 0.05, to: 0.12, tint: dust.Fade(0.4), life: 20,
		})
	}
}

func (s *Scene) drawHeroLight(c *canvas.Canvas) {
	b := s.fight.HeroBody()
	c.Stretch(glow, canvas.Centred(s.place(b.Was, b.Pos), 400, 360), canvas.Hex(0xffc890).Glow(0.26))
}

func (s *Scene) heroBodyPose(feet canvas.Point) canvas.Pose {
	f, h := s.fight, &s.hero
	pose := canvas.Pose{At: feet, Scale: svg, Mirror: h.left, Tint: canvas.White}
	forward := h.forward()
	switch {
	case !f.HeroBody().Alive():
		t := canvas.Unit((s.now() - h.diedAt) / 30)
		pose.Angle = -forward * canvas.EaseOut(t) * math.Pi / 2
		pose.At, pose.Tint = feet.Up(14*canvas.Sin(t*math.Pi)+4*t), canvas.White.Shade(1-0.3*t)
	case f.Rolling():
		// One spin, about the middle of the body and not its feet.
		const middle = 18
		t := canvas.Unit(1 - (float32(f.Hero.RollUntil)-s.fightNow())/float32(combat.RollTime))
		pose.Angle, pose.Scale = forward*t*2*math.Pi, svg*(1-0.15*canvas.Sin(t*math.Pi))
		pose.At = feet.Up(middle).Add(canvas.Polar(pose.Angle+math.Pi/2, middle))
	case !f.Hero.Move.IsZero():
		marching.stride(&pose, s.fightNow()*1.6, forward)
		pose.Angle += 0.07 * point(f.Hero.Move).X
	default:
		pose.Squash = 0.02 * canvas.Sin(s.now()/14)
	}
	if s.hurtLately(flinchTicks) {
		flinch(&pose, canvas.Pt(-5*forward, 0), (s.now()-h.hurtAt)/flinchTicks)
	}
	return pose
}

func (s *Scene) drawHero(c *canvas.Canvas) {
	f := s.fight
	b := f.HeroBody()
	feet := s.place(b.Was, b.Pos)
	c.Stamp(shadow, feet, svg*1.4, canvas.White)
	s.drawClearing(c, feet)
	pose := s.heroBodyPose(feet.Up(s.heroLift()))
	if b.Alive() {
		c.Stretch(ring, canvas.Centred(feet, 38, 17), canvas.Ice.Fade(0.9))
		if s.hurtLately(flashTicks) && !s.Options.NoFlash {
			pose.Flash = 1
		}
	}
	g := s.drawDressed(c, b, feet, guise{pose: pose, look: s.heroLook()}, 0, 0)
	s.Options.Regalia.DrawCrown(c, g.look.sprite(0), g.pose, s.now())
	if !b.Alive() || f.Rolling() || g.bareHanded {
		return
	}
	// The weapons go with a hero whom a status has lifted.
	hands := feet.Up(s.heroLift()).Add(g.pose.At.Sub(pose.At))
	s.drawShield(c, hands)
	if b.Flags&combat.NoMelee == 0 {
		s.drawMelee(c, hands, combat.Melee)
		s.drawMelee(c, hands, combat.OffHand)
	}
	if b.Flags&combat.NoRanged == 0 {
		s.drawRanged(c, hands)
	}
}

func (s *Scene) hurtLately(ticks float32) bool {
	return s.hero.hurtAt > 0 && s.now()-s.hero.hurtAt < ticks
}

// rimColor is the hero's outline: red for as long as a hit protects from the next.
func (s *Scene) rimColor() canvas.Color {
	if s.hurtLately(float32(combat.HeroGrace)) {
		return canvas.Health
	}
	return canvas.White
}
