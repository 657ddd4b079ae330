package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	markHeart = canvas.Named("pickup_heart")
	markBat   = canvas.Named("mark_bat")
)

// markSights is a mark: a shaft of light that shows over walls and crowds, corners round the bearer,
// and whatever sets this mark apart.
func markSights(color canvas.Color, corners int, emblem func(*canvas.Canvas, bearer)) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		r, step := b.height*0.6*(2-canvas.EaseOut(b.age/10)), 2*math.Pi/float32(corners)
		c.Fade(b.head(), b.head().Up(110), 7, color.Glow(0.8), canvas.Color{})
		c.Ring(b.middle(), r+1.5, 1.2, color)
		for _, i := range float32s(corners) {
			angle := i*step + b.now/30
			c.Sector(b.middle(), r-2, r+5, angle, step*0.27, canvas.Ink)
			c.Sector(b.middle(), r-0.5, r+3.5, angle, step*0.25, color)
		}
		if emblem != nil {
			emblem(c, b)
		}
	}}
}

func markOverhead(sprite *canvas.Sprite) func(*canvas.Canvas, bearer) {
	return func(c *canvas.Canvas, b bearer) {
		c.Stamp(sprite, b.head().Up(20+2*canvas.Sin(b.now/8)), svg*1.4, canvas.White)
	}
}

func markFlap(c *canvas.Canvas, at canvas.Point, beat, opacity float32) {
	c.Sprite(markBat, canvas.Pose{At: at, Scale: svg, Squash: 0.3 * canvas.Sin(beat), Tint: canvas.White.Fade(opacity)})
}

func markThread(s *Scene, q cue) {
	s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
		c.Fade(q.at.Lerp(q.end(), t*t).Up(chest), q.end().Up(chest), 3*(1-t)+1, canvas.Health.Fade(0.3), canvas.Cream)
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"mark_cast": markThread, "mark_leap": markThread,
			"mark_loot": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest), 10, 4, canvas.Gold)
				s.shockwave(q.at.Up(chest), 36, canvas.Gold.Glow(1), 16)
			},
			"mark_spears": func(s *Scene, q cue) {
				s.animate(q, 70, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(7) {
						foot := q.at.Add(canvas.Polar(i*0.9, 34))
						angle := math.Pi/2 + (foot.X-q.at.X)/110
						at := foot.Sub(canvas.Polar(angle, 240*canvas.Unit(1-t*5+i*0.03)))
						c.Sprite(impaleSpear, canvas.Pose{At: at, Angle: angle, Scale: svg * 1.7, Tint: canvas.Hex(0xffe9a0).Fade(canvas.Unit(4 - 4*t))})
					}
				})
			},
			"mark_spearfall": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.shockwave(q.at, q.reach*1.2, canvas.Gold.Glow(1), 18)
				s.stain(crack, q.at, 0.5, 0.8)
			},
			"mark_bats": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Health.Glow(1), 16)
				s.animate(q, 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(7) {
						markFlap(c, q.at.Up(chest).Add(canvas.Polar(i*0.9+t*2, q.reach*canvas.EaseOut(t))), t*30+i, canvas.Unit(3-3*t))
					}
				})
			},
			"mark_feast": func(s *Scene, q cue) {
				s.flare(q.caster.Up(chest), 70, canvas.Health, 30)
				s.animate(q, 44, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Ring(q.caster.Up(chest), 24+70*(1-t), 4, canvas.Health.Fade(t))
					for _, i := range float32s(16) {
						along := canvas.Unit(t*1.6 - i*0.04)
						markFlap(c, q.at.Lerp(q.caster, along).Up(chest).Add(canvas.Polar(i*2.4+t*6, 20+30*canvas.Sin(along*math.Pi))), t*40+i, canvas.Unit(5-5*t))
					}
				})
			},
			"mark_bite": func(s *Scene, q cue) { s.sweep(q, canvas.Ice.Fade(0.7), q.key%2 == 0) },
			"mark_verdict": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach*1.3, canvas.Ember.Glow(1), 16)
				s.sparks(q.at, 6, 4, canvas.Ember)
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.at.Up(300), 34*(1-t), canvas.Ember.Glow(0.9), canvas.Ember.Glow(0.2))
					c.Fade(q.at, q.at.Up(300), 10*(1-t), canvas.Cream, canvas.Gold.Glow(0.4))
				})
			},
		},
		statuses: map[string]statusLook{
			"mark_plain": markSights(canvas.Cream, 4, nil),
			"mark_prey":  markSights(canvas.Gold, 4, markOverhead(pickupCoin)),
			"mark_game": markSights(canvas.Gold, 8, func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(5) {
					c.Stamp(pickupCoin, b.middle().Add(canvas.Polar(i*1.257-b.now/20, b.height*0.7+14)), svg, canvas.White)
				}
			}),
			"mark_bounty": markSights(canvas.Health, 4, markOverhead(markHeart)),
			"mark_vampire": markSights(canvas.Health, 2, func(c *canvas.Canvas, b bearer) {
				c.Fade(b.middle(), b.layer.Up(chest), 2, canvas.Health, canvas.Health.Fade(0.2))
				for _, i := range float32s(3) {
					markFlap(c, b.middle().Add(canvas.Polar(i*2.09-b.now/14, b.height*0.7+10)), b.now/2+i, 1)
				}
			}),
			"mark_order": markSights(canvas.Ice, 3, nil),
			"mark_doomed": markSights(canvas.Ember, 6, func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(4) {
					angle := i*math.Pi/2 - b.now/50
					c.Fade(b.middle().Add(canvas.Polar(angle, b.height)), b.middle().Add(canvas.Polar(angle, 150)), 2, canvas.Ember, canvas.Color{})
				}
			}),
		},
	})
}
