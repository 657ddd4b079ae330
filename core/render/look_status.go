package render

import (
	"math"

	"cindercrown/core/canvas"
)

// The statuses that all content shares. Hundreds may bear one, so none costs more than three quads.
// What ails the mind hangs over the head, and what ails the body is drawn on it.

var (
	statusStar     = canvas.Named("status_star")
	statusRoots    = canvas.Named("status_roots")
	statusIce      = canvas.Named("status_ice")
	statusFlake    = canvas.Named("status_chill")
	statusSights   = canvas.Named("status_mark")
	statusDrop     = canvas.Named("status_drop")
	statusBubble   = canvas.Named("status_bubble")
	statusFear     = canvas.Named("status_fear")
	statusTaunt    = canvas.Named("status_taunt")
	statusConfuse  = canvas.Named("status_confuse")
	statusConvert  = canvas.Named("status_convert")
	statusDisarm   = canvas.Named("status_disarm")
	statusSuppress = canvas.Named("status_suppress")
	statusBlind    = canvas.Named("status_blind")
)

func init() {
	declare(looks{statuses: map[string]statusLook{
		"stun": {inFront: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(3) {
				orbit := canvas.Polar(b.now/9+i*2.09, 1)
				c.Stamp(statusStar, b.head().Add(canvas.Pt(orbit.X*12, orbit.Y*3.5+2)), svg*(0.82+0.14*orbit.Y), canvas.White)
			}
		}},
		"airborne": {behind: func(c *canvas.Canvas, b bearer) {
			arc := canvas.Sin(b.share() * math.Pi)
			b.pose.At, b.pose.Angle = b.pose.At.Up(46*arc), b.pose.Angle+arc*0.9
			c.Stretch(ring, canvas.Centred(b.feet, 16+20*arc, 7+8*arc), canvas.Cream.Fade(0.5*arc))
			c.Fade(b.feet, b.pose.At, 9, canvas.Color{}, canvas.Cream.Glow(0.35*arc))
		}},
		"root": {inFront: func(c *canvas.Canvas, b bearer) {
			c.Stamp(statusRoots, b.feet.Up(-1), svg*b.bulk()*(0.5+0.45*canvas.Overshoot(b.age/8)), canvas.White)
		}},
		"fear": {
			behind:  func(_ *canvas.Canvas, b bearer) { b.pose.At.X += 1.2 * canvas.Sin(b.now*1.7) },
			inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusFear, 0.9, 0.12*canvas.Sin(b.now)) },
		},
		"taunt": {
			behind:  func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xffb8a0)) },
			inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusTaunt, 0.88+0.12*canvas.Sin(b.now/3), 0.25) },
		},
		"confuse": {
			behind:  func(_ *canvas.Canvas, b bearer) { b.pose.Angle += 0.22 * canvas.Sin(b.now/8) },
			inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusConfuse, 0.95, -0.4*canvas.Sin(b.now/8)) },
		},
		"convert": {
			behind:  func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xa0d8ff)) },
			inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusConvert, 0.88+0.07*canvas.Sin(b.now/6), 0) },
		},
		"disarm": {inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusDisarm, 1, 0.1*canvas.Sin(b.now/12)) }},
		"blind": {
			behind:  func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0x9088a8)) },
			inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusBlind, 0.95, 0) },
		},
		"suppress": {
			behind:  func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xa8a0b8)) },
			inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, statusSuppress, 0.95, 0) },
		},
		"freeze": {
			behind: func(_ *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xa8dcff))
				b.still = true
			},
			inFront: func(c *canvas.Canvas, b bearer) {
				c.Sprite(statusIce, canvas.Pose{At: b.pose.At, Scale: svg * b.bulk(), Mirror: b.pose.Mirror, Tint: canvas.White})
			},
		},
		"chill": {
			behind: func(_ *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0x98d0ff))
				b.pose.Flash = max(b.pose.Flash, 0.25)
			},
			inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2) {
					t := canvas.Fraction(b.now/70 + i/2)
					at := b.pose.At.Add(canvas.Pt((i*22-11)*b.bulk(), -b.height*(0.9-0.8*t)))
					c.Sprite(statusFlake, canvas.Pose{At: at, Scale: svg * 0.75 * min(1, 5*t, 5-5*t), Angle: t * 2, Tint: canvas.White})
				}
			},
		},
		"mark": {inFront: func(c *canvas.Canvas, b bearer) {
			closing := 1.6 - 0.6*canvas.EaseOut(b.age/10)
			c.Sprite(statusSights, canvas.Pose{At: b.middle(), Scale: svg * b.bulk() * closing, Angle: b.now / 40, Tint: canvas.White})
		}},
		"bleed": {inFront: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(2 + min(int(b.stacks)/3, 1)) {
				t, side := canvas.Fraction(b.now/34+i*0.42), 1-2*canvas.Fraction(i*0.75)*1.3
				at := b.pose.At.Add(canvas.Pt(side*(5+9*t)*b.bulk(), -b.height*0.6*(1-t*t)))
				c.Stamp(statusDrop, at, svg*1.25*min(1, 0.4+4*t, 8-8*t), canvas.White)
			}
		}},
		"burn": {inFront: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(3) {
				t := canvas.Fraction(b.now/26 + i/3)
				at := b.pose.At.Add(canvas.Pt((i-1)*7*b.bulk(), -b.height*(0.15+0.5*t)))
				c.Stamp(flame, at, svg*0.9*(1-t*0.7), canvas.White.Fade(1-t*t))
			}
		}},
		"poison": {
			behind: func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xa0d890)) },
			inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2 + min(int(b.stacks)/4, 1)) {
					t, side := canvas.Fraction(b.now/56+i*0.42), 1-2*canvas.Fraction(i*0.75)*1.3
					at := b.pose.At.Add(canvas.Pt(side*10*b.bulk()+2*canvas.Sin(t*9), -b.height*(0.55+0.65*t)))
					c.Stamp(statusBubble, at, svg*min(0.5+0.6*t, 10-10*t), canvas.White)
				}
			},
		},
	}})
}
