package render

import (
	"cindercrown/core/canvas"
)

func init() {
	toadstool, spores := canvas.Named("spore_toadstool"), canvas.Hex(0xb8e04a)
	armBoss("boss_spore_mother_staff", canvas.Pt(142, -176), "boss_spore_mother", "boss_spore_mother_bloom")
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"spore_burst": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, spores.Glow(0.8), 22)
				s.burst(12, q.reach/12, particle{sprite: smoke, at: q.at, from: 0.12, to: 0.4, tint: spores.Fade(0.6), life: 34})
			},
			"spore_toadstools": func(s *Scene, q cue) {
				s.burst(3, q.reach/14, particle{sprite: smoke, at: q.at, from: 0.1, to: 0.28, tint: spores.Fade(0.5), life: 26})
				s.bossSprouts(toadstool, q.at.Up(-q.reach/3), q.reach/22, 0, canvas.White)
			},
			"spore_roots": func(s *Scene, q cue) {
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					thick := 11 * canvas.Unit(3-3*t)
					jaggedCored(c, q.at, q.end(), q.key, 7, thick*1.3, canvas.Ink, thick, canvas.Hex(0xa89572))
				})
				s.bossRidge(q, bashThorn, 28, 0.9, canvas.White)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"spore_mote": func(c *canvas.Canvas, f flight) { bossBall(c, f.at, 4.5+0.6*canvas.Sin(f.age/4), spores) },
		},
		zones: map[string]zoneLook{
			"spore_cloud": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.strength(20)
				c.Disc(p.at, p.radius, spores.Shade(0.6).Fade(0.35*strength))
				for _, i := range float32s(8) {
					at := p.at.Add(canvas.Polar(i*2.4+p.age/90, p.radius*(0.25+i*0.065)))
					c.Stamp(smoke, at, 0.32+0.05*canvas.Sin(p.age/14+i), spores.Fade(0.35*strength))
				}
				c.Ring(p.at, p.radius, 2, canvas.Danger.Fade(0.9*strength))
			}},
		},
		statuses: map[string]statusLook{"spore_mother_bloom": changedBoss("boss_spore_mother_bloom", spores)},
	})
}
