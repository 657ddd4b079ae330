package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	spinRazor = canvas.Named("spin_razor")
	spinShard = canvas.Named("spin_shard")
)

const spinReach = 72

// spinTwirl has a body turn on the spot, with its weapons put away.
func spinTwirl(b bearer) {
	b.bareHanded, b.pose.Mirror, b.pose.Angle = true, int(b.age/4)%2 == 0, 0.1*canvas.Sin(b.age*0.8)
}

// spinBlades whirls swords round a body, each with its wake.
func spinBlades(c *canvas.Canvas, b bearer, swords int, tint canvas.Color) {
	spinTwirl(b)
	at := b.feet.Up(chest / 2)
	c.Ring(at, spinReach, 2, tint.Glow(0.45))
	for _, i := range float32s(swords) {
		angle := b.angle + b.age*0.42 + i*2*math.Pi/float32(swords)
		cleaveTrail(c, at, angle, spinReach, tint.Fade(0.8/float32(swords)))
		c.Sprite(weaponSword, canvas.Pose{At: at.Add(canvas.Polar(angle, 22)), Angle: angle, Scale: 0.38, Tint: canvas.White})
	}
}

func spinDart(size float32, trail canvas.Color) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		f.draw(c, streak, min(0.05*f.age, size), trail.Glow(f.opacity))
		f.draw(c, spinShard, size, canvas.White.Fade(f.opacity))
	}
}

// spinFunnel draws a tornado: bands of wind that widen upwards, and the razors that ride them.
func spinFunnel(c *canvas.Canvas, p patch) {
	const bands = 8
	grown := canvas.EaseOut(p.strength(20))
	for _, i := range float32s(bands) {
		up := i / (bands - 1)
		at := p.at.Add(canvas.Pt(9*up*canvas.Sin(p.age/9+i*0.7), -96*up*grown))
		radius := (11 + 38*up*up + 8*up) * grown
		c.Stretch(glow, canvas.Centred(at, 3*radius, 1.5*radius), canvas.Silver.Fade(0.5))
		c.Stretch(ring, canvas.Centred(at, 2*radius, 0.8*radius), canvas.Silver.Fade(0.9))
		angle := p.age*0.22 + i*2.3
		out := canvas.Polar(angle, radius)
		c.Sprite(spinRazor, canvas.Pose{At: at.Add(canvas.Pt(out.X, out.Y*0.4)), Angle: 2 * angle, Scale: (0.15 + 0.1*up) * grown, Tint: canvas.White})
	}
	if key := p.key + uint32(p.age/6); key%3 == 0 {
		jagged(c, p.at.Up(90*grown), p.at, key, 10, 2, canvas.Gold.Fade(grown))
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"spin_parry": func(s *Scene, q cue) {
				s.shockwave(q.at.Up(chest), 22, canvas.Gold.Glow(1), 12)
				s.sparks(q.at.Up(chest), 5, 4, canvas.Gold)
			},
			"spin_fling": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.shockwave(q.at, q.reach*1.5, canvas.Ice.Glow(1), 20)
				for _, i := range float32s(10) {
					angle := i * math.Pi / 5
					s.effects.add(particle{
						sprite: weaponSword, at: q.at.Add(canvas.Polar(angle, 50)), speed: canvas.Polar(angle, 11), angle: angle,
						from: 0.32, to: 0.32, tint: canvas.White, hold: 0.6, life: 20,
					})
				}
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"spin_returned": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, min(0.06*f.age, 0.45), canvas.Gold.Glow(f.opacity))
				f.draw(c, arrow, svg*1.2, canvas.Gold.Fade(f.opacity))
			},
			"spin_shard":  spinDart(0.27, canvas.Violet),
			"spin_seeker": spinDart(0.42, canvas.Gold),
		},
		zones: map[string]zoneLook{
			"spin_razor": {air: func(c *canvas.Canvas, p patch) {
				fade := p.strength(6)
				out := p.at.Sub(p.from)
				c.Sector(p.from.Up(chest), out.Len()-4, out.Len()+4, out.Angle()-0.3, 0.3, canvas.Silver.Glow(0.35*fade))
				c.Sprite(spinRazor, canvas.Pose{At: p.at.Up(chest), Angle: p.age * 0.5, Scale: 0.3 * fade, Tint: canvas.White})
			}},
			"spin_tornado": {air: spinFunnel, floor: func(c *canvas.Canvas, p patch) {
				c.Disc(p.at, p.radius, canvas.Ink.Fade(0.3*p.strength(20)))
				for _, i := range float32s(3) {
					cleaveTrail(c, p.at, p.age*0.2+i*2.09, p.radius, dust.Fade(0.6*p.strength(20)))
				}
			}},
		},
		statuses: map[string]statusLook{
			"spin": {behind: func(c *canvas.Canvas, b bearer) { spinBlades(c, b, 1, canvas.Silver) }},
			"spin_vortex": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					cleaveTrail(c, b.feet.Up(chest/2), b.age*0.55+i*2.09, 44, canvas.Mint.Fade(0.22))
				}
				spinBlades(c, b, 3, canvas.Mint.Mix(canvas.White, 0.4))
			}},
			"spin_bladestorm": {behind: func(c *canvas.Canvas, b bearer) {
				at, grown := b.feet.Up(chest/2), canvas.EaseOut(b.age/10)
				for _, i := range float32s(5) {
					t := canvas.Fraction(b.age/45 + i/5)
					cleaveTrail(c, at, i*1.26+b.age*0.13, (150-90*t)*grown, canvas.Ice.Glow(0.22*canvas.Sin(t*math.Pi)))
				}
				spinBlades(c, b, 2, canvas.Ice)
				for _, i := range float32s(12) {
					t := canvas.Fraction(b.age/70 + i/12)
					angle := i*2.4 + b.age*0.11
					c.Sprite(weaponSword, canvas.Pose{
						At: at.Add(canvas.Polar(angle, (140-80*t)*grown)), Angle: angle + 1.9, Scale: 0.3, Tint: canvas.White.Fade(min(1, 6*t, 6-6*t)),
					})
				}
			}},
			"spin_deflecting": {behind: func(c *canvas.Canvas, b bearer) {
				spinBlades(c, b, 2, canvas.Gold)
				c.Disc(b.middle(), 44, canvas.Gold.Glow(0.14))
				for _, i := range float32s(6) {
					c.Sector(b.middle(), 39, 45, i*math.Pi/3-b.age/8, 0.4, canvas.Cream)
				}
			}},
			"spin_mirror": {behind: func(c *canvas.Canvas, b bearer) {
				spinBlades(c, b, 2, paleLilac)
				out := canvas.EaseOut(b.strength(6))
				for _, i := range float32s(4) {
					image := b.pose
					image.At = b.feet.Add(canvas.Polar(b.angle+i*math.Pi/2+b.age*math.Pi/40, 56*out))
					image.Tint, image.Flash, image.Mirror = paleLilac.Mix(canvas.Violet, 0.5).Fade(0.85*out), 0.5, !image.Mirror
					cleaveTrail(c, image.At.Up(chest), b.age*0.42+i, 28, canvas.Violet.Fade(out))
					c.Sprite(b.look.sprite(0), image)
				}
			}},
		},
	})
}
