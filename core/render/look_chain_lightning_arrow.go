package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	zapHot    = canvas.Hex(0xff6a28)
	zapPurple = canvas.Hex(0x9a70ff)
)

func zapMissile(color canvas.Color) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		elementArrow(c, f, color)
		lightningStroke(c, f.at.Sub(canvas.Polar(f.angle, min(f.age*12, 60))), f.at, uint32(f.age/2)*13, 1.2, color)
	}
}

func zapArc(color canvas.Color, width, life float32) func(*Scene, cue) {
	draw := func(c *canvas.Canvas, q cue, t float32) {
		lightningStroke(c, q.at.Up(chest), q.end().Up(chest), q.key+uint32(t*4)*17, width*(1-t*t), color)
	}
	return func(s *Scene, q cue) {
		s.animate(q, life, inAir, draw)
		s.sparks(q.end().Up(chest), 2, 2.5, color)
	}
}

func (s *Scene) zapLands(q cue, color canvas.Color) {
	s.stain(scorch, q.at, 0.16, 0.5)
	s.flare(q.at, q.reach*1.3, color, 12)
	s.shockwave(q.at, q.reach*1.3, color.Glow(1), 16)
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"zap_arrow":    zapMissile(lightningYellow),
			"zap_overload": zapMissile(zapHot),
			"zap_static":   zapMissile(canvas.Ice),
			"zap_thunder":  zapMissile(zapPurple),
		},
		cues: map[string]func(*Scene, cue){
			"zap_arc":      zapArc(lightningYellow, 2, 22),
			"zap_overload": zapArc(zapHot, 3, 28),
			"zap_static":   zapArc(canvas.Ice, 2, 22),
			"zap_fork":     zapArc(zapPurple, 3.2, 32),
			"zap_toll": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest), 5, 3, canvas.Health)
				s.animate(q, 14, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					lightningBurst(c, q.at.Up(chest), 5, 10, 36, q.key+uint32(t*3), 1.5*(1-t), canvas.Health)
				})
			},
			"zap_unlimited": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.flare(q.at.Up(chest), 70, zapPurple, 22)
				s.animate(q, 32, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from := q.caster.Add(q.at.Sub(q.caster).AtMost(16))
					for i := range uint32(2) {
						lightningStroke(c, from.Up(chest), q.at.Up(chest), q.key+uint32(t*8)*17+i*101, 3.5*(1-t*t), zapPurple)
					}
				})
			},
			"zap_wire": func(s *Scene, q cue) {
				s.animate(q, 15, inAir, func(c *canvas.Canvas, q cue, _ float32) {
					jagged(c, q.at.Up(chest), q.end().Up(chest), q.key, 4, 2.6, canvas.Ice)
				})
			},
			"zap_discharge": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach*0.7, canvas.Ice, 16)
				s.shockwave(q.at, q.reach, canvas.White.Glow(1), 24)
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					lightningBurst(c, q.at.Up(chest), 12, 28, 30+(q.reach-30)*canvas.EaseOut(t*3), q.key+uint32(t*5)*53, 3.5*(1-t*t), canvas.Ice)
				})
			},
			"zap_bolt": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.zapLands(q, lightningYellow)
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					lightningStroke(c, q.at.Add(canvas.Pt(24, -240)), q.at, q.key, 3.5*(1-t), lightningYellow)
				})
			},
			"zap_storm_bolt": func(s *Scene, q cue) {
				s.zapLands(q, zapPurple)
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from := q.caster.Up(76)
					from.X += min(max(q.at.X-q.caster.X, -40), 40)
					lightningStroke(c, from, q.at, q.key, 2.6*(1-t*t), zapPurple)
				})
			},
		},
		zones: map[string]zoneLook{
			"zap_discharge": {floor: func(c *canvas.Canvas, p patch) {
				t := p.share()
				c.Stamp(glow, p.at.Up(chest), 0.6+t, canvas.Ice.Glow(1))
				c.Ring(p.at.Up(chest), 120-100*t, 4, canvas.Ice.Fade(t))
			}},
		},
		statuses: map[string]statusLook{
			"zap_fork": {behind: func(c *canvas.Canvas, b bearer) { c.Stamp(glow, b.middle(), 0.5, zapPurple.Glow(0.9)) }},
			"zap_link": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stretch(ring, canvas.Centred(b.feet, 42*b.bulk(), 20*b.bulk()), canvas.Ice)
			}},
			"zap_charge": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.3+b.stacks/12, canvas.Ice.Glow(b.stacks/13))
				for _, i := range float32s(10) {
					color := canvas.Ink.Fade(0.6)
					if i < b.stacks {
						color = canvas.Ice
					}
					c.Sector(b.middle(), 30, 36, i*2*math.Pi/10-math.Pi/2, 0.25, color)
				}
			}},
			"zap_storm": {
				behind: func(c *canvas.Canvas, b bearer) { c.Stamp(glow, b.feet, 2.4, canvas.Hex(0x100c40).Fade(0.6)) },
				inFront: func(c *canvas.Canvas, b bearer) {
					for _, i := range float32s(4 + 4*int(b.stacks)) {
						drop := b.feet.Add(canvas.Pt(130*spread(uint32(i))-65, 95*canvas.Fraction(b.now/22+i*0.37)-76))
						c.Line(drop, drop.Add(canvas.Pt(-2, 8)), 1.2, canvas.Ice.Fade(0.5))
					}
					for _, i := range float32s(int(b.stacks)) {
						at := b.feet.Add(canvas.Pt((i-(b.stacks-1)/2)*44, 3*canvas.Sin(b.now/14+i*2)-82))
						c.Stamp(comboCloud, at, 0.4*canvas.Overshoot(b.age/14), canvas.White.Fade(0.92))
					}
				},
			},
		},
	})
}
