package render

import (
	"math"

	"cindercrown/core/canvas"
)

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"summons_bite": func(s *Scene, q cue) {
				s.animate(q, 12, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, side := range [...]float32{-1, 1} {
						c.Sector(q.end().Up(chest+side*7*(1-canvas.EaseOut(t*2))), 7, 11, -side*math.Pi/2, 1.1, canvas.Ice.Fade(1-t*t))
					}
				})
			},
			"summons_maul": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) {
						r := q.reach - 9*i
						c.Sector(q.at.Up(chest), r-5*(1-t), r, q.angle, q.half*canvas.EaseOut(t*3), canvas.Ice)
					}
				})
			},
			"summons_cleave": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.sweep(q, canvas.Ice, q.key%2 == 0)
			},
			"summons_stomp": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.stain(crack, q.at, 0.8, 0.9)
				s.shockwave(q.at, q.reach, canvas.Friend.Glow(1), 26)
				s.shockwave(q.at, q.reach*0.7, canvas.Gold.Glow(1), 32)
				s.raiseDust(q.at, 12, q.reach/12, 0.3)
			},
			"summons_prey": func(s *Scene, q cue) {
				s.animate(q, 40, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					r := 44 - 20*canvas.EaseOut(t*2)
					for _, i := range float32s(6) {
						c.Line(q.end().Add(canvas.Polar(i*math.Pi/3, r)), q.end().Add(canvas.Polar((i+1)*math.Pi/3, r)), 3, canvas.Gold.Fade(1-t*t))
					}
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"summons_javelin": func(c *canvas.Canvas, f flight) {
			f.draw(c, streak, 0.35, canvas.Friend.Glow(f.opacity))
			f.draw(c, impaleSpear, 0.16, canvas.White.Fade(f.opacity))
		}},
		statuses: map[string]statusLook{
			"summons_beast": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Scale *= 1.45
				c.Stamp(glow, b.pose.At.Up(24), 0.8, canvas.Friend.Glow(0.5))
			}},
			"summons_giant": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Scale *= 1 + 0.8*canvas.EaseOut(b.age/30)
				b.pose.Angle *= 0.6
				c.Stamp(glow, b.pose.At.Up(44), 1.2, canvas.Friend.Glow(0.4))
			}},
			// Each wasp loops round its place on its own path, so that fifty on one foe are a cloud.
			"summons_wasp": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At = b.pose.At.Add(canvas.Pt(38*canvas.Sin(b.now/11), 26*canvas.Sin(b.now/7.3)-24))
				b.pose.Flash = 0.15
				b.pose.Squash = 0.15 * canvas.Sin(b.now*2)
			}},
		},
	})
}
