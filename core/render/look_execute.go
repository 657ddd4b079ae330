package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	executeAxe    = canvas.Named("execute_axe")
	executeScythe = canvas.Named("execute_scythe")
	executeSoul   = canvas.Named("execute_soul")
	executeBlood  = canvas.Hex(0xc01c1c)
)

// executeSplatter throws blood out to a cue's reach.
func (s *Scene) executeSplatter(q cue) {
	s.shockwave(q.at, q.reach, canvas.Health, 16)
	s.burst(10, q.reach/9, particle{sprite: streak, at: q.at.Up(chest), from: 0.1, to: 0.22, tint: canvas.Health, hold: 0.6, life: 20})
	s.animate(q, 90, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		color := executeBlood.Shade(0.7).Fade(0.8 * (1 - t*t))
		c.Stamp(smoke, q.at, q.reach/110, color)
		for _, i := range float32s(7) {
			far := spread(q.key + uint32(i))
			c.Stamp(smoke, q.at.Add(canvas.Polar(i*0.9+far, q.reach*(0.55+0.4*far)*canvas.EaseOut(t*9))), 0.17-0.1*far, color)
		}
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"execute_chop":     func(s *Scene, q cue) { s.meleeChop(q, executeAxe, 0.5, canvas.Health) },
			"clean_kill":       func(s *Scene, q cue) { s.meleeChop(q, executeAxe, 0.5, canvas.White) },
			"brutal_execution": func(s *Scene, q cue) { s.camera.jolt(3); s.meleeChop(q, executeAxe, 0.62, canvas.Health) },
			"soul_reap":        func(s *Scene, q cue) { s.meleeChop(q, executeScythe, 0.34, canvas.Mint) },
			"clean_kill_sweep": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					half := math.Pi * canvas.EaseOut(t*2)
					c.Sector(q.at.Up(chest/2), q.reach-5*(1-t), q.reach, q.angle+half, half, canvas.White.Fade(1-t*t))
				})
			},
			"clean_kill_cut": func(s *Scene, q cue) { s.cross(q.at, canvas.White) },
			"death_sentence": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 18)
				s.animate(q, 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.at.Up(170), 22*(1-t), canvas.Gold.Glow(1-t), canvas.Color{})
					c.Sprite(weaponSword, canvas.Pose{
						At: q.at.Up(130 - 66*canvas.Unit(t*8)), Scale: 0.58, Angle: math.Pi / 2, Tint: canvas.Cream.Fade(canvas.Unit((1 - t) * 3)),
					})
				})
			},
			"brutal_splash": (*Scene).executeSplatter,
			"massacre": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.executeSplatter(q)
				s.effects.add(particle{
					sprite: explosion, at: q.at.Up(8), angle: s.random(0, 6.283), from: q.reach / 600, to: q.reach / 220, pop: true,
					tint: canvas.Hex(0xf02828), hold: 0.5, life: 20,
				})
				s.burst(5, 5, particle{sprite: overpowerShard, at: q.at.Up(chest), spin: 8, from: 0.2, to: 0.14, tint: canvas.Cream, flash: 0.8, hold: 0.7, life: 32})
			},
			"soul_reap_soul": func(s *Scene, q cue) {
				s.animate(q, 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at := q.at.Lerp(q.caster, t*t).Up(chest + 46*canvas.Sin(t*math.Pi))
					c.Stamp(glow, at, 0.5, canvas.Mint.Glow(0.7))
					c.Stamp(executeSoul, at, 0.36-0.16*t, canvas.White)
				})
			},
			"soul_collection": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach*0.8, canvas.Mint, 20)
				s.shockwave(q.at, q.reach, canvas.Mint.Glow(1), 24)
				s.burst(22, 15, particle{sprite: executeSoul, at: q.at.Up(chest), from: 0.15, to: 0.45, tint: canvas.White.Fade(0.85), hold: 0.5, life: 44})
			},
		},
		zones: map[string]zoneLook{
			"soul_collection": {air: func(c *canvas.Canvas, p patch) {
				t, at := p.age/p.life, p.at.Up(chest/2)
				angle, r := t*t*4*math.Pi-math.Pi/2, p.radius*canvas.EaseOut(t*4)
				for _, i := range float32s(4) {
					half := t * (0.3 + 0.45*i)
					c.Sector(at, r*(0.55+0.12*i), r, angle+0.4-half, half, canvas.Mint.Glow(0.2))
				}
				c.Sprite(executeScythe, canvas.Pose{At: at.Add(canvas.Polar(angle, 18)), Scale: r / 265, Angle: angle, Tint: canvas.White})
			}},
		},
		statuses: map[string]statusLook{
			"death_sentence": {inFront: func(c *canvas.Canvas, b bearer) {
				at := b.head().Up(32 + 2*canvas.Sin(b.now/8) + 40*(1-canvas.EaseOut(b.age/12)))
				c.Stamp(glow, at.Up(-12), 0.45, canvas.Gold.Glow(0.7))
				c.Sprite(weaponSword, canvas.Pose{At: at, Scale: 0.24, Angle: math.Pi / 2, Tint: canvas.Cream})
			}},
			"soul_reap": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.5+0.1*b.stacks, canvas.Mint.Glow(0.6))
				for _, i := range float32s(int(b.stacks)) {
					c.Sector(b.feet, 20, 24, b.now/18+i*2*math.Pi/5, 0.48, canvas.Mint)
				}
			}},
			"soul_collection": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(int(b.stacks)) {
					at := b.middle().Add(canvas.Polar(b.now/26+i*math.Pi/3, 40))
					c.Stamp(executeSoul, at.Up(2*canvas.Sin(b.now/7+i)), 0.28, canvas.White)
				}
			}},
		},
	})
}
