package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	chargeBull   = canvas.Named("charge_bull")
	chargeShield = canvas.Named("charge_shield")
)

// chargeTrail draws the speed lines behind a rush, and the wave before it.
func chargeTrail(c *canvas.Canvas, p patch, color canvas.Color) {
	at, back := p.at.Up(chest), p.from.Sub(p.at).AtMost(110)
	for _, i := range float32s(3) {
		side := at.Add(canvas.Polar(p.angle+math.Pi/2, (i-1)*p.radius*0.7))
		c.Fade(side.Add(back.Mul(1-0.3*(i-1)*(i-1))), side, p.radius*0.35, canvas.Color{}, color.Fade(0.85))
	}
	c.Sector(at, p.radius+6, p.radius+11, p.angle, 1, color)
}

func chargeTrailOf(color canvas.Color) zoneLook {
	return zoneLook{floor: func(c *canvas.Canvas, p patch) { chargeTrail(c, p, color) }}
}

func chargeBehindShield(scale float32, color canvas.Color) zoneLook {
	return zoneLook{
		floor: chargeTrailOf(color).floor,
		air: func(c *canvas.Canvas, p patch) {
			at := p.at.Up(chest).Add(canvas.Polar(p.angle, 14+40*scale))
			c.Sector(p.at.Up(chest), 20+105*scale, 24+115*scale, p.angle, 1.1, color.Glow(0.7))
			c.Sprite(chargeShield, canvas.Pose{At: at, Angle: p.angle, Scale: scale * canvas.Overshoot(0.3+p.age/6), Tint: canvas.White})
		},
	}
}

// chargeScar is a cut that hangs in the air along a cue's line.
func (s *Scene) chargeScar(q cue, life, width float32, color canvas.Color) {
	s.animate(q.in(color).sized(width), life, inAir, func(c *canvas.Canvas, q cue, t float32) {
		from, to := q.at.Up(chest), q.end().Up(chest)
		c.Fade(from, to, q.size*2.5*(1-t), q.color.Glow(0.15), q.color.Glow(0.7))
		c.Line(from.Lerp(to, t*t), to, q.size*0.5*(1-t), canvas.White)
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"charge_crash": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: spark, at: q.at.Up(chest), from: 0.4, to: 0.8, pop: true, tint: canvas.Cream, hold: 0.5, life: 12})
				s.raiseDust(q.at, 3, 2, 0.25)
			},
			"charge_jolt": func(s *Scene, q cue) { s.shockwave(q.at, q.reach, canvas.Cream, 14) },
			"charge_shove": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.shockwave(q.at, q.reach*1.3, canvas.Ice, 20)
				s.burst(10, 7, particle{sprite: streak, at: q.at.Up(chest), from: 0.1, to: 0.25, tint: canvas.Ice.Glow(1), life: 16})
			},
			"charge_gore": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.cross(q.at, canvas.Health)
				s.shockwave(q.at, 56, canvas.Health, 20)
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) { // the marks of claws
						at := q.at.Up(chest).Add(canvas.Polar(q.angle+math.Pi/2, 13*(i-1)))
						tip := at.Add(canvas.Polar(q.angle, (80-20*(i-1)*(i-1))*canvas.EaseOut(t*5)))
						c.Line(at, tip, 9*(1-t), canvas.Health)
						c.Line(at, tip, 3*(1-t), canvas.Cream)
					}
				})
				s.burst(9, 4, particle{
					sprite: smoke, at: q.at.Up(chest), speed: canvas.Polar(q.angle, 4), from: 0.14, to: 0.04, tint: canvas.Health, hold: 0.7, life: 26,
				})
			},
			"charge_cut": func(s *Scene, q cue) { s.chargeScar(q, 32, 6, canvas.Mint) },
			"charge_flash": func(s *Scene, q cue) {
				s.chargeScar(q, 44, 5, lightningYellow)
				s.effects.add(particle{sprite: s.heroLook().sprite(0), at: q.at, from: svg, to: svg, tint: canvas.Friend.Glow(0.9), life: 26})
			},
			"charge_cross": func(s *Scene, q cue) { s.cross(q.at, lightningYellow) },
		},
		zones: map[string]zoneLook{
			"charge":          chargeTrailOf(canvas.Cream),
			"charge_reckless": chargeTrailOf(canvas.Worse),
			"charge_shield":   chargeBehindShield(svg, canvas.Ice),
			"charge_ram":      chargeBehindShield(svg*2.3, canvas.Gold),
			"charge_trample": {floor: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(6) {
					c.Stamp(smoke, p.from.Lerp(p.at, i/6).Up(14*spread(p.key+uint32(i))), 0.42-0.04*i, dust.Fade(0.25+0.08*i))
				}
				chargeTrail(c, p, canvas.Gold)
			}},
			"charge_berserker": {floor: func(c *canvas.Canvas, p patch) {
				chargeTrail(c, p, canvas.Health)
				for _, i := range float32s(5) {
					c.Stamp(flame, p.from.Lerp(p.at, i/4), svg*(1+0.5*i), canvas.Health)
				}
			}},
			"charge_stampede": {air: func(c *canvas.Canvas, p patch) {
				for _, place := range [...]canvas.Point{{X: 14, Y: -34}, {X: -48, Y: -22}, {X: -54, Y: 26}, {X: 10, Y: 44}} {
					at := p.at.Add(canvas.Polar(p.angle, place.X)).Add(canvas.Polar(p.angle+math.Pi/2, place.Y))
					gallop := canvas.Sin(p.age/2 + place.X)
					c.Stamp(glow, at.Up(chest), 0.7, canvas.Ember.Glow(0.5*p.strength(4)))
					c.Sprite(chargeBull, canvas.Pose{
						At: at.Up(3 + 3*gallop), Scale: svg * 1.1, Angle: 0.12 * gallop, Mirror: facesLeft(p.angle),
						Tint: canvas.White.Fade(p.strength(3)),
					})
				}
			}},
			"charge_embers": {floor: func(c *canvas.Canvas, p patch) {
				c.Stamp(glow, p.at, p.radius/45, canvas.Ember.Glow(0.5*p.strength(15)))
				for _, i := range float32s(4) {
					at := p.at.Add(canvas.Polar(i*1.6+spread(p.key)*6, p.radius*0.65))
					c.Stamp(flame, at, svg*(1.2+0.3*canvas.Sin(p.age/4+i*2))*p.strength(10), canvas.White)
				}
			}},
			"charge_omnislash": {floor: func(c *canvas.Canvas, p patch) {
				c.Disc(p.at, p.radius, canvas.Ink.Fade(0.6*p.strength(6)))
				c.Ring(p.at, p.radius, 2, lightningYellow.Fade(p.strength(6)))
				c.Ring(p.at, 12, 2, canvas.Friend)
			}},
		},
		statuses: map[string]statusLook{
			"charge_reckless": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.65+0.08*canvas.Sin(b.now/3), canvas.Health.Glow(0.9))
				for _, i := range float32s(3) {
					c.Stamp(flame, b.middle().Add(canvas.Pt(13*(i-1), 4)), svg*(2.4+0.4*canvas.Sin(b.now/3+2*i)), canvas.Health)
				}
				b.pose.Tint = b.pose.Tint.Mix(canvas.Health, 0.4)
			}},
			"charge_omnislash": {behind: func(c *canvas.Canvas, b bearer) { c.Stamp(glow, b.middle(), 0.7, lightningYellow.Glow(0.7)) }},
		},
	})
}
