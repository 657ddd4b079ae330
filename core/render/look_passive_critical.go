package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	criticalHammer = canvas.Named("critical_hammer")
	criticalSpark  = canvas.Named("critical_spark")
	criticalSword  = canvas.Named("critical_sword")
	criticalEye    = canvas.Named("critical_eye")
	criticalLink   = canvas.Named("critical_link")
	criticalSickle = canvas.Named("critical_sickle")
)

// criticalSights draws four brackets round a place.
func criticalSights(c *canvas.Canvas, at canvas.Point, radius, turn float32, color canvas.Color) {
	for _, i := range float32s(4) {
		angle := turn + i*math.Pi/2
		c.Sector(at, radius-2.5, radius, angle, 0.5, color)
		c.Line(at.Add(canvas.Polar(angle, radius*0.65)), at.Add(canvas.Polar(angle, radius*1.25)), 2.5, color)
	}
}

// criticalDeadeye is an eye that opens again as its next volley nears.
func criticalDeadeye(c *canvas.Canvas, _ bearer, f perched) {
	criticalSights(c, f.at, 27, f.now/40, canvas.Gold)
	c.Stretch(criticalEye, canvas.Centred(f.at, 56, 56-30*f.resting), canvas.White)
}

// criticalMaul is a blazing hammer that is drawn back as it recovers.
func criticalMaul(c *canvas.Canvas, _ bearer, f perched) {
	pose := f.pose(0.27, math.Pi-0.5+1.6*f.resting*f.resting)
	pose.At = f.at.Add(canvas.Polar(pose.Angle+math.Pi/2, 17))
	c.Sprite(criticalSpark, canvas.Pose{At: pose.At.Up(-8), Angle: f.now / 20, Scale: 0.52 * (1 - f.resting), Tint: canvas.Ember})
	c.Sprite(criticalHammer, pose)
}

// criticalCascade is a pentacle whose stars come back one by one.
func criticalCascade(c *canvas.Canvas, _ bearer, f perched) {
	starInRing(c, 5, f.at, 19, f.now/40, canvas.Violet.Mix(canvas.White, 0.5))
	for _, i := range float32s(8) {
		if i < 8*(1-f.resting) {
			c.Stamp(criticalSpark, f.at.Add(canvas.Polar(i*math.Pi/4-f.now/30, 26)), 0.14, canvas.White)
		}
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"critical_star": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: criticalSpark, at: q.at.Up(chest), from: 0.15, to: 0.45, pop: true, spin: 1, tint: canvas.White, hold: 0.5, life: 18})
			},
			"critical_gash": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					mirroredPair(c, criticalSword, canvas.Pose{At: q.at.Up(chest), Angle: 0.9 * canvas.Overshoot(t*3), Scale: 0.45, Tint: canvas.Gold.Fade(1 - t*t)})
				})
				s.shockwave(q.at.Up(chest), 36, canvas.Ember.Glow(1), 18)
			},
			"critical_snipe": func(s *Scene, q cue) {
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Line(q.scene.perchOf(criticalPerch), q.end().Up(chest), 5*canvas.Unit(1-2*t), canvas.Cream)
					criticalSights(c, q.end().Up(chest), 30-14*canvas.EaseOut(t*3), canvas.EaseOut(t*3)*math.Pi/2, canvas.Gold.Fade(1-t*t))
				})
			},
			"critical_chain": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(int(q.reach/12) + 1) {
						c.Sprite(criticalLink, canvas.Pose{At: q.at.Add(canvas.Polar(q.angle, i*12)).Up(chest), Angle: q.angle, Scale: svg, Tint: canvas.White.Fade(1 - t*t)})
					}
					c.Stamp(statusStar, q.end().Up(chest), 0.4*(1-t), canvas.White)
				})
			},
			"critical_hammer": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.stain(crack, q.at, 0.7, 0.9)
				s.flare(q.at, q.reach, canvas.Gold, 18)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 24)
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					fall := canvas.Unit(t * 9)
					c.Fade(q.at, q.at.Up(170), 60, canvas.Gold.Glow(0.5*(1-t)), canvas.Color{})
					c.Stamp(criticalHammer, q.at.Up(110*(1-fall*fall)), 0.55, canvas.White.Fade(canvas.Unit(3-3*t)))
				})
			},
			"critical_wound": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Sector(q.at.Up(chest), 16, 24-6*t, 3*canvas.EaseOut(t)-2, 1.2, canvas.Health.Fade(1-t*t))
					c.Sprite(criticalSickle, canvas.Pose{At: q.at.Up(chest), Angle: 3*canvas.EaseOut(t) - 1, Scale: 0.36, Tint: canvas.White.Fade(1 - t*t)})
				})
				s.burst(5, 4, particle{sprite: statusDrop, at: q.at.Up(chest), from: 0.35, to: 0.2, tint: canvas.White, hold: 0.6, life: 20})
			},
			"critical_cascade": func(s *Scene, q cue) {
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					starInRing(c, 5, q.caster, 90*canvas.Overshoot(t*3), t, canvas.Violet.Mix(canvas.White, 0.3).Fade(1-t*t))
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"critical_star": func(c *canvas.Canvas, f flight) {
			f.draw(c, streak, min(0.35, f.age/30), canvas.Violet.Glow(f.opacity))
			c.Sprite(statusStar, canvas.Pose{At: f.at, Angle: f.age / 3, Scale: 0.6, Tint: canvas.White.Fade(f.opacity)})
		}},
		statuses: map[string]statusLook{
			"critical_struck":  criticalPerch.acts(),
			"critical_resting": criticalPerch.rests(),
			"critical_spark": criticalPerch.holds(1, canvas.Gold, func(c *canvas.Canvas, _ bearer, f perched) {
				c.Sprite(criticalSpark, f.pose(0.3, f.act*math.Pi/2))
			}),
			"critical_swords": criticalPerch.holds(2, canvas.Gold, func(c *canvas.Canvas, _ bearer, f perched) {
				mirroredPair(c, criticalSword, f.pose(0.4, 0.7+0.5*f.act))
			}),
			"critical_links": criticalPerch.holds(2, canvas.Gold, func(c *canvas.Canvas, _ bearer, f perched) {
				for _, i := range float32s(3) {
					pose := f.pose(0.34, 0.5*canvas.Sin(f.now/10+i*2))
					pose.At = f.at.Add(canvas.Pt((i-1)*(15+5*f.act), 3*canvas.Sin(f.now/10+i*2-1.5)))
					c.Sprite(criticalLink, pose)
				}
			}),
			"critical_sickle": criticalPerch.holds(2, canvas.Health, func(c *canvas.Canvas, _ bearer, f perched) {
				t := canvas.Fraction(f.now / 40)
				c.Stamp(statusDrop, f.at.Add(canvas.Pt(17, 8+16*t*t)), 0.32, canvas.White.Fade(1-t*t))
				c.Sprite(criticalSickle, f.pose(0.38, 1.4*f.act))
			}),
			"critical_deadeye":  criticalPerch.holds(3, canvas.Gold, criticalDeadeye),
			"critical_maul":     criticalPerch.holds(3, canvas.Ember, criticalMaul),
			"critical_pentacle": criticalPerch.holds(3, canvas.Violet, criticalCascade),
		},
	})
}
