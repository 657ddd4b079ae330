package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	powerShotMushroom = canvas.Named("power_shot_mushroom")
	powerShotNemesis  = canvas.Named("power_shot_nemesis")
)

// powerShotDraw gathers light on a drawn arrow, with some coils ahead of it.
func powerShotDraw(color canvas.Color, coils int) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		t := b.share()
		at := b.feet.Up(chest).Add(canvas.Polar(b.angle, 36-10*t))
		c.Stamp(glow, at, 0.2+0.3*t, color.Glow(0.8))
		litArrow(c, at, b.angle, 1+t, 0, color, 1)
		for _, i := range float32s(6) {
			far := 34 * (1 - canvas.Fraction(t*2+i*0.37))
			c.Line(at.Add(canvas.Polar(i*1.05, far)), at.Add(canvas.Polar(i*1.05, far+6)), 2, color)
		}
		for _, i := range float32s(coils) {
			c.Sector(at.Add(canvas.Polar(b.angle, 18*i*canvas.EaseOut(t))), 15-i, 18-i, b.angle, 1.2, color)
		}
	}}
}

// powerShotBomb is an arrow with a glowing warhead.
func powerShotBomb(size float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		litArrow(c, f.at, f.angle, size, min(f.age*8, 60), canvas.Ember, f.opacity)
		c.Sprite(explosion, canvas.Pose{At: f.at.Add(canvas.Polar(f.angle, 7*size)), Angle: f.age / 3, Scale: 0.03 * size, Tint: canvas.White.Fade(f.opacity)})
	}
}

func (s *Scene) powerShotNuke(q cue) {
	s.camera.jolt(maxShake)
	s.flare(q.at, 190, canvas.Gold, 26)
	s.stain(scorch, q.at, 1.3, 0.8)
	s.burst(16, 12, particle{sprite: smoke, at: q.at, from: 0.2, to: 0.5, tint: canvas.Ember.Shade(0.6).Fade(0.6), life: 44})
	s.animate(q, 80, inAir, func(c *canvas.Canvas, q cue, t float32) {
		rise := canvas.EaseOut(t * 2.2)
		c.Sprite(powerShotMushroom, canvas.Pose{
			At: q.at, Scale: 0.2 + 0.6*rise, Squash: 0.3 * (1 - rise), Tint: canvas.White.Shade(1 - 0.5*t*t).Fade(0.9 * canvas.Unit(2.5-2.5*t)),
		})
	})
}

func (s *Scene) powerShotRail(q cue) {
	s.camera.jolt(5)
	s.flare(q.at.Up(chest), 50, canvas.Ice, 14)
	s.animate(q, 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
		from, to := q.at.Up(chest).Add(canvas.Polar(q.angle, 28)), q.end().Up(chest)
		c.Line(from, to, q.width*(1-t), canvas.Ice.Glow(0.5))
		c.Line(from, to, 14*(1-t), canvas.White)
		for _, i := range float32s(12) {
			r := 14 + 22*canvas.EaseOut(t)
			c.Sector(from.Lerp(to, i/12), r-3, r, q.angle, 1.3, canvas.Ice.Fade(1-t))
		}
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"power_shot": func(s *Scene, q cue) {
				s.camera.jolt(1.5)
				s.shockwave(q.at.Up(chest).Add(canvas.Polar(q.angle, 26)), 24, canvas.Cream.Glow(1), 12)
			},
			"power_shot_found": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest), 8, 4, canvas.Mint)
				s.shockwave(q.at.Up(chest), 34, canvas.Mint, 20)
			},
			"power_shot_rail": (*Scene).powerShotRail,
			"power_shot_nuke": (*Scene).powerShotNuke,
			"power_shot_nemesis": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.cross(q.at, canvas.Violet)
				s.flare(q.at.Up(chest), 40, canvas.Violet, 16)
				s.shockwave(q.at.Up(chest), 46, canvas.Violet, 20)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"power_shot": litShot(2, 70, canvas.Gold),
			"power_shot_piercing": func(c *canvas.Canvas, f flight) {
				litArrow(c, f.at, f.angle, 2, min(f.age*16, 150), canvas.Ice, f.opacity)
				for _, i := range float32s(3) {
					c.Sector(f.at.Sub(canvas.Polar(f.angle, 16*i)), 12+4*i, 14+4*i, f.angle, 1, canvas.Ice.Fade(f.opacity*(1-i/4)))
				}
			},
			"power_shot_explosive": powerShotBomb(2),
			"power_shot_nuke":      powerShotBomb(3.2),
			"power_shot_homing": func(c *canvas.Canvas, f flight) {
				litArrow(c, f.at, f.angle, 2, 30, canvas.Mint, f.opacity)
				for _, i := range float32s(8) {
					sway := canvas.Polar(f.angle+math.Pi/2, 10*canvas.Sin(f.age/2-i))
					c.Stamp(spark, f.at.Sub(canvas.Polar(f.angle, i*min(f.age, 9))).Add(sway), 0.2-i*0.02, canvas.Mint.Fade(f.opacity))
				}
			},
		},
		zones: map[string]zoneLook{
			"power_shot_rail": {air: func(c *canvas.Canvas, p patch) {
				from, to := p.at.Up(chest), p.at.Up(chest).Add(canvas.Polar(p.angle, p.radius))
				jagged(c, from, to, p.key+uint32(p.age/5)*97, 14, 2.5, canvas.Ice.Fade(p.strength(12)))
				jagged(c, from, to, p.key+uint32(p.age/7)*53+9, 8, 1.5, canvas.Gold.Fade(p.strength(12)))
			}},
			"power_shot_blast": {floor: func(c *canvas.Canvas, p patch) {
				left := p.fading(10)
				c.Disc(p.at, p.radius, canvas.Ember.Glow(0.25*left))
				c.Ring(p.at, p.radius, 20, canvas.Ember.Fade(0.6*left))
				c.Ring(p.at, p.radius, 6, canvas.Cream.Fade(left))
				for _, i := range float32s(28) {
					c.Stamp(flame, p.at.Add(canvas.Polar(i*math.Pi/14, p.radius-8)), 0.45+0.15*canvas.Sin(i*2+p.age/3), canvas.White.Fade(left))
				}
			}},
			"power_shot_nemesis": {air: func(c *canvas.Canvas, p patch) {
				at := p.at.Up(chest)
				c.Stamp(glow, at, 0.7, canvas.Violet.Glow(0.8))
				for _, i := range float32s(3) {
					c.Sprite(powerShotNemesis, canvas.Pose{
						At: at.Sub(canvas.Polar(p.angle, 16*(2-i))), Angle: p.angle, Scale: 0.36, Tint: canvas.White.Fade(0.1 + 0.225*i*i),
					})
				}
			}},
		},
		statuses: map[string]statusLook{
			"power_shot_draw":   powerShotDraw(canvas.Gold, 0),
			"power_shot_point":  powerShotDraw(canvas.Ice, 2),
			"power_shot_scent":  powerShotDraw(canvas.Mint, 0),
			"power_shot_coils":  powerShotDraw(canvas.Ice, 5),
			"power_shot_fuse":   powerShotDraw(canvas.Ember, 1),
			"power_shot_grudge": powerShotDraw(canvas.Violet, 0),
		},
	})
}
