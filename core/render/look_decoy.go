package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	decoyDove = canvas.Named("decoy_dove")
	decoyHat  = canvas.Named("decoy_hat")
	weaponBow = canvas.Named("weapon_bow")
)

// decoyHand is where a double holds its weapon, and which way it faces.
func decoyHand(b bearer) (at canvas.Point, forward float32) {
	if forward = 1; b.pose.Mirror {
		forward = -1
	}
	return b.pose.At.Add(canvas.Pt(12*forward, -14)), forward
}

// decoyStraw keeps a decoy in sight under the blows that it draws.
func decoyStraw(_ *canvas.Canvas, b bearer) {
	b.pose.Scale, b.pose.Flash = b.pose.Scale*1.25, min(b.pose.Flash, 0.25)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"decoy_call": func(s *Scene, q cue) {
				s.animate(q, 20, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(8) {
						r := 20 + q.reach*0.4*(1-t)
						c.Sector(q.at, r-2, r, i*math.Pi/4, 0.22, canvas.Friend.Fade(0.6*canvas.Sin(t*math.Pi)))
					}
				})
			},
			"decoy_blast": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.explode(q.at.Up(8), q.reach*0.85, 0)
				s.burst(14, q.reach/8, particle{sprite: streak, at: q.at.Up(chest), spin: 3, from: 0.1, to: 0.08, tint: canvas.Hex(0xf5dc4a), hold: 0.7, life: 36})
			},
			"decoy_relay": func(s *Scene, q cue) {
				s.animate(q, 12, inAir, func(c *canvas.Canvas, q cue, t float32) {
					head := q.at.Lerp(q.end(), t).Up(chest)
					jagged(c, q.at.Up(chest), head, q.key, 4, 2.5, canvas.Ember)
					c.Stamp(spark, head, 0.4, canvas.Gold)
				})
			},
			"decoy_puff": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 16)
				s.burst(9, q.reach/10, particle{sprite: smoke, at: q.at.Up(6), from: 0.12, to: 0.26, tint: canvas.Cream.Fade(0.55), life: 20})
			},
			"decoy_swap": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(12) {
						bow := canvas.Polar(q.angle+math.Pi/2, 18*canvas.Sin(i/11*math.Pi))
						at := q.at.Lerp(q.end(), i/11).Up(chest)
						c.Disc(at.Add(bow), (1+i/3)*(1-t), canvas.Friend)
						c.Disc(at.Sub(bow), (5-i/3)*(1-t), canvas.Gold)
					}
				})
			},
			"decoy_flit": func(s *Scene, q cue) {
				for _, i := range float32s(3) {
					s.effects.add(particle{
						sprite: s.heroLook().sprite(0), at: q.at.Lerp(q.end(), i/3), mirror: q.end().X < q.at.X,
						from: svg, to: svg, tint: canvas.Violet.Shade(0.7).Fade(0.6), life: 12 + 4*i,
					})
				}
			},
			"decoy_cut": func(s *Scene, q cue) {
				s.cross(q.at, canvas.Violet)
				s.sweep(q, canvas.Violet, q.key%2 == 0)
			},
			"decoy_doves": func(s *Scene, q cue) {
				s.flare(q.at, q.reach, canvas.Cream, 18)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 22)
				s.sparks(q.at.Up(chest), 14, 7, canvas.Gold)
				s.animate(q, 64, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(16) {
						way := canvas.Polar(i*2.4+t, q.reach*canvas.EaseOut(t)*(0.5+i/22))
						c.Sprite(decoyDove, canvas.Pose{
							At: q.at.Add(way).Up(chest + 50*t*t), Mirror: way.X < 0, Scale: svg * 1.2,
							Squash: 0.25 * canvas.Sin(t*45+i), Tint: canvas.White.Fade(canvas.Unit(4 - 4*t)),
						})
					}
				})
			},
		},
		statuses: map[string]statusLook{
			"decoy_straw": {behind: decoyStraw},
			"decoy_fuse": {
				behind: func(c *canvas.Canvas, b bearer) {
					decoyStraw(c, b)
					c.Stamp(glow, b.middle(), 0.4+0.6*b.share(), canvas.Ember.Glow(0.4+0.6*b.share()))
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Stamp(bomb, b.pose.At.Up(b.height*0.3), b.pose.Scale*(1.1+0.1*canvas.Sin(b.now/3)), canvas.White)
					c.Sprite(spark, canvas.Pose{At: b.head(), Angle: b.now / 2, Scale: 0.25, Tint: canvas.Gold})
				},
			},
			"decoy_image": {
				behind: func(_ *canvas.Canvas, b bearer) {
					b.double, b.pose.Tint, b.pose.Flash = true, canvas.Hex(0x70d0ff).Fade(0.85), 0.55
					b.pose.Scale *= 0.88
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					at, _ := decoyHand(b)
					c.Sprite(weaponBow, canvas.Pose{At: at, Scale: b.pose.Scale, Mirror: b.pose.Mirror, Tint: canvas.Ice})
				},
			},
			"decoy_shade": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stamp(glow, b.middle(), 0.8, canvas.Violet.Glow(0.9))
					b.double, b.pose.Tint = true, canvas.Hex(0x503080)
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					at, forward := decoyHand(b)
					c.Fade(at, at.Add(canvas.Pt(20*forward, -16)), 3.5, canvas.Violet, canvas.White)
				},
			},
			"decoy_conjurer": {
				behind: func(c *canvas.Canvas, b bearer) {
					decoyStraw(c, b)
					c.Fade(b.feet, b.feet.Up(150), 44, canvas.Cream.Glow(0.35), canvas.Color{})
					c.Stretch(glow, canvas.Centred(b.feet, 110, 56), canvas.Gold.Glow(0.8))
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Sprite(decoyHat, canvas.Pose{At: b.head().Up(-8), Scale: b.pose.Scale * 1.2, Angle: 0.15 * canvas.Sin(b.now/8), Tint: canvas.White})
				},
			},
			"decoy_unseen": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Tint = b.pose.Tint.Mix(canvas.Friend, 0.5).Fade(0.45)
				for _, i := range float32s(3) {
					c.Stamp(spark, b.middle().Add(canvas.Polar(b.now/14+i*2.09, 24)), 0.14, canvas.Gold)
				}
			}},
		},
	})
}
