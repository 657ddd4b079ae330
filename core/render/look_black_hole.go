package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	holeSwirl     = canvas.Named("hole_swirl")
	holeMawSprite = canvas.Named("hole_maw")

	holeBlack = canvas.Hex(0x07030d)
)

// holeMotes draws specks that fall in from a radius.
func holeMotes(c *canvas.Canvas, at canvas.Point, radius, clock float32, n int, color canvas.Color) {
	for _, i := range float32s(n) {
		t := canvas.Fraction(clock/34 + i*0.618)
		angle, r := i*2.4-t*0.9, radius*(1-t*t)
		c.Fade(at.Add(canvas.Polar(angle+0.15, r+14)), at.Add(canvas.Polar(angle, r)), 2.5, canvas.Color{}, color)
	}
}

func holeCore(c *canvas.Canvas, at canvas.Point, radius float32, rim canvas.Color) {
	c.Stamp(glow, at, radius/15, rim.Glow(0.8))
	c.Disc(at, radius*1.12, rim.Mix(canvas.White, 0.5))
	c.Disc(at, radius, holeBlack)
}

// holeFloor is the dark whirl under a hole, as wide as it hurts. A wide one is dimmer, so that the fight shows.
func holeFloor(color canvas.Color) func(*canvas.Canvas, patch) {
	return func(c *canvas.Canvas, p patch) {
		r := p.radius * canvas.EaseOut(p.strength(12))
		c.Disc(p.at, r, holeBlack.Fade(0.5))
		c.Sprite(holeSwirl, canvas.Pose{At: p.at, Angle: -p.age / 9, Scale: r / 78, Tint: color.Glow(min(42/p.radius, 0.7))})
	}
}

func holeWell(c *canvas.Canvas, p patch) {
	k := p.strength(12)
	for _, i := range float32s(5) {
		t := canvas.Fraction(p.age/60 + i/5)
		r := p.radius * 1.5 * (1 - t) * k
		c.Disc(p.at.Up(-10*t), r, holeBlack.Fade(0.3*canvas.Unit(4*t)))
		c.Ring(p.at.Up(-10*t), r, 2, canvas.Mint.Glow(canvas.Unit(3*t)*0.8))
	}
	for _, i := range float32s(12) {
		c.Fade(p.at.Add(canvas.Polar(i*math.Pi/6, p.radius*1.5*k)), p.at.Up(-10), 1.5, canvas.Color{}, canvas.Mint.Glow(0.7))
	}
}

func holeHorizon(c *canvas.Canvas, p patch) {
	k, at := canvas.EaseOut(p.strength(16)), p.at.Up(chest)
	c.Ring(p.at, p.radius*k, 3, canvas.Gold.Glow(0.9))
	holeMotes(c, at, p.radius*k, p.age, 24, canvas.Gold.Glow(k))
	holeCore(c, at, 32*k, canvas.Ember)
	// The disc passes in front of the hole, and its far half is bent up over it.
	c.Sector(at, 38*k, 44*k, -math.Pi/2-0.2, 1.3, canvas.Gold.Glow(0.9))
	for _, side := range [...]float32{-1, 1} {
		tip := at.Add(canvas.Polar(-0.2, 96*k*side))
		c.Fade(at, tip, 11*k, canvas.Ember, canvas.Color{})
		c.Fade(at, tip, 4*k, canvas.Cream, canvas.Color{})
	}
}

// holeTear draws a rift that is widest in its middle.
func holeTear(c *canvas.Canvas, p patch, width float32, color canvas.Color) {
	const steps = 12
	last := p.at
	for _, i := range float32s(steps) {
		sway := canvas.Polar(p.angle+math.Pi/2, 14*spread(p.key+uint32(i))-7+1.5*canvas.Sin(p.age/3+i))
		next := p.at.Add(canvas.Polar(p.angle, p.radius*(i+1)/steps)).Add(sway)
		c.Line(last, next, width*p.strength(8)*canvas.Sin((i+0.5)/steps*math.Pi), color)
		last = next
	}
}

func holeShatter(c *canvas.Canvas, q cue, t float32) {
	for _, i := range float32s(10) {
		// The panes of a broken picture drift apart.
		angle := i*math.Pi/5 + 0.2*spread(q.key+uint32(i))
		c.Sector(q.at.Add(canvas.Polar(angle, 26*canvas.EaseOut(t))), 12, q.reach*(0.6+0.3*spread(q.key+uint32(i)+20)), angle, 0.25, canvas.Ice.Glow(0.35*(1-t)))
		jagged(c, q.at, q.at.Add(canvas.Polar(angle+0.3, q.reach)), q.key+uint32(i)*7, 5, 3*(1-t), canvas.White)
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"hole_open":    func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 8, 5, canvas.Violet) },
			"hole_swallow": func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 3, 3, canvas.Gold) },
			"hole_burst": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.flare(q.at, q.reach, canvas.Violet, 20)
				s.stain(scorch, q.at, q.reach/170, 0.6)
				s.shockwave(q.at, q.reach, canvas.White.Glow(1), 16)
				s.shockwave(q.at, q.reach, canvas.Violet.Glow(1), 28)
				s.burst(18, q.reach/10, particle{sprite: streak, at: q.at, from: 0.15, to: 0.35, tint: canvas.Violet.Glow(1), hold: 0.4, life: 22})
			},
			"hole_gulp": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.shockwave(q.at, q.reach, canvas.Health.Glow(1), 20)
			},
			"hole_cave_in": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Sector(q.at, q.reach*(1-t*t), q.reach, 0, math.Pi, holeBlack.Fade(0.6*t))
					c.Ring(q.at, q.reach*(1-t*t), 4, canvas.Ice)
				})
			},
			"hole_shatter": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach*0.6, canvas.Ice, 16)
				s.animate(q, 40, inAir, holeShatter)
				s.burst(22, 13, particle{sprite: overpowerShard, at: q.at, spin: 5, from: 0.5, to: 0.25, tint: canvas.Ice, hold: 0.6, life: 36})
			},
		},
		zones: map[string]zoneLook{
			"hole": {floor: holeFloor(canvas.Violet), air: func(c *canvas.Canvas, p patch) {
				holeMotes(c, p.at.Up(chest), 96, p.age, 12, canvas.Violet.Glow(p.strength(10)))
				holeCore(c, p.at.Up(chest), 17*canvas.Overshoot(p.strength(10)), canvas.Violet)
			}},
			"hole_well": {floor: holeWell, air: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				c.Fade(p.at.Up(46), p.at, 22*k, canvas.Mint.Glow(0.6), canvas.Color{})
				holeCore(c, p.at.Up(46), 15*k, canvas.Mint)
			}},
			"hole_horizon": {floor: holeFloor(canvas.Ember), air: holeHorizon},
			"hole_rift": {
				floor: func(c *canvas.Canvas, p patch) { holeTear(c, p, 58, canvas.Violet.Glow(0.22)) },
				air: func(c *canvas.Canvas, p patch) {
					holeTear(c, p, 19, lilac)
					holeTear(c, p, 14, holeBlack)
				},
			},
			"hole_singularity": {floor: holeFloor(canvas.White.Shade(0.6)), air: func(c *canvas.Canvas, p patch) {
				t, at := p.age/p.life, p.at.Up(chest)
				holeMotes(c, at, 120, p.age*(1+t), 16, canvas.White.Glow(0.8))
				c.Ring(at, 96*(1-t), 2, canvas.White.Glow(0.8))
				c.Sprite(spark, canvas.Pose{At: at, Angle: t * t * 6, Scale: 0.5 + 1.3*t, Tint: lilac.Glow(t)})
				holeCore(c, at, (3+24*(1-t))*canvas.Unit(p.age/6), canvas.White.Shade(0.7))
			}},
			"hole_maw": {floor: holeFloor(canvas.Health), air: func(c *canvas.Canvas, p patch) {
				at := p.at.Up(chest)
				holeMotes(c, at, p.radius+24, p.age, 14, canvas.Worse.Glow(1))
				c.Sprite(holeMawSprite, canvas.Pose{
					At: at, Angle: p.age / 40, Scale: p.radius / 190 * (0.7 + 0.3*canvas.Overshoot(p.age/10)), Squash: 0.12 * canvas.Sin(p.age/2.4), Tint: canvas.White,
				})
			}},
		},
		statuses: map[string]statusLook{
			"hole_pinned": {behind: func(_ *canvas.Canvas, b bearer) { b.pose.Squash = 0.3 }},
			"hole_falling": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.Squash, b.pose.Angle = -0.22, b.now/9
				b.dye(canvas.Hex(0xffb890))
			}},
		},
	})
}
