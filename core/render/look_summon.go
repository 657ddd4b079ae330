package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	conjurePhantom = canvas.Named("ally_phantom")
	conjureBones   = canvas.Named("decal_bones")
)

// conjureCircle opens a summoning circle for as long as a body takes to rise.
func (s *Scene) conjureCircle(q cue, color canvas.Color) {
	s.animate(q.in(color), 50, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		c.Sprite(curseSigil, canvas.Pose{At: q.at, Angle: 2 * t, Scale: q.reach / 80 * canvas.Overshoot(t*4), Tint: q.color.Glow(1 - t*t*t)})
		c.Fade(q.at, q.at.Up(q.reach*2), q.reach, q.color.Glow(0.5*canvas.Sin(t*math.Pi)), canvas.Color{})
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"conjure_circle": func(s *Scene, q cue) { s.conjureCircle(q, canvas.Friend) },
			"conjure_claw":   func(s *Scene, q cue) { s.sweep(q, canvas.Ice, q.key%2 == 0) },
			"conjure_graves": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.conjureCircle(q, canvas.Mint)
				for _, i := range float32s(6) {
					s.stain(conjureBones, q.at.Add(canvas.Polar(i*math.Pi/3, q.reach)), svg, 0.8)
				}
			},
			"conjure_slam": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(0.9), 16)
				s.rubble(q, 5, canvas.White)
			},
			"conjure_stomp": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.stain(crack, q.at, q.reach/150, 0.7)
				s.shockwave(q.at, q.reach, canvas.Friend.Glow(1), 24)
				s.shockwave(q.at, q.reach, canvas.White.Glow(1), 14)
				s.rubble(q, 14, canvas.White)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"conjure_boulder": func(c *canvas.Canvas, f flight) {
				c.Stamp(shadow, f.at.Up(-chest), 0.6, canvas.White)
				c.Sprite(slamRock, canvas.Pose{At: f.at, Angle: f.age / 5, Scale: 0.7, Tint: canvas.Hex(0xc8e0ff)})
			},
			"conjure_wisp": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.4, canvas.Friend.Glow(f.opacity))
				c.Sprite(executeSoul, canvas.Pose{At: f.at, Angle: f.angle + math.Pi/2, Scale: 0.24, Tint: canvas.Ice.Fade(f.opacity)})
			},
			"conjure_rider": func(c *canvas.Canvas, f flight) {
				k, way, gallop := canvas.Unit(min(f.age, 90-f.age)/10), canvas.Polar(f.angle, 1), canvas.Sin(f.age/2.5)
				c.Fade(f.at.Sub(way.Mul(70)), f.at, 22, canvas.Color{}, canvas.Friend.Glow(0.45*k))
				c.Sprite(conjurePhantom, canvas.Pose{
					At: f.at.Up(2*gallop - chest), Angle: 0.08 * gallop, Mirror: way.X < 0, Scale: 0.3, Tint: canvas.White.Fade(0.8 * k),
				})
			},
		},
		statuses: map[string]statusLook{
			// The imp hovers over the heads of the crowd that it draws.
			"conjure_winged": {behind: func(c *canvas.Canvas, b bearer) {
				c.Ring(b.feet, 13, 2.5, canvas.Friend)
				b.pose.At, b.pose.Scale = b.pose.At.Up((24+4*canvas.Sin(b.now/5))*canvas.EaseOut(b.age/30)), b.pose.Scale*1.6
				c.Stamp(glow, b.pose.At.Up(26), 0.9, canvas.Friend.Glow(0.7))
			}},
			"conjure_towering": {behind: func(_ *canvas.Canvas, b bearer) { b.pose.Scale *= 1.9 }},
			"conjure_ethereal": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Tint, b.still = b.feet.Up(10+3*canvas.Sin(b.now/10)), b.pose.Tint.Fade(0.85), true
				c.Stamp(glow, b.middle(), 0.7, canvas.Friend.Glow(0.6*b.pose.Tint.A))
			}},
			"conjure_lich": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sprite(curseSigil, canvas.Pose{At: b.feet, Angle: b.now / 40, Scale: 0.3, Tint: canvas.Mint.Glow(0.7)})
			}},
		},
	})
}
