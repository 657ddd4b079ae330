package render

import (
	"math"

	"cindercrown/core/canvas"
)

// These are the looks of the active Thorns tree, which is not the passive one.

var (
	barbsEffigy = canvas.Named("barbs_effigy")
	barbsHand   = canvas.Named("barbs_hand")

	barbsGreen = canvas.Hex(0xb8e070)
)

// barbsQuill draws a needle that tapers from its root.
func barbsQuill(c *canvas.Canvas, root canvas.Point, angle, length, width float32, color canvas.Color) {
	tip := root.Add(canvas.Polar(angle, length))
	c.Sector(tip.Add(canvas.Polar(angle, 3)), 0, length+4, angle+math.Pi, (width/2+1.5)/length, canvas.Ink)
	c.Sector(tip, 0, length, angle+math.Pi, width/2/length, color)
}

// barbsCoat is a fan of quills on the hero's back, with an ornament or none at each tip.
func barbsCoat(width float32, color canvas.Color, ornament *canvas.Sprite) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		out := canvas.Overshoot(b.strength(8))
		for _, i := range float32s(12) {
			angle, length := (i+0.5)*math.Pi/6, 1+out*(27+3*canvas.Sin(b.now/6+i*math.Pi))
			barbsQuill(c, b.middle().Add(canvas.Polar(angle, 12)), angle, length, width*out, color)
			if ornament != nil {
				c.Stamp(ornament, b.middle().Add(canvas.Polar(angle, 12+length)), out*(0.17+0.05*canvas.Sin(b.now/3+i*2)), canvas.White)
			}
		}
	}}
}

func barbsFlying(width float32, color canvas.Color) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		f.draw(c, streak, 0.22, color.Glow(0.7))
		barbsQuill(c, f.at.Sub(canvas.Polar(f.angle, 12)), f.angle, 22, width, color)
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"barbs_prick": func(s *Scene, q cue) { s.cross(q.at, barbsGreen) },
			"barbs_glare": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Up(chest).Add(canvas.Polar(q.angle, 24)), q.end().Up(chest)
					c.Line(q.at.Up(82), from, 8*(1-t), canvas.Violet.Glow(1))
					c.Line(from, to, q.width*(1-t), canvas.Hex(0x5a3cf0).Fade(0.8))
					jagged(c, from, to, q.key, 9, 5*(1-t), canvas.White)
				})
			},
			"barbs_retort": func(s *Scene, q cue) {
				for _, i := range float32s(14) {
					way := canvas.Polar(q.angle+q.half*(i/6.5-1), q.reach/11*s.random(0.6, 1.1))
					s.effects.add(particle{sprite: flame, at: q.at.Up(chest / 2), speed: way, from: 0.12, to: 0.42, tint: canvas.White, hold: 0.6, life: 24})
				}
			},
			"barbs_fist": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.explode(q.at, q.reach*0.8, 3)
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, fade := q.caster.Up(64), canvas.Unit(3-3*t)
					at := from.Lerp(q.at.Up(chest), canvas.EaseOut(t*4))
					jaggedCored(c, from, at, q.key, 5, 9*fade, canvas.Hex(0x74452b), 3*fade, canvas.Ember)
					c.Sprite(comboFist, canvas.Pose{At: at, Angle: q.at.Sub(from).Angle(), Scale: 0.4, Tint: canvas.Ember.Fade(fade)})
				})
			},
			"barbs_arc": func(s *Scene, q cue) {
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at.Up(chest), q.end().Up(chest), q.key+uint32(t*3), 7, 3.5*(1-t*t), lightningYellow)
				})
			},
			"barbs_hand": func(s *Scene, q cue) {
				s.animate(q, 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, fade := q.at.Up(chest).Add(canvas.Polar(q.angle, 16)), canvas.Unit(3-3*t)
					at := from.Lerp(q.end().Up(chest), canvas.EaseOut(t*5))
					c.Fade(from, at, 16, canvas.Color{}, canvas.Violet.Fade(fade))
					c.Sprite(barbsHand, canvas.Pose{At: at, Angle: q.angle, Scale: 0.5, Tint: canvas.White.Fade(fade)})
				})
			},
			"barbs_soul": func(s *Scene, q cue) {
				s.shockwave(q.at, 30, canvas.Violet.Glow(1), 16)
				s.burst(6, 3, particle{sprite: smoke, at: q.at.Up(chest), speed: canvas.Pt(0, -2), from: 0.1, to: 0.25, tint: canvas.Violet.Fade(0.7), life: 30})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"barbs_quill": barbsFlying(5, barbsGreen), "barbs_spike": barbsFlying(9, canvas.Silver),
			"barbs_ember": barbsFlying(6, canvas.Ember), "barbs_spark": barbsFlying(4, lightningYellow),
		},
		statuses: map[string]statusLook{
			"barbs":       barbsCoat(6, barbsGreen, nil),
			"barbs_iron":  barbsCoat(13, canvas.Silver, nil),
			"barbs_flame": barbsCoat(7, canvas.Ember, flame),
			"barbs_live":  barbsCoat(4, lightningYellow, spark),
			"barbs_mirror": {behind: func(c *canvas.Canvas, b bearer) {
				k := canvas.Overshoot(b.strength(10))
				at := b.feet.Up(82)
				c.Stamp(glow, at, (0.8+0.6*canvas.Fraction(b.age/60))*k, canvas.Violet.Glow(1))
				for _, i := range float32s(10) {
					angle := b.now/50 + i*math.Pi/5
					barbsQuill(c, at.Add(canvas.Polar(angle, 16*k)), angle, 1+20*k, 8, canvas.Violet)
				}
				c.Stamp(blockMirror, at.Up(-25*k), 0.28*k, paleLilac)
			}},
			"barbs_effigy": {behind: func(c *canvas.Canvas, b bearer) {
				k := canvas.Overshoot(b.strength(12)) * (0.44 + 0.05*b.stacks)
				c.Stamp(glow, b.feet.Up(66), 3*k, canvas.Ember.Glow(0.6))
				c.Sprite(barbsEffigy, canvas.Pose{At: b.feet.Up(22), Scale: k, Squash: 0.04 * canvas.Sin(b.now/5), Tint: canvas.White})
			}},
			"barbs_death": {behind: func(c *canvas.Canvas, b bearer) {
				k := canvas.Overshoot(b.strength(12))
				c.Stamp(glow, b.middle(), 1.3*k, canvas.Violet.Glow(0.7))
				for _, i := range float32s(5) {
					angle := -math.Pi/2 + (i-2)*0.7 + 0.12*canvas.Sin(b.now/10+i*2)
					c.Sprite(barbsHand, canvas.Pose{At: b.middle().Add(canvas.Polar(angle, 50*k)), Angle: angle, Scale: 0.24 * k, Tint: canvas.White})
				}
			}},
		},
	})
}
