package render

import (
	"math"

	"cindercrown/core/canvas"
)

var hookBall = canvas.Named("hook_ball")

// hookLift is how high the hero hangs, a share of the way through a flight.
func hookLift(share, height float32) float32 { return height * canvas.Unit(min(share, 1-share)*5) }

func hookRope(c *canvas.Canvas, from, to canvas.Point, color canvas.Color) {
	c.Line(from, to, 4.5, canvas.Ink)
	c.Line(from, to, 2.5, color)
	c.Sprite(grappleHook, canvas.Pose{At: to, Angle: to.Sub(from).Angle(), Scale: svg * 1.3, Tint: canvas.White})
}

// hookCable is a line strung overhead between two poles.
func hookCable(color canvas.Color) zoneLook {
	const height = 66
	return zoneLook{floor: func(c *canvas.Canvas, p patch) {
		for _, foot := range [...]canvas.Point{p.from, p.at} {
			c.Line(foot, foot.Up(height), 7, canvas.Ink)
			c.Line(foot, foot.Up(height), 4, canvas.Hex(0xb87a3c))
		}
		hookRope(c, p.from.Up(height), p.at.Up(height), color)
	}}
}

// hookSweep shades the arc that a swing has just passed through.
func hookSweep(c *canvas.Canvas, p patch, width float32, color canvas.Color) {
	rope, half := p.caster.Sub(p.at), min(p.age/p.life*math.Pi, 1.6)/2
	c.Sector(p.at, max(rope.Len()-width, 0), rope.Len()+width, rope.Angle()-half, half, color.Fade(0.35))
}

// hookReeled is a line that is drawn back from the end of the cue.
func hookReeled(q cue, t float32) (from, to canvas.Point) {
	from = q.at.Up(chest)
	return from, from.Add(canvas.Polar(q.angle, q.reach+(min(q.reach, 24)-q.reach)*canvas.Unit(t*1.6)))
}

func init() {
	declare(looks{
		zones: map[string]zoneLook{
			"hook_line": {air: func(c *canvas.Canvas, p patch) {
				hookRope(c, p.caster.Up(chest+hookLift(p.age/p.life, 22)), p.at, canvas.Gold)
			}},
			"hook_zipline": hookCable(canvas.Cream),
			"hook_lightning": {floor: hookCable(canvas.Gold).floor, air: func(c *canvas.Canvas, p patch) {
				jaggedCored(c, p.from.Up(36), p.caster.Up(36), uint32(p.age/3), 14, 7, canvas.Gold.Glow(0.8), 2.5, canvas.White)
			}},
			"hook_swing": {
				floor: func(c *canvas.Canvas, p patch) { hookSweep(c, p, 12, canvas.Mint) },
				air: func(c *canvas.Canvas, p patch) {
					hookRope(c, p.caster.Up(chest+hookLift(p.age/p.life, 14)), p.at.Up(chest), canvas.Mint)
				},
			},
			"hook_ball": {floor: func(c *canvas.Canvas, p patch) {
				hookSweep(c, p, 30, canvas.Ember)
				chain(c, p.at.Up(chest), p.caster.Up(chest), canvas.Cream)
				c.Stamp(grappleHook, p.at.Up(chest), svg*1.5, canvas.White)
			}},
		},
		cues: map[string]func(*Scene, cue){
			"hook_landing": func(s *Scene, q cue) {
				s.shockwave(q.at, 40, canvas.Cream.Glow(0.8), 14)
				s.raiseDust(q.at, 5, 3, 0.2)
			},
			"hook_zap": func(s *Scene, q cue) {
				if s.spend(q.at) {
					s.sparks(q.at.Up(chest), 4, 4, canvas.Gold)
				}
			},
			"hook_wire": func(s *Scene, q cue) {
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					key := q.key + uint32(t*4)*40
					c.Line(q.at, q.end(), q.width, canvas.Gold.Glow(0.14))
					jaggedCored(c, q.at, q.end(), key, 13, 5-2*t, canvas.Gold, 1.6, canvas.White)
				})
			},
			"hook_shot": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := hookReeled(q, t)
					hookRope(c, from, to, canvas.Gold)
				})
			},
			"hook_harpoon": func(s *Scene, q cue) {
				s.numbers.say(q.at.Up(64), "Get over here!", canvas.Gold)
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := hookReeled(q, t)
					chain(c, from, to, canvas.Gold)
					for _, i := range float32s(6) {
						c.Stamp(flame, from.Lerp(to, (i+2)/7), svg*(1+0.2*canvas.Sin(t*20+i)), canvas.White)
					}
					c.Sprite(arrow, canvas.Pose{At: to, Angle: q.angle, Scale: svg * 2, Tint: canvas.Gold})
				})
			},
			"hook_eruption": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.cross(q.at, canvas.Gold)
				s.animate(q, 22, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Sector(q.at, q.reach*t*t, q.reach*canvas.EaseOut(t*3), q.angle, q.half, canvas.Ember.Fade(0.5*(1-t)))
				})
				for _, i := range float32s(20) {
					at := q.at.Add(canvas.Polar(q.angle+s.random(-q.half, q.half), q.reach*(0.2+i/25)))
					s.effects.add(particle{sprite: flame, at: at, speed: canvas.Pt(0, -0.8), from: 0.2, to: 0.65, pop: true, tint: canvas.White, hold: 0.5, age: -i / 2, life: 24})
				}
			},
			"hook_crash": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.stain(crack, q.at, 1, 1)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 22)
				s.rubble(q, 18, canvas.White)
				s.animate(q, 60, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(hookBall, q.at.Up(8), svg*2, canvas.White.Fade(canvas.Unit(4-4*t)))
				})
			},
		},
		statuses: map[string]statusLook{
			"hook_reeling": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Angle = b.pose.At.Up(hookLift(b.share(), 22)), canvas.Polar(b.angle, 0.5).X
			}},
			"hook_riding": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.At = b.pose.At.Up(hookLift(b.share(), 14))
				c.Line(b.middle(), b.feet.Up(66), 3, canvas.Muted)
				c.Sprite(spark, canvas.Pose{At: b.feet.Up(66), Angle: b.age / 2, Scale: 0.3, Tint: canvas.Gold})
			}},
			"hook_swing": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Angle = b.pose.At.Up(hookLift(b.share(), 14)), canvas.Polar(b.angle, 1.6*(0.5-b.share())).X
			}},
			"hook_ball": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.At = b.pose.At.Up(hookLift(b.share(), 34))
				c.Stamp(glow, b.feet.Up(12), 1.3*b.share(), canvas.Ember.Glow(1))
				c.Sprite(hookBall, canvas.Pose{At: b.feet.Up(12), Angle: b.age / 8, Scale: svg * 2, Tint: canvas.White})
			}},
			"hook_momentum": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2) {
					c.Sector(b.feet.Up(3), 19, 22, b.now/3+i*math.Pi, 0.8, canvas.Mint.Fade(1-b.share()*b.share()))
				}
			}},
		},
	})
}
