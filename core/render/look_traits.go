package render

import (
	"math"

	"cindercrown/core/canvas"
)

// The STR, DEX and INT traits. Each attribute keeps to its colour, and what the hero bears stays small,
// since six traits may show at once.

var attrRed, attrGreen, attrBlue = canvas.Hex(0xff5a48), canvas.Hex(0xdcff6a), canvas.Hex(0x7cd8ff)

// attrPips counts stacks in a row under the feet; each attribute has a row of its own.
func attrPips(row float32, color canvas.Color) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		for _, i := range float32s(int(b.stacks)) {
			at := b.feet.Add(canvas.Pt(6*(i-(b.stacks-1)/2), 10+7*row))
			c.Disc(at, 3.6, canvas.Ink)
			c.Disc(at, 2.4, color)
		}
	}}
}

// attrPrimed is a star that circles the hero while a blow is saved up.
func attrPrimed(turn float32, color canvas.Color) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		orbit := canvas.Polar(b.now/14+turn, 1)
		at := b.feet.Up(chest).Add(canvas.Pt(24*orbit.X, 9*orbit.Y))
		c.Stamp(glow, at, 0.3, color.Glow(0.8))
		c.Disc(at, 5, canvas.Ink)
		c.Sprite(spark, canvas.Pose{At: at, Angle: b.now / 10, Scale: 0.3, Tint: color.Mix(canvas.White, 0.4)})
	}}
}

// attrRising is a halo at the feet, and inked chevrons that rise at either side and read over a crowd.
func attrRising(color canvas.Color, size float32) statusLook {
	return statusLook{
		behind: func(c *canvas.Canvas, b bearer) {
			c.Stamp(glow, b.feet.Up(chest), 0.7*size, color.Glow(0.6))
			c.Stretch(ring, canvas.Centred(b.feet, 56*size, 26*size), color)
		},
		inFront: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(2) {
				t := canvas.Fraction(b.now/44 + i/2 + size*3)
				tip, grown := b.feet.Add(canvas.Pt((2*i-1)*23*size, -8-b.height*t*0.8)), 5*min(1, 5*t, 5-5*t)
				chevron(c, tip, -math.Pi/2, math.Pi/4, 1.4*grown, 1.2*grown, canvas.Ink)
				chevron(c, tip, -math.Pi/2, math.Pi/4, 1.4*grown, 0.6*grown, color)
			}
		},
	}
}

func init() {
	declare(looks{cues: attrCues, zones: attrZones, statuses: attrStatuses})
}

var attrCues = map[string]func(*Scene, cue){
	"attr_crush": func(s *Scene, q cue) {
		s.shockwave(q.at.Up(chest), 24, attrRed.Glow(1), 12)
		s.sparks(q.at.Up(chest), 4, 4, canvas.Cream)
	},
	"attr_quake": func(s *Scene, q cue) {
		s.stain(crack, q.at, q.reach/160, 0.7)
		s.shockwave(q.at, q.reach, attrRed.Glow(1), 18)
		s.rubble(q, 6, canvas.White)
	},
	"attr_fissure": func(s *Scene, q cue) {
		s.animate(q, 34, onFloor, func(c *canvas.Canvas, q cue, t float32) {
			end := q.at.Lerp(q.end(), canvas.EaseOut(t*5))
			jaggedCored(c, q.at, end, q.key, 9, 12*(1-t), canvas.Ink, 6*(1-t), canvas.Ember)
		})
		for _, i := range float32s(4) {
			s.burst(2, 2, particle{sprite: slamRock, at: q.at.Lerp(q.end(), (i+1)/4), from: 0.25, to: 0.15, spin: 3, tint: canvas.White, hold: 0.6, age: -2 * i, life: 20})
		}
	},
	"attr_carry": func(s *Scene, q cue) {
		s.cross(q.end(), attrRed)
		s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
			c.Fade(q.at.Up(chest), q.end().Up(chest), 6*(1-t), canvas.Color{}, attrRed)
		})
	},
	"attr_hush": func(s *Scene, q cue) { s.shockwave(q.at, q.reach, canvas.Muted, 22) },
	"attr_gore": func(s *Scene, q cue) {
		s.shockwave(q.at.Up(chest), max(q.reach, 26), canvas.Health, 14)
		s.burst(8, 4, particle{sprite: statusDrop, at: q.at.Up(chest), from: 0.4, to: 0.25, tint: canvas.White, hold: 0.6, life: 18})
	},
	"attr_soul": func(s *Scene, q cue) {
		s.flare(q.at.Up(chest), 30, canvas.Ice, 18)
		s.effects.add(particle{sprite: executeSoul, at: q.at.Up(80), speed: canvas.Pt(0, 4), from: 0.45, to: 0.25, tint: canvas.White, hold: 0.7, life: 30})
	},
	"attr_nick": func(s *Scene, q cue) { s.cross(q.at, canvas.Cream) },
	"attr_gust": func(s *Scene, q cue) {
		s.shockwave(q.at, 40, attrGreen.Glow(1), 16)
		s.sparks(q.at.Up(chest), 5, 4, attrGreen)
	},
	"attr_hail": func(s *Scene, q cue) {
		s.shockwave(q.at, q.reach, attrGreen.Glow(0.6), 16)
	},
	"attr_moment": func(s *Scene, q cue) {
		s.shockwave(q.at, q.reach, attrGreen.Glow(1), 26)
		s.effects.add(particle{sprite: timeDial, at: q.at, from: 0.2, to: 0.6, spin: -1, tint: attrGreen.Fade(0.7), hold: 0.3, life: 30})
	},
	"attr_rime": func(s *Scene, q cue) {
		s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 16)
		s.burst(7, q.reach/10, particle{sprite: statusFlake, at: q.at.Up(8), from: 0.35, to: 0.2, spin: 2, tint: canvas.White, hold: 0.6, life: 22})
	},
	"attr_arcane": func(s *Scene, q cue) {
		radius := max(q.reach, 22)
		s.flare(q.at.Up(chest), radius, canvas.Violet, 12)
		s.shockwave(q.at.Up(chest), radius, attrBlue.Glow(1), 16)
	},
	"attr_hasten": func(s *Scene, q cue) {
		s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
			at, color := q.at.Up(62), attrBlue.Fade(1-t*t)
			c.Ring(at, 8, 2, color)
			c.Line(at, at.Add(canvas.Polar(t*2*math.Pi-math.Pi/2, 7)), 2, color)
		})
	},
	"attr_static": func(s *Scene, q cue) {
		s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
			cracks(c, q.at.Up(8), 6, q.reach, q.key, 6, 3.5*(1-t), attrBlue.Mix(canvas.White, 0.5))
		})
	},
}

var attrZones = map[string]zoneLook{
	"attr_caltrops": {floor: func(c *canvas.Canvas, p patch) {
		strength := p.strength(8)
		for _, i := range float32s(12) {
			at := p.at.Add(canvas.Polar(i*2.4, p.radius*(0.25+0.06*i)*canvas.EaseOut(p.age/8)))
			for _, spike := range float32s(3) {
				tip := at.Add(canvas.Polar(i+spike*2.09, 5))
				c.Line(at, tip, 4, canvas.Ink.Fade(strength))
				c.Line(at, tip, 2, canvas.Silver.Fade(strength))
			}
		}
	}},
	"attr_shade": {air: func(c *canvas.Canvas, p patch) {
		c.Stretch(ring, canvas.Centred(p.at, 34, 15), canvas.Friend.Fade(p.strength(10)))
		c.Stamp(p.hero.sprite(0), p.at.Up(2*canvas.Sin(p.age/8)), svg, canvas.Hex(0x8890d8).Fade(0.7*p.strength(10)))
	}},
	"attr_rune": {floor: func(c *canvas.Canvas, p patch) {
		color := canvas.Ember.Fade(p.strength(10) * (0.8 + 0.2*canvas.Sin(p.age/9)))
		starInRing(c, 5, p.at, p.radius*0.8, p.age/60, color)
	}},
}

var attrStatuses = map[string]statusLook{
	"attr_pips_str": attrPips(0, attrRed), "attr_pips_dex": attrPips(1, attrGreen), "attr_pips_int": attrPips(2, attrBlue),
	"attr_primed_str": attrPrimed(0, attrRed), "attr_primed_dex": attrPrimed(2.1, attrGreen), "attr_primed_int": attrPrimed(4.2, attrBlue),
	"attr_might": attrRising(attrRed, 1), "attr_swift": attrRising(attrGreen, 0.85), "attr_focus": attrRising(attrBlue, 1.15),
	"attr_ascendant": attrRising(canvas.Ice, 1.7),
	"attr_plates": {inFront: func(c *canvas.Canvas, b bearer) {
		for _, i := range float32s(int(b.stacks) + 1) {
			orbit := canvas.Polar(b.now/30+i*2*math.Pi/(b.stacks+1), 1)
			c.Stamp(shieldPlate, b.feet.Add(canvas.Pt(24*orbit.X, 9*orbit.Y-10)), svg*0.6, canvas.White)
		}
	}},
	"attr_mountain": {behind: func(c *canvas.Canvas, b bearer) {
		b.pose.Scale *= 1 + 0.04*b.stacks
		for _, i := range float32s(int(b.stacks)) {
			orbit := canvas.Polar(i*math.Pi/3, 1)
			c.Sprite(slamRock, canvas.Pose{At: b.feet.Add(canvas.Pt(27*orbit.X, 13*orbit.Y)), Angle: i, Scale: svg * 1.2, Tint: canvas.White})
		}
	}},
	"attr_sundered": {inFront: func(c *canvas.Canvas, b bearer) {
		arm := canvas.Pt(-4, 3+2*b.stacks).Mul(b.bulk())
		c.Line(b.middle().Sub(arm), b.middle().Add(arm), 4.5, canvas.Ink)
		c.Line(b.middle().Sub(arm), b.middle().Add(arm), 2, canvas.Ember)
	}},
	"attr_sigil": {inFront: func(c *canvas.Canvas, b bearer) {
		c.Ring(b.middle(), (30-14*b.share())*b.bulk(), 2.5, canvas.Violet)
		b.hang(c, curseSkull, 0.9, 0.15*canvas.Sin(b.now/5))
	}},
}
