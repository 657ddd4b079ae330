package render

import (
	"math"

	"cindercrown/core/canvas"
)

// What the looks of Death and the bosses beyond him share.

// bossFlash lights up exactly what a blow struck, and lets it fade.
func bossFlash(color canvas.Color) func(*Scene, cue) {
	draw := func(strength float32) func(*canvas.Canvas, cue, float32) {
		return func(c *canvas.Canvas, q cue, t float32) {
			k := (1 - t) * strength
			if q.width > 0 {
				c.Fade(q.at, q.end(), q.width, color.Fade(0.75*k), color.Fade(0.6*k))
				c.Fade(q.at, q.end(), q.width*0.45*(1-t), canvas.White.Glow(k), canvas.White.Glow(0.6*k))
				return
			}
			half := q.opening()
			front := q.reach * canvas.EaseOut(t*1.3+0.15)
			c.Sector(q.at, 0, q.reach, q.angle, half, color.Fade(0.6*k))
			c.Sector(q.at, front*0.86, min(front, q.reach), q.angle, half, canvas.White.Glow(0.5*k))
		}
	}
	bright, dim := draw(1), draw(0.35)
	return func(s *Scene, q cue) {
		if s.Options.NoFlash {
			s.animate(q, 24, onFloor, dim)
		} else {
			s.animate(q, 24, onFloor, bright)
		}
	}
}

// bossSlash is a swing of a great weapon.
func bossSlash(color canvas.Color) func(*Scene, cue) {
	flash := bossFlash(color.Fade(0.6))
	return func(s *Scene, q cue) {
		flash(s, q)
		s.effects.add(particle{
			sprite: cleaveArc, at: q.at.Up(chest / 2), angle: q.angle - q.half*0.6, spin: q.half * 1.2,
			from: 0.9 * q.reach / cleaveArc.MaxX, to: 1.05 * q.reach / cleaveArc.MaxX, tint: color.Mix(canvas.White, 0.4), hold: 0.5, life: 18,
		})
		s.camera.jolt(2)
	}
}

// bossCry is rings of light from a boss's head, and a shudder.
func bossCry(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		for _, i := range float32s(3) {
			s.effects.add(particle{sprite: ring, at: q.at.Up(85), from: 0.1, to: 1.7, tint: color.Glow(0.6), age: -8 * i, life: 32})
		}
		s.sparks(q.at.Up(85), 14, 7, color)
		s.camera.jolt(4)
	}
}

// bossOmen is a [bossCry] with a word on how to survive what comes.
func bossOmen(color canvas.Color, advice string) func(*Scene, cue) {
	cry := bossCry(color)
	say := func(c *canvas.Canvas, q cue, t float32) {
		c.Text(advice, q.at, canvas.Style{
			Size: 22 * canvas.Overshoot(t*10), Bold: true, Outline: true, Align: canvas.Centre, Color: canvas.Cream.Fade(canvas.Unit((1 - t) * 6)),
		})
	}
	return func(s *Scene, q cue) {
		cry(s, q)
		s.animate(cue{at: point(s.fight.HeroBody().Pos).Up(-44)}, 110, inAir, say)
	}
}

// bossMotes is a phase in which small things rise round the boss, in a light.
func bossMotes(mote *canvas.Sprite, size float32, light canvas.Color) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		c.Stretch(glow, canvas.Centred(b.middle(), b.height*2, b.height*2), light.Glow(0.45))
	}, inFront: func(c *canvas.Canvas, b bearer) {
		for _, i := range float32s(6) {
			t := canvas.Fraction(b.now/110 + i*0.37)
			side := (40 + i*5) * (2*float32(int(i)%2) - 1)
			at := b.pose.At.Add(canvas.Pt(side+7*canvas.Sin(b.now/14+i), -b.height*t))
			c.Stamp(mote, at, size*(1-t/2), canvas.White.Fade(canvas.Sin(t*math.Pi)))
		}
	}}
}

// bossFlames has flames spring up along a lane or across an arc, the nearest first.
func (s *Scene) bossFlames(q cue, count int) {
	for _, i := range float32s(count) {
		at := q.at.Add(canvas.Polar(q.angle+s.random(-q.half, q.half)*0.8, q.reach*(i+0.8)/float32(count+1)))
		s.bossSprouts(flame, at.Up(-8), s.random(1.7, 2.6), i*0.5, canvas.White)
	}
}

// bossTumbles rolls the bearer head over heels, the way that the status was cast, about a point at a height.
func (b bearer) bossTumbles(turns, pivot float32) {
	angle := b.share() * turns * 2 * math.Pi
	if facesLeft(b.angle) {
		angle = -angle
	}
	b.pose.At, b.pose.Angle = b.feet.Up(pivot).Add(canvas.Polar(angle+math.Pi/2, pivot)), angle
}

// bossChain draws links from one point to another, sagging in the middle.
func bossChain(c *canvas.Canvas, from, to canvas.Point, sag float32, links int) {
	last := from
	for _, i := range float32s(links) {
		t := (i + 1) / float32(links)
		next, width := from.Lerp(to, t).Up(-sag*canvas.Sin(t*math.Pi)), 2.5+2.5*float32(int(i)%2)
		c.Line(last, next, width+2.5, canvas.Ink)
		c.Line(last, next, width, steel.Shade(1.2-width/12))
		last = next
	}
}

func init() {
	declare(looks{statuses: map[string]statusLook{
		"boss_laid_open": {
			behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.Squash, b.pose.Angle = 0.12, 0.06*canvas.Sin(b.now/7)
			},
			inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(5) {
					orbit := canvas.Polar(b.now/12+i*1.257, 34)
					c.Stamp(spark, b.pose.At.Add(canvas.Pt(orbit.X, orbit.Y*0.3-b.height*0.85)), 0.32, canvas.Gold)
				}
			},
		},
	}})
}
