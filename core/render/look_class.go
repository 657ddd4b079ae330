package render

import (
	"math"

	"cindercrown/core/canvas"
)

// What each class's mechanic shows. The hero always bears these, so they stay small and near the feet.

var (
	classShield  = canvas.Named("class_crest")
	classFeather = canvas.Named("class_feather")
	classSigil   = canvas.Named("class_hex")
	classGhost   = canvas.Hex(0x8ff5e0)
)

// classOrbit draws what circles the hero's waist: the far half behind, and the near half in front.
func classOrbit(places float32, draw func(c *canvas.Canvas, at canvas.Point, b bearer)) statusLook {
	return around(func(c *canvas.Canvas, b bearer, near bool) {
		for _, i := range float32s(int(b.stacks)) {
			if way := canvas.Polar(b.now/28+i*2*math.Pi/max(places, b.stacks), 1); way.Y > 0 == near {
				draw(c, b.feet.Add(canvas.Pt(way.X*31, way.Y*13-9)), b)
			}
		}
	})
}

func classFocus(c *canvas.Canvas, b bearer) {
	color, r := canvas.Better.Fade(0.75), 38-3*b.stacks
	if b.stacks == 4 {
		color = canvas.Gold
		c.Stamp(glow, b.middle(), 0.7, canvas.Better.Glow(0.35))
	}
	for _, i := range float32s(int(b.stacks)) {
		angle := i * math.Pi / 2
		c.Sector(b.feet, r-2.5, r, angle, 0.55, color)
		c.Line(b.feet.Add(canvas.Polar(angle, r-6)), b.feet.Add(canvas.Polar(angle, r+6)), 2.5, color)
	}
}

// classDial draws a clock face with so many of its hours lit, and the hand on the last.
func classDial(c *canvas.Canvas, at canvas.Point, radius, hours float32, color canvas.Color) {
	c.Ring(at, radius, 1.5, color.Fade(0.6))
	for _, i := range float32s(12) {
		way, lit := canvas.Polar((i-2)*math.Pi/6, radius), color
		if i >= hours {
			lit = color.Fade(0.2)
		}
		c.Line(at.Add(way.Mul(0.82)), at.Add(way), 3, lit)
	}
	c.Line(at, at.Add(canvas.Polar((hours-3)*math.Pi/6, radius*0.75)), 2.5, color)
}

func classWings(c *canvas.Canvas, b bearer) {
	if b.stacks == 6 {
		c.Stamp(glow, b.middle(), 0.9, canvas.Gold.Glow(0.45))
	}
	for _, i := range float32s(int(b.stacks)) {
		lift := 0.25 - 0.42*float32(int(i)/2) + 0.08*canvas.Sin(b.now/14)
		pose := canvas.Pose{At: b.middle().Add(canvas.Pt(8, 3)), Angle: lift, Scale: svg * (1 + 0.06*i), Tint: canvas.White}
		if int(i)%2 == 1 {
			pose.At.X, pose.Angle, pose.Mirror = pose.At.X-16, -lift, true
		}
		c.Sprite(classFeather, pose)
	}
}

func classHallow(c *canvas.Canvas, p patch) {
	k := p.strength(14)
	c.Disc(p.at, p.radius, canvas.Gold.Glow(k*(0.16-0.1*canvas.Fraction(p.age/60))))
	c.Ring(p.at, p.radius, 2.5, canvas.Gold.Fade(0.85*k))
	c.Ring(p.at, p.radius*0.45, 1.5, canvas.Cream.Fade(0.5*k))
	for _, i := range float32s(12) {
		c.Sector(p.at, p.radius*0.52, p.radius*(0.8+0.12*canvas.Sin(i*math.Pi+1.57)), i*math.Pi/6+p.age/200, 0.06, canvas.Gold.Fade(0.5*k))
	}
}

func classHellfire(c *canvas.Canvas, p patch) {
	k := p.strength(16)
	c.Stamp(scorch, p.at, p.radius/150, canvas.White.Fade(0.5*k))
	c.Stamp(glow, p.at, p.radius/42, canvas.Ember.Glow(0.45*k))
	for _, i := range float32s(4) {
		at := p.at.Add(canvas.Polar(i*1.6+6*spread(p.key), p.radius*(0.35+0.4*spread(p.key+uint32(i)))))
		c.Stamp(flame, at, svg*k*(0.75+0.18*canvas.Sin(p.age/4+i*2)), canvas.White)
	}
}

// classSmite drops a shaft of light on a place.
func classSmite(s *Scene, q cue) {
	s.shockwave(q.at, max(q.reach, 24), canvas.Gold.Glow(1), 16)
	s.sparks(q.at, 5, 3, canvas.Gold)
	s.animate(q, 18, inAir, lightShaft)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"class_slam": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.stain(crack, q.at, 0.4, 0.6)
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 18)
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(8) {
						at := q.at.Up(chest / 2).Add(canvas.Polar(i*math.Pi/4, 20+(q.reach-24)*canvas.EaseOut(t)))
						c.Stamp(classShield, at, svg*(1+0.6*t), canvas.White.Fade(1-t*t))
					}
				})
			},
			"class_overflow": func(s *Scene, q cue) {
				s.sparks(q.end().Up(chest), 2, 3, canvas.Ice)
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					key := q.key + uint32(t*3)
					jaggedCored(c, q.at.Up(chest), q.end().Up(chest), key, 7, 7*(1-t), canvas.Violet.Glow(0.9), 2.5*(1-t*t), canvas.White)
				})
			},
			"class_pilfer": func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 6, 3, canvas.Gold) },
			"class_haunt": func(s *Scene, q cue) {
				s.cross(q.at, classGhost)
				s.burst(2, 1, particle{sprite: smoke, at: q.at.Up(chest), speed: canvas.Pt(0, -1.5), from: 0.08, to: 0.2, tint: classGhost.Glow(0.5), life: 24})
			},
			"class_chime": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 20)
				s.animate(q, 120, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					r, k := q.reach*canvas.EaseOut(t*8), canvas.Unit(6-6*t)
					c.Disc(q.at, r, canvas.Ice.Glow(0.1*k))
					classDial(c, q.at, r, 12*(1-t), canvas.Gold.Fade(k))
				})
			},
			"class_smite": classSmite,
			"class_moult": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(0.8), 18)
				for _, i := range float32s(9) {
					s.effects.add(particle{
						sprite: classFeather, at: q.at.Up(chest), speed: canvas.Polar(i*0.7, q.reach/16), angle: i * 0.7, spin: 1,
						from: 0.2, to: 0.14, tint: canvas.White, hold: 0.6, life: 32,
					})
				}
			},
		},
		zones: map[string]zoneLook{"class_hallow": {floor: classHallow}, "class_hellfire": {floor: classHellfire}},
		statuses: map[string]statusLook{
			"class_resolve": classOrbit(4, func(c *canvas.Canvas, at canvas.Point, _ bearer) { c.Stamp(classShield, at, svg*0.85, canvas.White) }),
			"class_purse":   classOrbit(1, func(c *canvas.Canvas, at canvas.Point, _ bearer) { c.Stamp(pickupCoin, at, svg*0.85, canvas.White) }),
			"class_focus":   {behind: classFocus},
			"class_brimming": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.7, canvas.Violet.Glow(0.5))
				for _, i := range float32s(3) {
					angle := b.now/20 + i*2.09
					jagged(c, b.middle().Add(canvas.Polar(angle, 27)), b.middle().Add(canvas.Polar(angle+0.9, 27)), uint32(b.now/5+i*7), 4, 1.8, canvas.Ice)
				}
			}},
			"class_rage": {behind: func(c *canvas.Canvas, b bearer) {
				enrageFlames(c, b, 0.18+0.04*b.stacks, canvas.Hex(0xff5040))
				c.Sector(b.feet, 22, 25, math.Pi/2, math.Pi*b.stacks/8, canvas.Health)
			}},
			"class_ghostly": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 1, classGhost.Glow(0.6))
				c.Sector(b.feet, 22, 25, math.Pi/2, math.Pi*(1-b.share()), classGhost)
				b.pose.At, b.pose.Tint = b.pose.At.Up(4+2*canvas.Sin(b.now/6)), classGhost.Fade(0.55)
			}},
			"class_clock": {behind: func(c *canvas.Canvas, b bearer) { classDial(c, b.feet, 28, b.stacks, canvas.Gold.Fade(0.9)) }},
			"class_hex": {
				behind:  func(_ *canvas.Canvas, b bearer) { b.dye(canvas.Hex(0xd0a0ff)) },
				inFront: func(c *canvas.Canvas, b bearer) { b.hang(c, classSigil, 0.8, 0.15*canvas.Sin(b.now/10)) },
			},
			"class_hallowed": {behind: func(c *canvas.Canvas, b bearer) {
				c.Fade(b.feet, b.head().Up(18), 30, canvas.Gold.Glow(0.45), canvas.Color{})
			}},
			"class_feathers": {behind: classWings},
		},
	})
}
