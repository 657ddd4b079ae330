package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	grappleHook   = canvas.Named("grapple_hook")
	grappleScythe = canvas.Named("grapple_scythe")
	grappleSpider = canvas.Named("grapple_spider")
	grappleRope   = canvas.Hex(0xe0c08a)
)

// grappleCable is a hook that bites at the end of the cue, on a cable that shortens as the hero comes.
func grappleCable(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.animate(q.in(color), 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
			end, left := q.end().Up(chest), meleeLinger(t)
			from := q.at.Up(chest).Lerp(end, canvas.Unit(t*2.3))
			c.Fade(q.at.Up(chest), from, 26*(1-t), canvas.Color{}, q.color.Glow(0.8))
			c.Line(from, end, 8, canvas.Ink.Fade(left))
			c.Line(from, end, 4.5, q.color.Fade(left))
			meleeLit(c, grappleHook, canvas.Pose{At: end.Add(canvas.Polar(q.angle, 16)), Angle: q.angle, Scale: svg * 2.4, Tint: canvas.White.Fade(left)}, q.color)
		})
	}
}

func grappleWeb(c *canvas.Canvas, p patch, rings int) {
	cobweb(c, p.at, p.radius*canvas.EaseOut(p.age/8), spread(p.key)*6, rings, canvas.White.Fade(0.6*p.strength(12)))
}

// grappleLeap is the height of a piledriver: a slow rise and a sudden fall.
func grappleLeap(share float32) float32 {
	return 74 * canvas.EaseOut(share*1.6) * canvas.Unit((1-share)*7)
}

// grappleFlip turns a body about its middle.
func grappleFlip(b bearer, angle, lift float32) {
	b.pose.At, b.pose.Angle = b.middle().Up(lift).Add(canvas.Polar(angle+math.Pi/2, b.height/2)), angle
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"grapple_line":     grappleCable(grappleRope),
			"grapple_hookshot": grappleCable(canvas.Mint),
			"grapple_silk":     grappleCable(canvas.White),
			"grapple_kick":     func(s *Scene, q cue) { s.meleeStar(q.at.Up(chest), canvas.Gold) },
			"grapple_chain": func(s *Scene, q cue) {
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at.Up(chest), q.end().Up(chest), q.width*(1-t), canvas.Color{}, canvas.Ice.Glow(0.35))
					chain(c, q.at.Lerp(q.end(), t*t).Up(chest), q.end().Up(chest), canvas.Ice.Fade(1-t*t))
				})
			},
			"grapple_harvest": func(s *Scene, q cue) {
				s.animate(q, 16, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach*(1-t*t), canvas.Violet.Fade(0.2))
					for _, i := range float32s(10) {
						end := q.at.Add(canvas.Polar(i*math.Pi/5, q.reach*(1-0.85*t*t)))
						chain(c, q.at, end, canvas.Violet)
						c.Sprite(grappleHook, canvas.Pose{At: end, Angle: i * math.Pi / 5, Scale: svg * 1.4, Tint: canvas.White})
					}
				})
			},
			"grapple_reap": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at, turn, left := q.at.Up(chest/2), q.angle+canvas.EaseOut(t)*9, canvas.Unit((1-t)*4)
					c.Sector(at, q.reach*0.6, q.reach, turn-1.1, 1.3, canvas.Violet.Glow(0.6*left))
					c.Sector(at, q.reach-4, q.reach, turn-1.6, 1.8, canvas.White.Fade(left))
					c.Sprite(grappleScythe, canvas.Pose{At: at, Angle: turn, Scale: q.reach / 240, Tint: canvas.White.Fade(left)})
				})
			},
			"grapple_slam": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.stain(crack, q.at, 0.55, 1)
				s.meleeStar(q.at.Up(8), canvas.Gold)
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(7) {
						angle, far := -i*math.Pi/6, 72*canvas.EaseOut(t*4)
						c.Sector(q.at.Add(canvas.Polar(angle, far)), 0, far*0.7*(1-t*t), angle+math.Pi, 0.14, canvas.Gold)
					}
				})
				s.raiseDust(q.at, 8, 3, 0.28)
			},
			"grapple_piledriver": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.stain(crack, q.at, 0.8, 1)
				s.explode(q.at, 44, 0)
				s.raiseDust(q.at, 16, 11, 0.35)
			},
			"grapple_bite": func(s *Scene, q cue) {
				s.sparks(q.end().Up(chest), 3, 2, canvas.Better)
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Line(q.at.Up(8), q.end().Up(chest), 3*(1-t), canvas.Better)
				})
			},
		},
		zones: map[string]zoneLook{
			"grapple_wave": {floor: func(c *canvas.Canvas, p patch) {
				left := p.fading(6)
				c.Ring(p.at, p.radius, 18, canvas.Ember.Fade(0.5*left))
				c.Ring(p.at, p.radius, 5, canvas.Gold.Fade(left))
			}},
			"grapple_web": {floor: func(c *canvas.Canvas, p patch) { grappleWeb(c, p, 2) }},
			"grapple_lair": {
				floor: func(c *canvas.Canvas, p patch) { grappleWeb(c, p, 4) },
				air: func(c *canvas.Canvas, p patch) {
					if p.at.Sub(p.caster).Len() > 24 { // it hides no hero
						c.Sprite(grappleSpider, canvas.Pose{
							At: p.at, Scale: svg * 1.4 * p.strength(8), Squash: 0.08 * canvas.Sin(p.age*math.Pi/15), Tint: canvas.White,
						})
					}
				},
			},
		},
		statuses: map[string]statusLook{
			"grapple_flying": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sprite(streak, canvas.Pose{At: b.middle(), Angle: b.angle, Scale: 0.4, Tint: canvas.Cream.Glow(0.8)})
				b.pose.Angle += canvas.Polar(b.angle, 0.5).X
			}},
			"grapple_suplexed": {behind: func(c *canvas.Canvas, b bearer) {
				side := sideOf(b.angle)
				grappleFlip(b, -side*math.Pi*b.share(), 70*canvas.Sin(b.share()*math.Pi))
				swept := math.Pi / 2 * b.share()
				c.Sector(b.layer.Up(chest), 48, 72, -math.Pi/2+side*(math.Pi/2-swept), swept, canvas.Gold.Glow(0.8))
				c.Stamp(glow, b.pose.At, 0.9, canvas.Gold.Glow(1))
			}},
			"grapple_driving": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Mirror = b.pose.At.Up(grappleLeap(b.share())), int(b.age/4)%2 == 0
				c.Fade(b.feet, b.pose.At, 30, canvas.Color{}, canvas.Ember.Glow(0.8))
				c.Stretch(ring, canvas.Centred(b.middle(), 70, 24), canvas.Gold)
			}},
			"grapple_driven": {behind: func(_ *canvas.Canvas, b bearer) {
				grappleFlip(b, math.Pi*canvas.Unit(b.share()*4), grappleLeap(b.share()))
				b.pose.At.X = b.layer.X + 22 // at the hero's side, where it can be seen
			}},
			"grapple_webbed": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					at := b.feet.Up(4 + 5*i)
					c.Line(at.Add(canvas.Pt(-10, 2*i-2)), at.Add(canvas.Pt(10, 2-2*i)), 1.6, canvas.White.Fade(0.85))
				}
			}},
		},
	})
}
