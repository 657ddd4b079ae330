package render

import (
	"math"

	"cindercrown/core/canvas"
)

// volleySpread is the radius over which a volley's arrows come down.
const volleySpread = 3 * tile

var (
	volleyPool = canvas.Named("volley_pool")
	volleyAcid = canvas.Hex(0xd4f03a)
)

// volleyFlight arches a flock of arrows from where the caster stood to where they will land.
func volleyFlight(color canvas.Color) zoneLook {
	return zoneLook{
		floor: func(c *canvas.Canvas, p patch) {
			c.Ring(p.at, volleySpread, 2, color.Fade(0.6))
			c.Disc(p.at, volleySpread*p.share(), color.Fade(0.1))
		},
		air: func(c *canvas.Canvas, p patch) {
			const apex = 120
			for _, i := range float32s(14) {
				key := p.key + uint32(i)*17
				spot, lag := rainSpot(p.at, volleySpread, key), 0.25*spread(key+3)
				t := canvas.Unit((p.age/p.life - lag) / (1 - lag))
				heading := spot.Sub(p.from).Up(4 * apex * (1 - 2*t)).Angle()
				litArrow(c, p.from.Lerp(spot, t).Up(chest+4*apex*t*(1-t)), heading, 1, 26, color, canvas.Unit(t*10))
			}
		},
	}
}

// volleyLanding leaves arrows standing in the ground, each beside a sprite if there is one.
func volleyLanding(color canvas.Color, beside *canvas.Sprite, scale float32) func(*Scene, cue) {
	draw := func(c *canvas.Canvas, q cue, t float32) {
		for _, i := range float32s(14) {
			spot, left := rainSpot(q.at, q.reach, q.key+uint32(i)*17), canvas.Unit(3-3*t)
			litArrow(c, spot.Up(8), rainSlant, 0.9, 0, color, left)
			if beside != nil {
				c.Stamp(beside, spot, scale*(1+0.15*canvas.Sin(t*20+i)), canvas.White.Fade(left))
			}
		}
	}
	return func(s *Scene, q cue) {
		s.shockwave(q.at, q.reach, color, 16)
		s.animate(q, 50, onFloor, draw)
	}
}

func volleyBlizzard(c *canvas.Canvas, p patch) {
	in := p.strength(14)
	for _, i := range float32s(7) {
		r := p.radius * (0.3 + i*0.115)
		c.Sector(p.at.Up(10), r-3, r, p.age/(8+i)+i*2.4, 0.7, canvas.White.Fade(0.5*in))
	}
	for _, i := range float32s(30) {
		at := p.at.Up(18).Add(canvas.Polar(i*2.4+p.age/(10+i/2), p.radius*(0.2+i/37)))
		c.Sprite(statusFlake, canvas.Pose{At: at, Angle: p.age / 8, Scale: 0.12 + 0.14*spread(uint32(i)), Tint: canvas.White.Fade(in)})
	}
}

func volleyAcidRain(c *canvas.Canvas, p patch) {
	in := p.strength(14)
	rainFall(p.at, p.radius, p.age, 26, 40, func(spot canvas.Point, t float32) {
		if t > 0.6 {
			c.Ring(spot, 26*(t-0.5), 1.5, volleyAcid.Fade(in*(1-t)*2.5))
			return
		}
		at := spot.Up(150 * (0.6 - t))
		c.Fade(at.Up(22), at, 3, canvas.Color{}, volleyAcid.Fade(in))
	})
	rainClouds(c, p.at.Up(60), p.radius*0.45, p.age, 5, canvas.Hex(0x8ab030).Fade(0.6*in))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"volley":       volleyLanding(canvas.Cream, nil, 0),
			"volley_fire":  volleyLanding(canvas.Ember, flame, 0.3),
			"volley_ice":   volleyLanding(canvas.Ice, statusFlake, 0.26),
			"volley_venom": volleyLanding(canvas.Better, nil, 0),
			"volley_fizz":  func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 4, 2, volleyAcid) },
			"volley_vengeance": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.animate(q, 16, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.at.Add(canvas.Polar(q.angle, 30+110*t)), 220, canvas.Color{}, canvas.Ember.Glow(0.3*(1-t)))
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"volley_rank":      litShot(1.4, 80, canvas.Ice),
			"volley_vengeance": litShot(1.6, 60, canvas.Hex(0xff5a28)),
			"volley_meteor": func(c *canvas.Canvas, f flight) {
				hop := canvas.Sin(f.age / 4)
				c.Sprite(uppercutMeteor, canvas.Pose{At: f.at.Up(10 * hop * hop), Angle: f.angle - math.Pi/2, Scale: 0.32, Tint: canvas.White.Fade(f.opacity)})
			},
		},
		zones: map[string]zoneLook{
			"volley":       volleyFlight(canvas.Cream),
			"volley_fire":  volleyFlight(canvas.Ember),
			"volley_ice":   volleyFlight(canvas.Ice),
			"volley_venom": volleyFlight(canvas.Better),
			"volley_meteor": {air: func(c *canvas.Canvas, p patch) {
				at := p.at.Sub(canvas.Polar(1, 220*(1-p.share())))
				c.Sprite(uppercutMeteor, canvas.Pose{At: at, Angle: 1 - math.Pi/2, Scale: 0.46, Tint: canvas.White.Fade(canvas.Unit(p.age / 4))})
			}},
			"volley_pool": {floor: func(c *canvas.Canvas, p patch) {
				c.Sprite(volleyPool, canvas.Pose{
					At: p.at, Angle: p.angle, Scale: p.radius / 76 * canvas.Overshoot(p.age/10), Tint: canvas.Better.Fade(0.6 * p.strength(10)),
				})
			}},
			"volley_blizzard": {air: volleyBlizzard, floor: func(c *canvas.Canvas, p patch) {
				c.Disc(p.at, p.radius, canvas.Ice.Fade(0.25*p.strength(14)))
			}},
			"volley_acid": {rainGround(volleyAcid), volleyAcidRain},
		},
		statuses: map[string]statusLook{
			"volley_corroded": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.Tint, b.pose.Squash = b.pose.Tint.Mix(volleyAcid, 0.12*b.stacks), b.pose.Squash+0.05*b.stacks
			}},
			"volley_wounds": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(int(b.stacks)) {
					angle := -math.Pi/2 + (i-(b.stacks-1)/2)*0.45
					litArrow(c, b.middle().Add(canvas.Polar(angle, 34)), angle, 0.8, 14, canvas.Health, 1)
				}
			}},
		},
	})
}
