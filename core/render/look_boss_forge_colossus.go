package render

import (
	"math"

	"cindercrown/core/canvas"
)

func init() {
	fist := bossShot(canvas.Named("colossus_fist"), 1.3, 1.2)
	armBoss("boss_forge_colossus_hammer", canvas.Pt(170, -164), "boss_forge_colossus", "boss_forge_colossus_molten")
	furnace := func(b bearer) canvas.Point { return b.pose.At.Up(53) }
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"colossus_crack": func(s *Scene, q cue) {
				s.animate(q, 34, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					jaggedCored(c, q.at, q.end(), q.key, 8, 13*(1-t), canvas.Ember, 5*(1-t), canvas.Cream)
				})
				s.bossRidge(q, flame, 20, 2, canvas.White)
			},
			"colossus_steam": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(0.7), 20)
				s.burst(18, q.reach/11, particle{sprite: smoke, at: q.at.Up(chest), from: 0.15, to: 0.5, tint: canvas.White.Fade(0.6), life: 34})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"colossus_fist": func(c *canvas.Canvas, f flight) {
				from := f.caster.Up(36)
				links := int(f.at.Sub(from).Len() / 9)
				for _, i := range float32s(links) {
					link := f.at.Lerp(from, i/float32(links))
					c.Ring(link, 6, 4.5, canvas.Ink)
					c.Ring(link, 5, 2.2, canvas.Muted)
				}
				f.angle = f.at.Sub(from).Angle()
				fist(c, f)
			},
		},
		zones: map[string]zoneLook{
			"colossus_tremor": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.fading(4)
				c.Ring(p.at, p.radius, 16, canvas.Ember.Fade(0.35*strength))
				for _, i := range float32s(30) {
					c.Sprite(slamRock, canvas.Pose{
						At: p.at.Add(canvas.Polar(i*math.Pi/15, max(p.radius-11, 0))), Angle: i + p.age/5,
						Scale: svg * (0.6 + 0.2*canvas.Sin(i*2+p.age/3)), Tint: canvas.White.Fade(strength),
					})
				}
				c.Ring(p.at, p.radius, 4, canvas.Danger.Fade(strength))
			}},
			"colossus_ray": {floor: func(c *canvas.Canvas, p patch) {
				width, end := p.width*p.strength(5), p.at.Add(canvas.Polar(p.angle, p.radius-p.width/2))
				c.Line(p.at, end, width, canvas.Danger)
				c.Line(p.at, end, width*0.7, canvas.Ember)
				c.Line(p.at, end, width*(0.3+0.08*canvas.Sin(p.age)), canvas.Cream)
				for _, i := range float32s(6) {
					c.Stamp(flame, p.at.Lerp(end, canvas.Fraction(p.age/50+i/6)), svg*width/16, canvas.White)
				}
			}},
		},
		statuses: map[string]statusLook{
			"forge_colossus_molten": changedBoss("boss_forge_colossus_molten", canvas.Ember),
			"colossus_heat": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, furnace(b), 0.45*b.stacks, canvas.Ember.Glow(0.7))
				for _, i := range float32s(3) { // a gauge, which says how soon it must vent
					at := b.head().Add(canvas.Pt((i-1)*15, -8))
					if c.Disc(at, 6.5, canvas.Ink); i < b.stacks {
						c.Stamp(flame, at.Up(-6), svg*1.1, canvas.White)
					}
				}
			}},
			"colossus_venting": {
				behind: func(_ *canvas.Canvas, b bearer) { b.pose.Squash = 0.12 * b.strength(10) },
				inFront: func(c *canvas.Canvas, b bearer) {
					core := furnace(b).Up(-6)
					c.Stamp(glow, core, 1.1, canvas.Gold.Glow(1))
					c.Ring(core, 22+3*canvas.Sin(b.now/5), 3, canvas.Gold)
					for _, i := range float32s(8) {
						t, side := canvas.Fraction(b.now/45+i/8), float32(int(i)%2*2-1)
						c.Stamp(smoke, b.pose.At.Add(canvas.Pt(side*(24+26*t), -92-44*t)), 0.12+0.25*t, canvas.White.Fade(0.8*(1-t)))
					}
				},
			},
		},
	})
}
