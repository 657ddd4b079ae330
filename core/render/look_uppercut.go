package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	uppercutSpout  = canvas.Named("uppercut_spout")
	uppercutMeteor = canvas.Named("uppercut_meteor")
	uppercutWater  = canvas.Hex(0x9ff0ea)
)

// uppercutPunch is a fist that rises through a place.
func (s *Scene) uppercutPunch(at canvas.Point, size float32, color canvas.Color) {
	s.effects.add(particle{sprite: streak, at: at.Up(chest), speed: canvas.Pt(0, -5), angle: -math.Pi / 2, from: size, to: size * 1.5, tint: color.Glow(1), life: 16})
	s.effects.add(particle{
		sprite: comboFist, at: at.Up(6), speed: canvas.Pt(0, -14*size), angle: -math.Pi / 2,
		from: size * 0.7, to: size, pop: true, tint: color, hold: 0.6, life: 18,
	})
	s.shockwave(at, 70*size, color.Glow(1), 14)
}

// uppercutBlow is the punch that launches: a great fist that hangs over its trail.
func (s *Scene) uppercutBlow(q cue, color canvas.Color) {
	s.meleeStar(q.end().Up(chest), color)
	s.animate(q.in(color), 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
		at := q.end().Up(16 + 62*canvas.EaseOut(t*3))
		c.Fade(q.end(), at, 34*(1-t), canvas.Color{}, q.color.Glow(1))
		meleeLit(c, comboFist, canvas.Pose{At: at, Angle: -math.Pi / 2, Scale: 0.48, Tint: canvas.White.Fade(meleeLinger(t))}, q.color)
	})
}

// uppercutHop is the height, from 0 to 1, of something that bounces once in a period.
func uppercutHop(age, period float32) float32 {
	return canvas.Sin(canvas.Fraction(age/period) * math.Pi)
}

// uppercutGush draws a column that shoots up and sinks again.
func (s *Scene) uppercutGush(q cue, size float32, color canvas.Color) {
	s.animate(q.in(color).sized(size), 50, inAir, func(c *canvas.Canvas, q cue, t float32) {
		rise, opacity := canvas.Overshoot(t*4)*(1-t*t*t), canvas.Unit((1-t)*4)
		for _, i := range float32s(3) {
			side := i - 1
			k := q.size * (1 - 0.45*side*side)
			c.Sprite(uppercutSpout, canvas.Pose{
				At: q.at.Add(canvas.Pt(side*q.reach*0.45, 0)), Scale: k * rise, Angle: side * 0.35,
				Squash: 0.07 * canvas.Sin(t*40+i), Tint: q.color.Fade(0.9 * opacity),
			})
		}
		c.Stamp(uppercutSpout, q.at, 0.7*q.size*rise, canvas.Cream.Glow(0.6*opacity))
	})
	s.shockwave(q.at, q.reach, color.Glow(1), 20)
	s.sparks(q.at.Up(180*size), 10, 4, color)
}

// uppercutFalling draws a burning rock on its way down to a place.
func uppercutFalling(c *canvas.Canvas, p patch, from canvas.Point, t, size float32) {
	at := p.at.Add(from.Mul(1 - t))
	c.Stamp(glow, at, size*1.8, canvas.Ember.Glow(0.7))
	c.Sprite(uppercutMeteor, canvas.Pose{At: at, Scale: size, Angle: from.Angle() + math.Pi/2, Tint: canvas.White})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"uppercut":       func(s *Scene, q cue) { s.uppercutBlow(q, canvas.Gold) },
			"juggle_combo":   func(s *Scene, q cue) { s.uppercutPunch(q.end(), 0.26, canvas.Gold) },
			"uppercut_jab":   func(s *Scene, q cue) { s.uppercutPunch(q.at, 0.2, canvas.Gold) },
			"uppercut_wheel": func(s *Scene, q cue) { s.uppercutPunch(q.at, 0.22, canvas.Gold); s.sparks(q.at, 3, 3, canvas.Gold) },
			"uppercut_thud": func(s *Scene, q cue) {
				s.stain(crack, q.at, 0.2, 0.8)
				s.raiseDust(q.at, 6, 2.5, 0.22)
			},
			"meteor_fist": func(s *Scene, q cue) { s.camera.jolt(3); s.explode(q.at, q.reach, 0) },
			"orbital_launch": func(s *Scene, q cue) {
				s.uppercutPunch(q.end(), 0.6, canvas.Gold)
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.end(), q.end().Up(500), 26*(1-t), canvas.Ember.Glow(1-t), canvas.Cream.Glow(0.6))
					for _, i := range float32s(4) {
						r := canvas.EaseOut(t*2-i*0.15) * (70 - 10*i)
						c.Stretch(ring, canvas.Centred(q.end().Up(30+42*i), r, r/3), canvas.Cream.Glow(1-t))
					}
				})
			},
			"orbital_strike": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.stain(scorch, q.at, q.reach/130, 0.9)
				s.explode(q.at, q.reach*0.6, 0)
				for _, i := range float32s(7) {
					s.explode(q.at.Add(canvas.Polar(i*0.9, q.reach*0.72)), q.reach*0.28, 5+i)
				}
				s.shockwave(q.at, q.reach*1.1, canvas.Cream.Glow(1), 30)
			},
			"geyser_strike": func(s *Scene, q cue) { s.uppercutGush(q, 0.42, uppercutWater) },
			"eruption":      func(s *Scene, q cue) { s.camera.jolt(2); s.uppercutGush(q, 0.58, canvas.Ember) },
			"eruption_rock": func(s *Scene, q cue) { s.explode(q.at, q.reach, 0) },
		},
		zones: map[string]zoneLook{
			"meteor_fist": {air: func(c *canvas.Canvas, p patch) {
				if t := p.age/p.life*2 - 1; t > 0 {
					uppercutFalling(c, p, canvas.Pt(0, -110), t*t, 0.42)
				}
			}},
			"orbital_strike": {
				floor: func(c *canvas.Canvas, p patch) {
					t := p.share()
					c.Disc(p.at, 144*t, canvas.Ember.Glow(0.2))
					for _, i := range float32s(4) {
						angle := i*math.Pi/2 + t
						c.Sector(p.at, 140, 144, angle, 0.6, canvas.Gold)
						c.Line(p.at.Add(canvas.Polar(angle, 100)), p.at.Add(canvas.Polar(angle, 156)), 3, canvas.Gold)
					}
				},
				air: func(c *canvas.Canvas, p patch) { uppercutFalling(c, p, canvas.Pt(110, -280), p.age/p.life, 1) },
			},
			"eruption": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(12)
				c.Stamp(scorch, p.at, p.radius/110, canvas.White.Fade(k))
				c.Stamp(glow, p.at, p.radius/40, canvas.Ember.Glow(k*(0.7+0.2*canvas.Sin(p.age/5))))
				cracks(c, p.at, 8, p.radius*k, p.key, 6, 6, canvas.Ember.Fade(k))
				cracks(c, p.at, 8, p.radius*k, p.key, 6, 2, canvas.Gold.Fade(k))
			}},
			"eruption_rock": {air: func(c *canvas.Canvas, p patch) {
				uppercutFalling(c, p, p.from.Sub(p.at).Mul(0.5).Up(130), p.age/p.life, 0.22)
			}},
		},
		statuses: map[string]statusLook{
			"uppercut_launch": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Angle = b.pose.At.Up(110*canvas.Sin(b.share()*math.Pi)), b.share()*2*math.Pi
			}},
			"uppercut_bounce": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Angle = b.pose.At.Up(min(b.age, b.life-b.age, 10)*2.4+30*uppercutHop(b.age, 30)), b.age/9
			}},
			"uppercut_held": {behind: func(c *canvas.Canvas, b bearer) {
				way := b.feet.Sub(b.layer)
				c.Sector(b.layer, way.Len()-3, way.Len()+2, way.Angle()-0.45, 0.45, canvas.Gold.Glow(0.7))
				b.pose.At, b.pose.Angle = b.pose.At.Up(14+56*uppercutHop(b.age, 40)), b.age/7
				c.Stamp(glow, b.pose.At, 0.6, canvas.Gold.Glow(0.6))
			}},
			"uppercut_meteor": {behind: func(_ *canvas.Canvas, b bearer) {
				t := b.share()*2 - 1
				b.pose.At, b.pose.Angle = b.pose.At.Up(110*(1-t*t)), b.age/5
			}},
			"uppercut_orbit": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Angle = b.pose.At.Up(b.age*10+b.age*b.age/3), b.age/3
			}},
		},
	})
}
