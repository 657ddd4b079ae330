package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	curseSigil  = canvas.Named("curse_sigil")
	curseSkull  = canvas.Named("curse_skull")
	curseBell   = canvas.Named("curse_bell")
	curseReaper = canvas.Named("curse_reaper")
)

// curseSign is the size of an emblem over a head.
const curseSign = 0.73

// curseFalls is the look of a curse being laid: a figure of its own on the floor, and its emblem rising from it.
func curseFalls(figure func(*canvas.Canvas, cue, float32, canvas.Color), color canvas.Color, emblem *canvas.Sprite, tint canvas.Color) func(*Scene, cue) {
	floor := func(c *canvas.Canvas, q cue, t float32) {
		c.Disc(q.at, q.reach, color.Shade(0.3).Fade(0.6*(1-t)))
		figure(c, q, t, color.Fade(1-t*t))
	}
	return func(s *Scene, q cue) {
		s.animate(q, 48, onFloor, floor)
		s.effects.add(particle{sprite: emblem, at: q.at.Up(40), speed: canvas.Pt(0, -2), from: 0.2, to: 0.7, pop: true, tint: tint, hold: 0.5, life: 34})
	}
}

func curseRunes(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	c.Sprite(curseSigil, canvas.Pose{At: q.at, Angle: canvas.EaseOut(t), Scale: q.reach / 91 * canvas.Overshoot(t*5), Tint: color})
}

// curseChains closes a ring of links, with chains that run to its middle.
func curseChains(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	reach := q.reach * (1.3 - 0.3*canvas.EaseOut(t*4))
	for _, i := range float32s(24) {
		c.Ring(q.at.Add(canvas.Polar(i*math.Pi/12, reach)), 10, 3.5, color)
		c.Ring(q.at.Add(canvas.Polar(float32(int(i)%4)*math.Pi/2+math.Pi/4, reach*float32(int(i)/4)/6)), 7, 3, color)
	}
}

func curseSights(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	reach := q.reach * (1.4 - 0.4*canvas.EaseOut(t*4))
	for _, i := range float32s(4) {
		c.Sector(q.at, reach-7, reach, i*math.Pi/2+math.Pi/4, 0.5, color)
		c.Line(q.at.Add(canvas.Polar(i*math.Pi/2, reach*0.5)), q.at.Add(canvas.Polar(i*math.Pi/2, reach*1.25)), 6, color)
	}
}

// curseCracks breaks the floor like a pane.
func curseCracks(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	corner := func(i, share float32) canvas.Point {
		return q.at.Add(canvas.Polar(i*2*math.Pi/7, q.reach*share*canvas.EaseOut(t*5)))
	}
	for _, i := range float32s(7) {
		jagged(c, q.at, corner(i, 1.25), q.key+uint32(i)*9, 6, 3.5, color)
		c.Line(corner(i, 0.95), corner(i+1, 0.95), 2.5, color)
	}
}

// curseClock is a dial whose hand runs to midnight.
func curseClock(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	turn := math.Pi * canvas.EaseOut(t)
	c.Sector(q.at, 0, q.reach, turn-math.Pi/2, turn, color.Fade(0.3))
	c.Line(q.at, q.at.Add(canvas.Polar(2*turn-math.Pi/2, q.reach)), 5, color)
	for _, i := range float32s(12) {
		c.Sector(q.at, q.reach-10, q.reach+6, i*math.Pi/6, 0.05, color)
	}
}

// cursePyre is a burning star.
func cursePyre(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	point := func(i float32) canvas.Point { return q.at.Add(canvas.Polar(i*4*math.Pi/5+math.Pi/2, q.reach*1.1)) }
	for _, i := range float32s(5) {
		c.Line(point(i), point(i).Lerp(point(i+1), canvas.Unit(t*6)), 5, color)
		c.Stamp(flame, point(i), 0.9*canvas.Overshoot(t*5)*(1-t*t), canvas.White)
	}
}

func curseReaping(c *canvas.Canvas, q cue, t float32) {
	turn := 2 * math.Pi * canvas.EaseOut(t*1.6)
	for _, i := range float32s(3) {
		half := min(turn/2, 0.5+0.5*i)
		c.Sector(q.at, q.reach-26+8*i, q.reach, turn-half, half, canvas.Cream.Glow(0.35*(1-t)))
	}
	c.Sprite(curseReaper, canvas.Pose{At: q.at.Up(10 * t), Angle: 0.7*canvas.EaseOut(t*3) - 0.4, Scale: 0.56, Tint: canvas.White.Fade(canvas.Unit(4 - 4*t))})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"curse":         curseFalls(curseRunes, canvas.Violet, curseSkull, canvas.Violet),
			"curse_weak":    curseFalls(curseChains, canvas.Muted, curseSkull, canvas.Muted),
			"curse_exposed": curseFalls(curseSights, canvas.Health, statusSights, canvas.White),
			"curse_brittle": curseFalls(curseCracks, canvas.Ice, executeSoul, canvas.White),
			"curse_doomed":  curseFalls(curseClock, canvas.Gold, curseBell, canvas.White),
			"curse_torment": curseFalls(cursePyre, canvas.Ember, curseSkull, canvas.Ember),
			"curse_reap": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.animate(q, 40, inAir, curseReaping)
			},
			"curse_shatter": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: executeSoul, at: q.at.Up(chest), speed: canvas.Pt(0, -2), from: 0.2, to: 0.55, tint: canvas.Ice.Fade(0.8), life: 20})
				s.shockwave(q.at.Up(chest), 26, canvas.Ice.Glow(1), 12)
			},
			"curse_toll": func(s *Scene, q cue) {
				s.shockwave(q.at.Up(chest), 32, canvas.Gold.Glow(1), 18)
				s.effects.add(particle{sprite: curseBell, at: q.at.Up(52), speed: canvas.Pt(0, 3), from: 0.25, to: 0.45, pop: true, tint: canvas.White, hold: 0.6, life: 20})
			},
			"curse_leap": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at := q.at.Lerp(q.end(), t).Up(30 + 34*canvas.Sin(t*math.Pi))
					c.Stamp(glow, at, 0.5, canvas.Ember.Glow(0.9))
					c.Stamp(curseSkull, at, 0.32, canvas.Gold)
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"curse_shard": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, 0.2, canvas.Mint.Glow(f.opacity))
				f.draw(c, overpowerShard, 0.24, canvas.Ice.Fade(f.opacity))
			},
		},
		statuses: map[string]statusLook{
			"curse": {
				behind:  func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xc890ff)) },
				inFront: func(c *canvas.Canvas, b bearer) { b.hangTinted(c, curseSkull, curseSign, 0, canvas.Violet) },
			},
			"curse_weak": {
				behind: func(_ *canvas.Canvas, b bearer) {
					b.dye(canvas.Hex(0x90a890))
					b.pose.Scale, b.pose.Squash, b.pose.Angle = b.pose.Scale*0.85, 0.14, b.pose.Angle+0.25
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					for _, i := range float32s(3) {
						c.Ring(b.middle().Add(canvas.Pt(9*i-9, 3*canvas.Sin(b.now/9+i))), 5.5, 2.5, canvas.Muted)
					}
					b.hangTinted(c, curseSkull, curseSign, 0.5, canvas.Muted)
				},
			},
			"curse_marked": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Ring(b.middle(), 46-26*b.share(), 3, canvas.Cream)
				c.Stamp(curseReaper, b.head().Add(canvas.Pt(-14, 6)), 0.2+0.16*b.share(), canvas.White.Fade(canvas.Unit(b.age/10)))
			}},
			"curse_exposed": {
				behind: func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xff9890)) },
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Ring(b.middle(), 9+canvas.Sin(b.now/4), 2, canvas.Health)
					b.hangTinted(c, statusSights, curseSign, b.now/30, canvas.White)
				},
			},
			"curse_brittle": {
				behind: func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0x98d8e8)) },
				inFront: func(c *canvas.Canvas, b bearer) {
					b.hangTinted(c, executeSoul, curseSign, 0.4*b.share()*canvas.Sin(b.now), canvas.White)
				},
			},
			"curse_doomed": {
				behind: func(_ *canvas.Canvas, b bearer) { b.dye(canvas.White.Shade(1 - 0.6*b.share())) },
				inFront: func(c *canvas.Canvas, b bearer) {
					b.hangTinted(c, curseBell, curseSign, 0.9*b.share()*canvas.Sin(b.now/4), canvas.White)
				},
			},
			"curse_torment": {
				behind: func(c *canvas.Canvas, b bearer) {
					b.dye(canvas.Hex(0xa07068))
					b.pose.Angle += 0.12 * canvas.Sin(b.now/2)
					c.Stamp(flame, b.feet, b.bulk()*(0.8+0.08*canvas.Sin(b.now/3)), canvas.White.Fade(0.7))
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					b.hangTinted(c, curseSkull, curseSign, 0.3*canvas.Sin(b.now/5), canvas.Ember)
				},
			},
		},
	})
}
