package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	overpowerMaul  = canvas.Named("overpower_maul")
	overpowerShard = canvas.Named("overpower_shard")
)

// overpowerRaised is the maul heaved back over the shoulder, and at the last swung.
func overpowerRaised(color canvas.Color) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		t, side := b.share(), sideOf(b.angle)
		swing := canvas.Unit(t*7 - 6)
		angle := -math.Pi/2 + side*(2*swing-0.9*canvas.EaseOut(t))
		size := 0.16 + 0.15*canvas.EaseOut(t*2)
		c.Stamp(glow, b.middle().Add(canvas.Polar(angle, 170*size)), 0.9*t, color.Glow(0.8))
		c.Sprite(overpowerMaul, canvas.Pose{At: b.middle(), Scale: size, Angle: angle, Tint: color.Mix(canvas.White, 0.5)})
		b.pose.Angle += side * (0.5*swing - 0.25*t)
	}}
}

// overpowerImpact leaves the maul in the cracked floor for a moment.
func (s *Scene) overpowerImpact(q cue, color canvas.Color) {
	s.camera.jolt(4)
	s.stain(crack, q.at, q.reach/110, 0.9)
	s.raiseDust(q.at, 8, 4, 0.28)
	s.shockwave(q.at, q.reach, color.Glow(1), 16)
	s.effects.add(particle{
		sprite: overpowerMaul, at: q.at.Sub(canvas.Polar(q.angle, 44)).Up(8), angle: q.angle, from: 0.34, to: 0.3,
		tint: color.Mix(canvas.White, 0.5), hold: 0.6, life: 24,
	})
}

// overpowerSunder is a great shield that cracks, and whose plates fly apart.
func overpowerSunder(c *canvas.Canvas, q cue, t float32) {
	at, apart := q.at.Up(30), canvas.Unit(t*1.6-0.6)
	if apart == 0 {
		meleeLit(c, blockShield, canvas.Pose{At: at, Scale: 0.7 * canvas.Overshoot(t*8), Tint: canvas.White}, canvas.Ember)
		cracks(c, at, 5, 42*canvas.Unit(t*5), q.key, 5, 6, canvas.Ink)
		cracks(c, at, 5, 42*canvas.Unit(t*5), q.key, 5, 2.5, canvas.Ember)
		return
	}
	for _, i := range float32s(7) {
		meleeLit(c, overpowerShard, canvas.Pose{
			At: at.Add(canvas.Polar(i*0.9, 20+70*canvas.EaseOut(apart))), Angle: i*0.9 + apart*3, Scale: 0.7, Tint: canvas.White.Fade(meleeLinger(t)),
		}, canvas.Ember)
	}
}

// overpowerSpiral draws three arms that wind outwards.
func overpowerSpiral(c *canvas.Canvas, at canvas.Point, radius, turn, width float32, color canvas.Color) {
	for _, i := range float32s(9) {
		r := radius * (0.3 + 0.7*i/8)
		c.Sector(at, r-width, r, turn+i*2.4, 0.9, color)
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"overpower": func(s *Scene, q cue) { s.overpowerImpact(q, canvas.Cream) },
			"crushing_blow": func(s *Scene, q cue) {
				s.overpowerImpact(q, canvas.Ember)
				s.burst(14, 7, particle{sprite: streak, at: q.at, from: 0.12, to: 0.28, tint: canvas.Ember.Glow(1), hold: 0.5, life: 22})
			},
			"armor_shatter": func(s *Scene, q cue) {
				s.flare(q.at, 90, canvas.Cream, 20)
				s.overpowerImpact(q, canvas.White)
				s.animate(q, 44, inAir, overpowerSunder)
				s.shockwave(q.at, 168, canvas.Cream.Glow(1), 26)
				s.burst(18, 7, particle{sprite: overpowerShard, at: q.at, spin: 9, from: 0.3, to: 0.18, tint: canvas.White, hold: 0.7, life: 50})
			},
			"stagger_strike": func(s *Scene, q cue) {
				s.overpowerImpact(q, canvas.Ice)
				s.animate(q, 36, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) {
						c.Ring(q.at, 2*q.reach*canvas.EaseOut(t*1.6-i*0.25), 4, canvas.Ice.Fade(1-t*t))
					}
				})
			},
			"time_fracture": func(s *Scene, q cue) {
				s.flare(q.at, q.reach, canvas.Ice, 18)
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 20)
				s.burst(26, 10, particle{sprite: overpowerShard, at: q.at, spin: 6, from: 0.5, to: 0.2, tint: canvas.Ice, flash: 0.6, hold: 0.5, life: 36})
			},
			"concussive_hit": func(s *Scene, q cue) {
				s.overpowerImpact(q, canvas.Violet)
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					overpowerSpiral(c, q.at, 2*q.reach*canvas.EaseOut(t*2), t*6, 4, canvas.Violet.Fade(1-t*t))
				})
			},
			"mind_break": func(s *Scene, q cue) {
				s.flare(q.end().Up(chest), 36, canvas.Violet, 30)
				s.animate(q, 44, inAir, func(c *canvas.Canvas, q cue, t float32) {
					key := q.key + uint32(t*8)
					jaggedCored(c, q.at, q.end().Up(36), key, 8, 7*(1-t), canvas.Violet, 2.5*(1-t), canvas.White)
				})
			},
			"mind_break_pulse": func(s *Scene, q cue) { s.shockwave(q.at.Up(8), q.reach, canvas.Violet.Glow(1), 22) },
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"overpower_shard": func(c *canvas.Canvas, f flight) {
				c.Sprite(streak, canvas.Pose{At: f.at, Scale: 0.3, Angle: f.angle, Tint: canvas.Ember.Glow(f.opacity)})
				c.Sprite(overpowerShard, canvas.Pose{At: f.at, Scale: 0.42, Angle: f.angle, Tint: canvas.White.Fade(f.opacity)})
			},
		},
		zones: map[string]zoneLook{
			"time_fracture": {
				floor: func(c *canvas.Canvas, p patch) {
					r := p.radius * canvas.EaseOut(p.age/10)
					c.Disc(p.at, r, canvas.Ice.Fade(0.14))
					c.Sector(p.at, 0, r, math.Pi*(p.age/p.life-0.5), math.Pi*p.age/p.life, canvas.Ice.Glow(0.18))
					cracks(c, p.at, 5, r, p.key, 9, 2, canvas.White.Fade(0.7))
				},
				air: func(c *canvas.Canvas, p patch) {
					r, turn := p.radius*canvas.EaseOut(p.age/10), 2*math.Pi*p.age/p.life
					c.Ring(p.at, r, 3, canvas.Ice)
					for _, i := range float32s(12) {
						c.Line(p.at.Add(canvas.Polar(i*math.Pi/6, r*0.85)), p.at.Add(canvas.Polar(i*math.Pi/6, r*0.95)), 4, canvas.Ice)
					}
					c.Line(p.at, p.at.Add(canvas.Polar(turn-math.Pi/2, r*0.8)), 3, canvas.White.Fade(0.8))
					c.Line(p.at, p.at.Add(canvas.Polar(turn/12, r*0.5)), 5, canvas.White.Fade(0.8))
				},
			},
		},
		statuses: map[string]statusLook{
			"overpower":     overpowerRaised(canvas.Cream),
			"crushing_blow": overpowerRaised(canvas.Ember),
			"armor_shatter": {behind: overpowerRaised(canvas.White).behind, inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(6) {
					angle := i*math.Pi/3 + b.age/6
					at := b.middle().Add(canvas.Polar(angle, 76-34*b.share()))
					meleeLit(c, overpowerShard, canvas.Pose{At: at, Angle: angle, Scale: 0.36, Tint: canvas.White}, canvas.Ember)
				}
			}},
			"stagger_strike": overpowerRaised(canvas.Ice),
			"concussive_hit": overpowerRaised(canvas.Violet),
			"overpower_broken": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2) {
					c.Sprite(overpowerShard, canvas.Pose{At: b.head().Add(canvas.Pt(i*10-5, -2)), Scale: 0.2, Angle: 1.9 - 0.7*i, Tint: canvas.White})
				}
			}},
			"overpower_shattered": {inFront: func(c *canvas.Canvas, b bearer) {
				from, to := b.middle().Add(canvas.Pt(-7, -b.height/3)), b.middle().Add(canvas.Pt(6, b.height/3))
				jaggedCored(c, from, to, 3, 7, 4, canvas.Ink, 2, canvas.Ember)
			}},
			"overpower_stagger": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Angle += 0.35 * canvas.Sin(b.now/9)
				c.Stretch(ring, canvas.Centred(b.feet, 32, 13), canvas.Ice.Fade(0.7))
			}},
			"overpower_slowed": {behind: func(c *canvas.Canvas, b bearer) {
				echo := b.pose
				b.pose.Tint, b.still = b.pose.Tint.Mix(canvas.Hex(0x90b8ff), 0.8), true
				echo.At, echo.Tint = echo.At.Add(b.feet.Sub(b.layer).AtMost(9)), canvas.Ice.Glow(0.5)
				c.Sprite(b.look.sprite(0), echo)
			}},
			"overpower_thrall": {
				behind: func(c *canvas.Canvas, b bearer) {
					b.pose.Scale *= 1 + 0.35*canvas.Overshoot(b.age/14)
					b.pose.Tint = b.pose.Tint.Mix(canvas.Hex(0xb090ff), 0.8)
					c.Stamp(glow, b.middle(), 0.8, canvas.Violet.Glow(0.8))
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					overpowerSpiral(c, b.head().Up(6), 11, b.now/6, 1.5, canvas.Friend.Mix(canvas.White, 0.4))
				},
			},
		},
	})
}
