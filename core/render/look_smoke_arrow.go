package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	smokeEye = canvas.Named("smoke_eye")

	smokeGrey  = canvas.Hex(0xa8a4b4)
	smokeNight = canvas.Hex(0x120826)
	smokeAmber = canvas.Hex(0xe8b048)
)

// smokeBank draws a cloud on the floor: a haze with a rim of puffs that rolls round it.
func smokeBank(c *canvas.Canvas, p patch, color canvas.Color) {
	k, radius := p.strength(16), p.radius*canvas.EaseOut(p.age/14)
	c.Disc(p.at, radius*0.85, color.Fade(0.4*k))
	n := int(p.radius / 6)
	for _, i := range float32s(n) {
		at := p.at.Add(canvas.Polar(i*2*math.Pi/float32(n)+p.age/170, radius-16))
		c.Sprite(smoke, canvas.Pose{At: at, Angle: i + p.age/60, Scale: 0.42 + 0.07*canvas.Sin(p.age/14+i*2), Tint: color.Fade(0.62 * k)})
	}
}

// smokeLook is a bank with thin wisps over the creatures, and whatever else hangs in it.
func smokeLook(color canvas.Color, above func(*canvas.Canvas, patch)) zoneLook {
	return zoneLook{
		floor: func(c *canvas.Canvas, p patch) { smokeBank(c, p, color) },
		air: func(c *canvas.Canvas, p patch) {
			for _, i := range float32s(5) {
				t := canvas.Fraction(p.age/110 + i/5)
				c.Stamp(smoke, p.at.Add(canvas.Polar(i*2.5, p.radius*0.55)).Up(8+26*t), 0.35+0.3*t, color.Fade(0.3*canvas.Sin(t*math.Pi)*p.strength(16)))
			}
			if above != nil {
				above(c, p)
			}
		},
	}
}

// smokeEmblem hangs a sprite over a cloud, faintly where it would cover the hero.
func smokeEmblem(c *canvas.Canvas, p patch, sprite *canvas.Sprite, size float32, light canvas.Color) {
	at, k := p.at.Up(62+4*canvas.Sin(p.age/12)), p.strength(16)
	seen := 0.2 + 0.75*canvas.Unit(at.Sub(p.caster.Up(chest)).Len()/20-2)
	c.Stamp(glow, at, k, light.Glow(0.7*seen))
	c.Sprite(sprite, canvas.Pose{At: at, Angle: 0.12 * canvas.Sin(p.age/17), Scale: size * k, Tint: canvas.White.Fade(seen)})
}

func smokeRealmFloor(c *canvas.Canvas, p patch) {
	radius := p.radius * canvas.EaseOut(p.strength(14))
	c.Disc(p.at, radius, smokeNight.Fade(0.85))
	c.Ring(p.at, radius, 14, canvas.Violet.Glow(0.3))
	c.Ring(p.at, radius, 3, canvas.Violet)
	for _, i := range float32s(16) {
		at := p.at.Add(canvas.Polar(i*2.4+p.age/200, radius*(0.3+0.04*i)))
		open := canvas.Unit(3 * canvas.Sin(p.age/22+i*1.7))
		for _, side := range float32s(2) {
			eye := at.Add(canvas.Pt(side*6-3, 0))
			c.Line(eye, eye.Add(canvas.Pt(side*10-5, -3)), 3*open, paleLilac.Fade(open))
		}
		c.Sprite(smoke, canvas.Pose{
			At: p.at.Add(canvas.Polar(i*math.Pi/8-p.age/150, radius)), Scale: 0.4 + 0.1*canvas.Sin(p.age/9+i*2), Angle: i + p.age/40, Tint: canvas.Violet.Fade(0.7 * p.strength(14)),
		})
	}
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"smoke_arrow": func(c *canvas.Canvas, f flight) {
				for _, i := range float32s(min(int(f.age), 5)) {
					c.Sprite(smoke, canvas.Pose{At: f.at.Sub(canvas.Polar(f.angle, 12+11*i)), Angle: i + f.age/4, Scale: 0.1 + 0.03*i, Tint: smokeGrey.Fade(0.8 - i/7)})
				}
				elementArrow(c, f, smokeGrey)
			},
		},
		cues: map[string]func(*Scene, cue){
			"smoke_burst": func(s *Scene, q cue) {
				s.burst(8, q.reach/12, particle{sprite: smoke, at: q.at.Up(8), from: 0.15, to: 0.45, tint: smokeGrey.Fade(0.6), life: 24})
			},
			"smoke_reaped": func(s *Scene, q cue) {
				s.cross(q.at, canvas.Mint)
				s.effects.add(particle{sprite: poisonSkull, at: q.at.Up(26), speed: canvas.Pt(0, -3), from: 0.15, to: 0.26, tint: canvas.Mint, hold: 0.4, life: 44})
			},
			"smoke_realm_closes": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.shockwave(q.at, q.reach, canvas.Violet.Glow(1), 24)
				s.burst(26, q.reach/11, particle{sprite: streak, at: q.at.Up(chest), from: 0.2, to: 0.45, tint: canvas.Violet, hold: 0.5, life: 26})
			},
			"smoke_gaze": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at.Up(62), q.end().Up(chest), 7*(1-t), canvas.White, canvas.Friend)
					c.Ring(q.end().Up(chest), 30-18*t, 3, canvas.Friend.Fade(1-t))
				})
			},
			"smoke_thrall": func(s *Scene, q cue) {
				s.shockwave(q.at.Up(30), 26, canvas.Violet.Glow(1), 16)
				s.sparks(q.at.Up(30), 5, 3, canvas.Violet)
			},
		},
		zones: map[string]zoneLook{
			"smoke_cloud": smokeLook(smokeGrey, nil),
			"smoke_toxic": smokeLook(canvas.Hex(0x9cc040), func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(6) {
					t := canvas.Fraction(p.age/50 + i*0.37)
					c.Stamp(statusBubble, p.at.Add(canvas.Polar(i*2.4, p.radius*0.6)).Up(40*t), 0.28*p.strength(16), canvas.White.Fade(1-t*t))
				}
			}),
			"smoke_death": smokeLook(canvas.Hex(0x1c6858), func(c *canvas.Canvas, p patch) { smokeEmblem(c, p, poisonSkull, 0.6, canvas.Mint) }),
			"smoke_veil":  smokeLook(canvas.Hex(0x6858b0), nil),
			"smoke_realm": {floor: smokeRealmFloor},
			"smoke_confusion": smokeLook(smokeAmber, func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(4) {
					r := p.radius * (0.2 + 0.17*i)
					c.Sector(p.at, r-3, r, i*1.9+p.age/12, 1.2, canvas.Cream.Fade(0.45*p.strength(16)))
				}
			}),
			"smoke_mind": smokeLook(canvas.Hex(0x58a8d8), func(c *canvas.Canvas, p patch) { smokeEmblem(c, p, smokeEye, 0.45, canvas.Friend) }),
		},
		statuses: map[string]statusLook{
			"smoke_choking": {behind: func(c *canvas.Canvas, b bearer) {
				doom := canvas.Unit(b.age / 150)
				b.dye(canvas.White.Mix(canvas.Hex(0x406860), doom))
				c.Sector(b.middle(), 19, 22, math.Pi*(doom-0.5), math.Pi*doom, canvas.Mint)
			}},
			"smoke_unseen": {behind: func(_ *canvas.Canvas, b bearer) { b.pose.Tint = b.pose.Tint.Fade(0.6) }},
			"smoke_shade": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.8, canvas.Violet.Glow(1))
				b.pose.Tint, b.pose.Flash = canvas.Hex(0xc8a8ff).Fade(0.8), 0.7
			}},
			"smoke_thrall": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stretch(ring, canvas.Centred(b.feet, 38, 18), canvas.Friend)
					c.Stamp(glow, b.middle(), 0.5, canvas.Friend.Glow(0.8))
					b.pose.Tint, b.pose.Flash = canvas.Hex(0x60b0ff), max(b.pose.Flash, 0.25)
				},
				inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, smokeEye, 0.5, 0) },
			},
		},
	})
}
