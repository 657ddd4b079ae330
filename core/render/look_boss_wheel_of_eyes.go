package render

import (
	"math"

	"cindercrown/core/canvas"
)

var wheelEye = canvas.Named("wheel_eye")

// wheelHub is the height of the Wheel's great eye, which its rim turns about.
const wheelHub = 290 * svg

// The Wheel of Eyes.
func init() {
	armBoss("boss_wheel_of_eyes_rim", canvas.Pt(0, -wheelHub/svg), "boss_wheel_of_eyes", "boss_wheel_of_eyes_ablaze")
	flash := bossFlash(sunlight)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"wheel_flare": bossCry(canvas.Ember),
			"wheel_opens": bossOmen(sunlight, "Be still!"),
			"wheel_glance": func(s *Scene, q cue) {
				flash(s, q)
				s.flare(q.at.Up(wheelHub), 46, sunlight, 16)
			},
			"wheel_bolt": func(s *Scene, q cue) {
				flash(s, q)
				s.animate(q, 12, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.caster.Up(wheelHub), q.at, q.key, 7, 5*(1-t), canvas.Cream)
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"wheel_tear": func(c *canvas.Canvas, f flight) {
				f.tail(c, 20, 9, canvas.Danger)
				bossBall(c, f.at, 6, canvas.Cream)
			},
		},
		zones: map[string]zoneLook{
			"wheel_spoke": {floor: func(c *canvas.Canvas, p patch) {
				k, end := p.strength(4), p.end()
				c.Sector(p.at, 0, p.radius, p.angle-0.14, 0.14, sunlight.Fade(0.16*k))
				c.Fade(p.at, end, p.width, canvas.Danger.Fade(k), canvas.Danger.Fade(k))
				c.Fade(p.at, end, p.width-9, sunlight.Fade(k), sunlight.Fade(k))
				c.Fade(p.at, end, 4+canvas.Sin(p.age), canvas.White.Fade(k), canvas.White.Fade(k))
				c.Stamp(wheelEye, end, svg*k, canvas.White)
			}},
			"wheel_eye": {air: func(c *canvas.Canvas, p patch) {
				k := p.strength(4)
				c.Stamp(glow, p.at, 0.8, canvas.Danger.Glow(0.7*k))
				c.Disc(p.at, p.radius*k, canvas.Danger)
				c.Stamp(wheelEye, p.at, svg*0.8*k, canvas.White)
			}},
			"wheel_vigil": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				c.Disc(p.at, p.radius, canvas.Ink.Fade(0.5*k))
				for _, i := range float32s(46) {
					at := p.at.Add(canvas.Polar(i*2.4, 62*float32(math.Sqrt(float64(i+2)))))
					c.Stretch(wheelEye, canvas.Centred(at, 76, 58*k), sunlight.Fade(0.4*k))
				}
				left := math.Pi * (1 - p.age/p.life)
				c.Sector(p.at.Up(wheelHub), 88, 94, -math.Pi/2-left, left, canvas.Danger)
			}},
		},
		statuses: map[string]statusLook{
			"wheel_ablaze": changedBoss("boss_wheel_of_eyes_ablaze", canvas.Ember),
			"wheel_rolling": {behind: func(_ *canvas.Canvas, b bearer) {
				b.bossTumbles(2, wheelHub)
			}},
		},
	})
}
