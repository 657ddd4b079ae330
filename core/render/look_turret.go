package render

import (
	"math"

	"cindercrown/core/canvas"
)

// turretLift is the height of a turret's tower.
const turretLift = 26

// turretMount stands a turret on a tower, over the heads of the crowd. A bar shows its time running out.
func turretMount(c *canvas.Canvas, b bearer) {
	height := turretLift * canvas.EaseOut(b.age/12)
	tower := canvas.Rect{X: b.feet.X - 10, Y: b.feet.Y - height, W: 20, H: height + 2}
	deck := canvas.Centred(b.feet.Up(height), 36, 7)
	c.Stamp(glow, b.middle().Up(height), 0.8, canvas.Friend.Glow(0.7))
	c.Box(tower.Inset(-1.5, -1.5), 3, canvas.Ink)
	c.Gradient(tower, canvas.Hex(0x5a6684), steel)
	c.Box(deck.Inset(-1.5, -1.5), 3, canvas.Ink)
	c.Box(deck, 2, canvas.Hex(0x1c6fc4))
	deck.W *= 1 - b.share()
	c.Box(deck, 2, canvas.Ice)
	b.pose.At = b.pose.At.Up(height)
	b.pose.Scale, b.pose.Flash = b.pose.Scale*1.4, min(b.pose.Flash, 0.25)
	b.pose.Angle *= -0.4 // a recoil, where a creature would lunge
}

func turretBall(c *canvas.Canvas, at canvas.Point, radius float32) {
	c.Stamp(glow, at, radius/14, canvas.Ember.Glow(0.8))
	c.Disc(at, radius+1.2, canvas.Ink)
	c.Disc(at, radius, canvas.Hex(0x5a6684))
	c.Disc(at.Add(canvas.Pt(radius/3, -radius/3)), radius/3, canvas.Cream)
}

// turretHeals shows how far a turret heals, and a beam to the hero who is within that.
func turretHeals(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.animate(q.in(color), 44, onFloor, func(c *canvas.Canvas, q cue, t float32) {
			c.Ring(q.at, q.reach*canvas.EaseOut(t*1.5), 2, q.color.Fade(0.6*(1-t)))
		})
		if q.caster.Sub(q.at).Len() < q.reach {
			s.sparks(q.caster.Up(chest), 4, 2, color)
			s.animate(q.in(color), 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
				c.Fade(q.at.Up(26), q.caster.Up(chest), 6*(1-t), q.color, q.color.Glow(0.5))
			})
		}
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"turret_smoke": func(s *Scene, q cue) {
				at := q.at.Up(chest).Add(canvas.Polar(q.angle, 18))
				s.burst(4, 1, particle{sprite: smoke, at: at, speed: canvas.Polar(q.angle, 1.5), from: 0.1, to: 0.25, tint: dust.Fade(0.8), life: 24})
			},
			"turret_wire": func(s *Scene, q cue) {
				s.animate(q, 21, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to, key := q.at.Up(26), q.end().Up(26), q.key+uint32(t*5)*40
					c.Line(from, to, 10, lightningYellow.Glow(0.2))
					jaggedCored(c, from, to, key, 5, 3.5, lightningYellow, 1.3, canvas.White)
				})
			},
			"turret_lob": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.burst(6, 1.4, particle{sprite: smoke, at: q.at.Up(38 + turretLift), speed: canvas.Pt(0, -1.5), from: 0.12, to: 0.3, tint: dust.Fade(0.8), life: 30})
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					arc := func(t float32) canvas.Point {
						return q.at.Up(36+turretLift).Lerp(q.end(), t).Up(130 * canvas.Sin(t*math.Pi))
					}
					for _, i := range float32s(4) {
						c.Sector(q.end(), 93-70*t, 96-70*t, i*math.Pi/2+t, 0.5, canvas.Gold.Fade(0.8))
						c.Stamp(smoke, arc(canvas.Unit(t-0.04*(i+1))), 0.16-0.025*i, dust.Fade(0.6))
					}
					turretBall(c, arc(t), 9)
				})
			},
			"turret_shellburst": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 22)
				s.explode(q.at, q.reach*0.55, 0)
				for _, i := range float32s(5) {
					s.explode(q.at.Add(canvas.Polar(i*1.257, q.reach*0.66)), q.reach*0.3, 4)
				}
			},
			"turret_mend": turretHeals(canvas.Better),
			"turret_bless": func(s *Scene, q cue) {
				turretHeals(canvas.Gold)(s, q)
				s.shockwave(q.at, 72, canvas.Cream.Glow(1), 20)
			},
			"turret_resurrect": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Gold, 40)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 30)
				s.numbers.say(q.at.Up(62), "Risen", canvas.Gold)
				s.animate(q, 60, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(12) {
						c.Fade(q.at.Up(chest), q.at.Add(canvas.Polar(i*math.Pi/6+t, 170*canvas.EaseOut(t*2))), 14*(1-t), canvas.Gold.Glow(1), canvas.Color{})
					}
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"turret_dart": func(c *canvas.Canvas, f flight) {
				f.draw(c, arrow, svg*0.7, canvas.Gold.Fade(f.opacity))
			},
			"turret_tracer": func(c *canvas.Canvas, f flight) {
				if f.age < 3 {
					c.Sprite(spark, canvas.Pose{At: f.at, Angle: f.angle * 30, Scale: 0.35, Tint: canvas.Gold})
				}
				c.Fade(f.at, f.at.Sub(canvas.Polar(f.angle, min(12*f.age, 44))), 3, canvas.Cream.Fade(f.opacity), canvas.Ember.Glow(0.4))
			},
			"turret_ball": func(c *canvas.Canvas, f flight) { turretBall(c, f.at, 6) },
		},
		statuses: map[string]statusLook{
			"turret_mounted": {behind: turretMount},
			"turret_hot": {behind: func(c *canvas.Canvas, b bearer) {
				turretMount(c, b)
				c.Stamp(glow, b.middle(), 0.3+0.7*b.share(), canvas.Ember.Glow(b.share()))
				b.pose.Tint, b.still = canvas.White.Mix(canvas.Ember, b.share()*b.share()), true
				b.pose.At = b.pose.At.Add(canvas.Pt(canvas.Sin(b.now*2)*(0.4+b.share()), 0))
			}},
			"turret_wired": {behind: turretMount, inFront: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.feet.Up(26), 0.4, lightningYellow.Glow(0.9))
				c.Sprite(spark, canvas.Pose{At: b.feet.Up(26), Angle: b.now / 5, Scale: 0.25, Tint: canvas.White})
			}},
			"turret_shining": {behind: func(c *canvas.Canvas, b bearer) {
				turretMount(c, b)
				c.Fade(b.feet, b.feet.Up(190), 22, canvas.Gold.Glow(0.6), canvas.Color{})
				for _, i := range float32s(8) {
					c.Sector(b.feet, 69, 72, i*math.Pi/4+b.now/60, 0.25, canvas.Gold.Fade(0.7))
				}
				c.Line(b.head(), b.layer.Up(50), 1, canvas.Gold.Fade(0.4))
				c.Stretch(ring, canvas.Centred(b.layer.Up(50), 28, 10), canvas.Gold)
			}},
		},
	})
}
