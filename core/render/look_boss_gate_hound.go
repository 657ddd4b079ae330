package render

import (
	"math"

	"cindercrown/core/canvas"
)

var houndStake = canvas.Named("hound_stake")

// The Gate Hound.
func init() {
	flash, cry := bossFlash(canvas.Ember), bossCry(canvas.Ember)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"hound_breaks_loose": func(s *Scene, q cue) {
				cry(s, q)
				s.burst(14, 9, particle{sprite: streak, at: q.at.Up(50), from: 0.3, to: 0.2, tint: canvas.Muted, hold: 0.6, life: 26})
			},
			"hound_choke": func(s *Scene, q cue) {
				s.sparks(q.at.Up(55), 14, 6, canvas.Cream)
				s.numbers.say(q.at.Up(140), "Choked!", canvas.Gold)
				s.camera.jolt(4)
			},
			"hound_bite": func(s *Scene, q cue) {
				flash(s, q)
				s.effects.add(particle{
					sprite: vampirismJaw, at: q.at.Lerp(q.end(), 0.68).Up(chest), from: 0.5, to: 0.42, flatten: 0.35, tint: canvas.White, hold: 0.6, life: 18,
				})
			},
			"hound_breath": func(s *Scene, q cue) {
				flash(s, q)
				s.bossFlames(q, 12)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"hound_coal": func(c *canvas.Canvas, f flight) {
				c.Sprite(flame, canvas.Pose{At: f.at, Angle: f.angle - math.Pi/2, Scale: 0.5, Tint: canvas.White})
				bossBall(c, f.at, 8, canvas.Gold)
			},
		},
		zones: map[string]zoneLook{
			"hound_chain": {floor: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(28) { // the end of the chain, scuffed in the floor
					c.Sector(p.at, p.radius-2, p.radius+2, i*math.Pi/14, 0.06, canvas.Cream.Fade(0.35))
				}
				c.Stamp(houndStake, p.at, svg, canvas.White)
				slack := canvas.Unit(1 - p.caster.Sub(p.at).Len()/p.radius)
				bossChain(c, p.at.Up(38), p.caster.Up(48), 50*slack, 22)
			}},
		},
		statuses: map[string]statusLook{
			"hound_unchained": changedBoss("boss_gate_hound_unchained", canvas.Ember),
			"hound_pouncing":  leaping(70),
		},
	})
}
