package render

import (
	"math"

	"cindercrown/core/canvas"
)

var tyrantVent = canvas.Named("tyrant_vent")

// The Ash Tyrant.
func init() {
	armBoss("boss_ash_tyrant_hammer", canvas.Pt(212, -250), "boss_ash_tyrant", "boss_ash_tyrant_molten")
	flash, cry := bossFlash(canvas.Ember), bossCry(canvas.Ember)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"tyrant_sheds": func(s *Scene, q cue) {
				cry(s, q)
				s.burst(14, 9, particle{sprite: slamRock, at: q.at.Up(70), spin: 3, from: 0.3, to: 0.15, tint: canvas.White, hold: 0.7, life: 34})
			},
			"tyrant_eruption": func(s *Scene, q cue) {
				flash(s, q)
				s.bossFlames(q, int(q.reach/36))
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"tyrant_cinder": func(c *canvas.Canvas, f flight) { bossBall(c, f.at, 6, canvas.Ember) },
		},
		zones: map[string]zoneLook{
			"tyrant_vent": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				for _, i := range float32s(4) { // the way that it will erupt
					jagged(c, p.at, p.at.Add(canvas.Polar(i*math.Pi/2, 52)), p.key+uint32(i)*9, 3, 3, canvas.Gold.Fade(0.8*k))
				}
				c.Stamp(glow, p.at, 1.1, canvas.Ember.Glow(k*(0.7+0.2*canvas.Sin(p.age/9))))
				c.Stamp(tyrantVent, p.at, svg*1.25*k, canvas.White)
				t := canvas.Fraction(p.age / 50)
				c.Stamp(smoke, p.at.Up(8+26*t), 0.1+0.12*t, dust.Fade(0.5*(1-t)*k))
			}},
			"tyrant_boulder": {air: func(c *canvas.Canvas, p patch) {
				at := bossLob(c, p.from, p.at, p.age/p.life, 120)
				c.Stamp(glow, at, 1.4, canvas.Danger.Glow(1))
				c.Sprite(slamRock, canvas.Pose{At: at, Angle: p.age / 8, Scale: 0.55, Tint: canvas.Hex(0xffb070)})
			}},
			"tyrant_lava": {floor: func(c *canvas.Canvas, p patch) {
				k, end := p.strength(8), p.end()
				c.Fade(p.at, end, p.width, canvas.Danger.Fade(k), canvas.Danger.Fade(k))
				c.Fade(p.at, end, p.width-5, canvas.Hex(0xf0602a).Fade(k), canvas.Hex(0xa82a1e).Fade(k))
				jagged(c, p.at, end, p.key, 6, 6, canvas.Gold.Fade(0.9*k))
				for _, i := range float32s(7) {
					at := p.at.Lerp(end, canvas.Fraction(p.age/400+i/7))
					c.Stamp(flame, at.Up(-4), svg*k*(1.2+0.3*canvas.Sin(p.age/4+i*2)), canvas.White)
				}
			}},
			"tyrant_whirl": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Disc(p.at, p.radius, canvas.Danger.Fade(0.35))
				},
				air: func(c *canvas.Canvas, p patch) {
					k := p.strength(10)
					c.Ring(p.at, p.radius, 3, canvas.Danger)
					for _, i := range float32s(12) {
						swirl := canvas.Polar(p.age/4+i*1.1, 4+i*1.3)
						at := p.at.Add(canvas.Pt(swirl.X, swirl.Y*0.3-i*4*k))
						c.Sprite(flame, canvas.Pose{At: at, Angle: swirl.X / 26, Scale: (0.3 + i*0.012) * k, Tint: canvas.White})
					}
				},
			},
		},
		statuses: map[string]statusLook{
			"tyrant_smouldering": bossMotes(flame, 0.4, canvas.Ember),
			"tyrant_molten":      changedBoss("boss_ash_tyrant_molten", canvas.Ember),
		},
	})
}
