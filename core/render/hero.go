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
	attackAt [combat.Slots]float32
	backhand bool
	bow      float32 // the angle at which it is held
	left     bool
	spent    bool
	hurtAt   float32
	diedAt   float32
}

func (s *Scene) heroLook() *creature {
	return creatureOf(cmp.Or(s.Options.Look, s.fight.KindOf(s.fight.HeroBody()).Look))
}

// trail turns the hero and their weapons, and leaves what a move leaves behind.
func (s *Scene) trail() {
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
	forward := float32(1)
	if h.left {
		forward = -1
	}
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
		walk(&pose, s.fightNow()*1.6)
	default:
		pose.Squash = 0.02 * canvas.Sin(s.now()/14)
	}
	return pose
}

func (s *Scene) drawHero(c *canvas.Canvas) {
	f := s.fight
	b := f.HeroBody()
	feet := s.place(b.Was, b.Pos)
	c.Stamp(shadow, feet, svg*1.4, canvas.White)
	pose := s.heroBodyPose(feet)
	if b.Alive() {
		c.Stretch(ring, canvas.Centred(feet, 38, 17), canvas.Ice.Fade(0.9))
		if s.hurtLately(flashTicks) && !s.Options.NoFlash {
			pose.Flash = 1
		}
	}
	g := s.drawDressed(c, b, feet, guise{pose: pose, look: s.heroLook()}, 0, 0)
	if !b.Alive() || f.Rolling() {
		return
	}
	// The weapons go with a hero whom a status has lifted.
	hands := feet.Add(g.pose.At.Sub(pose.At))
	if b.Flags&combat.NoMelee == 0 && !g.bareHanded {
		s.drawSword(c, hands)
	}
	if b.Flags&combat.NoRanged == 0 && !g.bareHanded {
		s.drawBow(c, hands)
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

// drawAim shows what the ability being aimed would cover.
func (s *Scene) drawAim(c *canvas.Canvas) {
	fill, edge := canvas.Friend.Fade(0.22), canvas.Ice.Fade(0.9)
	for _, a := range s.Aim {
		at, reach, angle := point(a.At), a.Reach.Float(), point(a.Dir).Angle()
		if a.Width > 0 {
			end := at.Add(canvas.Polar(angle, reach))
			c.Fade(at, end, max(a.Width.Float(), 6), fill, canvas.Friend.Fade(0.45))
			for _, side := range [...]float32{-2.5, 2.5} {
				c.Line(end, end.Add(canvas.Polar(angle+side, 12)), 2.5, edge)
			}
			continue
		}
		_, half := sectorOf(&a)
		c.Sector(at, 0, reach, angle, half, fill)
		c.Sector(at, reach-2, reach, angle, half, edge)
	}
}

func (s *Scene) drawBow(c *canvas.Canvas, feet canvas.Point) {
	if w := s.fight.Weapon(combat.Ranged); w != nil {
		kick := canvas.Unit(1 - (s.now()-s.hero.attackAt[combat.Ranged])/8)
		reach := canvas.Polar(s.hero.bow, 19-4*kick)
		reach.Y *= 0.7
		c.Sprite(canvas.Named(w.Look), canvas.Pose{
			At: feet.Up(chest).Add(reach), Scale: svg, Angle: s.hero.bow, Squash: 0.2 * kick, Tint: canvas.White,
		})
	}
}

// drawSword hangs the sword behind the hero, and sweeps it through each swing.
func (s *Scene) drawSword(c *canvas.Canvas, feet canvas.Point) {
	w, h := s.fight.Weapon(combat.Melee), &s.hero
	if w == nil {
		return
	}
	angle, at := float32(2.25), feet.Add(canvas.Pt(-13, -15+canvas.Sin(s.now()/12)))
	if h.left {
		angle, at.X = math.Pi-angle, feet.X+13
	}
	if since := s.now() - h.attackAt[combat.Melee]; h.attackAt[combat.Melee] > 0 && since < swingTicks {
		sweep := 2.6 * (canvas.EaseOut(since/swingTicks) - 0.5)
		if h.backhand {
			sweep = -sweep
		}
		angle = point(s.fight.Hero.Arms[combat.Melee].Aim).Angle() + sweep
		at = feet.Up(chest).Add(canvas.Polar(angle, 14))
	}
	c.Sprite(canvas.Named(w.Look), canvas.Pose{At: at, Scale: svg * 0.9, Angle: angle, Tint: canvas.White})
}
