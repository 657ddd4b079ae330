package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	teleportGateSprite = canvas.Named("teleport_gate")
	teleportDoorSprite = canvas.Named("teleport_door")
)

// teleportGhost leaves a fading likeness of the hero.
func (s *Scene) teleportGhost(at canvas.Point, left bool, tint canvas.Color, life float32) {
	s.effects.add(particle{sprite: s.heroLook().sprite(0), at: at, mirror: left, from: svg, to: svg, tint: tint, hold: 0.5, life: life})
}

// teleportTrail strings likenesses of the hero along a cue.
func (s *Scene) teleportTrail(q cue, color canvas.Color, life float32) {
	for _, i := range float32s(4) {
		s.teleportGhost(q.at.Lerp(q.end(), i/4), q.end().X < q.at.X, color.Glow(0.5+0.12*i), life+3*i)
	}
	s.sparks(q.end().Up(chest), 7, 4, color)
}

func teleportGate(c *canvas.Canvas, feet canvas.Point, size, clock float32, color canvas.Color) {
	c.Stretch(glow, canvas.Centred(feet, 200*size, 110*size), color.Glow(0.8))
	c.Sprite(teleportGateSprite, canvas.Pose{At: feet.Up(66 * size), Scale: size, Squash: 0.05 * canvas.Sin(clock/5), Tint: color})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"teleport": func(s *Scene, q cue) { s.teleportTrail(q, canvas.Violet, 12) },
			"teleport_blast": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Violet.Glow(1), 18)
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Sector(q.at, q.reach*canvas.EaseOut(t), q.reach, 0, math.Pi, canvas.Violet.Glow(0.45*(1-t)))
					c.Fade(q.at, q.at.Up(110), 26*(1-t), lilac.Glow(1), canvas.Color{})
				})
			},
			"teleport_stab": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.cross(q.end(), canvas.Health)
				s.sweep(cue{at: q.at, angle: q.angle, reach: 54}, canvas.White, true)
			},
			"teleport_skip": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.animate(q, 36, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					swept := 2 * math.Pi * canvas.EaseOut(t*1.6)
					c.Sector(q.at, 0, q.reach, swept/2-math.Pi/2, swept/2, canvas.Gold.Glow(0.25*(1-t)))
					timeClock(c, q.at, q.reach, swept, canvas.Gold.Fade(1-t*t))
				})
			},
			"teleport_skipped": func(s *Scene, q cue) {
				s.teleportGhost(q.end().Sub(canvas.Polar(q.angle, 18)), q.end().X < q.at.X, canvas.Gold.Fade(0.85), 34)
				s.cross(q.end(), canvas.Gold)
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at.Up(chest), q.end().Up(chest), 5*(1-t), canvas.Color{}, canvas.Cream.Glow(1))
				})
			},
			"teleport_fall": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.stain(crack, q.at, 0.2, 0.6)
				s.shockwave(q.at, 34, canvas.Violet.Glow(0.5), 16)
			},
			"teleport_expel": func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 5, 4, canvas.Ember) },
			"teleport_likeness": func(s *Scene, q cue) {
				s.sweep(q, canvas.Gold, q.key%2 == 0)
			},
		},
		zones: map[string]zoneLook{
			"teleport_gates": {air: func(c *canvas.Canvas, p patch) {
				size := 0.44 * canvas.Overshoot(p.strength(10))
				for _, i := range float32s(6) {
					t := canvas.Fraction(p.age/50 + i/6)
					c.Stamp(spark, p.from.Lerp(p.at, t).Up(22+20*canvas.Sin(t*math.Pi)), size*0.4, canvas.Mint.Mix(canvas.Ember, t).Glow(1))
				}
				teleportGate(c, p.at, size, p.age, canvas.Ember)
				teleportGate(c, p.from, size, p.age+9, canvas.Mint)
			}},
			"teleport_door": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Sprite(holeSwirl, canvas.Pose{At: p.at, Angle: -p.age / 8, Scale: 1.2 * p.strength(12), Tint: canvas.Violet.Glow(0.45)})
				},
				air: func(c *canvas.Canvas, p patch) {
					holeMotes(c, p.at.Up(26), 120, p.age, 12, lilac.Glow(p.strength(10)))
					c.Stamp(teleportDoorSprite, p.at, 0.46*canvas.Overshoot(p.strength(10)), canvas.White)
				},
			},
		},
		statuses: map[string]statusLook{
			"teleport_phased": {behind: func(c *canvas.Canvas, b bearer) {
				c.Ring(b.middle(), 36, 2, lilac.Glow(0.8))
				for _, side := range [...]float32{-1, 1} {
					echo := b.pose
					echo.At.X, echo.Tint = echo.At.X+side*(11+4*canvas.Sin(b.now/3)), canvas.Violet.Mix(canvas.Ice, (side+1)/2).Glow(0.8)
					c.Sprite(b.look.sprite(0), echo)
				}
				b.pose.Tint = lilac.Fade(0.75)
			}},
			"teleport_banished": {behind: func(c *canvas.Canvas, b bearer) {
				const leaving, falling = 12, 20
				if left := b.life - b.age; left < falling {
					b.pose.At, b.pose.Angle = b.pose.At.Up(170*(1-(1-left/falling)*(1-left/falling))), left/4
					c.Fade(b.pose.At.Up(70), b.pose.At, 12, canvas.Color{}, canvas.Violet.Glow(0.7))
					return
				}
				b.pose.Scale, b.pose.Angle = b.pose.Scale*canvas.Unit(1-b.age/leaving), b.age/2
			}},
			"teleport_everywhere": {behind: func(c *canvas.Canvas, b bearer) {
				k := b.strength(10)
				for _, i := range float32s(5) {
					way := canvas.Polar(b.angle+i*2*math.Pi/5, 84*canvas.EaseOut(k))
					c.Line(b.feet.Add(way), b.feet.Add(canvas.Polar(b.angle+(i+2)*2*math.Pi/5, way.Len())), 1.5, canvas.Gold.Glow(0.5*k))
					teleportGate(c, b.feet.Add(way), 0.38*k, b.now+i, canvas.Gold)
					self := b.pose
					self.At, self.Mirror, self.Tint = self.At.Add(way), way.X < 0, canvas.Cream.Fade(0.9*k)
					self.Scale *= 0.85
					c.Sprite(b.look.sprite(0), self)
				}
			}},
		},
	})
}
