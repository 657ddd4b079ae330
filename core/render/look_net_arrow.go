package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	netMesh   = canvas.Named("net_mesh")
	netMaiden = canvas.Named("net_maiden")

	netRope = canvas.Hex(0xf1dcae)
)

// netMeshRadius is the radius of the net's sprite, in SVG units.
const netMeshRadius = 78

func netDraw(c *canvas.Canvas, at canvas.Point, radius, turn float32, tint canvas.Color) {
	c.Sprite(netMesh, canvas.Pose{At: at, Scale: radius / netMeshRadius, Angle: turn, Tint: tint})
}

// netOver draws a net over a body, and whatever it is strung with.
func netOver(color canvas.Color, strung func(*canvas.Canvas, bearer)) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		netDraw(c, b.pose.At.Up(b.height*0.4), b.height*0.45, 0.15*canvas.Sin(b.now/5), color)
		if strung != nil {
			strung(c, b)
		}
	}}
}

// netClosing is a net that draws tighter over its short life.
func netClosing(color canvas.Color) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		t := p.share()
		netDraw(c, p.at.Up(10), p.radius-12*t*t*t, p.radius/12-t, color.Fade(0.8))
	}}
}

func netCage(c *canvas.Canvas, p patch) {
	top, rise := p.at.Up(66*canvas.EaseOut(p.strength(8))), p.strength(8)
	for _, i := range float32s(8) {
		way := canvas.Polar(i*math.Pi/4+0.3, p.radius)
		way.Y *= 0.6
		foot, shoulder := p.at.Add(way), p.at.Add(way.Mul(0.85)).Up(40*rise)
		for layer, color := range [...]canvas.Color{canvas.Ink, canvas.Hex(0xe8a850)} {
			c.Line(foot, shoulder, 4-2*float32(layer), color)
			c.Line(shoulder, top, 4-2*float32(layer), color)
		}
	}
	c.Stamp(glow, top, 0.7*rise, lightningYellow.Glow(1))
	c.Sprite(spark, canvas.Pose{At: top, Angle: p.age / 4, Scale: 0.4 * rise, Tint: canvas.White})
}

func netShots() looks {
	l := looks{cues: map[string]func(*Scene, cue){}, missiles: map[string]func(*canvas.Canvas, flight){}}
	for name, color := range map[string]canvas.Color{"net_plain": netRope, "net_electric": lightningYellow, "net_barbed": canvas.Health, "net_wide": canvas.Ice} {
		l.missiles[name] = func(c *canvas.Canvas, f flight) {
			netDraw(c, f.at.Sub(canvas.Polar(f.angle, 8)), min(5+f.age, 14), f.age/3, color.Fade(f.opacity))
			f.draw(c, arrow, svg*1.2, canvas.White.Fade(f.opacity))
		}
		opens := func(c *canvas.Canvas, q cue, t float32) {
			netDraw(c, q.at.Up(22-14*t), q.reach*canvas.Overshoot(t*3), canvas.EaseOut(t), color.Fade(canvas.Unit(3-3*t)))
		}
		l.cues[name] = func(s *Scene, q cue) { s.animate(q, 24, inAir, opens) }
	}
	return l
}

func init() {
	declare(netShots())
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"net_discharge": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, lightningYellow.Glow(0.6), 16)
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(7) {
						key := q.key + uint32(i)*31
						end := q.at.Add(canvas.Polar(i*0.9+spread(key), q.reach*0.95)).Up(8)
						key += uint32(t*3) * 300
						jaggedCored(c, q.at.Up(66), end, key, 7, 4*(1-t), lightningYellow, 1.5*(1-t), canvas.White)
					}
				})
			},
			"net_gore": func(s *Scene, q cue) {
				s.burst(2, 2, particle{sprite: smoke, at: q.at.Up(chest), from: 0.09, to: 0.03, tint: canvas.Health, hold: 0.6, life: 16})
			},
			"net_crush": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: ring, at: q.at.Up(10), from: q.reach / 110, to: q.reach / 300, tint: canvas.Cream.Glow(1), life: 12})
			},
			"net_implode": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.flare(q.at.Up(chest), 50, canvas.Violet, 16)
				s.shockwave(q.at.Up(chest), 90, canvas.Violet.Glow(1), 22)
				s.effects.add(particle{sprite: spark, at: q.at.Up(chest), spin: 2, from: 1.3, to: 0, tint: canvas.White, hold: 0.8, life: 22})
				s.stain(scorch, q.at, 0.25, 0.8)
			},
		},
		zones: map[string]zoneLook{
			"net_cage": {air: netCage}, "net_shrinking": netClosing(canvas.Ice), "net_collapsing": netClosing(canvas.Violet),
			"net_void": {air: func(c *canvas.Canvas, p patch) {
				t, at := p.share(), p.at.Up(chest)
				for _, i := range float32s(14) {
					r := 24 + 70*(1-canvas.Fraction(t*2+i*0.37))
					c.Fade(at.Add(canvas.Polar(i*2.4, r)), at.Add(canvas.Polar(i*2.4+0.2, r*0.6)), 3, canvas.Color{}, canvas.Violet)
				}
				r := 30 * canvas.EaseOut(t*4) * (1 - t*t*t)
				c.Disc(at, r, canvas.Ink.Fade(0.85))
				netDraw(c, at, r, t*t*9, canvas.Violet)
			}},
		},
		statuses: map[string]statusLook{
			"net_plain": netOver(netRope, nil),
			"net_electric": netOver(lightningYellow, func(c *canvas.Canvas, b bearer) {
				way := canvas.Polar(float32(int(b.now/5))*2.4, b.height*0.55)
				jagged(c, b.middle().Sub(way), b.middle().Add(way), uint32(b.now/5), 6, 2, canvas.White)
			}),
			"net_barbed": netOver(canvas.Health, func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(5) {
					c.Stamp(spark, b.pose.At.Up(b.height*0.4).Add(canvas.Polar(i*1.257, b.height*0.42)), 0.13, canvas.White)
				}
			}),
			"net_maiden": {inFront: func(c *canvas.Canvas, b bearer) {
				drop := 40 * (1 - canvas.EaseOut(b.age/8))
				c.Sprite(netMaiden, canvas.Pose{At: b.pose.At.Up(4 + drop), Scale: svg * min(b.bulk(), 1.4), Angle: b.pose.Angle * 1.5, Tint: canvas.White})
			}},
		},
	})
}
