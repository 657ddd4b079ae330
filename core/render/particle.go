package render

import (
	"slices"

	"cindercrown/core/canvas"
)

const (
	maxParticles, maxStains = 500, 40
	// decorationsATick is how many events in one tick are given particles.
	decorationsATick = 14
)

var (
	glow      = canvas.Named("fx_glow")
	ring      = canvas.Named("fx_ring")
	shadow    = canvas.Named("fx_shadow")
	slash     = canvas.Named("fx_slash")
	smoke     = canvas.Named("fx_smoke")
	spark     = canvas.Named("fx_spark")
	streak    = canvas.Named("fx_streak")
	flame     = canvas.Named("fx_fire")
	explosion = canvas.Named("fx_explosion")
	scorch    = canvas.Named("decal_scorch")
	crack     = canvas.Named("decal_crack")

	dust = canvas.Hex(0xb8a0a0)
)

// particle is a sprite that drifts, grows from one scale to another, and fades.
type particle struct {
	sprite      *canvas.Sprite
	at, speed   canvas.Point
	angle, spin float32
	mirror      bool
	from, to    float32
	pop         bool    // overshoots its final scale
	flatten     float32 // its squash at the end
	flash       float32
	tint        canvas.Color
	hold        float32 // the share of its life before it starts to fade
	age, life   float32 // a negative age is a delay
}

type particles []particle

func (ps *particles) add(p particle) { ps.addWithin(maxParticles, p) }

// addWithin makes room for a particle by dropping the oldest.
func (ps *particles) addWithin(most int, p particle) {
	if len(*ps) >= most {
		*ps = slices.Delete(*ps, 0, most/50+1)
	}
	*ps = append(*ps, p)
}

func (ps *particles) advance() {
	kept := (*ps)[:0]
	for _, p := range *ps {
		if p.age++; p.age > 0 {
			p.at, p.speed = p.at.Add(p.speed), p.speed.Mul(0.92)
		}
		if p.age < p.life {
			kept = append(kept, p)
		}
	}
	*ps = kept
}

func (ps particles) draw(c *canvas.Canvas, view canvas.Rect, between float32) {
	view = view.Inset(-120, -120)
	for i := range ps {
		p := &ps[i]
		if p.age < 0 || !view.Holds(p.at) {
			continue
		}
		t := (p.age + between) / p.life
		growth := canvas.EaseOut(t)
		if p.pop {
			growth = canvas.Overshoot(t * 2)
		}
		c.Sprite(p.sprite, canvas.Pose{
			At: p.at.Add(p.speed.Mul(between)), Scale: p.from + (p.to-p.from)*growth,
			Angle: p.angle + p.spin*growth, Mirror: p.mirror, Squash: p.flatten * growth, Flash: p.flash,
			Tint: p.tint.Fade(canvas.Unit((1 - t) / (1 - p.hold))),
		})
	}
}

// burst throws copies of a particle outwards at random, at up to a speed.
func (s *Scene) burst(n int, speed float32, p particle) {
	for range n {
		q := p
		angle := s.random(0, 6.283)
		q.speed = q.speed.Add(canvas.Polar(angle, speed*s.random(0.4, 1)))
		q.life *= s.random(0.7, 1.2)
		if q.sprite == streak {
			q.angle = q.speed.Angle()
		}
		s.effects.add(q)
	}
}

// sparks throws bright stars from a place.
func (s *Scene) sparks(at canvas.Point, n int, speed float32, color canvas.Color) {
	s.burst(n, speed, particle{sprite: spark, at: at, from: 0.2, to: 0.04, tint: color.Glow(1), hold: 0.5, life: 18})
}

// shockwave sends a ring out to a radius.
func (s *Scene) shockwave(at canvas.Point, radius float32, color canvas.Color, life float32) {
	const sweeping = 120 // pixels: a wider one crosses much of the screen
	p := particle{sprite: ring, at: at, from: radius / 400, to: radius / 121, tint: color, hold: 0.3, life: life}
	if s.Options.ReducedMotion && radius > sweeping {
		p.from, p.tint = p.to, color.Fade(0.5)
	}
	s.effects.add(p)
}

// flare lights up a place for a moment.
func (s *Scene) flare(at canvas.Point, radius float32, color canvas.Color, life float32) {
	if !s.Options.NoFlash {
		s.effects.add(particle{sprite: glow, at: at, from: radius / 40, to: radius / 32, tint: color.Glow(1), life: life})
	}
}

// stain leaves a mark on the floor for some seconds.
func (s *Scene) stain(sprite *canvas.Sprite, at canvas.Point, scale, opacity float32) {
	s.stains.addWithin(maxStains, particle{
		sprite: sprite, at: at, angle: s.random(0, 6.283), from: scale, to: scale,
		tint: canvas.White.Fade(opacity), hold: 0.5, life: 300,
	})
}
