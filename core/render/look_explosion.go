package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	explosionDynamite = canvas.Named("explosion_dynamite")
	explosionWarhead  = canvas.Named("explosion_warhead")
	explosionMushroom = canvas.Named("explosion_mushroom")
)

// explosionLit draws a bomb with its fuse alight.
func explosionLit(c *canvas.Canvas, at canvas.Point, angle, size, age float32) {
	c.Sprite(explosionDynamite, canvas.Pose{At: at, Angle: angle, Scale: size, Tint: canvas.White})
	c.Sprite(spark, canvas.Pose{At: at.Add(canvas.Polar(angle-1.4, 52*size)), Angle: age, Scale: 0.2, Tint: canvas.Gold})
}

// explosionThrown is the look of a bomb on its way, in a coat of glue of some colour.
func explosionThrown(glue canvas.Color) zoneLook {
	return zoneLook{
		floor: func(c *canvas.Canvas, p patch) {
			c.Stamp(shadow, p.from.Lerp(p.at, p.age/p.life), 0.2, canvas.White)
		},
		air: func(c *canvas.Canvas, p patch) {
			t := p.share()
			at := p.from.Lerp(p.at, t).Up(chest + 240*t*(1-t))
			explosionGlue(c, at, p.age, glue)
			explosionLit(c, at, 7*t, 0.3, p.age)
		},
	}
}

func explosionGlue(c *canvas.Canvas, at canvas.Point, age float32, color canvas.Color) {
	for _, i := range float32s(5) {
		c.Line(at, at.Add(canvas.Polar(i*1.26, 11+2*canvas.Sin(age/3+i*2))), 8, color)
	}
}

// explosionStuck is the look of a foe that carries a bomb.
func explosionStuck(glue canvas.Color) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		c.Ring(b.middle(), 72*(1-b.share()), 2, glue.Fade(0.8))
		explosionGlue(c, b.middle(), b.age, glue)
		explosionLit(c, b.middle(), 0.4, 0.28+0.12*b.share(), b.age)
	}}
}

func explosionFalling(size float32) func(*canvas.Canvas, patch) {
	return func(c *canvas.Canvas, p patch) {
		at := p.at.Up(6 * (p.life - p.age))
		c.Fade(at.Up(100*size), at.Up(260*size), 26*size, canvas.Cream.Glow(0.6), canvas.Color{})
		c.Stamp(explosionWarhead, at, size, canvas.White)
	}
}

// explosionStars draws a spiral galaxy.
func explosionStars(c *canvas.Canvas, at canvas.Point, radius, turn, fade float32) {
	colors := [...]canvas.Color{canvas.White, canvas.Ice, canvas.Gold, canvas.Violet}
	for _, i := range float32s(54) {
		out := (i + 5) / 59
		place := at.Add(canvas.Polar(i*2*math.Pi/3+out*3.5+turn, radius*out))
		c.Sprite(spark, canvas.Pose{At: place, Angle: i + turn, Scale: (0.14 + 0.2*spread(uint32(i))) * fade, Tint: colors[int(i)%len(colors)]})
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"explosion_fuse": func(s *Scene, q cue) {
				s.animate(q, 15, inAir, func(c *canvas.Canvas, q cue, t float32) {
					burnt := q.at.Lerp(q.end(), t).Up(6)
					c.Line(burnt, q.end().Up(6), 2.5, canvas.Cream)
					c.Sprite(spark, canvas.Pose{At: burnt, Angle: 9 * t, Scale: 0.4, Tint: canvas.Gold})
				})
			},
			"explosion_cascade": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.explode(q.at.Up(chest/2), q.reach, 0)
				s.animate(q, 60, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					cracks(c, q.at, 4, q.reach*1.5*canvas.EaseOut(t*6), q.key, 5, 4*(1-t), canvas.Health)
				})
			},
			"explosion_nuke": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach*1.3, canvas.Cream, 26)
				s.stain(scorch, q.at, q.reach/130, 0.8)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 22)
				s.shockwave(q.at, q.reach*1.2, canvas.Ember.Glow(1), 40)
				s.burst(24, q.reach/11, particle{sprite: smoke, at: q.at, from: 0.2, to: 0.55, tint: dust.Fade(0.6), life: 40})
				s.animate(q, 80, inAir, func(c *canvas.Canvas, q cue, t float32) {
					thin := 0.4 + 0.6*canvas.Unit(q.at.Up(80).Sub(q.caster).Len()/60-1.3) // the hero shows through
					c.Stamp(explosionMushroom, q.at, 0.9*canvas.EaseOut(t*4)+0.2*t, canvas.White.Fade(thin*canvas.Unit(2.5-2.5*t)))
				})
			},
			"explosion_bang": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.White, 14)
				s.shockwave(q.at, q.reach, canvas.Violet.Glow(1), 24)
				s.animate(q, 70, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach*canvas.EaseOut(t*4), canvas.Hex(0x180838).Fade(0.85*(1-t*t)))
					c.Stamp(glow, q.at, 2, canvas.Violet.Glow(1-t))
				})
				s.animate(q, 70, inAir, func(c *canvas.Canvas, q cue, t float32) {
					explosionStars(c, q.at, q.reach*(canvas.EaseOut(t*3)+0.3*t), -2*t, canvas.Unit(3-3*t)*1.3)
				})
			},
		},
		zones: map[string]zoneLook{
			"explosion_lob":    explosionThrown(canvas.Color{}),
			"explosion_sticky": explosionThrown(canvas.Better),
			"explosion_bomblet": {air: func(c *canvas.Canvas, p patch) {
				t := p.share()
				c.Sprite(throwBomblet, canvas.Pose{At: p.at.Sub(canvas.Polar(p.angle, 60*(1-t))).Up(160 * t * (1 - t)), Angle: 5 * t, Scale: svg, Tint: canvas.White})
			}},
			"explosion_mirv": {air: explosionFalling(svg)},
			"explosion_warhead": {air: explosionFalling(0.6), floor: func(c *canvas.Canvas, p patch) {
				const blast = 168
				t := p.share()
				c.Ring(p.at, blast, 3, canvas.Gold.Fade(0.8))
				for _, i := range float32s(3) {
					c.Sector(p.at, 20, blast*canvas.EaseOut(t), i*2*math.Pi/3+t, math.Pi/6, canvas.Gold.Fade(0.22))
				}
			}},
			"explosion_fallout": {floor: func(c *canvas.Canvas, p patch) {
				fade := p.strength(30)
				c.Disc(p.at, p.radius, canvas.Better.Fade(0.14*fade))
				c.Ring(p.at, p.radius, 2, canvas.Better.Fade(0.5*fade))
				for _, i := range float32s(16) {
					t := canvas.Fraction(p.age/60 + i*0.37)
					c.Stamp(spark, p.at.Add(canvas.Polar(i*2.4, p.radius*(i+3)/19)).Up(24*t), 0.16*canvas.Sin(t*math.Pi), canvas.Better.Glow(fade))
				}
			}},
			"explosion_seed": {
				floor: func(c *canvas.Canvas, p patch) {
					t := p.share()
					c.Disc(p.at, 144*(1-t*t), canvas.Hex(0x180838).Fade(0.5))
					c.Ring(p.at, 144*(1-t*t), 3, canvas.Violet)
				},
				air: func(c *canvas.Canvas, p patch) {
					t := p.share()
					explosionStars(c, p.at, 144*(1-t*t), 4*t, 0.6)
					c.Sprite(spark, canvas.Pose{At: p.at.Up(chest), Angle: 6 * t, Scale: 0.3 + 0.7*t, Tint: canvas.White})
				},
			},
		},
		statuses: map[string]statusLook{
			"explosion_stuck":   explosionStuck(canvas.Better),
			"explosion_starlit": explosionStuck(canvas.Violet),
		},
	})
}
