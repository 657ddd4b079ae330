package render

import (
	"math"

	"cindercrown/core/canvas"
)

func init() {
	keg := canvas.Named("powder_keg")
	tumble := func(c *canvas.Canvas, at canvas.Point, angle float32) {
		c.Sprite(keg, canvas.Pose{At: at, Scale: svg, Angle: angle, Tint: canvas.White})
	}
	armBoss("boss_powder_king_torch", canvas.Pt(118, -230), "boss_powder_king", "boss_powder_king_alight")
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"powder_muzzle": func(s *Scene, q cue) {
				mouth := q.at.Add(canvas.Polar(q.angle, 40)).Up(28)
				s.flare(mouth, 40, canvas.Ember, 12)
				s.burst(7, 2, particle{sprite: smoke, at: mouth, speed: canvas.Polar(q.angle, 2), from: 0.12, to: 0.34, tint: dust.Fade(0.7), life: 30})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"powder_grape": func(c *canvas.Canvas, f flight) { bossBall(c, f.at, 5, canvas.Trough) },
		},
		zones: map[string]zoneLook{
			"powder_keg_thrown": {air: func(c *canvas.Canvas, p patch) {
				t := p.share()
				tumble(c, bossLob(c, p.from, p.at, t, 50), (1-t)*6)
			}},
			"powder_keg": {floor: func(c *canvas.Canvas, p patch) {
				// Gold chevrons show which way a kick would send it.
				way := p.caster.Sub(p.at).Angle()
				for _, i := range float32s(3) {
					t := canvas.Fraction(p.age/40 + i/3)
					tip, gold := p.at.Add(canvas.Polar(way, 20+26*t)), canvas.Gold.Fade(canvas.Sin(t*math.Pi))
					chevron(c, tip, way, 0.74, 8, 3, gold)
				}
				c.Ring(p.at, p.radius+4, 2, canvas.Gold)
			}, air: func(c *canvas.Canvas, p patch) {
				swell := p.age / p.life * canvas.Sin(p.age*p.age/220)
				c.Sprite(keg, canvas.Pose{At: p.at.Up(-6), Scale: svg, Squash: 0.14 * swell, Tint: canvas.White})
				c.Sprite(spark, canvas.Pose{At: p.at.Add(canvas.Pt(4, -23)), Scale: 0.18, Angle: p.age / 2, Tint: canvas.Gold})
			}},
			"powder_keg_kicked": {air: func(c *canvas.Canvas, p patch) {
				t := p.share()
				at := bossLob(c, p.caster, p.at, 1-t, 24)
				c.Stamp(glow, at, 0.7, canvas.Gold.Glow(0.9))
				tumble(c, at, t*9)
			}},
			"powder_shell": {air: func(c *canvas.Canvas, p patch) {
				t := p.share()
				at := bossLob(c, p.from, p.at, t, 130)
				c.Stamp(glow, at, 0.55, canvas.Danger.Glow(0.9))
				c.Sprite(bomb, canvas.Pose{At: at, Scale: svg, Angle: t * 8, Tint: canvas.White})
			}},
			"powder_trail": {floor: func(c *canvas.Canvas, p patch) {
				half := canvas.Polar(p.angle, 20)
				jagged(c, p.at.Sub(half), p.at.Add(half), p.key, 3, 5, canvas.Ink)
				if t := 1 - (p.life-p.age)/12; t > 0 {
					c.Sprite(spark, canvas.Pose{At: p.at.Sub(half.Mul(2 - 2*t)), Scale: 0.3, Angle: p.age, Tint: canvas.Gold})
				}
			}},
		},
		statuses: map[string]statusLook{"powder_king_alight": changedBoss("boss_powder_king_alight", canvas.Ember)},
	})
}
