package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	regenLeaf    = canvas.Named("regen_leaf")
	regenWing    = canvas.Named("regen_wing")
	regenEgg     = canvas.Named("regen_egg")
	regenHeart   = canvas.Named("regen_heart")
	regenSprout  = canvas.Named("regen_sprout")
	regenBanner  = canvas.Named("regen_banner")
	regenFlask   = canvas.Named("regen_flask")
	regenChick   = canvas.Named("regen_chick")
	regenBlossom = canvas.Named("regen_blossom")
	regenSeraph  = canvas.Named("regen_seraph")
)

// regenLeaves winds leaves up round a body.
func regenLeaves(c *canvas.Canvas, b bearer, n int, period, radius float32) {
	for _, i := range float32s(n) {
		t := canvas.Fraction(b.now/period + i/float32(n))
		at := b.feet.Add(canvas.Pt(radius*canvas.Sin(t*7+i*2.4), -t*(b.height+14)))
		c.Sprite(regenLeaf, canvas.Pose{At: at, Angle: t*6 + i, Scale: 0.2 * min(1, 6*t, 4-4*t), Tint: canvas.White})
	}
}

// regenPour is a stream of healing from the familiar to the hero.
func regenPour(c *canvas.Canvas, b bearer, from canvas.Point, n int, period float32) {
	for _, i := range float32s(n) {
		t := canvas.Fraction(b.now/period + i/float32(n))
		at, size := from.Lerp(b.feet.Add(canvas.Pt(14, -8)), t).Up(10*canvas.Sin(t*math.Pi)), min(1, 6*t, 4-4*t)
		plusSign(c, at, 13*size, canvas.Mint)
		plusSign(c, at, 8*size, canvas.White)
	}
}

// regenEmergency is a flask that is tipped over the hero while it is needed.
func regenEmergency(c *canvas.Canvas, b bearer, f perched, scale float32) {
	if f.act == 0 {
		c.Sprite(regenFlask, f.pose(scale, 0))
		return
	}
	regenPour(c, b, f.at.Add(canvas.Pt(-14, 4)), 4, 24)
	c.Sprite(regenFlask, f.pose(scale, -1.9+0.15*canvas.Sin(f.now/3)))
}

// regenPhoenix is a firebird that trails flames, and a cold egg once it has given its life.
func regenPhoenix(c *canvas.Canvas, b bearer, f perched) {
	flask := f
	flask.at = f.at.Up(-34)
	regenEmergency(c, b, flask, 0.16)
	if !f.ready {
		c.Sprite(regenEgg, familiarSpent(f.pose(0.36, 0.3)))
		return
	}
	for _, i := range float32s(5) {
		t := canvas.Fraction(f.now/40 + i/5)
		c.Stamp(flame, f.at.Add(canvas.Pt(16*canvas.Sin(i*2.4), -36*t)), 0.36*(1-t), canvas.White)
	}
	mirroredPair(c, regenWing, canvas.Pose{At: f.at.Up(-4), Angle: 0.35*canvas.Sin(f.now/5) - 0.1, Scale: 0.21, Tint: canvas.White})
	c.Stamp(regenChick, f.at, 0.33, canvas.White)
}

// regenRacing is a pounding heart, which falters while the hero is winded.
func regenRacing(c *canvas.Canvas, b bearer, f perched) {
	if f.resting > 0 {
		c.Sprite(regenHeart, f.pose(0.33, 0.2*canvas.Sin(f.now/2)))
		return
	}
	t := canvas.Fraction(f.now / 16)
	c.Ring(f.at, 18+14*t, 3, canvas.Cream.Fade(1-t))
	regenPour(c, b, f.at, 5, 20)
	c.Sprite(regenHeart, f.pose(0.44-0.1*t, 0))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"regen_surge": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Better.Glow(1), 22)
				s.burst(18, q.reach/9, particle{sprite: regenLeaf, at: q.at.Up(chest), from: 0.2, to: 0.3, spin: 5, tint: canvas.White, hold: 0.6, life: 30})
			},
			"regen_hatch": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Ember, 30)
				s.stain(scorch, q.at, 0.8, 0.6)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 24)
				s.effects.add(particle{sprite: regenEgg, at: q.at.Up(24), from: 0.6, to: 1.6, tint: canvas.White, life: 18})
				s.burst(28, q.reach/10, particle{sprite: flame, at: q.at, from: 0.3, to: 0.6, tint: canvas.White, hold: 0.5, life: 36})
			},
			"regen_wingbeat": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(0.8), 20)
				s.burst(8, q.reach/11, particle{sprite: flame, at: q.at, from: 0.2, to: 0.36, tint: canvas.White, hold: 0.4, life: 22})
			},
			"regen_smite": func(s *Scene, q cue) {
				s.shockwave(q.at, 30, canvas.Gold.Glow(1), 16)
				s.animate(q, 24, inAir, lightShaft)
			},
		},
		zones: map[string]zoneLook{
			"regen_aura": {floor: func(c *canvas.Canvas, p patch) {
				t := canvas.Fraction(p.age / 60)
				c.Ring(p.at, p.radius, 1.5, canvas.Better.Fade(0.4))
				c.Ring(p.at, p.radius*canvas.EaseOut(t), 8, canvas.Better.Glow(0.25*(1-t)))
				for _, i := range float32s(14) {
					angle := i*math.Pi/7 + p.age/200
					c.Sprite(regenLeaf, canvas.Pose{At: p.rim(angle), Angle: angle + 2, Scale: 0.22, Tint: canvas.White.Fade(0.8)})
				}
			}},
			"regen_blessing": {floor: func(c *canvas.Canvas, p patch) {
				c.Ring(p.at, p.radius, 2, canvas.Gold.Fade(0.5))
				for _, i := range float32s(8) {
					angle := i*math.Pi/4 + p.age/200
					c.Sector(p.at, 26, p.radius, angle, 0.14, canvas.Gold.Glow(0.1))
					plusSign(c, p.rim(angle), 12, canvas.Cream)
				}
			}},
		},
		statuses: map[string]statusLook{
			"regen_mending": {inFront: func(c *canvas.Canvas, b bearer) { regenLeaves(c, b, 2, 90, 18) }},
			"regen_vigor":   regenPerch.readies(),
			"regen_sprout": regenPerch.holds(1, canvas.Mint, func(c *canvas.Canvas, _ bearer, f perched) {
				c.Sprite(regenSprout, f.pose(0.29, 0.12*canvas.Sin(f.now/12)))
			}),
			"regen_banner": regenPerch.holds(2, canvas.Mint, func(c *canvas.Canvas, b bearer, f perched) {
				if !f.ready {
					c.Sprite(regenBanner, familiarSpent(f.pose(0.33, 0.5)))
					return
				}
				regenPour(c, b, f.at, 3, 44)
				c.Sprite(regenBanner, f.pose(0.33, 0.15*canvas.Sin(f.now/6)))
			}),
			"regen_flask": regenPerch.holds(2, canvas.Mint, func(c *canvas.Canvas, b bearer, f perched) { regenEmergency(c, b, f, 0.32) }),
			"regen_blossom": regenPerch.holds(2, canvas.Mint, func(c *canvas.Canvas, _ bearer, f perched) {
				c.Sprite(regenBlossom, f.pose(0.33-0.04*canvas.Fraction(f.now/60), f.now/50))
			}),
			"regen_heart":   regenPerch.holds(3, canvas.Mint, regenRacing),
			"regen_phoenix": regenPerch.holds(3, canvas.Ember, regenPhoenix),
			"regen_seraph": regenPerch.holds(3, canvas.Gold, func(c *canvas.Canvas, _ bearer, f perched) {
				for _, i := range float32s(8) {
					c.Sector(f.at, 16, 32, i*math.Pi/4+f.now/60, 0.12, canvas.Gold.Glow(0.6))
				}
				c.Sprite(regenSeraph, f.pose(0.38, 0))
			}),
			"regen_racing": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stamp(glow, b.middle(), 1, canvas.Better.Glow(0.5))
					for _, i := range float32s(2) {
						t := canvas.Fraction(b.now/40 + i*0.2)
						c.Ring(b.middle(), 26+34*t, 3, canvas.Mint.Fade(1-t))
					}
					regenLeaves(c, b, 12, 36, 30)
				},
			},
			"regen_smiting": regenPerch.acts(),
			"regen_winded":  regenPerch.rests(),
			"regen_emergency": {behind: func(c *canvas.Canvas, b bearer) {
				t := canvas.Fraction(b.now / 24)
				c.Ring(b.middle(), 52-30*t, 4, canvas.Mint.Fade(t))
				b.familiars[regenPerch].act = 1
			}},
			"regen_egg": regenPerch.readies(),
			"regen_ablaze": {behind: func(c *canvas.Canvas, b bearer) {
				k, beat := canvas.Overshoot(b.strength(14)), 0.35*canvas.Sin(b.age*math.Pi/10)
				b.pose.At, b.still = b.pose.At.Up(14*k), true
				c.Stamp(glow, b.middle(), 1.6*k, canvas.Ember.Glow(0.7))
				mirroredPair(c, regenWing, canvas.Pose{At: b.middle(), Angle: beat + 0.2, Scale: 0.5 * k, Tint: canvas.White})
			}},
			"regen_blessed": {behind: func(c *canvas.Canvas, b bearer) {
				c.Disc(b.middle(), 31, canvas.Gold.Glow(0.25))
				c.Ring(b.middle(), 31, 2, canvas.Cream.Fade(0.8))
				c.Stretch(ring, canvas.Centred(b.head().Up(12+canvas.Sin(b.now/12)), 28, 10), canvas.Gold)
			}},
		},
	})
}
