package render

import (
	"math"

	"cindercrown/core/canvas"
)

var summonSprite = canvas.Named("summon_blade")

// summonBlade draws a spectral blade about its middle.
func summonBlade(c *canvas.Canvas, at canvas.Point, angle, scale float32, tint canvas.Color) {
	c.Sprite(summonSprite, canvas.Pose{At: at, Angle: angle, Scale: scale, Tint: tint})
}

// summonFan is the look of blades that wait over the hero's shoulders.
func summonFan(n int) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		for _, i := range float32s(n) {
			angle := -math.Pi/2 + (i-float32(n-1)/2)*0.7
			if n == 1 {
				angle += 0.9
			}
			at := p.at.Up(chest + 6).Add(canvas.Polar(angle, 42+2*canvas.Sin(p.age/8+i)))
			c.Stamp(glow, at, 0.4, canvas.Friend.Glow(0.5*p.strength(10)))
			summonBlade(c, at, angle, 0.23*p.strength(10), canvas.White)
		}
	}}
}

// summonCircler is the look of a blade in orbit, with its trail on the side that it comes from.
func summonCircler(way float32, trail canvas.Color) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		out := p.at.Sub(p.caster)
		for _, i := range float32s(3) {
			half := 0.14 * (i + 1)
			c.Sector(p.caster.Up(chest/2), out.Len()+2*i, out.Len()+16, out.Angle()-way*half, half, trail.Glow(0.22))
		}
		summonBlade(c, p.at.Up(chest/2), out.Angle(), 0.26, canvas.White)
	}}
}

func summonFlying(c *canvas.Canvas, at canvas.Point, angle, scale float32, tint, trail canvas.Color) {
	c.Sprite(streak, canvas.Pose{At: at, Angle: angle, Scale: scale * 1.6, Squash: -0.1, Tint: trail})
	summonBlade(c, at, angle, scale, tint)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"summon_conjure": func(s *Scene, q cue) {
				s.shockwave(q.at, 40, canvas.Ice.Glow(1), 18)
				s.sparks(q.at.Up(2*chest), 8, 4, canvas.Ice)
			},
			"summon_stab": func(s *Scene, q cue) {
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Add(canvas.Pt(50*spread(q.key)-25, -48)), q.end().Up(chest)
					summonFlying(c, from.Lerp(to, canvas.EaseOut(t*2.5)), to.Sub(from).Angle(), 0.22, canvas.White.Fade(1-t*t*t), canvas.Friend.Glow(1-t))
				})
			},
			"summon_cut": func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 2, 3, canvas.Ice) },
			"summon_sweep": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					turn := 2 * math.Pi * canvas.EaseOut(t)
					c.Sector(q.at, q.reach-22, q.reach, q.angle+turn/2, turn/2, canvas.Friend.Glow(0.7*(1-t)))
					summonBlade(c, q.at.Add(canvas.Polar(q.angle+turn, q.reach-30)), q.angle+turn, 0.4, canvas.White.Fade(1-t*t))
				})
			},
			"summon_land": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(0.8), 14)
				s.effects.add(particle{sprite: summonSprite, at: q.at.Up(16), angle: 1.75, from: 0.26, to: 0.26, tint: canvas.White, hold: 0.5, life: 30})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"summon_blade": func(c *canvas.Canvas, f flight) {
				summonFlying(c, f.at, f.angle, 0.28, canvas.White.Fade(f.opacity), canvas.Ice.Glow(f.opacity))
			},
		},
		zones: map[string]zoneLook{
			"summon_hover":   summonFan(1),
			"summon_barrage": summonFan(4),
			"summon_orbit":   summonCircler(1, canvas.Friend),
			"summon_outer":   summonCircler(-1, canvas.Gold),
			"summon_dancer": {air: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				c.Stamp(shadow, p.at, 0.2, canvas.White.Fade(k))
				c.Sprite(slash, canvas.Pose{At: p.at.Up(chest), Angle: p.age/3 - 0.8, Scale: 0.14, Tint: canvas.Ice.Glow(0.8 * k)})
				summonBlade(c, p.at.Up(chest), p.age/3, 0.3*k, canvas.White)
			}},
			"summon_possessed": {air: func(c *canvas.Canvas, p patch) {
				k, at := p.strength(10), p.at.Up(chest)
				// A shade holds each blade.
				shade := at.Sub(canvas.Polar(p.angle, 24)).Up(6)
				c.Stamp(glow, shade, 0.6, canvas.Violet.Glow(0.9*k))
				summonFlying(c, at, p.angle, 0.3*k, canvas.Hex(0xffc8ff), canvas.Violet.Glow(k))
				c.Stamp(shoutFace, shade, 0.17*k, lilac.Fade(0.9))
			}},
			"summon_fall": {
				floor: func(c *canvas.Canvas, p patch) { c.Ring(p.at, 26-p.age, 1.5, canvas.Ice.Fade(0.6)) },
				air: func(c *canvas.Canvas, p patch) {
					at := p.at.Up(16).Sub(canvas.Polar(1.75, 170*(1-p.age/p.life)))
					summonFlying(c, at, 1.75, 0.26, canvas.White.Fade(canvas.Unit(p.age/3)), canvas.Ice.Glow(0.9))
				},
			},
		},
	})
}
