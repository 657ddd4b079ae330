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

// jagged draws a crooked stroke between two points, as lightning or a crack.
func jagged(c *canvas.Canvas, from, to canvas.Point, key uint32, sway, width float32, color canvas.Color) {
	way := to.Sub(from)
	steps, side, last := int(way.Len()/14)+2, canvas.Polar(way.Angle()+1.5708, sway), from
	for i := 1; i <= steps; i++ {
		next := from.Lerp(to, float32(i)/float32(steps))
		if i < steps {
			next = next.Add(side.Mul(2*spread(key+uint32(i)) - 1))
		}
		c.Line(last, next, width, color)
		last = next
	}
}
