package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	gearWood  = canvas.Hex(0xe8c088)
	gearSteel = canvas.Hex(0xcfe0ff)
)

// gearNova sends a ring of light and motes out to a cue's reach.
func gearNova(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.flare(q.at.Up(chest), q.reach*0.6, color, 14)
		s.shockwave(q.at, q.reach, color.Glow(1), 20)
		s.burst(8, q.reach/12, particle{sprite: streak, at: q.at.Up(chest / 2), from: 0.2, to: 0.08, tint: color, hold: 0.5, life: 18})
	}
}

// What gear does besides attacking.
func init() {
	declare(looks{cues: map[string]func(*Scene, cue){
		"gear_void_nova": gearNova(canvas.Violet),
		"gear_holy_nova": gearNova(sunlight),
		"gear_law_nova":  gearNova(gearSteel),
		"gear_dread": func(s *Scene, q cue) {
			s.shockwave(q.at, q.reach, canvas.Violet.Glow(0.7), 26)
			s.burst(6, q.reach/14, particle{sprite: smoke, at: q.at.Up(6), from: 0.1, to: 0.25, tint: canvas.Hex(0x40206e).Fade(0.7), life: 28})
		},
		"gear_horn": func(s *Scene, q cue) {
			for _, i := range float32s(3) {
				s.shockwave(q.at.Up(chest), 40+30*i, canvas.Gold.Glow(0.7), 18+6*i)
			}
		},
		"gear_glint": func(s *Scene, q cue) {
			s.effects.add(particle{sprite: spark, at: q.at.Up(chest), spin: 1, from: 0.7, to: 0.2, tint: canvas.Ice, hold: 0.5, life: 14})
		},
		"gear_sunbeam": func(s *Scene, q cue) {
			s.shockwave(q.at, 22, sunlight.Glow(1), 18)
			s.animate(q, 20, inAir, lightShaft)
		},
		"gear_quake": func(s *Scene, q cue) {
			if !s.hero.mayTrail(s.tick) {
				return
			}
			s.stain(crack, q.at, q.reach/170, 0.6)
			s.shockwave(q.at, q.reach, gearWood.Glow(1), 18)
			s.raiseDust(q.at, 5, q.reach/14, 0.2)
		},
		"gear_muzzle": func(s *Scene, q cue) {
			if !s.hero.mayTrail(s.tick) {
				return
			}
			mouth := q.caster.Up(chest).Add(canvas.Polar(q.angle, 38))
			s.effects.add(particle{sprite: flame, at: mouth, angle: q.angle + math.Pi/2, from: 0.3, to: 0.42, tint: canvas.White, hold: 0.5, life: 7})
			s.burst(3, 0.8, particle{sprite: smoke, at: mouth, speed: canvas.Polar(q.angle, 1.5), from: 0.06, to: 0.18, tint: dust.Fade(0.6), life: 22})
		},
	}})
}
