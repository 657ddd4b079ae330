package render

import (
	"math"

	"cindercrown/core/canvas"
)

// impaleKebabLength reaches past the last foe that the spear carries.
const impaleKebabLength = 144

var (
	impaleCross = canvas.Named("impale_cross")
	impaleHeart = canvas.Named("impale_heart")
	impaleWood  = canvas.Hex(0xb07c4a)
)

// impaleLance draws a spear from its butt to its point.
func impaleLance(c *canvas.Canvas, butt, point canvas.Point, opacity float32, color canvas.Color) {
	angle := point.Sub(butt).Angle()
	neck := point.Sub(canvas.Polar(angle, 30))
	c.Line(butt, neck, 12, color.Glow(0.5*opacity))
	c.Line(butt, neck, 7.5, canvas.Ink.Fade(opacity))
	c.Line(butt, neck, 4.5, impaleWood.Fade(opacity))
	meleeLit(c, impaleSpear, canvas.Pose{At: point, Angle: angle, Scale: svg * 1.9, Tint: canvas.White.Fade(opacity)}, color)
}

// impaleThrust drives a spear some way past the end of a cue.
func (s *Scene) impaleThrust(q cue, past float32, color canvas.Color) {
	s.meleeStar(q.end().Up(chest), color)
	s.animate(q.in(color).sized(past), 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
		butt := q.at.Up(chest).Add(canvas.Polar(q.angle, 8))
		point := butt.Add(canvas.Polar(q.angle, (q.reach+q.size)*canvas.EaseOut(0.3+t*9)))
		c.Fade(butt, point, max(q.width, 30)*(1-t), canvas.Color{}, q.color.Glow(0.7))
		impaleLance(c, butt, point, meleeLinger(t), q.color)
	})
}

// impaleHoist is how high the far end of a laden spear is raised, before it is brought down.
func impaleHoist(share float32) float32 {
	return 0.6 * canvas.Unit((share-0.25)*2) * canvas.Unit((1-share)*10)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"impale":        func(s *Scene, q cue) { s.impaleThrust(q, 44, canvas.Cream) },
			"impale_skewer": func(s *Scene, q cue) { s.impaleThrust(q, 12, canvas.Ice) },
			"impale_pin": func(s *Scene, q cue) {
				s.impaleThrust(q, 30, canvas.Gold)
				s.shockwave(q.end(), 28, canvas.Gold, 16)
			},
			"impale_vital": func(s *Scene, q cue) {
				s.impaleThrust(q, 44, canvas.Health)
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at, radius, red := q.end().Up(chest), 54-26*canvas.EaseOut(t*2), canvas.Health.Fade(1-t*t)
					c.Ring(at, radius, 4.5, red)
					for _, i := range float32s(4) {
						c.Line(at.Add(canvas.Polar(i*math.Pi/2, radius-7)), at.Add(canvas.Polar(i*math.Pi/2, radius+6)), 3, red)
					}
				})
			},
			"impale_slam": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.stain(crack, q.at, 0.7, 1)
				s.explode(q.at, q.reach*0.7, 0)
				s.shockwave(q.at, q.reach, canvas.Cream, 20)
			},
			"impale_crucify": func(s *Scene, q cue) { s.impaleThrust(q, 30, canvas.Gold) },
			"impale_martyr": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), q.reach, canvas.Gold, 18)
				s.shockwave(q.at, q.reach, canvas.Gold, 20)
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					size := q.reach * canvas.EaseOut(t*4)
					arms := canvas.Pt(size*0.55, 0)
					for i, color := range [...]canvas.Color{canvas.Gold.Glow(0.8), canvas.Cream} {
						width := float32(18-12*i) * (1 - t)
						c.Line(q.at, q.at.Up(size*1.6), width, color)
						c.Line(q.at.Up(size*1.1).Sub(arms), q.at.Up(size*1.1).Add(arms), width, color)
					}
				})
			},
			"impale_heart": func(s *Scene, q cue) {
				s.burst(6, 3, particle{sprite: smoke, at: q.end().Up(chest), from: 0.12, to: 0.04, tint: canvas.Health, hold: 0.7, life: 24})
				s.animate(q, 44, inAir, func(c *canvas.Canvas, q cue, t float32) {
					const steps = 10
					left, bend := canvas.Unit((1-t)*3), canvas.Polar(q.angle+math.Pi/2, 90*spread(q.key)-45).Up(20)
					heart := q.end().Up(chest + 34*canvas.EaseOut(t))
					last := q.at.Up(chest)
					for _, i := range float32s(steps) {
						along := (i + 1) / steps * canvas.Unit(0.2+t*7)
						next := q.at.Up(chest).Lerp(heart, along).Add(bend.Mul(canvas.Sin(along * math.Pi)))
						c.Line(last, next, (1+i/2)*(1-t), canvas.Health)
						if i == steps-1 {
							way := next.Sub(last).Angle()
							impaleLance(c, next.Sub(canvas.Polar(way, 26)), next.Add(canvas.Polar(way, 32)), left, canvas.Health)
						}
						last = next
					}
					c.Stamp(impaleHeart, heart, svg*(1.4+0.2*canvas.Sin(t*20)), canvas.White.Fade(left))
				})
			},
		},
		statuses: map[string]statusLook{
			"impale_kebab": {inFront: func(c *canvas.Canvas, b bearer) {
				way := canvas.Polar(b.angle, 1).Up(impaleHoist(b.share()))
				grip := b.feet.Up(chest)
				impaleLance(c, grip.Add(way.Mul(6)), grip.Add(way.Mul(impaleKebabLength*canvas.EaseOut(0.3+b.age/5))), 1, canvas.Ember)
			}},
			"impale_spitted": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.At = b.pose.At.Up(4 + b.feet.Sub(b.layer).Len()*impaleHoist(b.share()))
				b.pose.Angle = 0.25 * canvas.Sin(b.now/2)
			}},
			"impale_pinned": {inFront: func(c *canvas.Canvas, b bearer) {
				impaleLance(c, b.feet.Add(canvas.Pt(-26, -78)), b.feet.Add(canvas.Pt(6, 8)), 1, canvas.Gold)
			}},
			"impale_crucified": {behind: func(c *canvas.Canvas, b bearer) {
				risen := canvas.Overshoot(b.age / 10)
				c.Stamp(glow, b.feet.Up(44), 0.7, canvas.Gold.Glow(0.6))
				c.Stamp(impaleCross, b.feet, svg*1.6*risen*max(b.height/40, 1), canvas.White)
				b.pose.At, b.still = b.pose.At.Up(22*risen), true
			}},
		},
	})
}
