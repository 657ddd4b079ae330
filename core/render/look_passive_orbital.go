package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	orbitalOrb   = canvas.Named("orbital_orb")
	orbitalBlade = canvas.Named("orbital_blade")
	orbitalPrism = canvas.Named("orbital_prism")
)

// orbitalLook draws a thing that grows into its orbit, with a trail of some radians behind it.
func orbitalLook(trail, width float32, color canvas.Color, draw func(c *canvas.Canvas, p patch, at canvas.Point, size float32)) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		at, centre := p.at.Up(chest), p.caster.Up(chest)
		way := at.Sub(centre)
		for _, i := range float32s(3) {
			half, w := trail*(i+1)/6, width*(1-i/4)/2
			c.Sector(centre, way.Len()-w, way.Len()+w, way.Angle()-half, half, color.Glow(0.3))
		}
		draw(c, p, at, canvas.Overshoot(p.age/14))
	}}
}

func orbitalFire(scale float32) zoneLook {
	return orbitalLook(0.9, 9*scale, canvas.Ember, func(c *canvas.Canvas, p patch, at canvas.Point, size float32) {
		c.Stamp(glow, at, 0.5*size*scale, canvas.Ember.Glow(0.8))
		c.Sprite(flame, canvas.Pose{At: at, Angle: p.angle + 0.15*canvas.Sin(p.age/2), Scale: 0.48 * size * scale, Tint: canvas.White})
		c.Sprite(orbitalOrb, canvas.Pose{At: at, Angle: p.age / 6, Scale: svg * size * scale, Tint: canvas.Gold})
	})
}

func orbitalIce(scale float32) zoneLook {
	return orbitalLook(0.9, 9*scale, canvas.Ice, func(c *canvas.Canvas, p patch, at canvas.Point, size float32) {
		c.Stamp(glow, at, 0.5*size*scale, canvas.Ice.Glow(0.5))
		c.Sprite(statusFlake, canvas.Pose{At: at, Angle: p.age / 9, Scale: 0.42 * size * scale, Tint: canvas.White})
	})
}

// orbitalPrimed adds the ticking ring of an orb that a roll will set off.
func orbitalPrimed(look zoneLook, color canvas.Color) zoneLook {
	look.floor = func(c *canvas.Canvas, p patch) {
		t := canvas.Fraction(p.age / 30)
		c.Ring(p.at.Up(chest), 14+14*t, 2, color.Fade(1-t))
	}
	return look
}

func init() {
	declare(looks{
		zones: map[string]zoneLook{
			"orbital_orb": orbitalLook(1, 10, canvas.Violet, func(c *canvas.Canvas, p patch, at canvas.Point, size float32) {
				c.Stamp(glow, at, 0.5*size, canvas.Violet.Glow(0.8))
				c.Sprite(orbitalOrb, canvas.Pose{At: at, Angle: p.age / 8, Scale: 0.4 * size, Tint: lilac})
			}),
			"orbital_blade": orbitalLook(1.4, 18, canvas.White.Shade(0.7), func(c *canvas.Canvas, p patch, at canvas.Point, size float32) {
				c.Sprite(orbitalBlade, canvas.Pose{At: at, Angle: p.angle + 0.7, Scale: 0.44 * size, Tint: canvas.White})
			}),
			"orbital_prism": orbitalLook(0.8, 3, canvas.Violet, func(c *canvas.Canvas, p patch, at canvas.Point, size float32) {
				c.Sprite(orbitalPrism, canvas.Pose{At: at, Angle: p.angle, Scale: 0.28 * size, Tint: canvas.White})
			}),
			"orbital_fire": orbitalFire(1),
			"orbital_ice":  orbitalIce(1),
			"orbital_sun":  orbitalPrimed(orbitalFire(1.2), canvas.Gold),
			"orbital_moon": orbitalPrimed(orbitalIce(1.2), canvas.Ice),
			"orbital_shield": orbitalLook(0.8, 4, canvas.Gold, func(c *canvas.Canvas, _ patch, at canvas.Point, size float32) {
				c.Stamp(blockShield, at, 0.23*size, canvas.White)
			}),
			"orbital_mote": {air: func(c *canvas.Canvas, p patch) {
				at := p.at.Up(chest).Add(canvas.Polar(p.angle, 3*canvas.Sin(p.age/5+p.angle*3)))
				c.Stamp(glow, at, 0.26, canvas.Gold.Glow(0.8))
				c.Sprite(spark, canvas.Pose{At: at, Angle: p.age / 9, Scale: 0.28 * canvas.Overshoot(p.age/14), Tint: canvas.Hex(0xfff6b0)})
			}},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"orbital_sting": func(c *canvas.Canvas, f flight) {
			f.draw(c, streak, 0.25, canvas.Gold.Glow(f.opacity))
			c.Stamp(orbitalOrb, f.at, 0.14, canvas.Gold)
		}},
		cues: map[string]func(*Scene, cue){
			"orbital_lance": func(s *Scene, q cue) {
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Up(chest), q.end().Up(chest)
					c.Line(from, to, 14*(1-t), canvas.Hex(0x7058ff).Fade(0.7))
					c.Line(from, to, 4*(1-t), canvas.Ice)
					c.Stamp(spark, from, 0.5*(1-t), lilac.Glow(1))
				})
			},
			"orbital_block": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest), 4, 3, canvas.Gold)
				s.shockwave(q.at.Up(chest), 20, canvas.Cream.Glow(1), 10)
			},
			"orbital_dart": func(s *Scene, q cue) {
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					tip := q.at.Lerp(q.end(), canvas.Sin(t*math.Pi)).Up(chest)
					c.Fade(q.at.Up(chest), tip, 3, canvas.Color{}, canvas.Gold.Glow(1))
					c.Stamp(spark, tip, 0.25, canvas.Cream)
				})
			},
			"orbital_fire_nova": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.explode(q.at, q.reach, 0)
			},
			"orbital_ice_nova": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 22)
				s.effects.add(particle{sprite: statusFlake, at: q.at, from: 0.4, to: 1.8, pop: true, spin: 0.6, tint: canvas.Ice.Glow(0.5), hold: 0.3, life: 22})
				s.burst(8, q.reach/10, particle{sprite: statusFlake, at: q.at, from: 0.3, to: 0.1, spin: 3, tint: canvas.White, hold: 0.6, life: 28})
			},
		},
	})
}
