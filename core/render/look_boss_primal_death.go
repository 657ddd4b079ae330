package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	primalLight = canvas.Hex(0xc6ff5a)
	primalPitch = canvas.Hex(0x120c18)
	primalBeast = canvas.Named("primal_beast")
	primalFlame = canvas.Named("primal_flame")
	primalRib   = canvas.Named("primal_rib")
)

// Primal Death.
func init() {
	armBoss("boss_primal_death_sickle", canvas.Pt(214, -226), "boss_primal_death", "boss_primal_death_eclipsed")
	flash := bossFlash(canvas.Hex(0x7ad83a))
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"primal_bellow": bossCry(primalLight),
			"primal_chop": func(s *Scene, q cue) {
				flash(s, q)
				s.bossRidge(q, primalRib, 30, 0.7, canvas.White)
				s.camera.jolt(3)
			},
			"primal_bite": func(s *Scene, q cue) {
				flash(s, q)
				for _, i := range float32s(14) {
					s.bossSprouts(primalRib, q.at.Add(canvas.Polar(i*math.Pi/7, q.reach-12)), 1, 0, canvas.White)
				}
				s.camera.jolt(4)
			},
			"primal_splash": func(s *Scene, q cue) {
				s.burst(7, 4, particle{sprite: smoke, at: q.at, from: 0.2, to: 0.08, tint: primalPitch, hold: 0.6, life: 20})
			},
			"primal_rib": func(s *Scene, q cue) {
				s.flare(q.at, q.reach, primalLight.Fade(0.5), 16)
				s.bossSprouts(primalRib, q.at.Up(-12), 1.25, 0, canvas.White)
			},
			"primal_impact": func(s *Scene, q cue) {
				s.explode(q.at, q.reach, 0)
				s.stain(crack, q.at, 1.6, 1)
				s.camera.jolt(maxShake)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"primal_beast": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 1.3, canvas.Danger.Glow(0.9))
				f.tail(c, min(f.age*5, 70), 30, canvas.Danger.Fade(0.7))
				gallop := canvas.Sin(f.age / 2.5)
				c.Sprite(primalBeast, canvas.Pose{
					At: f.at.Up(3*gallop - 20), Angle: 0.12 * gallop, Mirror: facesLeft(f.angle), Scale: svg * 1.2, Tint: canvas.White,
				})
			},
			"primal_shard": func(c *canvas.Canvas, f flight) { bossBall(c, f.at, 7, canvas.Ember) },
		},
		zones: map[string]zoneLook{
			"primal_breath": {floor: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(44) {
					t, angle := canvas.Fraction(p.age/42+spread(uint32(i))), i*2.4
					far := 50 + 280*(1-t)
					light := primalLight.Fade(0.8 * canvas.Sin(t*math.Pi) * p.strength(8))
					c.Fade(p.at.Add(canvas.Polar(angle, far)), p.at.Add(canvas.Polar(angle-0.05, far+46)), 3, light, canvas.Color{})
				}
			}},
			"primal_glob": {air: func(c *canvas.Canvas, p patch) {
				bossBall(c, bossLob(c, p.from, p.at, p.age/p.life, 90), 10, primalPitch)
			}},
			"primal_tar":  {floor: primalTar},
			"primal_star": {air: primalStar},
		},
		statuses: map[string]statusLook{
			"primal_waking":   bossMotes(primalFlame, svg, primalLight),
			"primal_eclipsed": changedBoss("boss_primal_death_eclipsed", primalLight.Fade(0.6)),
			"primal_tarred": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Stretch(smoke, canvas.Centred(b.feet.Up(2), 30, 14), primalPitch)
			}},
		},
	})
}

func primalTar(c *canvas.Canvas, p patch) {
	k := p.strength(16)
	c.Disc(p.at, p.radius, primalPitch.Fade(0.92*k))
	c.Ring(p.at, p.radius, 1.5, canvas.Danger.Fade(0.7*k))
	c.Sector(p.at, p.radius-9, p.radius-6, -0.8, 0.5, canvas.Muted.Fade(0.4*k))
	c.Stamp(primalRib, p.at.Add(canvas.Polar(p.at.X, 18)), svg*0.4, canvas.Muted.Fade(k))
	for _, i := range float32s(4) {
		t := canvas.Fraction(p.age/70 + i*0.29)
		c.Ring(p.at.Add(canvas.Polar(i*2.4+p.at.Y, 10+i*6)), 2+5*t, 1.3, primalLight.Fade(0.5*k*(1-t)))
	}
}

// primalStar falls for the whole of its warning, and its shadow grows.
func primalStar(c *canvas.Canvas, p patch) {
	t := p.share()
	sky := canvas.Pt(0.45, -0.9)
	at := p.at.Add(sky.Mul(330 * (1 - t*t)))
	c.Stamp(shadow, p.at, 0.4+1.6*t, canvas.White)
	c.Fade(at, at.Add(sky.Mul(190)), 30+40*t, canvas.Ember.Glow(0.9), canvas.Color{})
	c.Stamp(glow, at, 1.2+1.8*t, canvas.Danger.Glow(0.9))
	c.Sprite(explosion, canvas.Pose{At: at, Angle: -p.age / 9, Scale: 0.14 + 0.2*t, Tint: canvas.White})
	c.Sprite(slamRock, canvas.Pose{At: at, Angle: p.age / 20, Scale: 0.4 + 0.55*t, Tint: canvas.White})
}
