package render

import (
	"math"

	"cindercrown/core/canvas"
)

func init() {
	rump, crust := canvas.Pt(-92, -78), canvas.Hex(0x8e2a1e)
	armBoss("boss_slag_drake_tail", rump, "boss_slag_drake")
	armBoss("boss_slag_drake_tail_white_hot", rump, "boss_slag_drake_white_hot")
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"drake_breath": func(s *Scene, q cue) {
				s.bossBlows(q, 8, particle{sprite: glow, from: 0.5, to: 1.1, tint: canvas.Ember.Glow(0.7), life: 26})
				s.bossBlows(q, 22, particle{sprite: explosion, from: 0.03, to: 0.13, spin: 2, tint: canvas.White, hold: 0.6, life: 26})
			},
			"drake_gust": func(s *Scene, q cue) {
				s.bossBlows(q, 16, particle{sprite: streak, from: 0.3, to: 0.5, tint: canvas.Cream, hold: 0.4, life: 20})
				s.bossBlows(q, 10, particle{sprite: smoke, from: 0.1, to: 0.35, tint: dust.Fade(0.6), life: 26})
			},
			"drake_splash": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 16)
				s.sparks(q.at, 6, 4, canvas.Ember)
			},
			"drake_geyser": func(s *Scene, q cue) {
				s.explode(q.at, q.reach, 0)
				s.bossSprouts(flame, q.at.Up(-8), 5, 2, canvas.White)
			},
		},
		zones: map[string]zoneLook{
			"drake_glob": {air: func(c *canvas.Canvas, p patch) {
				bossBall(c, bossLob(c, p.from, p.at, p.share(), 90), 8, canvas.Gold)
			}},
			"drake_slag": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.strength(12)
				c.Disc(p.at, p.radius, crust.Fade(strength))
				for _, i := range float32s(4) {
					at, t := p.at.Add(canvas.Polar(i*1.7+p.at.X, p.radius*0.36)), canvas.Fraction(p.age/70+i*0.31)
					c.Disc(at, p.radius*(0.42+0.05*canvas.Sin(p.age/15+i*2)), canvas.Ember.Fade(strength))
					c.Ring(at, 2+4*t, 1.6, canvas.Gold.Fade(strength*(1-t)))
				}
				c.Ring(p.at, p.radius, 2, canvas.Danger.Fade(strength))
			}},
		},
		statuses: map[string]statusLook{
			"slag_drake_white_hot": changedBoss("boss_slag_drake_white_hot", canvas.Gold),
			"drake_strafing": {behind: func(c *canvas.Canvas, b bearer) {
				lift := canvas.Unit(2.5 * canvas.Sin(b.share()*math.Pi))
				b.pose.At = b.pose.At.Up(40 * lift)
				b.pose.Mirror = facesLeft(b.angle)
				c.Ring(b.feet, 26, 2.5, canvas.Danger)
				c.Stamp(flame, b.feet.Up(-8), svg*3.5*lift, canvas.White)
			}},
		},
	})
}
