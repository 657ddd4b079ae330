package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	totemHead  = canvas.Named("totem_head")
	totemWings = canvas.Named("totem_wings")
	totemCrown = canvas.Named("totem_crown")
	totemFruit = canvas.Named("totem_fruit")

	totemWood = canvas.Hex(0xe0a060)
)

// totemCarve stacks heads, which bob with the drum, and returns the top of the pole.
func totemCarve(c *canvas.Canvas, p patch, heads int, scale float32, color canvas.Color) canvas.Point {
	at, squash := p.at, 0.18*(1-canvas.EaseOut(canvas.Fraction(p.age/60)*4))
	for _, i := range float32s(heads) {
		c.Sprite(totemHead, canvas.Pose{At: at, Scale: scale, Squash: squash, Tint: color.Mix(totemWood, canvas.Fraction(i/2)*1.4)})
		at = at.Up(60 * scale * (1 - squash))
	}
	return at
}

// totemStanding draws something tall over the crowd, or under it while it would cover the hero.
func totemStanding(draw func(*canvas.Canvas, patch)) zoneLook {
	when := func(covers bool) func(*canvas.Canvas, patch) {
		return func(c *canvas.Canvas, p patch) {
			if canvas.Centred(p.at.Up(36), 70, 120).Holds(p.caster) == covers {
				draw(c, p)
			}
		}
	}
	return zoneLook{floor: when(true), air: when(false)}
}

// totemLook is a pole in its ring, and whatever crowns it, which is given the pole's top and its scale.
func totemLook(heads int, size float32, color canvas.Color, crown func(c *canvas.Canvas, top canvas.Point, scale, age float32)) zoneLook {
	pole := totemStanding(func(c *canvas.Canvas, p patch) {
		scale := size * canvas.Overshoot(p.strength(12))
		crown(c, totemCarve(c, p, heads, scale, color), scale, p.age)
	})
	return zoneLook{air: pole.air, floor: func(c *canvas.Canvas, p patch) {
		k, beat := p.strength(12), canvas.Fraction(p.age/60)
		c.Disc(p.at, p.radius, color.Glow(0.08*k))
		c.Ring(p.at, p.radius*canvas.EaseOut(beat*2), 5, color.Glow(0.6*k*(1-beat)))
		for _, i := range float32s(16) {
			c.Sector(p.at, p.radius-3, p.radius, i*math.Pi/8, 0.14, color.Fade(0.9*k))
		}
		pole.floor(c, p)
	}}
}

// totemBlessed turns three marks about the feet of whoever is blessed.
func totemBlessed(color canvas.Color) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		for _, i := range float32s(3) {
			c.Sector(b.feet, 17, 21, b.now/12+i*2*math.Pi/3, 0.6, color.Fade(1-b.share()*b.share()))
		}
	}}
}

func totemWinged(c *canvas.Canvas, top canvas.Point, scale, _ float32) {
	c.Stamp(totemWings, top, scale, canvas.Friend)
}

func totemBurning(c *canvas.Canvas, top canvas.Point, scale, age float32) {
	c.Sprite(flame, canvas.Pose{At: top, Scale: 1.5 * scale, Squash: 0.1 * canvas.Sin(age/3), Tint: canvas.White})
}

func totemWall(c *canvas.Canvas, p patch) {
	for _, i := range float32s(13) {
		if canvas.Sin(p.angle) < 0 { // the nearer crystals are drawn last
			i = 12 - i
		}
		rise := max(canvas.Overshoot((p.age-max(i-6, 6-i)*1.5)/8), 0)
		c.Sprite(novaCrystal, canvas.Pose{
			At: p.at.Add(canvas.Polar(p.angle, p.radius*i/12)).Up(-6), Scale: rise * (0.3 + 0.08*spread(uint32(i))), Mirror: int(i)%2 == 0, Tint: canvas.White,
		})
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"totem_plant": func(s *Scene, q cue) {
				s.raiseDust(q.at, 6, 3, 0.2)
			},
			"totem_spit": func(s *Scene, q cue) {
				s.explode(q.end(), 18, 5)
				s.animate(q, 12, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at.Up(40), q.end().Up(chest), 7*(1-t), canvas.Gold, canvas.Ember)
				})
			},
			"totem_feast": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 18)
				s.sparks(q.at.Up(chest), 8, 6, canvas.Better)
			},
			"totem_vine": func(s *Scene, q cue) {
				s.animate(q, 56, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					jaggedCored(c, q.at, q.end(), q.key, 7*(1-t), 8-4*t, canvas.Ink, 5-2.5*t, canvas.Mint)
				})
			},
			"totem_shatter": func(s *Scene, q cue) {
				s.camera.jolt(4)
				for _, i := range float32s(7) {
					at := q.at.Lerp(q.end(), i/6)
					s.shockwave(at, q.width/2, canvas.Ice.Glow(0.5), 18)
					s.burst(4, 7, particle{sprite: novaCrystal, at: at, from: 0.16, to: 0.08, spin: 5, tint: canvas.White, hold: 0.6, life: 28})
				}
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"totem_axe": func(c *canvas.Canvas, f flight) {
				spin := f.age / 2.5
				c.Sprite(parryAxe, canvas.Pose{At: f.at.Add(canvas.Polar(spin+math.Pi/2, 11)), Angle: spin, Scale: 0.2, Tint: canvas.White})
			},
		},
		zones: map[string]zoneLook{
			"totem":        totemLook(2, 0.3, canvas.Gold, totemWinged),
			"totem_damage": totemLook(2, 0.3, canvas.Ember, totemBurning),
			"totem_war": totemLook(3, 0.36, canvas.Health, func(c *canvas.Canvas, top canvas.Point, scale, age float32) {
				swing := 0.8 + 0.35*canvas.Sin(age*math.Pi/15)
				c.Sprite(parryAxe, canvas.Pose{At: top.Add(canvas.Pt(10, 24)), Angle: swing, Scale: 0.7 * scale, Tint: canvas.White})
				c.Sprite(parryAxe, canvas.Pose{At: top.Add(canvas.Pt(-10, 24)), Angle: -swing, Mirror: true, Scale: 0.7 * scale, Tint: canvas.White})
				totemBurning(c, top, scale, age)
			}),
			"totem_healing": totemLook(2, 0.3, canvas.Better, func(c *canvas.Canvas, top canvas.Point, scale, age float32) {
				at := top.Up(14 + 2*canvas.Sin(age/10))
				plusSign(c, at, 84*scale, canvas.Ink)
				plusSign(c, at, 68*scale, canvas.Better)
			}),
			"totem_life": totemLook(3, 0.34, canvas.Hex(0xb8c060), func(c *canvas.Canvas, top canvas.Point, scale, age float32) {
				c.Sprite(totemCrown, canvas.Pose{At: top.Up(-6), Scale: 1.4 * scale, Angle: 0.04 * canvas.Sin(age/20), Tint: canvas.White})
			}),
			"totem_speed": totemLook(2, 0.3, canvas.Mint, func(c *canvas.Canvas, top canvas.Point, scale, age float32) {
				for _, i := range float32s(3) {
					c.Sector(top.Up(6), 14*scale, 66*scale, age/4+i*2*math.Pi/3, 0.45, canvas.Cream)
				}
				c.Disc(top.Up(6), 16*scale, canvas.Mint)
			}),
			"totem_frost": totemLook(2, 0.3, canvas.Ice, func(c *canvas.Canvas, top canvas.Point, scale, _ float32) {
				c.Stamp(novaCrystal, top.Up(-2), 0.75*scale, canvas.White)
			}),
			"totem_sapling": totemStanding(func(c *canvas.Canvas, p patch) {
				scale := 0.27 * canvas.Overshoot(p.strength(12))
				c.Stamp(totemWings, totemCarve(c, p, 2+int(p.key%2), scale, canvas.Cream), scale, canvas.Mint)
			}),
			"totem_fruit": {air: func(c *canvas.Canvas, p patch) {
				k, fall := p.strength(10), 1-canvas.Unit(p.age/16)
				c.Stamp(glow, p.at.Up(8), 0.4*k, canvas.Gold.Glow(0.6))
				c.Stamp(totemFruit, p.at.Up(60*fall*fall+2*canvas.Sin(p.age/9)), 0.32*k, canvas.White)
			}},
			"totem_wall": {air: totemWall, floor: func(c *canvas.Canvas, p patch) {
				c.Line(p.at, p.end(), p.width*1.4, canvas.Ice.Glow(0.3*p.strength(8)))
			}},
		},
		statuses: map[string]statusLook{
			"totem_blessing": totemBlessed(canvas.Gold), "totem_fury": totemBlessed(canvas.Ember),
			"totem_mend": totemBlessed(canvas.Better), "totem_haste": totemBlessed(canvas.Mint),
		},
	})
}
