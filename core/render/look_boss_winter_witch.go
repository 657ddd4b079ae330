package render

import (
	"math"

	"cindercrown/core/canvas"
)

// witchBlizzard whirls snow round a place, clear of its middle.
func witchBlizzard(c *canvas.Canvas, q cue, turn, strength float32) {
	for _, i := range float32s(70) {
		key := q.key + uint32(i)*2
		radius := 88 + 260*spread(key)
		angle := 2*math.Pi*spread(key+1) + turn*160/radius
		c.Sector(q.at, radius, radius+2.5, angle, 16/radius, q.color.Fade(strength))
	}
}

func init() {
	icicle, snow := canvas.Named("witch_icicle"), canvas.Hex(0xeaf8ff)
	armBoss("boss_winter_witch_staff", canvas.Pt(120, -216), "boss_winter_witch", "boss_winter_witch_unveiled")
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"witch_storm_rising": func(s *Scene, q cue) {
				s.animate(q.in(snow), 120, inAir, func(c *canvas.Canvas, q cue, t float32) { witchBlizzard(c, q, 5*t*t+t, 0.2+0.6*t) })
				s.animate(q, 124, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, 56, canvas.Gold.Fade(0.22))
					c.Ring(q.at, 56-30*canvas.Fraction(t*4), 2.5, canvas.Gold.Fade(1-canvas.Fraction(t*4)))
				})
			},
			"witch_whiteout": func(s *Scene, q cue) {
				s.camera.jolt(4)
				if !s.Options.NoFlash {
					s.animate(q.in(snow), 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
						c.Sector(q.at, q.reach*1.15, 440, 0, math.Pi, q.color.Fade(0.6*(1-t)))
					})
				}
				s.animate(q.in(snow), 44, inAir, func(c *canvas.Canvas, q cue, t float32) { witchBlizzard(c, q, 4*t, 1-t) })
			},
			"witch_flurry": func(s *Scene, q cue) {
				for _, i := range float32s(9) {
					s.effects.add(particle{sprite: smoke, at: q.at.Lerp(q.end(), i/8).Up(30), from: 0.15, to: 0.4, tint: snow.Fade(0.6), age: -i, life: 22})
				}
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"witch_icicle": bossShot(icicle, 1, 0.55)},
		zones: map[string]zoneLook{
			"witch_icicle_poised": bossPoised(icicle, 0.55),
		},
		statuses: map[string]statusLook{"winter_witch_unveiled": changedBoss("boss_winter_witch_unveiled", canvas.Ice)},
	})
}
