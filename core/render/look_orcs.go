package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	enemyShot = canvas.Named("shot_enemy")
	thrownAxe = canvas.Named("shot_axe")
	bomb      = canvas.Named("shot_bomb")
)

// The orcs and their Warlord.
func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"swipe": func(s *Scene, c cue) { s.sweep(c, canvas.Color{R: 1, G: 0.5, B: 0.3, A: 0.8}, false) },
			"cleave": func(s *Scene, c cue) {
				s.sweep(c, canvas.Color{R: 1.6, G: 0.6, B: 0.25, A: 1}, false)
				edge := c.at.Add(canvas.Polar(c.angle, c.reach*0.7))
				s.stain(crack, edge, 0.4, 1)
				s.raiseDust(edge, 8, 3, 0.3)
			},
			"bomb_blast": func(s *Scene, c cue) { s.explode(c.at, c.reach, 0) },
			"chant": func(s *Scene, c cue) {
				s.shockwave(c.at, c.reach, canvas.Violet.Glow(0.9), 30)
				s.sparks(c.at.Up(30), 8, 4, canvas.Violet)
			},
			"quake": func(s *Scene, c cue) {
				s.shockwave(c.at, c.reach, canvas.Ember.Glow(1), 22)
				s.flare(c.at, c.reach*0.8, canvas.Ember, 16)
				s.stain(crack, c.at, c.reach/130, 1)
				s.stain(crack, c.at, c.reach/160, 1)
				s.raiseDust(c.at, 7, c.reach/11, 0.32)
			},
			"roar": func(s *Scene, c cue) {
				for _, i := range float32s(3) {
					s.effects.add(particle{sprite: ring, at: c.at.Up(50), from: 0.1, to: 1.3, tint: canvas.Health.Glow(0.7), age: -7 * i, life: 28})
				}
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"dart": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.4, canvas.Danger.Glow(0.7))
				c.Sprite(enemyShot, canvas.Pose{At: f.at, Angle: f.angle, Scale: svg * 0.9, Squash: 0.12, Tint: canvas.White})
			},
			"hex": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.55, canvas.Violet.Glow(0.9))
				f.draw(c, enemyShot, svg*(1.1+0.1*canvas.Sin(f.age/3)), canvas.White)
				c.Sprite(spark, canvas.Pose{At: f.at, Angle: f.age / 6, Scale: 0.26, Tint: canvas.White})
			},
			"axe": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.6, canvas.Danger.Glow(0.7))
				c.Sprite(thrownAxe, canvas.Pose{At: f.at, Angle: f.age * 0.35, Scale: svg * 1.1, Tint: canvas.White})
			},
		},
		zones: map[string]zoneLook{
			"bomb": {air: func(c *canvas.Canvas, p patch) {
				t := canvas.Unit(p.age / p.life * 1.5) // it lies fizzing for the last third
				at := p.from.Lerp(p.at, t)
				c.Stamp(shadow, at, svg, canvas.White)
				at = at.Up(6 + 28*(1-t) + 70*canvas.Sin(t*math.Pi))
				c.Stamp(glow, at, 0.45, canvas.Danger.Glow(0.6+0.4*canvas.Sin(p.age*0.7)))
				c.Sprite(bomb, canvas.Pose{At: at, Scale: svg * 0.9, Angle: (1 - t) * -7, Tint: canvas.White})
			}},
			"embers": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.strength(12)
				c.Disc(p.at, p.radius, canvas.Hex(0x8e2a1e).Fade(0.5*strength))
				c.Ring(p.at, p.radius, 1.5, canvas.Danger.Fade(0.8*strength))
				c.Stamp(glow, p.at, p.radius/36, canvas.Ember.Glow(0.7*strength))
				for _, i := range float32s(7) {
					at := p.at.Add(canvas.Polar(i*2.4+p.at.X, p.radius*(0.2+i*0.1)))
					c.Sprite(flame, canvas.Pose{
						At: at.Up(-3), Scale: svg * strength * (0.8 + 0.2*canvas.Sin(p.age/4+i*2)), Angle: 0.15 * canvas.Sin(p.age/6+i),
						Tint: canvas.White,
					})
				}
			}},
		},
		statuses: map[string]statusLook{
			"frenzy": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stretch(glow, canvas.Centred(b.feet.Up(b.height*0.4), 64, 72), canvas.Violet.Glow(0.9))
				t := canvas.Fraction(b.now / 24)
				c.Stamp(spark, b.feet.Add(canvas.Pt(10, -b.height*(0.6+0.6*t))), 0.14*(1-t), canvas.Violet.Mix(canvas.White, 0.5))
			}},
			"exposed": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					orbit := canvas.Polar(b.now/9+i*2.09, 11)
					c.Stamp(spark, b.feet.Add(canvas.Pt(orbit.X, orbit.Y*0.3-b.height+2)), 0.13, canvas.Gold)
				}
			}},
		},
	})
}
