package render

import (
	"math"

	"cindercrown/core/canvas"
)

var timeDial = canvas.Named("time_dial")

// timeClock draws a dial with its long hand turned from noon.
func timeClock(c *canvas.Canvas, at canvas.Point, radius, turn float32, color canvas.Color) {
	c.Stamp(timeDial, at, radius/91, color)
	c.Line(at, at.Add(canvas.Polar(turn-math.Pi/2, radius*0.8)), 1+radius/45, color)
	c.Line(at, at.Add(canvas.Polar(turn/12+0.5, radius*0.5)), 1+radius/30, color)
}

func timeStopDial(c *canvas.Canvas, p patch) {
	k := p.strength(8)
	c.Disc(p.at, p.radius*canvas.EaseOut(p.age/14), canvas.Hex(0x3c5078).Fade(0.55*k))
	// The hand strains, and cannot move on; the rim counts the time that is left.
	timeClock(c, p.at, 140, 0.02*canvas.Sin(p.age), canvas.Ice.Fade(0.55*k))
	left := math.Pi * (1 - p.age/p.life)
	c.Sector(p.at, 144, 150, -math.Pi/2-left, left, canvas.White.Fade(k))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"time_ripple": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 20)
				s.animate(q, 32, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					timeClock(c, q.at, q.reach*canvas.EaseOut(t*3), 5*canvas.EaseOut(t), canvas.Gold.Glow(0.9*(1-t*t)))
				})
			},
			"time_backwash": func(s *Scene, q cue) {
				s.animate(q, 34, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) {
						c.Sector(q.at, q.reach-9, q.reach, i*2.09-7*t, 0.7, canvas.Mint.Glow(1-t))
					}
					timeClock(c, q.at, (q.reach-12)*(1-t*t), -12*t, canvas.Mint.Glow(1-t*t))
				})
			},
			"time_stop": func(s *Scene, q cue) { s.shockwave(q.at, q.reach, canvas.White.Glow(1), 22) },
			"time_resume": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 26)
				s.burst(24, 18, particle{sprite: overpowerShard, at: q.at, spin: 4, from: 0.45, to: 0.2, tint: canvas.Ice, hold: 0.6, life: 34})
			},
			"time_rewind": func(s *Scene, q cue) {
				s.teleportTrail(q, canvas.Mint, 22)
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.end().Up(70), 18, canvas.Ink.Fade(0.7*(1-t*t)))
					timeClock(c, q.end().Up(70), 18, -14*t, canvas.Mint.Fade(1-t*t))
				})
			},
			"time_regress": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest), 16, 11, canvas.Better)
				s.animate(q, 44, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Sprite(holeSwirl, canvas.Pose{At: q.at, Angle: -6 * t, Scale: q.reach / 90, Tint: canvas.Better.Glow(0.35 * (1 - t))})
					timeClock(c, q.at, q.reach, -20*t, canvas.Better.Glow(1-t*t))
				})
			},
			"time_squash": func(s *Scene, q cue) {
				s.sparks(q.at, 5, 4, canvas.Better)
				s.shockwave(q.at, 20, canvas.Cream.Glow(1), 12)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"time_turned": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, 0.3, canvas.Ice.Glow(f.opacity))
				c.Stamp(spark, f.at, 0.25, canvas.White.Fade(f.opacity))
			},
		},
		zones: map[string]zoneLook{
			"time_field": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(14)
				c.Disc(p.at, p.radius, canvas.Hex(0xc89838).Fade(0.22*k))
				timeClock(c, p.at, p.radius, 2*math.Pi*p.age/p.life, canvas.Gold.Fade(0.55*k))
			}},
			"time_stop": {floor: timeStopDial},
			// The echo that a rewind would go back to is the largest.
			"time_echo": {floor: func(c *canvas.Canvas, p patch) {
				if p.life-p.age > 15 {
					c.Disc(p.at, 2, canvas.Mint.Fade(0.45))
				} else if p.at.Sub(p.caster).Len() > 20 {
					timeClock(c, p.at, 11, -p.age/3, canvas.Mint.Fade(0.8))
				}
			}},
		},
		statuses: map[string]statusLook{
			"time_slowed": {behind: func(c *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xffd890))
				c.Sector(b.head().Up(5), 0, 5, b.now/30, 2.3, canvas.Gold)
			}},
			"time_stopped": {behind: func(_ *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0x8098c8))
				b.pose.Flash, b.still = 0.6, true
			}},
			"time_hasted": {behind: func(c *canvas.Canvas, b bearer) {
				timeClock(c, b.middle(), 33, b.now/2, canvas.Gold.Glow(0.9))
				for _, i := range float32s(3) {
					c.Sector(b.middle(), 36, 39, b.now/4+i*2.09, 0.5, canvas.Cream.Glow(0.8))
				}
			}},
			"time_cloned": {behind: func(c *canvas.Canvas, b bearer) {
				k := b.strength(10)
				for i, color := range [...]canvas.Color{canvas.Gold, canvas.Ice} {
					way, self := canvas.Polar(b.angle, 44*k*float32(2*i-1)), b.pose
					timeClock(c, b.feet.Add(way), 20*k, b.now/4*float32(2*i-1), color.Glow(0.9))
					self.At, self.Flash, self.Tint = self.At.Add(way), 0.55, color.Fade(0.9*k)
					c.Sprite(b.look.sprite(0), self)
				}
			}},
			"time_whelp": {behind: func(_ *canvas.Canvas, b bearer) {
				young := b.strength(14)
				b.pose.Scale, b.pose.Squash = b.pose.Scale*(1-0.55*young), 0.15*young
				b.pose.At = b.pose.At.Up(5 * young * max(canvas.Sin(b.now/2.5), 0))
			}},
		},
	})
}
