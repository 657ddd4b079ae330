package render

import (
	"math"

	"cindercrown/core/canvas"
)

func widowWeb(c *canvas.Canvas, at canvas.Point, radius float32, color canvas.Color) {
	cobweb(c, at, radius, 0.3, 2, color)
}

func init() {
	silk, venom := canvas.Hex(0xf0e8f8), canvas.Hex(0x9be04a)
	armBoss("boss_widow_queen_claw", canvas.Pt(112, -206), "boss_widow_queen", "boss_widow_queen_moulted")
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"widow_fangs": func(s *Scene, q cue) {
				s.sweep(q, venom, false)
				s.sweep(q, silk.Fade(0.7), true)
			},
			"widow_landing": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.raiseDust(q.at, 8, 4, 0.3)
				s.animate(q.in(silk), 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					widowWeb(c, q.at, q.reach*canvas.EaseOut(t*3), q.color.Fade(1-t))
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"widow_venom": func(c *canvas.Canvas, f flight) {
				f.tail(c, 24, 7, venom)
				bossBall(c, f.at, 6, venom)
			},
		},
		zones: map[string]zoneLook{
			"widow_thread": {floor: func(c *canvas.Canvas, p patch) {
				strength, end := p.strength(10), p.end()
				c.Line(p.at, end, 5, canvas.Danger.Fade(0.6*strength))
				c.Line(p.at, end, 1.6, silk.Fade(strength))
				widowWeb(c, p.at, 11, silk.Fade(strength))
				widowWeb(c, end, 11, silk.Fade(strength))
				c.Stamp(spark, p.at.Lerp(end, canvas.Fraction(p.age/120+spread(p.key))), 0.13, silk.Fade(strength))
			}},
		},
		statuses: map[string]statusLook{
			"widow_queen_moulted": changedBoss("boss_widow_queen_moulted", canvas.Violet),
			"widow_snared":        {inFront: func(c *canvas.Canvas, b bearer) { widowWeb(c, b.feet.Up(10), 19, silk) }},
			"widow_pouncing":      leaping(44),
			"widow_hoisted": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.At, b.still = b.pose.At.Up(130*canvas.Unit(1.6*canvas.Sin(b.share()*math.Pi))), true
				c.Fade(b.middle(), b.middle().Up(400), 2.5, silk, canvas.Color{})
			}},
		},
	})
}
