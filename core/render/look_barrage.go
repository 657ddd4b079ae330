package render

import (
	"math"

	"cindercrown/core/canvas"
)

var barrageCloud = canvas.Named("barrage_cloud")

// barrageBow is a great bow that snaps with each shot. It shows the stream where the foes stand so
// near that the arrows themselves are never seen.
func barrageBow(c *canvas.Canvas, q cue, t float32) {
	const radius, half = 36, 0.95
	at := q.at.Up(chest)
	nock := at.Add(canvas.Polar(q.angle, 22-10*t))
	c.Sector(at, radius-4, radius+4, q.angle, half+0.04, canvas.Ink)
	c.Sector(at, radius-2.5, radius+2.5, q.angle, half, canvas.Gold)
	for _, i := range float32s(2) {
		c.Line(at.Add(canvas.Polar(q.angle+half*(2*i-1), radius)), nock, 1.5, canvas.Cream)
	}
	c.Sprite(arrow, canvas.Pose{At: at.Add(canvas.Polar(q.angle, 40+14*t)), Angle: q.angle, Scale: svg * 1.6, Tint: canvas.White})
}

// barrageStance is a ring of arrows at the hero's feet, which empties as the stream runs.
func barrageStance(color canvas.Color) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		b.pose.Squash += 0.05 * canvas.Sin(b.age*math.Pi/3)
		for _, i := range float32s(int(12*(1-b.share())) + 1) {
			way := canvas.Polar(i*math.Pi/6-math.Pi/2, 1)
			c.Line(b.feet.Add(way.Mul(22)), b.feet.Add(way.Mul(29)), 3, color)
		}
	}}
}

// barrageSight closes four brackets on the hero as the aim settles.
func barrageSight(color canvas.Color) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		radius := 56 - 28*canvas.Unit(b.share()*4/3)
		for _, i := range float32s(4) {
			c.Sector(b.middle(), radius-3, radius, (i+0.5)*math.Pi/2, 0.2+0.4*b.share(), color)
		}
	}}
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"barrage":         streakingShot(canvas.Cream, 1.2, 0.35),
			"barrage_heavy":   streakingShot(canvas.Ice, 1.4, 0.3),
			"barrage_storm":   streakingShot(canvas.Gold, 1.2, 0.4),
			"barrage_focused": streakingShot(canvas.Mint, 1.1, 0.55),
			"barrage_bolt":    streakingShot(canvas.Ember, 3, 0.9),
			"barrage_warhead": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.9, canvas.Ember.Glow(f.opacity))
				c.Sprite(flame, canvas.Pose{At: f.at, Angle: f.angle - math.Pi/2, Scale: svg * 4, Tint: canvas.White.Fade(f.opacity)})
				f.draw(c, arrow, svg*2.4, canvas.White.Fade(f.opacity))
			},
		},
		cues: map[string]func(*Scene, cue){
			"barrage_muzzle": func(s *Scene, q cue) {
				s.animate(q, 6, inAir, barrageBow)
				s.burst(2, 2, particle{
					sprite: streak, at: q.at.Up(chest).Add(canvas.Polar(q.angle, 40)), speed: canvas.Polar(q.angle, 6),
					from: 0.3, to: 0.15, tint: canvas.Gold, hold: 0.5, life: 14,
				})
			},
			// Each pulse is drawn until the next, at one brightness, so that the beam does not flicker.
			"barrage_laser": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest).Add(canvas.Polar(q.angle, s.random(30, 160))), 2, 3, canvas.Gold)
				s.animate(q, 6, inAir, func(c *canvas.Canvas, q cue, _ float32) {
					from, to := q.at.Up(chest).Add(canvas.Polar(q.angle, 22)), q.end().Up(chest)
					c.Line(from, to, q.width+6, canvas.Ember.Glow(0.45))
					c.Line(from, to, q.width*0.7, canvas.Gold)
					c.Line(from, to, q.width*0.35, canvas.White)
					c.Sprite(spark, canvas.Pose{At: from, Angle: q.angle, Scale: 0.55, Tint: canvas.White})
				})
			},
			"barrage_burst": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.shockwave(q.at.Up(chest), 44, canvas.Ember.Glow(1), 16)
				s.burst(6, 2, particle{sprite: smoke, at: q.at.Up(chest), speed: canvas.Polar(q.angle, 4), from: 0.1, to: 0.25, tint: dust.Fade(0.6), life: 24})
			},
			"barrage_nuke": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Gold, 24)
				s.stain(scorch, q.at, q.reach/130, 0.8)
				s.shockwave(q.at, q.reach*1.3, canvas.Cream.Glow(1), 26)
				s.burst(16, 8, particle{sprite: smoke, at: q.at, from: 0.15, to: 0.4, tint: canvas.Ember.Fade(0.5), life: 34})
				s.animate(q, 60, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Ring(q.at, q.reach*canvas.EaseOut(t*3), 12*(1-t), canvas.Ember.Fade(1-t))
					// It thins when the hero is near, so as not to hide them.
					opacity := 0.4 + 0.6*canvas.Unit(point(q.scene.fight.HeroBody().Pos).Sub(q.at.Up(40)).Len()/40-1.5)
					c.Stamp(barrageCloud, q.at, 0.8*canvas.Overshoot(t*4)+0.25*t, canvas.White.Shade(1-0.5*t*t).Fade(opacity*canvas.Unit(3-3*t)))
				})
			},
		},
		statuses: map[string]statusLook{
			"barrage":         barrageStance(canvas.Cream),
			"barrage_heavy":   barrageStance(canvas.Ice),
			"barrage_storm":   barrageStance(canvas.Gold),
			"barrage_focused": barrageSight(canvas.Mint),
			"barrage_laser":   barrageSight(canvas.Gold),
			"barrage_reload": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sector(b.feet, 23, 30, math.Pi*(b.share()-0.5), math.Pi*b.share(), canvas.Ember)
			}},
			"barrage_charging": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.5+b.share(), canvas.Ember.Glow(1))
				for _, i := range float32s(10) {
					way := canvas.Polar(i*math.Pi/5, 80-56*canvas.Fraction(b.age/14+i*0.37))
					c.Line(b.middle().Add(way), b.middle().Add(way.Mul(1.25)), 3, canvas.Gold)
				}
			}},
			"barrage_suppressed": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Squash += 0.16
				c.Stretch(ring, canvas.Centred(b.feet, 36, 16), canvas.Ice)
			}},
			"barrage_pinned": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					c.Sprite(arrow, canvas.Pose{At: b.feet.Add(canvas.Pt(13*(i-1), -7)), Angle: math.Pi/2 + 0.5*(i-1), Scale: svg * 0.9, Tint: canvas.Gold})
				}
			}},
		},
	})
}
