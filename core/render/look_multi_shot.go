package render

import (
	"math"

	"cindercrown/core/canvas"
)

var multiShotKnife = canvas.Named("multi_shot_knife")

// multiShotBlade draws one of the tornado's blades, with the wind behind it.
func multiShotBlade(c *canvas.Canvas, p patch) {
	centre, orbit := p.caster.Up(chest), p.at.Sub(p.caster).Len()
	c.Sector(centre, orbit-2, orbit+2, p.angle-0.22, 0.2, canvas.Ice.Fade(0.6))
	c.Sector(centre.Up(10), orbit*0.7-1, orbit*0.7+1, p.angle*2, 0.3, canvas.White.Fade(0.25))
	c.Sprite(multiShotKnife, canvas.Pose{At: p.at.Up(chest), Angle: p.angle + 1.1, Scale: 0.22 + 0.16*canvas.Unit(p.age/30), Tint: canvas.White})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"multi_shot_focus": func(s *Scene, q cue) {
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) {
						r := 30 - 12*canvas.EaseOut(t)
						c.Sector(q.end().Up(chest), r-3, r, i*2*math.Pi/3+t, 0.6, canvas.Gold.Fade(1-t*t))
					}
				})
			},
			"multi_shot_split": func(s *Scene, q cue) {
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at, r := q.at.Up(chest), 10+18*canvas.EaseOut(t)
					for _, i := range float32s(3) {
						corner := q.angle + i*2*math.Pi/3
						c.Line(at.Add(canvas.Polar(corner, r)), at.Add(canvas.Polar(corner+2*math.Pi/3, r)), 3*(1-t), canvas.Better)
					}
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"multi_shot":         litShot(1.4, 44, canvas.Cream),
			"multi_shot_focus":   litShot(1.5, 80, canvas.Gold),
			"multi_shot_triple":  litShot(1.4, 44, canvas.Better),
			"multi_shot_sliver":  litShot(0.8, 24, canvas.Mint),
			"multi_shot_scatter": litShot(1.1, 26, canvas.Ember),
			"multi_shot_knife": func(c *canvas.Canvas, f flight) {
				f.tail(c, min(f.age*8, 36), 6, canvas.Ice.Fade(0.5*f.opacity))
				c.Sprite(multiShotKnife, canvas.Pose{At: f.at, Angle: f.angle + f.age*0.45, Scale: 0.32, Tint: canvas.White.Fade(f.opacity)})
			},
			"multi_shot_hell": func(c *canvas.Canvas, f flight) {
				color := canvas.Gold.Mix(canvas.Mint, 0.5+0.5*canvas.Sin(f.angle*3)).Fade(f.opacity)
				f.tail(c, min(f.age*4, 34), 7, color)
				c.Sprite(spark, canvas.Pose{At: f.at, Angle: f.age / 4, Scale: 0.34, Tint: color.Mix(canvas.White.Fade(f.opacity), 0.5)})
			},
		},
		zones: map[string]zoneLook{"multi_shot_tornado": {air: multiShotBlade}},
		statuses: map[string]statusLook{
			"multi_shot_hell": {behind: func(c *canvas.Canvas, b bearer) {
				c.Ring(b.middle(), 27, 2, canvas.Gold)
				for _, i := range float32s(8) {
					angle := b.now/7 + i*math.Pi/4
					litArrow(c, b.middle().Add(canvas.Polar(angle, 29)), angle, 0.7, 0, canvas.Gold, 1)
				}
			}},
		},
	})
}
