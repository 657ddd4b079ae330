package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// act is a moment for which the fight stands still, the floor darkens and the camera closes in.
type act struct {
	hold, life float32 // the camera comes back between the two
	zoom       float32 // the share by which the view narrows
	final      bool    // a death, for which the hero's effects make way
	ofHero     bool
	// beat happens once for each tick of the act, and may name a sound.
	beat func(s *Scene, d *drama, tick int) (sound string)
	// draw is called under the creatures and over them.
	draw func(s *Scene, c *canvas.Canvas, d *drama, age float32, l layer)
}

// drama is the act that is playing, if any.
type drama struct {
	*act
	age    float32
	at     canvas.Point // its subject's feet
	height float32
	color  canvas.Color
	of     combat.Handle
	corpse corpse
	look   *creature
}

func (s *Scene) play(d drama) {
	s.drama = d
	s.stopTime(int(d.hold))
}

// dramaPace is how many of an act's ticks pass in one. A fight that does not wait leaves it less time.
func (s *Scene) dramaPace() float32 {
	if s.Options.ReducedMotion {
		return 2
	}
	return 1
}

func (s *Scene) advanceDrama() {
	d := &s.drama
	if s.sound = ""; d.act == nil {
		return
	}
	if d.ofHero {
		d.at = point(s.fight.HeroBody().Pos)
	}
	for range int(s.dramaPace()) {
		if d.age++; d.beat != nil {
			if sound := d.beat(s, d, int(d.age)); sound != "" {
				s.sound = sound
			}
		}
	}
	if d.age >= d.life {
		*d = drama{}
	}
}

// Sound names the sound that goes with this tick of a boss's entrance or death, if any does.
func (s *Scene) Sound() string { return s.sound }

func (s *Scene) dramaAge() float32 { return s.drama.age + s.between*s.dramaPace() }

// limelight is how much of the picture the act has taken over, from 0 to 1.
func (s *Scene) limelight() float32 {
	d := &s.drama
	if d.act == nil {
		return 0
	}
	const closesIn = 22
	leaves := max(d.hold-12, d.life-36)
	t := canvas.Unit(min(s.dramaAge()/closesIn, (d.life-s.dramaAge())/(d.life-leaves)))
	return t * t * (3 - 2*t)
}

func (s *Scene) drawDrama(c *canvas.Canvas, view canvas.Rect, l layer) {
	d := &s.drama
	if d.act == nil {
		return
	}
	if l == onFloor {
		c.Box(view, 0, canvas.Hex(0x0c0610).Fade(0.55*s.limelight()))
		c.Stretch(glow, canvas.Centred(d.at, 5*d.height, 3.4*d.height), d.color.Glow(0.6*s.limelight()))
	}
	if d.draw != nil {
		d.draw(s, c, d, s.dramaAge(), l)
	}
}

func (d *drama) middle() canvas.Point { return d.at.Up(d.height / 2) }

// drawRay draws a shaft of light that widens from a point.
func drawRay(c *canvas.Canvas, from canvas.Point, angle, length, half float32, color canvas.Color) {
	c.Wedge(from, angle, length, half, color.Glow(0.55))
	c.Wedge(from, angle, length*0.8, half*0.4, color.Mix(canvas.White, 0.6).Glow(0.7*color.A))
}

// drawSunburst draws a slow wheel of rays.
func drawSunburst(c *canvas.Canvas, at canvas.Point, age, length float32, color canvas.Color) {
	for _, i := range float32s(12) {
		drawRay(c, at, age/70+i*math.Pi/6, length*(1-0.3*float32(int(i)%2)), 0.11, color)
	}
}

// woundStop is how many ticks the fight stands still when the hero is hit.
const woundStop = 3

// killStops is the same for the death of a foe of each rank.
var killStops = [...]int{combat.Elite: 5, combat.Champion: 12}

// stopTime asks for a hit-stop.
func (s *Scene) stopTime(ticks int) {
	if !s.Options.ReducedMotion {
		s.stop = max(s.stop, ticks)
	}
}

// Holding reports that the fight should stand still for the next tick, while the scene goes on.
func (s *Scene) Holding() bool { return s.stop > 0 }
