package render

import (
	"math"

	"cindercrown/core/canvas"
)

// What the looks of the floor bosses share.

// armBoss gives each of a boss's sprites the same swinging part.
func armBoss(part string, grip canvas.Point, sprites ...string) {
	for _, look := range sprites {
		arms[look] = arm{part, grip}
	}
}

// changedBoss is the look of a later phase: another sprite, in a pulsing light.
func changedBoss(look string, light canvas.Color) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		b.wear(look)
		c.Stretch(glow, canvas.Centred(b.middle(), b.height*2.2, b.height*2.2), light.Glow(0.5+0.15*canvas.Sin(b.now/8)))
	}}
}

// bossShot draws a sprite in flight, in the pink of every hostile shot.
func bossShot(sprite *canvas.Sprite, scale, halo float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		c.Stamp(glow, f.at, halo, canvas.Danger.Glow(0.9))
		f.tail(c, min(f.age*3, 30), halo*14, canvas.Danger.Fade(0.8))
		f.draw(c, sprite, svg*scale, canvas.White)
	}
}

// bossPoised is a [bossShot] that is drawn back, before it flies.
func bossPoised(sprite *canvas.Sprite, halo float32) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		at := p.at.Up(chest).Sub(canvas.Polar(p.angle, 10*p.share()))
		c.Stamp(glow, at, halo, canvas.Danger.Glow(0.9))
		c.Sprite(sprite, canvas.Pose{At: at, Angle: p.angle, Scale: svg * canvas.Overshoot(p.age/12), Tint: canvas.White})
	}}
}

// bossBall draws a round shot of a colour, rimmed in pink.
func bossBall(c *canvas.Canvas, at canvas.Point, radius float32, color canvas.Color) {
	c.Stamp(glow, at, radius/11, canvas.Danger.Glow(0.8))
	c.Disc(at, radius+3, canvas.Ink)
	c.Disc(at, radius+2, canvas.Danger)
	c.Disc(at, radius-0.5, color)
	c.Disc(at.Add(canvas.Pt(radius*0.3, -radius*0.3)), radius*0.3, canvas.White.Fade(0.8))
}

// bossLob returns where a thrown thing is, a share of the way through its arc, and draws its shadow.
func bossLob(c *canvas.Canvas, from, to canvas.Point, t, height float32) canvas.Point {
	below := from.Lerp(to, t)
	c.Stamp(shadow, below, svg, canvas.White)
	return below.Up(6 + 40*(1-t) + height*canvas.Sin(t*math.Pi))
}

// bossSprouts pushes a sprite up out of the floor, after some ticks.
func (s *Scene) bossSprouts(sprite *canvas.Sprite, at canvas.Point, scale, delay float32, tint canvas.Color) {
	s.effects.add(particle{
		sprite: sprite, at: at, angle: s.random(-0.25, 0.25), from: svg * scale * 0.3, to: svg * scale, pop: true,
		tint: tint, hold: 0.65, age: -delay, life: 28,
	})
}

// bossRidge is a row of [Scene.bossSprouts] along a lane.
func (s *Scene) bossRidge(q cue, sprite *canvas.Sprite, gap, scale float32, tint canvas.Color) {
	for _, i := range float32s(int(q.reach / gap)) {
		s.bossSprouts(sprite, q.at.Add(canvas.Polar(q.angle, (i+0.7)*gap)), scale*s.random(0.8, 1.15), i*0.7, tint)
	}
}

// bossBlows sends copies of a particle across an arc, to its edge.
func (s *Scene) bossBlows(q cue, count int, p particle) {
	for range count {
		p.angle = q.angle + s.random(-q.half, q.half)*0.85
		p.at, p.speed = q.at.Add(canvas.Polar(p.angle, 26)).Up(chest), canvas.Polar(p.angle, q.reach/12*s.random(0.35, 1))
		s.effects.add(p)
	}
}
