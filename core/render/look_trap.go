package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	trapPlate = canvas.Named("trap_plate")
	trapJaw   = canvas.Named("trap_jaw")
	trapMine  = canvas.Named("trap_mine")
	trapFlask = canvas.Named("trap_flask")

	trapAmber = canvas.Hex(0xe8c860)
	trapPitch = canvas.Hex(0x120a18)
)

// trapJaws draws a bear trap, from lying open at 0 to shut at 1.
func trapJaws(c *canvas.Canvas, at canvas.Point, size, shut float32, tint canvas.Color) {
	c.Stretch(shadow, canvas.Centred(at, 130*size, 70*size), tint)
	for _, side := range float32s(2) {
		c.Sprite(trapJaw, canvas.Pose{At: at.Up(14 * size * shut * (2*side - 1)), Scale: size, Angle: side * math.Pi, Squash: 0.1 + 0.15*shut, Tint: tint})
	}
	c.Disc(at, 10*size*(1-shut), canvas.Gold.Fade(tint.A))
}

// trapBlot is a pool with an uneven edge and bubbles on it.
func trapBlot(c *canvas.Canvas, p patch, edge, fill, bubble canvas.Color) {
	size := p.radius * canvas.EaseOut(p.strength(10))
	for layer, color := range [...]canvas.Color{edge, fill} {
		rim := 2 * float32(1-layer)
		c.Disc(p.at, size*0.8+rim, color)
		for _, i := range float32s(11) {
			r := size * (0.18 + 0.14*spread(p.key+uint32(i)))
			c.Disc(p.at.Add(canvas.Polar(i*0.571, size-r)), r+rim, color)
		}
	}
	for _, i := range float32s(9) {
		t := canvas.Fraction(p.age/50 + spread(p.key+uint32(i)*7))
		c.Ring(p.at.Add(canvas.Polar(i*2.4, size*(0.2+0.07*i))), 2+5*t, 1.5, bubble.Fade(1-t*t))
	}
}

func trapFumes(c *canvas.Canvas, p patch, color canvas.Color) {
	for _, i := range float32s(9) {
		at := p.at.Add(canvas.Polar(i*2.4+p.age/70, p.radius*(0.25+0.065*i))).Up(8)
		c.Sprite(smoke, canvas.Pose{At: at, Angle: i + p.age/60, Scale: 0.42 * p.strength(14), Tint: color.Fade(0.3)})
	}
}

func trapSplash(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.burst(12, q.reach/8, particle{sprite: smoke, at: q.at.Up(6), from: 0.18, to: 0.08, tint: color, hold: 0.7, life: 22})
	}
}

// trapLooks gives each trap its look in the air and on the floor.
func trapLooks() map[string]zoneLook {
	stamp := func(sprite *canvas.Sprite, size float32, tint canvas.Color) func(*canvas.Canvas, canvas.Point) {
		return func(c *canvas.Canvas, at canvas.Point) { c.Stamp(sprite, at, svg*size, tint) }
	}
	zones := map[string]zoneLook{}
	for name, draw := range map[string]func(*canvas.Canvas, canvas.Point){
		"trap_plate": stamp(trapPlate, 1.1, canvas.White), "trap_mine": stamp(trapMine, 1.3, canvas.White),
		"trap_minelet": stamp(trapMine, 0.8, canvas.Hex(0xffc890)), "trap_venom": stamp(trapFlask, 1.1, canvas.Better),
		"trap_gluepot": stamp(trapFlask, 1.1, trapAmber), "trap_tarpot": stamp(trapFlask, 1.3, canvas.Hex(0x74608c)),
		"trap_jaws": func(c *canvas.Canvas, at canvas.Point) { trapJaws(c, at, svg*1.1, 0, canvas.White) },
		"trap_winch": func(c *canvas.Canvas, at canvas.Point) {
			for _, i := range float32s(4) {
				chain(c, at, at.Add(canvas.Polar(0.785+i*math.Pi/2, 32)), canvas.Silver)
			}
			trapJaws(c, at, svg*1.3, 0, canvas.White)
		},
	} {
		zones[name+"_tossed"] = zoneLook{air: func(c *canvas.Canvas, p patch) {
			t, from := p.share(), p.from
			if name == "trap_minelet" { // thrown by a blast, and not by the hero
				from = p.at.Sub(canvas.Polar(p.angle, 48))
			}
			draw(c, from.Lerp(p.at, t).Up(40*canvas.Sin(t*math.Pi)))
		}}
		zones[name] = zoneLook{floor: func(c *canvas.Canvas, p patch) {
			c.Stretch(ring, canvas.Centred(p.at, 2.7*p.radius, 1.9*p.radius), canvas.Friend.Fade(0.4+0.2*canvas.Sin(p.age/8)))
			draw(c, p.at)
		}}
	}
	return zones
}

func init() {
	declare(looks{zones: trapLooks()})
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"trap_spikes": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 14)
				s.animate(q, 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Sprite(trapPlate, canvas.Pose{At: q.at, Scale: svg * 2.2, Squash: -0.3 * canvas.Overshoot(t*5), Tint: canvas.White.Fade(canvas.Unit(3 - 3*t))})
				})
			},
			"trap_snap": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.sparks(q.at.Up(8), 8, 4, canvas.Cream)
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					trapJaws(c, q.at.Up(6), q.reach/70, canvas.Unit(t*4), canvas.White.Fade(canvas.Unit(3-3*t)))
				})
			},
			"trap_chains": func(s *Scene, q cue) {
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					length := q.reach * min(canvas.EaseOut(t*3.5), canvas.Unit(2.1-2.5*t)+0.15)
					for _, i := range float32s(9) {
						end := q.at.Add(canvas.Polar(i*0.698, length)).Up(8)
						chain(c, q.at, end, canvas.Silver.Fade(canvas.Unit(6-6*t)))
						c.Sprite(trapJaw, canvas.Pose{At: end, Angle: i*0.698 + math.Pi/2, Scale: svg * 0.7, Tint: canvas.White})
					}
				})
			},
			"trap_fumes": trapSplash(canvas.Better), "trap_splash": trapSplash(trapAmber), "trap_tar_splash": trapSplash(trapPitch),
			"trap_contagion": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(smoke, q.at.Lerp(q.end(), t).Up(chest+20*canvas.Sin(t*math.Pi)), 0.14, canvas.Violet)
				})
			},
			"trap_inferno": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.flare(q.at, q.reach, canvas.Ember, 30)
				s.stain(scorch, q.at, q.reach/130, 0.7)
				s.animate(q, 100, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach*0.9, canvas.Ember.Fade(0.5*(1-t)))
					for _, i := range float32s(30) {
						out := float32(math.Sqrt(float64(i / 30)))
						size := canvas.Unit(t*12-out) * canvas.Unit(3-3*t) * (2.2 + 0.4*canvas.Sin(t*40+i))
						c.Sprite(flame, canvas.Pose{At: q.at.Add(canvas.Polar(i*2.4, q.reach*out)), Scale: svg * size, Squash: -0.2, Tint: canvas.White})
					}
				})
			},
		},
		zones: map[string]zoneLook{
			"trap_cloud": {air: func(c *canvas.Canvas, p patch) { trapFumes(c, p, canvas.Better) }},
			"trap_miasma": {
				floor: func(c *canvas.Canvas, p patch) { trapBlot(c, p, canvas.Violet, canvas.Hex(0x2c4426), canvas.Better) },
				air:   func(c *canvas.Canvas, p patch) { trapFumes(c, p, canvas.Violet) },
			},
			"trap_glue": {floor: func(c *canvas.Canvas, p patch) { trapBlot(c, p, trapAmber, trapAmber.Shade(0.6), canvas.Cream) }},
			"trap_tar": {floor: func(c *canvas.Canvas, p patch) {
				trapBlot(c, p, canvas.Hex(0x5c4a74), trapPitch, canvas.Muted)
				left := (1 - p.age/p.life) * math.Pi
				c.Sector(p.at, p.radius+1, p.radius+3, left-math.Pi/2, left, trapAmber.Fade(0.7))
				c.Sprite(spark, canvas.Pose{At: p.at.Add(canvas.Polar(2*left-math.Pi/2, p.radius+2)), Angle: p.age / 2, Scale: 0.3, Tint: canvas.Ember})
			}},
		},
		statuses: map[string]statusLook{
			"trap_held": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Sprite(trapJaw, canvas.Pose{At: b.feet.Up(9), Angle: math.Pi, Scale: svg * b.bulk(), Tint: canvas.White})
			}},
			"trap_glued": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					c.Line(b.feet.Add(canvas.Pt(12*i-12, 3)), b.pose.At.Add(canvas.Pt(5*i-5, -10-2*canvas.Sin(b.now/6+i))), 2.5, trapAmber)
				}
			}},
			"trap_sinking": {
				behind: func(_ *canvas.Canvas, b bearer) {
					b.pose.Squash, b.pose.Tint = b.pose.Squash+0.07*b.stacks, b.pose.Tint.Shade(1-0.1*b.stacks)
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Box(canvas.Centred(b.feet.Up(b.stacks), 30*b.bulk(), 4+2.5*b.stacks), 6, trapPitch)
				},
			},
			"trap_plague": {
				behind: func(_ *canvas.Canvas, b bearer) { b.pose.Tint = b.pose.Tint.Mix(canvas.Violet, 0.7) },
				inFront: func(c *canvas.Canvas, b bearer) {
					for _, i := range float32s(3) {
						c.Disc(b.head().Add(canvas.Pt(12*canvas.Sin(b.now/7+i*2), 5*canvas.Sin(b.now/4+i*3))), 2, canvas.Hex(0xdcff8a))
					}
				},
			},
		},
	})
}
