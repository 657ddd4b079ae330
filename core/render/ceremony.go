package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

const heroHeight = 48

// Cheer celebrates around the hero, as for a card taken.
func (s *Scene) Cheer(color canvas.Color) {
	at := point(s.fight.HeroBody().Pos).Up(chest)
	s.flare(at, 60, color, 26)
	s.shockwave(at, 80, color.Glow(1), 28)
	s.sparks(at, 16, 5, color.Mix(canvas.White, 0.4))
}

// Exalt is [Scene.Cheer] for a Legendary or a Signature: the fight waits while the hero is lifted
// in a wheel of light.
func (s *Scene) Exalt(color canvas.Color) {
	if s.drama.act != nil && !s.drama.ofHero { // a boss is not cut short
		s.Cheer(color)
		return
	}
	s.play(drama{act: heroExalted, at: point(s.fight.HeroBody().Pos), height: heroHeight, color: color})
}

// exaltLands is the tick at which an exalted hero is back on the floor.
const exaltLands = 52

var (
	heroExalted = &act{hold: exaltLands + 6, life: 84, zoom: 0.25, ofHero: true, beat: beatExaltation, draw: drawExaltation}
	heroFalls   = &act{life: math.MaxInt32, zoom: 0.35, final: true, ofHero: true}
)

func beatExaltation(s *Scene, d *drama, tick int) string {
	switch {
	case tick < exaltLands-14:
		way := canvas.Polar(float32(tick)*2.4, 1)
		s.effects.add(particle{
			sprite: spark, at: d.middle().Up(20).Add(way.Mul(120)), speed: way.Mul(-10), from: 0.08, to: 0.26,
			tint: d.color.Mix(canvas.White, 0.4).Glow(1), hold: 0.7, life: 20,
		})
	case tick == exaltLands:
		s.Cheer(d.color)
		s.shockwave(d.at, 220, d.color.Glow(0.8), 30)
		s.burst(14, 16, particle{sprite: streak, at: d.middle(), from: 0.4, to: 0.15, tint: canvas.Cream.Glow(1), life: 22})
		s.camera.jolt(4)
	}
	return ""
}

func drawExaltation(_ *Scene, c *canvas.Canvas, d *drama, age float32, l layer) {
	if l == inAir {
		size := canvas.EaseOut(age/20) * canvas.Unit((exaltLands+8-age)/10)
		drawColumn(c, d.at, 44*size, 420, d.color)
		drawSunburst(c, d.middle().Up(exaltedLift(age)), age, 170*size, d.color)
	}
}

// heroLift is how far an act holds the hero off the floor.
func (s *Scene) heroLift() float32 {
	if s.drama.act != heroExalted {
		return 0
	}
	return exaltedLift(s.dramaAge())
}

func exaltedLift(age float32) float32 {
	return 24 * canvas.EaseOut(age/26) * canvas.Unit((exaltLands-age)/5)
}

// drawColumn draws a pillar of light that stands on a place.
func drawColumn(c *canvas.Canvas, feet canvas.Point, width, height float32, color canvas.Color) {
	c.Stretch(glow, canvas.Centred(feet, width*3, width*1.3), color.Glow(0.9))
	for _, share := range [...]float32{1, 0.66, 0.3} {
		c.Fade(feet, feet.Up(height), width*share, color.Glow(0.25), canvas.Color{})
	}
}

// LevelUp marks a new level, without stopping the fight.
func (s *Scene) LevelUp() { s.promote("LEVEL UP", canvas.Mint, 64) }

// RankUp marks a new rank likewise.
func (s *Scene) RankUp() { s.promote("RANK UP", canvas.Gold, 88) }

// promote sends hoops of light up the hero, under a word at a height.
func (s *Scene) promote(text string, color canvas.Color, height float32) {
	s.sparks(point(s.fight.HeroBody().Pos).Up(chest), 10, 4, color)
	s.animate(cue{}, 64, inAir, func(c *canvas.Canvas, _ cue, t float32) {
		feet, left := s.casterOf(&combat.Cast{Caster: combat.TheHero}), canvas.Unit(3-3*t)
		drawColumn(c, feet, 38*canvas.EaseOut(t*6)*left, 150, color)
		for _, i := range float32s(3) {
			rise := canvas.Unit(t*1.8 - i*0.22)
			c.Stretch(ring, canvas.Centred(feet.Up(62*rise), 66-22*rise, 26-9*rise), color.Glow(canvas.Sin(rise*math.Pi)))
		}
		c.Text(text, feet.Up(height+10*canvas.EaseOut(t)), canvas.Style{
			Size: 20 * s.numbers.zoom * canvas.Overshoot(t*6), Bold: true, Outline: true, Align: canvas.Centre, Color: color.Fade(left),
		})
	})
}
