package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	enrageWraith = canvas.Named("enrage_wraith")
	enrageWing   = canvas.Named("enrage_wing")
)

// enrageFlames burns behind the hero.
func enrageFlames(c *canvas.Canvas, b bearer, size float32, tint canvas.Color) {
	for _, i := range float32s(5) {
		off := i - 2
		c.Sprite(flame, canvas.Pose{
			At: b.pose.At.Add(canvas.Pt(off*7, -6-6*(2-max(off, -off)))), Angle: off * 0.26,
			Scale: size * (1 + 0.18*canvas.Sin(b.now/3+i*2.4)), Tint: tint,
		})
	}
}

// enrageWhirl races streaks round the hero, each behind a blade if there is one.
func enrageWhirl(c *canvas.Canvas, b bearer, n int, radius float32, blade *canvas.Sprite) {
	for _, i := range float32s(n) {
		angle := b.now/5 + i*2*math.Pi/float32(n)
		c.Sector(b.middle(), radius-3, radius+3, angle-0.3, 0.3, canvas.Gold)
		c.Sector(b.middle(), radius-1, radius+1, angle-0.6, 0.6, canvas.Cream)
		if blade != nil {
			c.Sprite(blade, canvas.Pose{At: b.middle().Add(canvas.Polar(angle, radius-12)), Angle: angle, Scale: svg, Tint: canvas.White})
		}
	}
}

func enrageWings(c *canvas.Canvas, b bearer, size float32) {
	mirroredPair(c, enrageWing, canvas.Pose{At: b.middle(), Scale: size * canvas.Overshoot(b.age/12), Angle: 0.2 * canvas.Sin(b.now/6), Tint: canvas.White})
}

// enrageThorns is a barbed ring, which swells while pain is stored.
func enrageThorns(c *canvas.Canvas, b bearer) {
	r, color := float32(32), canvas.Violet
	if b.stored > 0 {
		r, color = 38, canvas.Health
	}
	c.Ring(b.middle(), r, 2, color)
	for _, i := range float32s(9) {
		angle := i*0.698 - b.now/25
		c.Line(b.middle().Add(canvas.Polar(angle, r-2)), b.middle().Add(canvas.Polar(angle+0.2, r+7)), 2.5, color)
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"enrage": func(s *Scene, q cue) {
				s.shockwave(q.at, 46, canvas.Health.Glow(1), 16)
				s.burst(8, 4, particle{sprite: flame, at: q.at.Up(chest), from: 0.3, to: 0.1, tint: canvas.White, life: 20})
			},
			"enrage_wish": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, 120, canvas.Health, 30)
				s.shockwave(q.at, 170, canvas.Cream.Glow(0.6), 24)
				s.numbers.say(q.at.Up(70), "Death Wish", canvas.Worse)
			},
			"enrage_cut": func(s *Scene, q cue) {
				q.angle += s.random(-0.6, 0.6)
				q.reach *= s.random(0.7, 1.05)
				s.sweep(q, canvas.Gold.Mix(canvas.White, s.random(0, 0.6)).Glow(0.8), q.key%2 == 0)
			},
			"enrage_payback": func(s *Scene, q cue) {
				s.cross(q.at, canvas.Health)
				s.shockwave(q.at, q.reach, canvas.Violet.Glow(1), 16)
				s.sparks(q.at.Up(chest), 8, 5, canvas.Health)
			},
			"enrage_reckoning": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Health, 24)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 26)
				s.stain(scorch, q.at, 0.8, 0.6)
				s.animate(q, 32, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(8) {
						angle := i * math.Pi / 4
						at := q.at.Add(canvas.Polar(angle, 20+(q.reach-80)*canvas.EaseOut(t)))
						c.Sprite(enrageWraith, canvas.Pose{At: at, Angle: angle + math.Pi/2, Scale: 0.2 + 0.15*t, Tint: canvas.White.Fade(1 - t*t)})
					}
				})
			},
		},
		statuses: map[string]statusLook{
			"enrage": {behind: func(c *canvas.Canvas, b bearer) { enrageFlames(c, b, 0.55, canvas.White) }},
			"enrage_blood": {behind: func(c *canvas.Canvas, b bearer) {
				enrageFlames(c, b, 0.6, canvas.Hex(0xe02030))
				b.pose.Tint = b.pose.Tint.Mix(canvas.Health, 0.35)
			}},
			"enrage_doomed": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 1.4, canvas.Cream.Glow(0.6))
				enrageWings(c, b, 0.34)
			}},
			"enrage_wounds": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(int(b.stacks)) {
					at := b.middle().Add(canvas.Polar(i*2*math.Pi/b.stacks+b.now/14, 32))
					c.Disc(at, 4.5, canvas.Ink)
					c.Disc(at, 3.3, canvas.Health)
					c.Line(at, at.Up(5), 2, canvas.Health)
				}
			}},
			"enrage_wish": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 1.5, canvas.Health.Glow(0.7))
				c.Sector(b.middle(), 54, 58, -math.Pi/2, math.Pi*(1-b.share()), canvas.Cream)
				enrageWings(c, b, 0.5)
			}},
			"enrage_frenzy": {behind: func(c *canvas.Canvas, b bearer) { enrageWhirl(c, b, 3, 34, nil) }},
			"enrage_flurry": {behind: func(c *canvas.Canvas, b bearer) { enrageWhirl(c, b, 5, 42, weaponSword) }},
			"enrage_pain": {behind: func(c *canvas.Canvas, b bearer) {
				enrageFlames(c, b, 0.45, canvas.White)
				enrageThorns(c, b)
			}},
			"enrage_vengeance": {behind: func(c *canvas.Canvas, b bearer) {
				size := (0.5 + 0.2*b.share()) * canvas.EaseOut(b.age/14)
				c.Sprite(enrageWraith, canvas.Pose{At: b.pose.At.Up(6), Scale: size, Squash: 0.04 * canvas.Sin(b.now/5), Tint: canvas.White.Fade(0.85)})
				enrageThorns(c, b)
			}},
			"enrage_ledger": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sector(b.feet, 23, 27, math.Pi/2, math.Pi*canvas.Unit(b.stored*2), canvas.Health.Fade(0.9))
			}},
		},
	})
}
