package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	comboFist   = canvas.Named("combo_fist")
	comboDragon = canvas.Named("combo_dragon")
	comboCloud  = canvas.Named("combo_cloud")
)

// comboCloudHeight is how far above its place a storm cloud floats.
const comboCloudHeight = 54

// comboPunch throws a fist out to a cue's reach.
func (s *Scene) comboPunch(q cue, angle, size, delay float32, color canvas.Color) {
	p := particle{
		sprite: streak, at: q.at.Up(chest).Add(canvas.Polar(angle, 30)), speed: canvas.Polar(angle, (q.reach-30)/7), angle: angle,
		from: 0.15, to: 0.35, tint: color.Glow(1), hold: 0.5, age: -delay, life: 13,
	}
	s.effects.add(p)
	p.sprite, p.from, p.to, p.tint = comboFist, size*0.7, size, color
	s.effects.add(p)
}

// comboJab is a great fist that stays out for a moment, and what flies from it.
func comboJab(color canvas.Color, spray *canvas.Sprite) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		q.angle += s.random(-0.2, 0.2)
		s.burst(7, 4, particle{sprite: spray, at: q.end().Up(chest), from: 0.4, to: 0.15, tint: color, hold: 0.6, life: 24})
		s.animate(q.in(color), 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
			from := q.at.Up(chest)
			at := from.Lerp(q.end().Up(chest), 0.5+0.5*canvas.EaseOut(t*5))
			c.Fade(from, at, 30*(1-t), canvas.Color{}, q.color.Glow(1))
			meleeLit(c, comboFist, canvas.Pose{At: at, Angle: q.angle, Scale: 0.42, Tint: q.color.Mix(canvas.White, 0.4).Fade(meleeLinger(t))}, q.color)
		})
	}
}

func comboPips(c *canvas.Canvas, b bearer) {
	for _, i := range float32s(int(b.stacks)) {
		c.Stamp(spark, b.head().Add(canvas.Pt((i-(b.stacks-1)/2)*11, -6)), 0.22, canvas.Gold)
	}
}

// comboCoil is the dragon that circles the hero while it waits for its turn.
func comboCoil(c *canvas.Canvas, b bearer) {
	turn := b.now / 14
	for _, i := range float32s(7) {
		angle := turn - (7-i)*0.26
		c.Sprite(flame, canvas.Pose{At: b.middle().Add(canvas.Polar(angle, 38)), Scale: 0.2 + 0.03*i, Angle: angle, Tint: canvas.White})
	}
	c.Sprite(comboDragon, canvas.Pose{At: b.middle().Add(canvas.Polar(turn, 38)), Scale: 0.2, Angle: turn + math.Pi/2, Tint: canvas.White})
}

// comboStatic is the charge that crawls round the hero.
func comboStatic(c *canvas.Canvas, b bearer) {
	for _, i := range float32s(3) {
		angle := b.now/20 + i*2*math.Pi/3
		lightningStroke(c, b.middle().Add(canvas.Polar(angle, 42)), b.middle().Add(canvas.Polar(angle+1.2, 42)), uint32(b.now/6+i*9), 1.8, lightningYellow)
	}
}

// comboCount writes a count over the hero's head.
func comboCount(c *canvas.Canvas, b bearer, size float32, color canvas.Color) {
	var buffer [24]byte
	size *= 1 + 0.5*canvas.Unit((b.life-b.age-170)/10) // it swells as a jab renews it
	count := append(AppendAmount(buffer[:0], int64(b.stacks)), "×"...)
	c.Text(string(count), b.head().Up(14+size/3), canvas.Style{Size: size, Bold: true, Outline: true, Align: canvas.Centre, Color: color})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"combo_jab":         comboJab(canvas.Cream, spark),
			"combo_jab_fire":    comboJab(canvas.Ember, flame),
			"combo_jab_holy":    comboJab(canvas.Gold, flame),
			"combo_jab_storm":   comboJab(canvas.Hex(0xb8b0ff), streak),
			"combo_jab_endless": comboJab(canvas.Ice, ring),
			"million_hits": func(s *Scene, q cue) {
				for _, i := range float32s(4) {
					s.comboPunch(q, q.angle+q.half*(i-1.5+s.random(-0.5, 0.5))/2, 0.22, i, canvas.Gold.Mix(canvas.Ember, s.random(0, 1)))
				}
			},
			"rising_dragon": func(s *Scene, q cue) {
				s.stain(scorch, q.at, q.reach/150, 0.5)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 18)
				s.animate(q, 48, inAir, func(c *canvas.Canvas, q cue, t float32) {
					coil := func(u float32) canvas.Point { return q.at.Add(canvas.Pt(22*canvas.Sin(u*10), -150*u)) }
					head, tint := canvas.EaseOut(t), canvas.White.Fade(canvas.Unit((1-t)*4))
					for _, i := range float32s(16) {
						if u := head - (16-i)*0.045; u > 0 {
							way := coil(u).Sub(coil(u + 0.01))
							c.Sprite(flame, canvas.Pose{At: coil(u), Scale: 0.24 + 0.018*i, Angle: way.Angle() + math.Pi/2, Tint: tint})
						}
					}
					c.Sprite(comboDragon, canvas.Pose{At: coil(head), Scale: 0.36, Angle: coil(head + 0.2).Sub(coil(head - 0.1)).Angle(), Tint: tint})
				})
			},
			"heavens_fist": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.stain(crack, q.at, q.reach/130, 1)
				s.flare(q.at, q.reach*0.8, canvas.Gold, 22)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 24)
				s.burst(20, 11, particle{sprite: streak, at: q.at, from: 0.2, to: 0.4, tint: canvas.Gold.Glow(1), hold: 0.4, life: 24})
				s.effects.add(particle{sprite: comboFist, at: q.at.Up(36), angle: math.Pi / 2, from: 1, to: 0.95, tint: canvas.Gold, hold: 0.5, life: 30})
			},
			"thunder_combo": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, lightningYellow.Glow(1), 18)
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(8) {
						out := canvas.Polar(q.angle+i*math.Pi/4, 1)
						lightningStroke(c, q.at.Up(10).Add(out.Mul(24)), q.at.Add(out.Mul(q.reach)), q.key+uint32(i*9+t*3), 2*(1-t), lightningYellow)
					}
				})
			},
			"storm_lord": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					lightningStroke(c, q.at.Up(comboCloudHeight-8), q.end().Up(chest/2), q.key, 2*(1-t), lightningYellow)
				})
			},
			"storm_lord_arc": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					lightningStroke(c, q.at.Up(chest), q.end().Up(chest), q.key, 2*(1-t), lightningYellow)
				})
			},
		},
		zones: map[string]zoneLook{
			"heavens_fist": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Disc(p.at, 120*p.age/p.life, canvas.Gold.Glow(0.2))
					c.Ring(p.at, 120, 3, canvas.Gold)
				},
				air: func(c *canvas.Canvas, p patch) {
					t := p.share()
					at := p.at.Up(36 + 150*(1-t*t*t))
					c.Fade(p.at, p.at.Up(400), 70, canvas.Gold.Glow(0.35*t), canvas.Cream.Glow(0.5*t))
					c.Sprite(comboFist, canvas.Pose{At: at, Scale: 1, Angle: math.Pi / 2, Tint: canvas.Gold.Fade(canvas.Unit(t * 4))})
					c.Stretch(ring, canvas.Centred(at.Up(70), 130, 36), canvas.Cream.Glow(t))
				},
			},
			"storm_lord": {air: func(c *canvas.Canvas, p patch) {
				k, at := p.strength(14), p.at.Up(comboCloudHeight+2*canvas.Sin(p.age/11))
				c.Stamp(glow, at, 0.8, lightningYellow.Glow(0.4*k))
				opacity := 0.3 + 0.7*canvas.Unit(at.Sub(p.caster.Up(chest)).Len()/25-1) // it thins as it passes over the hero
				c.Stamp(comboCloud, at, 0.34*k, canvas.White.Fade(opacity))
			}},
		},
		statuses: map[string]statusLook{
			"combo_pips":   {inFront: comboPips},
			"combo_dragon": {behind: comboCoil, inFront: comboPips},
			"combo_halo": {inFront: comboPips, behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(12) {
					angle := i*math.Pi/6 - b.now/60
					c.Sector(b.middle(), 24, 58, angle, 0.09, canvas.Gold.Glow(0.8))
				}
				comboCoil(c, b)
			}},
			"combo_static": {behind: comboStatic, inFront: comboPips},
			"combo_crown": {behind: comboStatic, inFront: func(c *canvas.Canvas, b bearer) {
				c.Stamp(comboCloud, b.head().Up(24), 0.24, canvas.White)
				comboPips(c, b)
			}},
			"combo_counter": {inFront: func(c *canvas.Canvas, b bearer) { comboCount(c, b, 28, canvas.White) }},
			"combo_million": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stamp(glow, b.middle(), 0.7+0.6*canvas.Unit(b.stacks/40), canvas.Ember.Glow(0.7))
					n := min(2+int(b.stacks)/4, 10)
					for _, i := range float32s(n) {
						angle := b.now/30 + i*2*math.Pi/float32(n)
						at := b.middle().Add(canvas.Polar(angle, 33+3*canvas.Sin(b.now/3+i*2)))
						c.Sprite(comboFist, canvas.Pose{At: at, Scale: 0.14, Angle: angle, Tint: canvas.Gold.Fade(0.8)})
					}
				},
				inFront: func(c *canvas.Canvas, b bearer) { comboCount(c, b, 33, canvas.Gold) },
			},
		},
	})
}
