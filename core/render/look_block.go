package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	blockShield = canvas.Named("block_shield")
	blockBat    = canvas.Named("block_bat")
	blockMirror = canvas.Named("block_mirror")
)

// blockRaised draws the shield at arm's length, the side that it covers, and any trim along that side.
func blockRaised(color canvas.Color, trim func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32)) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		up, mid := canvas.Overshoot(b.age/7), b.feet.Up(chest)
		edge := 54 * up
		c.Sector(mid, min(30, edge), edge, b.angle, math.Pi/2, color.Glow(0.45))
		c.Sector(mid, edge-8, edge+2, b.angle, math.Pi/2+0.03, canvas.Ink)
		c.Sector(mid, edge-6, edge, b.angle, math.Pi/2, color)
		for _, i := range float32s(5) {
			if angle := b.angle + (i-2)*0.7; trim != nil {
				trim(c, b, mid.Add(canvas.Polar(angle, edge+2)), angle)
			}
		}
		meleeLit(c, blockShield, canvas.Pose{At: mid.Add(canvas.Polar(b.angle, 42)), Scale: svg * 1.35 * up, Tint: color.Mix(canvas.White, 0.6)}, color.Fade(0.5))
	}}
}

func blockSpear(c *canvas.Canvas, from canvas.Point, angle, length, t float32) {
	tip := from.Add(canvas.Polar(angle, 30+(length-30)*canvas.EaseOut(t*3)))
	left := 1 - t*t
	c.Fade(from, tip, 22*left, canvas.Color{}, canvas.Gold.Glow(0.6*left))
	c.Fade(from.Lerp(tip, 0.2), tip, 5, canvas.Color{}, canvas.Cream.Fade(left))
	c.Sector(tip, 0, 36, angle+math.Pi, 0.34, canvas.Gold.Fade(left))
	c.Sector(tip, 0, 30, angle+math.Pi, 0.16, canvas.White.Fade(left))
}

func blockFlap(c *canvas.Canvas, at canvas.Point, clock, opacity float32) {
	c.Stamp(glow, at, 0.35, canvas.Ember.Glow(0.5*opacity))
	c.Sprite(blockBat, canvas.Pose{At: at, Scale: svg * 1.1, Squash: 0.3 * canvas.Sin(clock), Tint: canvas.White.Fade(opacity)})
}

// blockThrust drives the shield out to a cue's reach, behind a wave.
func (s *Scene) blockThrust(q cue, color canvas.Color, size float32) {
	s.effects.add(particle{
		sprite: blockShield, at: q.at.Up(chest).Add(canvas.Polar(q.angle, 26)), speed: canvas.Polar(q.angle, q.reach/14),
		from: svg, to: svg * size, tint: color, hold: 0.4, life: 16,
	})
	s.animate(q.in(color), 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
		front := q.reach * (0.4 + 0.6*canvas.EaseOut(t))
		c.Sector(q.at.Up(6), front-16*(1-t), front, q.angle, q.half, q.color.Fade(1-t*t))
	})
}

func blockShove(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) { s.blockThrust(q, color, 1.6) }
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"block_shove":            blockShove(canvas.Cream),
			"block_spiked_shove":     blockShove(canvas.Ember),
			"block_master_shove":     blockShove(canvas.Gold),
			"block_absorbing_shove":  blockShove(canvas.Better),
			"block_vampiric_shove":   blockShove(canvas.Health),
			"block_reflecting_shove": blockShove(canvas.Ice),
			"block_bash": func(s *Scene, q cue) {
				s.blockThrust(q, canvas.Ember, 2.2)
				s.sparks(q.at.Lerp(q.end(), 0.5).Up(chest), 8, 5, canvas.Ember)
			},
			"block_lance": func(s *Scene, q cue) {
				s.animate(q, 28, inAir, func(c *canvas.Canvas, q cue, t float32) { blockSpear(c, q.at.Up(chest), q.angle, q.reach, t) })
			},
			"block_lances": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at.Up(chest), 110, canvas.Gold, 18)
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(7) {
						blockSpear(c, q.at.Up(chest), q.angle+(i-3)*q.half/3, q.reach, t)
					}
				})
			},
			"block_absorb": func(s *Scene, q cue) {
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Ring(q.caster.Up(chest), 58-44*t, 4, canvas.Better.Glow(canvas.Sin(t*math.Pi)))
				})
			},
			"block_bats": func(s *Scene, q cue) {
				s.sparks(q.end().Up(chest), 4, 3, canvas.Health)
				s.animate(q, 44, inAir, func(c *canvas.Canvas, q cue, t float32) {
					out := canvas.Sin(canvas.EaseOut(t) * math.Pi)
					at := q.at.Lerp(q.end(), out).Add(canvas.Polar(q.angle+math.Pi/2, 24*canvas.Sin(t*2*math.Pi))).Up(chest + 14)
					c.Fade(q.end().Up(chest), at, 3, canvas.Health.Fade(1-t), canvas.Color{})
					blockFlap(c, at, t*40, canvas.Unit(out*3))
				})
			},
			"block_flash": func(s *Scene, q cue) { s.shockwave(q.at.Up(chest), 20, canvas.Ice.Glow(1), 12) },
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"block_glint": func(c *canvas.Canvas, f flight) {
				f.tail(c, min(f.age*8, 44), 7, canvas.Ice.Glow(f.opacity))
				c.Sprite(spark, canvas.Pose{At: f.at, Angle: f.age / 3, Scale: 0.4, Tint: canvas.White.Fade(f.opacity)})
			},
		},
		zones: map[string]zoneLook{
			"block_wall": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Line(p.at, p.end(), p.width, canvas.Ice.Glow(0.3*p.strength(10)))
				},
				air: func(c *canvas.Canvas, p patch) {
					const panes = 8
					for _, i := range float32s(panes) {
						along := (i + 0.5) / panes
						if canvas.Sin(p.angle) < 0 { // the far panes first
							along = 1 - along
						}
						at := p.at.Add(canvas.Polar(p.angle, p.radius*along))
						// A pane clears as the hero comes behind it.
						opacity := 0.3 + 0.6*canvas.Unit((at.Up(14).Sub(p.caster).Len()-24)/20)
						c.Sprite(blockMirror, canvas.Pose{
							At: at, Scale: svg * canvas.Overshoot((p.age-i)/10), Tint: canvas.White.Fade(opacity * p.strength(8)),
							Flash: 0.4 * canvas.Unit(canvas.Sin(p.age/12-i*0.6)*4-3),
						})
					}
				},
			},
		},
		statuses: map[string]statusLook{
			"block": blockRaised(canvas.Cream, nil),
			"block_spiked": blockRaised(canvas.Ember, func(c *canvas.Canvas, _ bearer, at canvas.Point, angle float32) {
				c.Sector(at.Add(canvas.Polar(angle, 22)), 0, 25, angle+math.Pi, 0.32, canvas.Cream)
			}),
			"block_master": blockRaised(canvas.Gold, func(c *canvas.Canvas, _ bearer, at canvas.Point, angle float32) {
				c.Line(at, at.Add(canvas.Polar(angle, 24)), 4, canvas.Cream)
				c.Sector(at.Add(canvas.Polar(angle, 42)), 0, 22, angle+math.Pi, 0.35, canvas.Gold)
			}),
			"block_absorbing": blockRaised(canvas.Better, func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32) {
				t := canvas.Fraction(b.age / 20)
				plusSign(c, at.Add(canvas.Polar(angle, 8+24*(1-t))), 19*canvas.Unit(t*3), canvas.Better)
			}),
			"block_vampiric": blockRaised(canvas.Health, func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32) {
				blockFlap(c, at.Add(canvas.Polar(angle, 16)), b.now/2+angle*3, 1)
			}),
			"block_reflecting": blockRaised(canvas.Ice, func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32) {
				c.Stamp(spark, at, 0.5+0.15*canvas.Sin(b.now/4+angle*4), canvas.White)
			}),
		},
	})
}
