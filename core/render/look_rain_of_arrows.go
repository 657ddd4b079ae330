package render

import (
	"math"

	"cindercrown/core/canvas"
)

// rainSlant is the heading of all that falls.
const rainSlant = 1.4

// rainSpot returns one of many points spread evenly over a circle.
func rainSpot(centre canvas.Point, radius float32, key uint32) canvas.Point {
	return centre.Add(canvas.Polar(spread(key)*2*math.Pi, radius*float32(math.Sqrt(float64(spread(key+7919))))))
}

// rainFall keeps n things falling on a circle, each for a period, and tells how far each has got.
func rainFall(centre canvas.Point, radius, now, period float32, n int, draw func(spot canvas.Point, t float32)) {
	for _, i := range float32s(n) {
		clock := now/period + i/float32(n)
		draw(rainSpot(centre, radius, uint32(clock)*131+uint32(i)*17), canvas.Fraction(clock))
	}
}

// rainArrows draws arrows that fall on a circle and stand in the ground a while.
func rainArrows(c *canvas.Canvas, centre canvas.Point, radius, now float32, n int, color canvas.Color, opacity float32) {
	rainFall(centre, radius, now, 30, n, func(spot canvas.Point, t float32) {
		high := 1 - canvas.Unit(t*2)
		litArrow(c, spot.Sub(canvas.Polar(rainSlant, 8+130*high)), rainSlant, 0.85, 50*min(high*4, 1), color, opacity*canvas.Unit(min(t*8, 4-4*t)))
	})
}

// rainClouds hangs a ring of clouds over a circle.
func rainClouds(c *canvas.Canvas, centre canvas.Point, radius, now float32, n int, tint canvas.Color) {
	for _, i := range float32s(n) {
		c.Stamp(comboCloud, centre.Up(46).Add(canvas.Polar(now/90+i*2*math.Pi/float32(n), radius)), 0.36+0.04*canvas.Sin(now/14+i*2), tint)
	}
}

// rainGround shows where a rain falls.
func rainGround(color canvas.Color) func(*canvas.Canvas, patch) {
	return func(c *canvas.Canvas, p patch) {
		c.Disc(p.at, p.radius, color.Fade(0.08*p.strength(8)))
		c.Ring(p.at, p.radius, 2, color.Fade(0.6*p.strength(8)))
	}
}

// rainCurve draws an arrow's path from the sky over the middle of a cue to its end.
func rainCurve(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	const steps = 8
	from, to := q.at.Up(110), q.end().Up(chest)
	bend, last := canvas.Pt(to.X+(to.X-from.X)*0.5+40*spread(q.key)-20, from.Y-20), from
	for _, i := range float32s(steps) {
		along := (i + 1) / steps * canvas.Unit(0.5+t*4)
		next := from.Lerp(bend, along).Lerp(bend.Lerp(to, along), along)
		c.Line(last, next, 0.8+i/4, color.Fade(1-t))
		if i == steps-1 {
			litArrow(c, next, next.Sub(last).Angle(), 1, 0, color, 1-t*t)
		}
		last = next
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"rain_meteor": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.explode(q.at, q.reach*0.8, 0)
			},
			"rain_apocalypse": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Ember, 26)
				s.stain(crack, q.at, 1.4, 1)
				for _, i := range float32s(12) {
					s.explode(q.at.Add(canvas.Polar(i*2.4, 70+i*15)), 56, i*1.5)
				}
				s.shockwave(q.at, q.reach, canvas.Gold, 30)
			},
			"rain_lightning": func(s *Scene, q cue) {
				s.shockwave(q.end(), 26, canvas.Gold, 14)
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jaggedCored(c, q.end().Up(150), q.end(), q.key, 10, 8*(1-t), canvas.Gold, 3*(1-t), canvas.White)
				})
			},
			"rain_seeking": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) { rainCurve(c, q, t, canvas.Mint) })
			},
			"rain_smart": func(s *Scene, q cue) {
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					rainCurve(c, q, t, canvas.Ice)
					for _, i := range float32s(4) {
						out := canvas.Polar(i*math.Pi/2+math.Pi/4, 30-10*canvas.EaseOut(t))
						corner := q.end().Up(chest).Add(out)
						c.Line(corner, corner.Sub(canvas.Pt(out.X/2, 0)), 2.5, canvas.Gold.Fade(1-t*t))
						c.Line(corner, corner.Sub(canvas.Pt(0, out.Y/2)), 2.5, canvas.Gold.Fade(1-t*t))
					}
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"rain_arrow": litShot(0.85, 30, canvas.Cream)},
		zones: map[string]zoneLook{
			"rain": {rainGround(canvas.Cream), func(c *canvas.Canvas, p patch) {
				rainArrows(c, p.at, p.radius, p.age, 16, canvas.Cream, p.strength(6))
			}},
			"rain_persistent": {rainGround(canvas.Ice), func(c *canvas.Canvas, p patch) {
				rainArrows(c, p.at, p.radius, p.age, 22, canvas.Ice, 0.8*p.strength(6))
				rainClouds(c, p.at.Up(70), 30, p.age, 3, canvas.Muted.Fade(0.6*p.strength(12)))
			}},
			"rain_embers":  {floor: rainGround(canvas.Ember)},
			"rain_seeking": {floor: rainGround(canvas.Mint)},
			"rain_smart": {floor: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(3) {
					c.Ring(p.at, p.radius*(i+1)/3, 1.5, canvas.Ice.Fade(0.5*p.strength(8)))
					c.Sector(p.at, 0, p.radius, p.age/9-i*0.12, 0.06+i*0.12, canvas.Ice.Fade(0.1*p.strength(8)))
				}
			}},
			"rain_meteor": {air: func(c *canvas.Canvas, p patch) {
				high := 1 - p.share()
				litArrow(c, p.at.Sub(canvas.Polar(rainSlant, 26+200*high)), rainSlant, 2.6, 100, canvas.Ember, canvas.Unit(p.age/4))
			}},
			"rain_apocalypse": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Disc(p.at, p.radius, canvas.Hex(0x6e1408).Fade(0.35*p.strength(12)))
					c.Ring(p.at, p.radius*(1-p.age/p.life), 4, canvas.Ember)
				},
				air: func(c *canvas.Canvas, p patch) {
					rainArrows(c, p.at, p.radius, p.age, 44, canvas.Ember, p.strength(10))
					if left := (p.life - p.age) / 36; left < 1 {
						litArrow(c, p.at.Sub(canvas.Polar(rainSlant, 110+300*left)), rainSlant, 10, 320, canvas.Gold, canvas.Unit(4-4*left))
					}
				},
			},
		},
		statuses: map[string]statusLook{
			"rain_storm": {inFront: func(c *canvas.Canvas, b bearer) {
				const radius = 5 * tile
				in := canvas.Unit(b.age / 12)
				rainArrows(c, b.feet, radius, b.age, 28, canvas.Ice, 0.9*in)
				rainClouds(c, b.feet, radius, b.age, 12, canvas.Hex(0x8088c8).Fade(0.6*in))
			}},
		},
	})
}
