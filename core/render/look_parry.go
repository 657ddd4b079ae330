package render

import (
	"math"

	"cindercrown/core/canvas"
)

var parryAxe = canvas.Named("parry_axe")

// parryTwirl is a blade whirled round the hero, with its trail.
func parryTwirl(color canvas.Color) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		angle, mid := b.angle+b.share()*4*math.Pi, b.feet.Up(chest)
		c.Sector(mid, 28, 40, angle-0.9, 0.9, color.Glow(0.55))
		c.Ring(mid, 41, 1.5, color)
		c.Sprite(weaponSword, canvas.Pose{At: mid.Add(canvas.Polar(angle, 14)), Scale: svg * 0.9, Angle: angle, Tint: canvas.White})
	}}
}

// parryClash is the spark of steel on steel, and the cut that follows.
func (s *Scene) parryClash(q cue, color canvas.Color) {
	s.sweep(q, color, false)
	s.effects.add(particle{
		sprite: spark, at: q.at.Up(chest).Add(canvas.Polar(q.angle, 28)), from: 0.3, to: 0.7, spin: 1, pop: true,
		tint: canvas.White, hold: 0.4, life: 12,
	})
}

// parryHeld is a stolen weapon, turned upright. It is drawn back slowly, and falls as each attack is made.
func parryHeld(weapon *canvas.Sprite, size, upright float32) statusLook {
	return statusLook{behind: func(c *canvas.Canvas, b bearer) {
		beat, forward := canvas.Fraction(b.age/40), float32(1)
		if b.pose.Mirror {
			forward = -1
		}
		meleeLit(c, weapon, canvas.Pose{
			At: b.head().Add(canvas.Pt(16*forward, -6)), Scale: size * canvas.Overshoot(b.age/10), Mirror: b.pose.Mirror, Tint: canvas.White,
			Angle: forward * (upright + 1.5 - 2.2*canvas.Unit(beat*1.4) + 2.2*canvas.Unit(beat*8-7)),
		}, canvas.Gold)
	}}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"parry_counter": func(s *Scene, q cue) { s.parryClash(q, canvas.White) },
			"parry_riposte": func(s *Scene, q cue) {
				s.parryClash(q, canvas.Gold)
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) {
						r, drawn := q.reach*(0.6+0.22*i), canvas.EaseOut(t*4-i*0.5)
						c.Sector(q.at.Up(chest), r-7*(1-t), r, q.angle+q.half*(drawn-1), q.half*drawn, canvas.Gold.Mix(canvas.White, 0.4))
					}
				})
			},
			"parry_flash": func(s *Scene, q cue) {
				s.cross(q.end(), canvas.Health)
				s.animate(q, 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
					past := canvas.Polar(q.angle, 24)
					from, to := q.at.Up(chest).Sub(past), q.end().Up(chest).Add(past)
					c.Line(from, to, 9*(1-t), canvas.Health.Fade(0.8))
					c.Line(from, to, 3.5*(1-t), canvas.White)
				})
			},
			"parry_kill": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.cross(q.at, canvas.White)
				s.flare(q.at.Up(chest), 44, canvas.Health, 20)
				s.burst(6, 7, particle{sprite: streak, at: q.at.Up(chest), from: 0.1, to: 0.2, tint: canvas.Health, hold: 0.5, life: 20})
			},
			"parry_disarm": func(s *Scene, q cue) {
				s.parryClash(q, canvas.Mint)
				for _, i := range float32s(3) {
					way := q.angle + (i-1)*0.8
					s.effects.add(particle{
						sprite: parryAxe, at: q.at.Add(canvas.Polar(way, 42)).Up(chest), speed: canvas.Polar(way, 4).Up(2.5),
						spin: 9, from: svg * 0.55, to: svg * 0.55, tint: canvas.White, hold: 0.7, life: 40,
					})
				}
			},
			"parry_steal": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at.Up(chest), q.caster.Up(50), q.key, 7, 4*(1-t), canvas.Gold)
				})
			},
			"parry_lunge": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at := q.at.Lerp(q.end(), canvas.EaseOut(t*1.5)).Up(chest)
					c.Fade(q.at.Up(chest), at, q.width, canvas.Color{}, canvas.Gold.Glow(1-t))
					c.Sprite(weaponSword, canvas.Pose{At: at, Scale: svg * 1.4, Angle: q.angle, Tint: canvas.White.Fade(1 - t*t)})
				})
			},
			"parry_runes": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Violet.Glow(1), 18)
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					starInRing(c, 7, q.at, q.reach*canvas.EaseOut(t*3), t, canvas.Violet.Mix(canvas.White, 0.3).Fade(1-t*t))
				})
			},
			"parry_lash": func(s *Scene, q cue) {
				s.sparks(q.end().Up(chest), 5, 3, canvas.Violet)
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jaggedCored(c, q.at.Up(chest), q.end().Up(chest), q.key, 7, 6*(1-t), canvas.Violet, 2*(1-t), canvas.White)
				})
			},
			"parry_orb_burst": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), q.reach, canvas.Violet, 20)
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 20)
				s.burst(9, 6, particle{sprite: blockMirror, at: q.at.Up(chest), spin: 5, from: 0.1, to: 0.05, tint: canvas.White, hold: 0.6, life: 26})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"parry_dart": func(c *canvas.Canvas, f flight) {
				meleeLit(c, arrow, canvas.Pose{At: f.at, Angle: f.angle, Scale: svg * 1.4, Tint: canvas.White.Fade(f.opacity)}, canvas.Gold)
			},
			"parry_orb": func(c *canvas.Canvas, f flight) {
				f.tail(c, min(f.age*7, 50), 14, canvas.Violet.Glow(1))
				c.Stamp(glow, f.at, 0.6, canvas.Ice.Glow(0.8))
				starInRing(c, 7, f.at, 13, f.age/5, canvas.White)
			},
		},
		zones: map[string]zoneLook{
			"parry_bomb": {air: func(c *canvas.Canvas, p patch) {
				t := p.share()
				at := p.from.Lerp(p.at, t).Up(6 + 44*(1-t) + 60*canvas.Sin(t*math.Pi))
				c.Sprite(throwBomblet, canvas.Pose{At: at, Angle: t * 7, Scale: svg * 1.8, Tint: canvas.White})
			}},
		},
		statuses: map[string]statusLook{
			"parry":        parryTwirl(canvas.Cream),
			"parry_lethal": parryTwirl(canvas.Health),
			"parry_ward": {behind: func(c *canvas.Canvas, b bearer) {
				starInRing(c, 7, b.feet.Up(chest), 42*canvas.Overshoot(b.age/6), b.now/14, canvas.Violet.Mix(canvas.White, 0.4))
			}},
			"parry_mirror": {behind: func(c *canvas.Canvas, b bearer) {
				c.Ring(b.feet, 120*canvas.EaseOut(b.age/6), 2, canvas.Ice.Fade(0.7))
				for _, i := range float32s(8) {
					angle := i*math.Pi/4 + b.now/12
					at := b.feet.Up(chest).Add(canvas.Polar(angle, 28*canvas.Overshoot(b.age/6)))
					c.Sprite(blockMirror, canvas.Pose{At: at, Scale: svg * 0.7, Angle: angle + math.Pi/2, Tint: canvas.Violet.Mix(canvas.White, 0.6)})
				}
			}},
			"parry_axe":   parryHeld(parryAxe, svg*1.8, 0),
			"parry_knife": parryHeld(weaponSword, svg*1.8, -math.Pi/2),
			"parry_bow":   parryHeld(weaponBow, svg*2, -math.Pi/2),
			"parry_bomb":  parryHeld(throwBomblet, svg*2.4, 0),
		},
	})
}
