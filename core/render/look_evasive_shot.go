package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	evasiveLog = canvas.Named("evasive_log")
	evasiveFog = canvas.Hex(0x9a94a8)
)

func evasivePuff(s *Scene, q cue) {
	s.burst(8, 3.5, particle{sprite: smoke, at: q.at.Up(chest), from: 0.12, to: 0.28, tint: canvas.Cream.Fade(0.6), life: 22})
}

// evasiveClock is a dial on the floor, whose hand goes round once.
func evasiveClock(c *canvas.Canvas, p patch) {
	strength := p.strength(10)
	radius := p.radius * canvas.EaseOut(p.age/10)
	c.Disc(p.at, radius, canvas.Ice.Fade(0.13*strength))
	c.Ring(p.at, radius, 3, canvas.Ice.Fade(0.8*strength))
	for _, i := range float32s(12) {
		way := canvas.Polar(i*math.Pi/6, radius)
		c.Line(p.at.Add(way.Mul(0.86)), p.at.Add(way.Mul(0.95)), 4, canvas.Ice.Fade(0.7*strength))
	}
	c.Line(p.at, p.at.Add(canvas.Polar(2*math.Pi*p.age/p.life-math.Pi/2, radius*0.8)), 4, canvas.White.Fade(0.6*strength))
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"evasive_arrow":   streakingShot(canvas.Cream, 1.6, 0.45),
			"evasive_shadow":  streakingShot(canvas.Violet, 1.5, 0.45),
			"evasive_counter": streakingShot(canvas.Gold, 2.8, 0.9),
			"evasive_tracer": func(c *canvas.Canvas, f flight) {
				for _, i := range float32s(min(int(f.age/2), 4)) {
					c.Ring(f.at.Sub(canvas.Polar(f.angle, 16+14*i)), 4+2*i, 1.5, canvas.Ice.Fade(0.9-0.2*i))
				}
				f.draw(c, arrow, svg*1.2, canvas.White)
			},
			"evasive_star": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, min(0.04*f.age, 0.3), canvas.Health)
				c.Sprite(spinRazor, canvas.Pose{At: f.at, Angle: f.age * 0.6, Scale: svg * 0.9, Tint: canvas.White})
			},
		},
		cues: map[string]func(*Scene, cue){
			"evasive_puff": evasivePuff,
			"evasive_dodged": func(s *Scene, q cue) {
				s.shockwave(q.at.Up(chest), 40, canvas.Gold, 16)
				s.numbers.say(q.at.Up(56), "Counter", canvas.Gold)
			},
			"evasive_shade": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: glow, at: q.at.Up(chest), from: 0.7, to: 0.6, tint: canvas.Violet.Glow(0.7), hold: 0.8, life: 60})
				s.effects.add(particle{
					sprite: s.heroLook().sprite(0), at: q.at, mirror: !s.hero.left, from: svg, to: svg, tint: canvas.Violet.Shade(0.6).Fade(0.85), hold: 0.8, life: 60,
				})
			},
			"evasive_step": func(s *Scene, q cue) {
				for _, i := range float32s(4) {
					s.effects.add(particle{
						sprite: s.heroLook().sprite(0), at: q.at.Lerp(q.end(), (i+0.5)/5), mirror: s.hero.left,
						from: svg, to: svg, tint: canvas.Violet.Glow(0.6), life: 10 + 4*i,
					})
				}
				s.shockwave(q.end(), 34, canvas.Violet, 16)
			},
			"evasive_backstab": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.cross(q.at, canvas.Violet)
				s.numbers.say(q.at.Up(64), "Backstab", canvas.Cream)
				s.animate(q, 26, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(5) {
						c.Sector(q.at.Up(chest), 130*t*t, 150*canvas.EaseOut(t*3), q.angle+(i-2)*0.26, 0.07, canvas.Violet.Fade(1-t))
					}
				})
			},
			"evasive_log": func(s *Scene, q cue) {
				evasivePuff(s, q)
				s.animate(q, 80, inAir, func(c *canvas.Canvas, q cue, t float32) {
					drop := 1 - canvas.Unit(t*12)
					c.Sprite(evasiveLog, canvas.Pose{At: q.at.Up(30 * drop * drop), Angle: 0.2 * canvas.Sin(t*40) * (1 - t), Scale: svg * 1.5, Tint: canvas.White.Fade(canvas.Unit(8 - 8*t))})
				})
			},
		},
		zones: map[string]zoneLook{
			"evasive_time": {floor: evasiveClock},
			"evasive_smoke": {floor: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(12) {
					out := p.radius * (0.25 + 0.5*spread(p.key+uint32(i))) * canvas.EaseOut(p.age/14)
					c.Sprite(smoke, canvas.Pose{At: p.at.Add(canvas.Polar(i*0.524+p.age/90, out)), Angle: i, Scale: 0.55, Tint: evasiveFog.Fade(0.45 * p.strength(14))})
				}
			}},
		},
		statuses: map[string]statusLook{
			"evasive_roll": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sprite(streak, canvas.Pose{At: b.middle(), Angle: b.angle, Scale: 0.45, Tint: canvas.Cream.Glow(0.8)})
				grappleFlip(b, 2*math.Pi*sideOf(b.angle)*b.share(), 0)
				b.bareHanded = true
			}},
			"evasive_faded": {behind: func(_ *canvas.Canvas, b bearer) { b.pose.Tint = canvas.Violet.Mix(b.pose.Tint, b.share()) }},
			"evasive_vanish": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Tint, b.bareHanded = b.pose.Tint.Fade(0.4), true
				for _, i := range float32s(4) {
					c.Sprite(spinRazor, canvas.Pose{At: b.middle().Add(canvas.Polar(b.age/12+i*math.Pi/2, 28)), Angle: b.age / 3, Scale: svg * 0.6 * b.share(), Tint: canvas.White})
				}
			}},
			"evasive_slowed": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.Tint, b.pose.Flash = canvas.Ice.Shade(0.8), max(b.pose.Flash, 0.4)
			}},
		},
	})
}
