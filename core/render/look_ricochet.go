package render

import (
	"math"

	"cindercrown/core/canvas"
)

var ricochetHawk = canvas.Named("ricochet_hawk")

func ricochetArrow(color canvas.Color, size float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		f.draw(c, streak, min(0.06*f.age, 0.25*size), color.Fade(f.opacity))
		c.Stamp(glow, f.at, 0.2*size, color.Glow(0.6*f.opacity))
		f.draw(c, arrow, svg*size, canvas.White.Fade(f.opacity))
	}
}

// ricochetLeap traces a bounce as fast as the arrow flies it, and lets the line linger.
func ricochetLeap(color canvas.Color, width, life float32) func(*Scene, cue) {
	draw := func(c *canvas.Canvas, q cue, t float32) {
		from := q.at.Up(chest)
		c.Line(from, from.Add(canvas.Polar(q.angle, min(12*t*life, q.reach))), width*(1-t), color.Fade(1-t*t))
	}
	return func(s *Scene, q cue) {
		if !s.spend(q.at) {
			return
		}
		s.effects.add(particle{sprite: spark, at: q.at.Up(chest), angle: q.angle, from: 0.3, to: 0.6, pop: true, tint: color, hold: 0.4, life: 14})
		s.animate(q, life, inAir, draw)
	}
}

// ricochetBall is the pinball, which swells and heats with every bounce.
func ricochetBall(c *canvas.Canvas, f flight) {
	heat := canvas.Unit(f.bounces / 18)
	color, radius := canvas.Gold.Mix(canvas.Ember, heat), 6+10*heat
	c.Stamp(glow, f.at, radius/14, color.Glow(f.opacity))
	c.Sprite(flame, canvas.Pose{At: f.at, Angle: f.angle - math.Pi/2, Scale: radius / 15, Tint: canvas.White.Fade(canvas.Unit(heat*3) * f.opacity)})
	c.Disc(f.at, radius, color.Fade(f.opacity))
	c.Disc(f.at.Add(canvas.Pt(0.1, -0.1).Mul(radius)), radius*0.75, canvas.Cream.Fade(f.opacity))
	c.Sprite(spark, canvas.Pose{At: f.at, Angle: f.age / 4, Scale: radius / 18, Tint: canvas.White.Fade(f.opacity)})
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"ricochet":           ricochetArrow(canvas.Cream, 1.4),
			"ricochet_infinite":  ricochetArrow(canvas.Violet, 1.5),
			"ricochet_splitting": ricochetArrow(canvas.Mint, 1.5),
			"ricochet_seeking":   ricochetArrow(canvas.Better, 1.5),
			"ricochet_hunter":    ricochetArrow(canvas.Ember, 1.6),
			"ricochet_shard":     ricochetArrow(canvas.Mint, 0.9),
			"ricochet_wizard":    ricochetBall,
			"ricochet_twig": func(c *canvas.Canvas, f flight) {
				f.draw(c, arrow, svg*0.5, canvas.White.Fade(f.opacity))
			},
		},
		cues: map[string]func(*Scene, cue){
			"ricochet":           ricochetLeap(canvas.Cream, 3, 22),
			"ricochet_infinite":  ricochetLeap(canvas.Violet, 4, 44),
			"ricochet_splitting": ricochetLeap(canvas.Mint, 3, 22),
			"ricochet_seeking":   ricochetLeap(canvas.Better, 4, 30),
			"ricochet_hunter":    ricochetLeap(canvas.Ember, 4, 30),
			"ricochet_wizard":    ricochetLeap(canvas.Gold, 7, 26),
			"ricochet_jackpot": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.explode(q.at.Up(chest/2), q.reach, 0)
				s.numbers.say(q.at.Up(70), "Jackpot", canvas.Gold)
				for _, color := range [...]canvas.Color{canvas.Gold, canvas.Mint, canvas.Violet} {
					s.burst(6, 9, particle{sprite: spark, at: q.at.Up(chest), spin: 4, from: 0.45, to: 0.2, tint: color, hold: 0.6, life: 36})
				}
			},
			// A fractal has more forks than there is room for shows, so its branches are particles.
			"ricochet_branch": func(s *Scene, q cue) {
				color := canvas.Ice.Mix(canvas.Violet, canvas.Unit((44-q.reach)/26))
				for _, turn := range [...]float32{-math.Pi / 6, math.Pi / 6} {
					s.effects.add(particle{
						sprite: streak, at: q.at.Up(chest), angle: q.angle + turn + math.Pi, from: q.reach / 400, to: q.reach / 110,
						tint: color, hold: 0.7, life: 20 + q.reach,
					})
				}
			},
			"ricochet_hawk": func(s *Scene, q cue) {
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					flown := canvas.EaseOut(t)
					at := q.at.Lerp(q.end(), flown).Up(chest + 40*canvas.Sin(flown*math.Pi))
					c.Line(q.at.Up(chest), q.end().Up(chest), 2*(1-t), canvas.Ember.Fade(0.6))
					c.Sprite(ricochetHawk, canvas.Pose{At: at, Angle: q.angle, Scale: svg * 1.5, Squash: 0.25 * canvas.Sin(t*18), Tint: canvas.White.Fade(canvas.Unit(5 - 5*t))})
				})
			},
		},
		statuses: map[string]statusLook{
			"ricochet_quarry": {inFront: func(c *canvas.Canvas, b bearer) {
				radius := 17 + 20*(1-canvas.EaseOut(b.age/10))
				for _, i := range float32s(3) {
					angle := b.now/30 + i*2*math.Pi/3
					c.Sector(b.middle(), radius-2.5, radius, angle, 0.7, canvas.Ember)
					c.Line(b.middle().Add(canvas.Polar(angle, radius-6)), b.middle().Add(canvas.Polar(angle, radius+5)), 3, canvas.Gold)
				}
			}},
		},
	})
}
