package render

import (
	"math"

	"cindercrown/core/canvas"
)

func init() {
	crystal := canvas.Named("rime_shard")
	armBoss("boss_rime_jarl_axe", canvas.Pt(146, -146), "boss_rime_jarl", "boss_rime_jarl_rimebound")
	// The wall is in two halves, one behind him and one in front.
	wall := func(c *canvas.Canvas, b bearer, nearSide bool) {
		grown := b.strength(8)
		for _, i := range float32s(7) {
			if offset := canvas.Polar(b.angle+(i-3)*0.37, 46); offset.Y > 0 == nearSide {
				c.Stamp(crystal, b.feet.Add(offset), svg*1.3*grown, canvas.White)
			}
		}
	}
	declare(looks{
		// The two that begin with rime are the Winter Witch's as well.
		cues: map[string]func(*Scene, cue){
			"rime_lane": func(s *Scene, q cue) { s.bossRidge(q, crystal, 22, 0.35+q.width/70, canvas.White) },
			"rime_burst": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(0.8), 18)
				s.burst(int(q.reach/7), q.reach/9, particle{sprite: crystal, at: q.at, spin: 3, from: 0.11, to: 0.05, tint: canvas.White, hold: 0.6, life: 22})
			},
			"jarl_cut": func(s *Scene, q cue) { s.sweep(q, canvas.Color{R: 1.5, G: 1.4, B: 1.1, A: 1}, q.key%2 == 0) },
			"jarl_gust": func(s *Scene, q cue) {
				s.bossBlows(q, int(q.half*22), particle{sprite: smoke, from: 0.12, to: 0.45, tint: canvas.Ice.Mix(canvas.White, 0.6).Fade(0.6), life: 28})
				s.bossBlows(q, 12, particle{sprite: streak, from: 0.3, to: 0.4, tint: canvas.White, hold: 0.4, life: 24})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"jarl_harpoon": func(c *canvas.Canvas, f flight) {
				c.Line(f.caster.Up(36), f.at, 3.5, canvas.Ink)
				c.Line(f.caster.Up(36), f.at, 1.6, canvas.Cream)
				jarlsHarpoon(c, f)
			},
		},
		zones: map[string]zoneLook{
			"jarl_icefall": {air: func(c *canvas.Canvas, p patch) {
				if left := (p.life - p.age) / 20; left < 1 {
					at := p.at.Up(36 + 170*left)
					c.Stamp(glow, at.Up(-18), 0.6, canvas.Danger.Glow(0.7*(1-left)))
					c.Sprite(crystal, canvas.Pose{At: at, Angle: math.Pi, Scale: svg * 1.15, Tint: canvas.White.Fade(canvas.Unit(3 - 3*left))})
				}
			}},
		},
		statuses: map[string]statusLook{
			"rime_jarl_rimebound": changedBoss("boss_rime_jarl_rimebound", canvas.Ice),
			"jarl_shield_wall": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Sector(b.feet, 36, 54, b.angle, 1.22, canvas.Ice.Fade(0.6))
					c.Sector(b.feet, 44, 49, b.angle+math.Pi, 1.3, canvas.Gold.Fade(0.7+0.3*canvas.Sin(b.now/5))) // where to strike
					wall(c, b, false)
				},
				inFront: func(c *canvas.Canvas, b bearer) { wall(c, b, true) },
			},
		},
	})
}

var jarlsHarpoon = bossShot(canvas.Named("jarl_harpoon"), 1.1, 0.75)
