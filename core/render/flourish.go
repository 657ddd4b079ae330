package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// slashReach is the reach of the slash sprite, in SVG units.
const slashReach = 190

// sweep draws a blade's arc.
func (s *Scene) sweep(c cue, tint canvas.Color, backhand bool) {
	p := particle{
		sprite: slash, at: c.at.Up(chest / 2), angle: c.angle - 0.6, spin: 1,
		from: 0.9 * c.reach / slashReach, to: 1.1 * c.reach / slashReach, tint: tint, hold: 0.4, life: 12,
	}
	if backhand {
		p.mirror, p.angle, p.spin = true, c.angle+math.Pi+0.6, -1
	}
	s.effects.add(p)
}

// cross cuts an X through a place.
func (s *Scene) cross(at canvas.Point, color canvas.Color) {
	for _, i := range float32s(2) {
		angle := 0.8 + i*1.55
		s.effects.add(particle{
			sprite: streak, at: at.Up(chest).Add(canvas.Polar(angle, 4)), speed: canvas.Polar(angle, 3.5), angle: angle,
			from: 0.25, to: 0.42, tint: color.Mix(canvas.White, 0.3), hold: 0.5, age: -3 * i, life: 14,
		})
	}
}

func (s *Scene) explode(at canvas.Point, radius, delay float32) {
	if s.side == combat.Heroes && s.echoes.repeats(echo{nil, at, radius, s.tick + delay}) {
		return
	}
	s.stain(scorch, at, radius/150, 0.55)
	if !s.Options.NoFlash {
		s.effects.add(particle{sprite: glow, at: at, from: radius / 36, to: radius / 28, tint: canvas.Ember.Glow(0.9), age: -delay, life: 18})
	}
	s.burst(3, radius/18, particle{sprite: smoke, at: at, from: radius / 300, to: radius / 150, tint: canvas.Hex(0x4a3c48).Fade(0.7), age: -delay - 6, life: 26})
	s.effects.add(particle{
		sprite: explosion, at: at, angle: s.random(0, 6.283), from: radius / 600, to: radius / 210, pop: true,
		tint: canvas.White, hold: 0.5, age: -delay, life: 19,
	})
	s.effects.add(particle{sprite: ring, at: at, from: radius / 300, to: radius / 121, tint: canvas.Hex(0xffb070).Glow(0.8), hold: 0.3, age: -delay, life: 21})
	s.burst(4, radius/9, particle{sprite: spark, at: at, from: 0.2, to: 0.05, tint: canvas.Gold.Glow(1), hold: 0.5, age: -delay, life: 20})
}

// rubble throws rocks up and out to a cue's reach.
func (s *Scene) rubble(q cue, rocks int, tint canvas.Color) {
	s.animate(q.in(tint).sized(float32(rocks)), 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
		for _, i := range float32s(int(q.size)) {
			r := spread(q.key + uint32(i))
			at := q.at.Add(canvas.Polar(i*2.4, q.reach*(0.3+0.7*r)*(0.35+0.65*t))).Up((22 + 24*r) * canvas.Sin(t*math.Pi))
			c.Sprite(slamRock, canvas.Pose{At: at, Angle: i + 5*t, Scale: (0.26 - 0.1*r) * min(1, 6-6*t), Tint: q.color})
		}
	})
}

// raiseDust throws clouds of dust from the floor, which grow to a scale.
func (s *Scene) raiseDust(at canvas.Point, clouds int, speed, scale float32) {
	s.burst(clouds, speed, particle{sprite: smoke, at: at, from: 0.1, to: scale, tint: dust.Fade(0.6), life: 26})
}

// cry sends three rings of sound, each broken into some arcs, out to a cue's reach.
func (s *Scene) cry(q cue, arcs int, color canvas.Color) {
	s.animate(q.in(color).sized(float32(arcs)), 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
		step := 2 * math.Pi / q.size
		for _, wave := range float32s(3) {
			r := q.reach * canvas.EaseOut(t*1.5-wave*0.2)
			for _, i := range float32s(int(q.size)) {
				c.Sector(q.at.Up(chest), r-5+wave, r, (i+wave/2)*step, step/3, q.color.Fade(1-t*t))
			}
		}
	})
}

// lightShaft is holy light that falls on a cue's place, and narrows away.
func lightShaft(c *canvas.Canvas, q cue, t float32) {
	c.Fade(q.at, q.at.Up(150), 24*(1-t), canvas.Gold.Glow(0.9), canvas.Color{})
	c.Fade(q.at, q.at.Up(135), 8*(1-t), canvas.White, canvas.Color{})
}
