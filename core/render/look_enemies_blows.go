package render

import (
	"cindercrown/core/canvas"
)

var (
	foeSpore   = canvas.Hex(0xc8d860)
	foeSlime   = canvas.Hex(0x3fd6a0)
	foeCrystal = canvas.Hex(0xc9a0ff)
	foeVolt    = canvas.Hex(0xffe86a)
	foeLight   = canvas.Hex(0xffe9a8)
	foeEarth   = canvas.Hex(0x9a7a5c)

	foeHand  = canvas.Named("foe_hand")
	foeShard = canvas.Named("foe_shard")
	foeSkull = canvas.Named("foe_skull")
)

// sprout has a sprite shoot out of the floor and sink again.
func sprout(sprite *canvas.Sprite) func(*canvas.Canvas, cue, float32) {
	return func(c *canvas.Canvas, q cue, t float32) {
		size := canvas.Overshoot(t*4) * canvas.Unit(4-4*t)
		c.Sprite(sprite, canvas.Pose{At: q.at.Up(-4), Scale: svg * size * q.reach / 20, Mirror: q.key%2 == 0, Tint: canvas.White})
	}
}

// The blows and shots of the horde beyond the orcs. Hundreds may strike at once, so those of the
// common kinds are a few quads each.
func init() {
	grasp, shards := sprout(foeHand), sprout(foeShard)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"foe_claw": func(s *Scene, q cue) { s.sweep(q, canvas.Color{R: 1.1, G: 0.7, B: 0.3, A: 0.7}, q.key%2 == 0) },
			"foe_jab": func(s *Scene, q cue) {
				s.animate(q, 10, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Up(chest), q.end().Up(chest)
					c.Fade(from.Lerp(to, t*0.8), to, 5*(1-t), canvas.Color{}, canvas.Cream)
					c.Stamp(spark, to, 0.25*(1-t), canvas.White)
				})
			},
			"foe_splat": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, foeSlime.Fade(0.8), 16)
				s.burst(4, q.reach/9, particle{sprite: smoke, at: q.at, from: 0.12, to: 0.04, tint: foeSlime, hold: 0.6, life: 18})
			},
			"foe_puff": func(s *Scene, q cue) {
				s.burst(5, q.reach/10, particle{sprite: smoke, at: q.at.Up(8), from: 0.08, to: 0.24, tint: foeSpore.Fade(0.7), life: 22})
			},
			"foe_shards": func(s *Scene, q cue) { s.animate(q, 22, inAir, shards) },
			"foe_grasp":  func(s *Scene, q cue) { s.animate(q, 24, inAir, grasp) },
			"foe_ray": func(s *Scene, q cue) {
				s.flare(q.at.Up(22), 30, foeCrystal, 14)
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Up(chest/2), q.end().Up(chest/2)
					c.Line(from, to, q.width*(1-t), canvas.Danger.Fade(0.8))
					c.Line(from, to, q.width*0.45*(1-t), canvas.White)
				})
			},
			"foe_rubble": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, foeEarth.Glow(1), 18)
				s.stain(crack, q.at, q.reach/160, 0.8)
				s.burst(6, q.reach/10, particle{sprite: smoke, at: q.at, from: 0.1, to: 0.26, tint: foeEarth.Fade(0.8), life: 24})
			},
			"foe_flame": func(s *Scene, q cue) {
				for _, i := range float32s(4) {
					s.effects.add(particle{
						sprite: flame, at: q.at.Up(chest / 2), speed: canvas.Polar(q.angle+s.random(-q.half, q.half), q.reach/(9+3*i)),
						from: svg * 0.5, to: svg * 1.3, tint: canvas.White, hold: 0.6, life: 20,
					})
				}
			},
			"foe_flare": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 14)
				s.effects.add(particle{sprite: flame, at: q.at.Up(-4), from: svg, to: svg * 2.2, pop: true, tint: canvas.White, hold: 0.5, life: 18})
			},
			"foe_spark": func(s *Scene, q cue) {
				s.animate(q, 9, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at.Up(6), q.end().Up(6), q.key, 4, 3*(1-t), foeVolt)
				})
			},
			"foe_bolt": func(s *Scene, q cue) {
				s.flare(q.at, q.reach*1.4, foeVolt, 14)
				s.animate(q, 12, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jaggedCored(c, q.at.Up(170), q.at, q.key, 9, 6*(1-t), foeVolt, 2.5*(1-t), canvas.White)
				})
			},
			"foe_tug": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(4) {
						reach := q.reach * (i + 1) / 4 * (1 - t)
						c.Sector(q.at, max(reach-4, 0), reach, q.angle, q.half, foeVolt.Fade(1-t*t))
					}
				})
			},
			"foe_call": func(s *Scene, q cue) {
				s.shockwave(q.at, 48, canvas.Better.Glow(0.9), 28)
				s.sparks(q.at.Up(30), 6, 3, canvas.Better)
			},
			"foe_blink": func(s *Scene, q cue) {
				for _, at := range [...]canvas.Point{q.at, q.end()} {
					s.burst(5, 2, particle{sprite: smoke, at: at.Up(chest), from: 0.24, to: 0.08, tint: canvas.Violet.Shade(0.6), life: 22})
				}
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"foe_skull": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.6, canvas.Danger.Glow(0.9))
				c.Sprite(foeSkull, canvas.Pose{At: f.at, Angle: f.age * 0.2, Scale: svg, Tint: canvas.White})
			},
			"foe_orb": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.7, canvas.Danger.Glow(0.8))
				f.draw(c, enemyShot, svg*1.45, canvas.White)
				c.Disc(f.at.Add(canvas.Polar(f.angle, 1.5)), 2.2, canvas.Ink)
			},
		},
	})
}
