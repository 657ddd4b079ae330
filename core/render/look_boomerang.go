package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	boomerangWood   = canvas.Named("boomerang")
	boomerangDrone  = canvas.Named("boomerang_drone")
	boomerangGlaive = canvas.Named("boomerang_glaive")
)

// boomerangWhirl draws a spinning thing inside the blur of its tips.
func boomerangWhirl(c *canvas.Canvas, sprite *canvas.Sprite, at canvas.Point, turn, size, opacity float32, blur canvas.Color) {
	c.Stamp(glow, at, 0.3*size, blur.Glow(0.6*opacity))
	for _, i := range float32s(2) {
		c.Sector(at, 10*size, 14*size, turn+i*math.Pi, 1, blur.Fade(0.9*opacity))
	}
	c.Sprite(sprite, canvas.Pose{At: at, Angle: turn, Scale: svg * size, Tint: canvas.White.Fade(opacity)})
}

func boomerangFlight(sprite *canvas.Sprite, size, trail float32, blur canvas.Color) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		if trail > 0 {
			f.draw(c, streak, min(0.04*f.age, trail), blur.Fade(f.opacity))
		}
		boomerangWhirl(c, sprite, f.at, f.age*0.45, size, f.opacity, blur)
	}
}

// boomerangLoops draws a boomerang with the looping ribbon that its tip leaves in the air.
func boomerangLoops(size float32, color canvas.Color) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		const speed, spin, ticks, steps = 6, 0.75, 14, 28
		tip := func(ago float32) canvas.Point {
			return f.at.Sub(canvas.Polar(f.angle, speed*ago)).Add(canvas.Polar((f.age-ago)*spin, 10*size))
		}
		step := min(f.age, ticks) / steps
		for _, i := range float32s(steps) {
			left := 1 - i/steps
			c.Line(tip(i*step), tip((i+1)*step), 1+3*left, color.Fade(left*f.opacity))
		}
		c.Sprite(boomerangWood, canvas.Pose{At: f.at, Angle: f.age * spin, Scale: svg * size, Tint: canvas.White.Fade(f.opacity)})
	}
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"boomerang":         boomerangLoops(2, canvas.Ice),
			"boomerang_seeking": boomerangLoops(2, canvas.Mint),
			"boomerang_dart":    boomerangFlight(boomerangWood, 0.9, 0.2, canvas.Ice),
			"boomerang_multi":   boomerangLoops(1.5, canvas.Gold),
			"boomerang_storm":   boomerangFlight(boomerangWood, 1.1, 0.25, canvas.Gold),
			"boomerang_glaive":  boomerangFlight(boomerangGlaive, 1.7, 0.4, canvas.Cream),
			"boomerang_dancer":  boomerangFlight(boomerangGlaive, 1.8, 0.5, canvas.Violet),
		},
		cues: map[string]func(*Scene, cue){
			"boomerang_glaive": ricochetLeap(canvas.Cream, 3, 18),
			"boomerang_dancer": ricochetLeap(canvas.Violet, 4, 24),
		},
		zones: map[string]zoneLook{
			"boomerang_drone": {
				floor: func(c *canvas.Canvas, p patch) {
					orbit := p.at.Sub(p.caster).Len()
					c.Sector(p.caster, orbit-2, orbit+2, p.angle-0.7, 0.7, canvas.Ice.Fade(0.4*p.strength(10)))
					c.Stamp(shadow, p.at, svg*1.2, canvas.White)
				},
				air: func(c *canvas.Canvas, p patch) {
					at, size := p.at.Up(chest+6+3*canvas.Sin(p.age/7)), p.strength(10)
					c.Stamp(glow, at, 0.6*size, canvas.Ice.Glow(0.5))
					c.Sprite(boomerangDrone, canvas.Pose{At: at, Angle: -0.35 * canvas.Sin(p.angle), Scale: svg * 1.6 * size, Tint: canvas.White})
				},
			},
			"boomerang_storm": {floor: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(6) {
					radius := 30 + 16*i
					c.Sector(p.caster, radius-3, radius, p.angle-i*1.1, 0.9, canvas.Gold.Fade(0.4*p.strength(12)))
				}
			}},
			"boomerang_blade": {air: func(c *canvas.Canvas, p patch) {
				at := p.at.Up(chest)
				c.Sprite(streak, canvas.Pose{At: at, Angle: p.angle, Scale: 0.25, Tint: canvas.Violet.Fade(p.strength(8))})
				boomerangWhirl(c, boomerangGlaive, at, p.age*0.5, 1, p.strength(8), canvas.Violet)
			}},
		},
	})
}
