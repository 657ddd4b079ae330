package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	poisonCobra = canvas.Named("poison_cobra")
	poisonSkull = canvas.Named("poison_skull")

	poisonGreen = canvas.Hex(0x7ad83a)
	poisonAcid  = canvas.Hex(0xdcff5a)
	poisonRot   = canvas.Hex(0xb070f0)
)

// poisonMissile is an arrow that sheds a sprite.
func poisonMissile(color canvas.Color, shed *canvas.Sprite, size float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		elementArrow(c, f, color)
		for _, i := range float32s(min(int(f.age), 3)) {
			c.Stamp(shed, f.at.Sub(canvas.Polar(f.angle, 18+16*i)).Up(5*canvas.Sin(f.age+i*2)), size*(1-i/4), canvas.White.Fade(f.opacity))
		}
	}
}

// poisonLeap lobs a sprite from one carrier to the next.
func poisonLeap(sprite *canvas.Sprite, size float32, color canvas.Color) func(*Scene, cue) {
	draw := func(c *canvas.Canvas, q cue, t float32) {
		at := q.at.Lerp(q.end(), t).Up(chest + 22*canvas.Sin(t*math.Pi))
		c.Stamp(glow, at, 0.3, color.Glow(0.8))
		c.Stamp(sprite, at, size, color.Mix(canvas.White, 0.6))
	}
	return func(s *Scene, q cue) {
		if len(s.shows) < maxShows/2 { // a horde's worth must leave room for other abilities
			s.animate(q, 16, inAir, draw)
		}
	}
}

func poisonMushroom(c *canvas.Canvas, q cue, t float32) {
	rise, fade := canvas.EaseOut(t*2), canvas.Unit(2.5-2.5*t)*0.8
	for _, i := range float32s(4) {
		c.Stamp(smoke, q.at.Up(20*i*rise), 0.34-0.03*i, poisonGreen.Shade(0.7).Fade(fade))
	}
	for _, i := range float32s(5) {
		c.Stamp(smoke, q.at.Add(canvas.Pt((i-2)*22*rise, (i-2)*(i-2)*4-88*rise)), 0.55*rise, poisonAcid.Fade(fade))
	}
	c.Stamp(poisonSkull, q.at.Up(88*rise), 0.45*rise, poisonGreen.Fade(fade))
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"poison_arrow":    poisonMissile(poisonGreen, statusBubble, 0.2),
			"poison_venom":    poisonMissile(poisonAcid, spark, 0.2),
			"poison_plague":   poisonMissile(poisonRot, statusBubble, 0.25),
			"poison_pandemic": poisonMissile(poisonRot, poisonSkull, 0.2),
			"poison_flask":    poisonMissile(poisonAcid, statusBubble, 0.45),
			"poison_serpent": func(c *canvas.Canvas, f flight) {
				for _, pass := range [...]struct {
					extra float32
					color canvas.Color
				}{{3, canvas.Hex(0x1f5c34)}, {0, poisonGreen}} {
					last := f.at
					for _, i := range float32s(min(int(f.age), 14)) {
						next := f.at.Sub(canvas.Polar(f.angle, 7*i+7)).Add(canvas.Polar(f.angle+math.Pi/2, min(i*3, 10)*canvas.Sin((f.age-i)*0.6)))
						c.Line(last, next, 13-0.8*i+pass.extra, pass.color)
						last = next
					}
				}
				c.Stamp(poisonCobra, f.at.Up(-6), 0.36, canvas.White)
			},
		},
		cues: map[string]func(*Scene, cue){
			"poison_splash": func(s *Scene, q cue) {
				s.burst(4, 2.5, particle{sprite: statusBubble, at: q.at.Up(chest), from: 0.25, to: 0.1, tint: canvas.White, hold: 0.6, life: 20})
			},
			"poison_fangs": func(s *Scene, q cue) {
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(2) {
						root := q.at.Add(canvas.Pt(i*20-10, -62+22*canvas.EaseOut(t*4)))
						for _, j := range float32s(4) {
							c.Line(root.Up(-5*j), root.Up(-5*j-5), 8-2*j, canvas.White.Mix(poisonAcid, j/3).Fade(1-t*t))
						}
					}
				})
			},
			"poison_doom": func(s *Scene, q cue) {
				s.shockwave(q.at, 34, poisonAcid.Glow(1), 16)
				s.effects.add(particle{sprite: poisonSkull, at: q.at.Up(34), speed: canvas.Pt(0, -2.5), from: 0.2, to: 0.42, pop: true, tint: poisonAcid, hold: 0.5, life: 44})
			},
			"poison_plague_leap":   poisonLeap(statusBubble, 0.3, poisonRot),
			"poison_pandemic_leap": poisonLeap(poisonSkull, 0.2, poisonAcid),
			"poison_outbreak": func(s *Scene, q cue) {
				s.shockwave(q.at, 80, poisonRot.Glow(1), 26)
				s.burst(6, 5, particle{sprite: poisonSkull, at: q.at.Up(chest), from: 0.1, to: 0.22, tint: poisonAcid, hold: 0.5, life: 30})
			},
			"poison_blast": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), q.reach, poisonGreen, 14)
				s.shockwave(q.at, q.reach, poisonAcid.Glow(1), 18)
				s.burst(7, q.reach/12, particle{sprite: smoke, at: q.at.Up(8), from: 0.15, to: 0.35, tint: poisonGreen.Fade(0.8), hold: 0.3, life: 28})
				s.burst(6, q.reach/8, particle{sprite: statusBubble, at: q.at.Up(chest), from: 0.35, to: 0.15, tint: canvas.White, hold: 0.6, life: 24})
			},
			"poison_mushroom": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.shockwave(q.at, 120, poisonGreen.Glow(1), 26)
				s.animate(q, 60, inAir, poisonMushroom)
			},
		},
		zones: map[string]zoneLook{
			"poison_bio_bomb": {
				floor: func(c *canvas.Canvas, p patch) { smokeBank(c, p, poisonGreen.Shade(0.6)) },
				air: func(c *canvas.Canvas, p patch) {
					for _, i := range float32s(10) {
						t := canvas.Fraction(p.age/70 + i*0.37)
						at := p.at.Add(canvas.Polar(i*2.4, p.radius*(0.25+0.07*i))).Up(36 * t)
						c.Stamp(statusBubble, at, (0.15+0.25*t)*p.strength(20), canvas.White.Fade(1-t*t))
					}
				},
			},
		},
		statuses: map[string]statusLook{
			"poison_doom": {inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, poisonSkull, 0.5+0.5*b.share(), 0.2*canvas.Sin(b.now)) }},
			"poison_plague": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stamp(smoke, b.middle(), 0.36*b.bulk(), poisonRot.Fade(0.55))
					b.dye(lilac)
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Stamp(statusBubble, b.head().Add(canvas.Polar(b.now/8, 9)), 0.18, canvas.White)
				},
			},
			"poison_pandemic": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stamp(glow, b.feet, 0.5*b.bulk(), poisonGreen.Glow(0.45))
					b.dye(canvas.Hex(0xb878ff))
					b.pose.Angle += 0.12 * canvas.Sin(b.now/5)
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					t := canvas.Fraction(b.now / 60)
					c.Stamp(poisonSkull, b.head().Up(14*t-2), 0.16*canvas.Sin(t*math.Pi), poisonAcid)
				},
			},
			"poison_bloat": {behind: func(c *canvas.Canvas, b bearer) {
				swell := 0.5 + 0.5*canvas.Sin(b.now/4)
				c.Stamp(glow, b.middle(), (0.5+0.2*swell)*b.bulk(), poisonAcid.Glow(0.9))
				b.pose.Scale *= 1.1 + 0.12*swell
			}},
		},
	})
}
