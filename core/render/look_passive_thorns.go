package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	thornsBramble = canvas.Named("thorns_bramble")
	thornsSpike   = canvas.Named("thorns_spike")

	thornsGreen = canvas.Hex(0xe4ffa0)
)

// thornsRing draws a wreath of briars.
func thornsRing(c *canvas.Canvas, at canvas.Point, n int, radius, turn, size float32, tint canvas.Color) {
	for _, i := range float32s(n) {
		angle := turn + i*2*math.Pi/float32(n)
		c.Sprite(thornsBramble, canvas.Pose{At: at.Add(canvas.Polar(angle, radius)), Angle: angle + math.Pi/2, Scale: size, Tint: tint})
	}
}

// thornsSpray throws a wreath outwards, and with it some of a sprite.
func thornsSpray(tint canvas.Color, with *canvas.Sprite) func(*Scene, cue) {
	draw := func(c *canvas.Canvas, q cue, t float32) {
		r := 20 + (q.reach-24)*canvas.EaseOut(t*1.3)
		thornsRing(c, q.at.Up(chest/2), 10, r, t*0.6, 0.14+r/500, tint.Fade(canvas.Unit(3-3*t)))
	}
	return func(s *Scene, q cue) {
		s.animate(q, 22, inAir, draw)
		if with != nil {
			s.burst(10, q.reach/10, particle{sprite: with, at: q.at.Up(chest), from: 0.2, to: 0.32, tint: canvas.White, hold: 0.5, life: 22})
		}
	}
}

// thornsMirrors draws those of the mirrors round the hero that are behind, or in front.
func thornsMirrors(c *canvas.Canvas, b bearer, near bool) {
	for _, i := range float32s(4) {
		if orbit := canvas.Polar(b.now/50+i*math.Pi/2, 1); orbit.Y > 0 == near {
			c.Stamp(blockMirror, b.feet.Add(canvas.Pt(orbit.X*38, orbit.Y*28)), 0.15, canvas.White.Fade(0.9))
		}
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"thorns_spray":  thornsSpray(thornsGreen, nil),
			"thorns_flame":  thornsSpray(canvas.Ember, flame),
			"thorns_ice":    thornsSpray(canvas.Ice, statusFlake),
			"thorns_mirror": thornsSpray(canvas.Ember, spark),
			"thorns_glare": func(s *Scene, q cue) {
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					pane, foe := q.at.Add(canvas.Polar(q.angle+0.7, 34)).Up(chest), q.end().Up(chest)
					c.Line(pane, foe, 8*(1-t), canvas.Ember.Glow(0.9))
					c.Line(pane, foe, 2.5*(1-t), canvas.White)
					c.Stamp(blockMirror, q.end(), 0.22*canvas.Overshoot(t*4), canvas.White.Fade(0.8*(1-t*t)))
				})
			},
			"thorns_spike": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.sparks(q.at.Up(chest), 8, 5, canvas.Violet)
				s.animate(q, 50, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(thornsSpike, q.at, 0.5*canvas.Overshoot(t*8)*canvas.Unit(6-6*t), canvas.White)
				})
			},
			"thorns_arc": func(s *Scene, q cue) {
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					key := q.key + uint32(t*3)
					jaggedCored(c, q.at.Up(chest), q.end().Up(chest), key, 7, 6*(1-t), canvas.Gold.Glow(0.9), 2*(1-t), canvas.White)
				})
			},
		},
		zones: map[string]zoneLook{
			"thorns_grave": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				c.Disc(p.at, p.radius*k, canvas.Hex(0x200838).Fade(0.55))
				thornsRing(c, p.at, 9, (p.radius-6)*k, 0, svg*k, canvas.Violet)
				thornsRing(c, p.at, 4, p.radius*0.4*k, 1, svg*k, canvas.Ice)
			}},
			"thorns_hedge": {floor: func(c *canvas.Canvas, p patch) {
				k, beat := p.strength(16), 1-canvas.Fraction(p.age/30)
				c.Disc(p.at, p.radius*k, canvas.Hex(0x1f5c34).Fade(0.3))
				thornsRing(c, p.at, 14, (p.radius-4)*k, p.age/90, 0.28+0.08*beat*beat, thornsGreen.Mix(canvas.Gold, beat))
				thornsRing(c, p.at, 9, p.radius*0.6*k, -p.age/60, 0.2+0.06*beat*beat, thornsGreen.Shade(0.7))
			}},
		},
		statuses: map[string]statusLook{"thorns_mirrors": around(thornsMirrors)},
	})
}
