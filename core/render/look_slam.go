package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	slamRock    = canvas.Named("slam_rock")
	slamSpike   = canvas.Named("slam_spike")
	slamCrater  = canvas.Named("slam_crater")
	slamLava    = canvas.Named("slam_lava")
	slamVolcano = canvas.Named("slam_volcano")

	slamSand = canvas.Hex(0xe8c890)
)

// slamPitRadius is that of the crater's sprite and the lava's, in SVG units.
const slamPitRadius = 113

// slamImpact is the ground giving way under a blow.
func (s *Scene) slamImpact(q cue, color canvas.Color) {
	s.camera.jolt(q.reach / 24)
	s.shockwave(q.at, q.reach, color.Glow(0.9), 16)
	s.rubble(q, int(q.reach/8), canvas.White)
	s.raiseDust(q.at, 8, q.reach/11, 0.3)
	s.animate(q, 44, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		c.Disc(q.at, q.reach*0.4, canvas.Ink.Fade(0.45*(1-t)))
		cracks(c, q.at, 7, q.reach*0.9*canvas.EaseOut(t*8), q.key, 5, 4*(1-t), canvas.Ink)
	})
}

// slamFireball draws a flame that flies along an angle.
func slamFireball(c *canvas.Canvas, at canvas.Point, angle, size float32) {
	c.Stamp(glow, at, size*0.9, canvas.Ember.Glow(0.7))
	c.Sprite(flame, canvas.Pose{At: at.Add(canvas.Polar(angle, 20*size)), Angle: angle - math.Pi/2, Scale: size, Tint: canvas.White})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"slam_pound": func(s *Scene, q cue) { s.slamImpact(q, canvas.Cream) },
			"slam_landing": func(s *Scene, q cue) {
				s.slamImpact(q, canvas.Gold)
				s.burst(12, 8, particle{sprite: streak, at: q.at, from: 0.15, to: 0.3, tint: canvas.Cream.Glow(1), hold: 0.4, life: 16})
			},
			"slam_tectonic": func(s *Scene, _ cue) { s.camera.jolt(maxShake) },
			"slam_eruption": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.explode(q.at.Up(20), q.reach*0.7, 0)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 20)
				s.animate(q, 44, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(16) {
						u := canvas.Unit(t*1.6 - i*0.04)
						at := q.at.Add(canvas.Pt((spread(q.key+uint32(i))-0.5)*80*u, -30-130*canvas.EaseOut(u)))
						c.Stamp(flame, at, 0.9*canvas.Sin(u*math.Pi), canvas.White)
					}
				})
			},
			"slam_meteor": func(s *Scene, q cue) {
				s.slamImpact(q, canvas.Ember)
				s.flare(q.at, q.reach, canvas.Ember, 18)
				s.explode(q.at, q.reach*0.45, 0)
				s.animate(q, 100, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(slamCrater, q.at, q.reach*0.5/slamPitRadius, canvas.White.Fade(canvas.Unit(3-3*t)))
				})
				s.animate(q, 32, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(30) {
						at := q.at.Add(canvas.Polar(i*math.Pi/15, q.reach*canvas.EaseOut(t*1.2)))
						c.Stamp(flame, at, (0.5+0.3*spread(q.key+uint32(i)))*min(1, 3-3*t), canvas.White)
					}
				})
			},
		},
		zones: map[string]zoneLook{
			"slam_wave": {floor: func(c *canvas.Canvas, p patch) {
				fade := p.fading(6)
				c.Ring(p.at, p.radius, 22, slamSand.Fade(0.2*fade))
				c.Ring(p.at, p.radius, 7, slamSand.Fade(0.9*fade))
				for _, i := range float32s(20) {
					c.Stamp(smoke, p.at.Add(canvas.Polar(i*math.Pi/10, p.radius-6)), 0.14+0.12*spread(p.key+uint32(i)), slamSand.Fade(0.7*fade))
				}
			}},
			"slam_ridge": {floor: func(c *canvas.Canvas, p patch) {
				fade := p.fading(5)
				c.Ring(p.at, p.radius+3, 16, canvas.Ink.Fade(0.5*fade))
				c.Ring(p.at, p.radius+3, 4, canvas.Gold.Fade(fade))
				for _, i := range float32s(min(int(p.radius/5), 28)) {
					r := spread(p.key + uint32(i))
					out := canvas.Polar(i*2.39996, 1)
					c.Sprite(slamSpike, canvas.Pose{
						At: p.at.Add(out.Mul(p.radius - 5)), Angle: 0.35 * out.X, Mirror: r > 0.5, Scale: (0.24 + 0.06*r + 0.04*canvas.Sin(p.age/2+i)) * fade, Tint: canvas.White,
					})
				}
			}},
			"slam_crater": {floor: func(c *canvas.Canvas, p patch) {
				fade := p.strength(8)
				c.Sprite(slamCrater, canvas.Pose{At: p.at, Angle: spread(p.key) * 6, Scale: p.radius / slamPitRadius, Tint: canvas.White.Fade(fade)})
				c.Stamp(glow, p.at, p.radius/40, canvas.Ember.Glow(0.4*fade*(1-canvas.Fraction(p.age/30))))
				for _, i := range float32s(11) {
					r := spread(p.key + uint32(i))
					c.Sprite(slamRock, canvas.Pose{At: p.at.Add(canvas.Polar(i*0.571+r*0.3, p.radius-4)), Angle: i, Scale: (0.14 + 0.1*r) * fade, Tint: canvas.White})
				}
			}},
			"slam_volcano": {floor: func(c *canvas.Canvas, p patch) {
				t := p.share()
				c.Stamp(slamCrater, p.at, p.radius/slamPitRadius, canvas.White.Fade(canvas.Unit(p.age/6)))
				c.Stamp(glow, p.at, p.radius/32, canvas.Ember.Glow(t))
				c.Sprite(slamVolcano, canvas.Pose{
					At: p.at.Add(canvas.Pt(2*t*canvas.Sin(p.age*2), 12)), Scale: 0.6 * canvas.EaseOut(t*1.5), Squash: 0.05 * t * canvas.Sin(p.age), Tint: canvas.White,
				})
			}},
			"slam_lava": {floor: func(c *canvas.Canvas, p patch) {
				fade := p.strength(14)
				c.Sprite(slamLava, canvas.Pose{At: p.at, Angle: spread(p.key) * 6, Scale: p.radius / slamPitRadius, Tint: canvas.White.Shade(0.85 + 0.08*canvas.Sin(p.age/9)).Fade(fade)})
				c.Stamp(slamVolcano, p.at.Up(-12), 0.6*(1-0.5*p.age/p.life)*p.fading(14), canvas.White)
				for _, i := range float32s(7) {
					t := canvas.Fraction(p.age/40 + i/7)
					c.Stamp(flame, p.at.Add(canvas.Polar(i*2.4, p.radius*(0.55+0.05*i))), 0.3*fade*canvas.Sin(t*math.Pi), canvas.White)
				}
			}},
			"slam_bomb": {air: func(c *canvas.Canvas, p patch) {
				const thrown, height = 120, 90
				t, way := p.age/p.life, canvas.Polar(p.angle, thrown)
				at := p.at.Sub(way.Mul(1 - t)).Up(50*(1-t) + 4*height*t*(1-t))
				slamFireball(c, at, way.Up(4*height*(1-2*t)-50).Angle(), 0.5)
				c.Sprite(slamRock, canvas.Pose{At: at, Angle: 6 * t, Scale: 0.24, Tint: canvas.Hex(0x906050)})
			}},
			"slam_target": {floor: func(c *canvas.Canvas, p patch) {
				const blast = 168
				t := p.share()
				c.Disc(p.at, blast*t*t, canvas.Ember.Glow(0.16))
				for _, i := range float32s(8) {
					c.Sector(p.at, blast-3, blast, i*math.Pi/4+t, 0.26, canvas.Gold.Fade(0.8*t))
				}
			}},
		},
		statuses: map[string]statusLook{
			"slam_impaled": {behind: func(c *canvas.Canvas, b bearer) {
				up := canvas.Overshoot(b.age/6) * b.fading(6)
				c.Stamp(slamSpike, b.feet, 0.36*up, canvas.White)
				b.pose.At, b.pose.Angle = b.pose.At.Up(24*up), 0.4*up
			}},
			"slam_leap": {behind: func(c *canvas.Canvas, b bearer) {
				t := b.share()
				b.pose.At, b.pose.Squash = b.feet.Up(56*canvas.Sin(t*math.Pi)), -0.12
				way := canvas.Polar(b.angle, 1).Up(1.2 * canvas.Sin((t+0.5)*math.Pi))
				c.Fade(b.middle(), b.middle().Sub(way.Mul(44)), 18, canvas.Cream.Glow(0.6), canvas.Color{})
			}},
			"slam_meteor": {behind: func(c *canvas.Canvas, b bearer) {
				t := b.share()
				fall := canvas.Unit(t*4 - 3)
				b.pose.At, b.pose.Squash = b.feet.Up(105*canvas.EaseOut(t*2)*(1-fall*fall)), -0.15*fall
				heat := canvas.EaseOut(t * 1.6)
				slamFireball(c, b.middle(), math.Pi/2-0.4*canvas.Polar(b.angle, 1).X, (1.6+0.1*canvas.Sin(b.age))*heat)
				for _, i := range float32s(6) {
					out := canvas.Polar(b.age/5+i*math.Pi/3, 60-30*heat)
					c.Sprite(slamRock, canvas.Pose{At: b.middle().Add(out), Angle: i, Scale: 0.24 * heat, Tint: canvas.Hex(0xc07850)})
				}
			}},
		},
	})
}
