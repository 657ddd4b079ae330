package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	beamSkull = canvas.Named("beam_skull")
	beamPrism = canvas.Named("beam_prism")
)

// beamMuzzle is how far from the hero a beam is first seen, so that it never hides them.
const beamMuzzle = 22

// beamStroke draws a ray: a core inside a body inside a light.
func beamStroke(c *canvas.Canvas, from, to canvas.Point, width float32, body, core canvas.Color) {
	c.Line(from, to, width*1.4, body.Glow(0.3))
	c.Line(from, to, width*0.8, body.Fade(0.85))
	c.Line(from, to, width*0.4, core)
}

// beamLane returns the ends of a beam.
func beamLane(p patch) (from, to canvas.Point) {
	at := p.at.Up(chest)
	return at.Add(canvas.Polar(p.angle, beamMuzzle+p.width/2)), at.Add(canvas.Polar(p.angle, p.radius*canvas.EaseOut(0.2+p.age/8)))
}

// beamLook is a ray with motes running along it, each drawn with its share of the way and its number.
func beamLook(body, core canvas.Color, mote func(c *canvas.Canvas, p patch, at canvas.Point, t, i float32)) func(*canvas.Canvas, patch) {
	return func(c *canvas.Canvas, p patch) {
		from, to := beamLane(p)
		size := p.strength(5)
		beamStroke(c, from, to, p.width*size*(1+0.08*canvas.Sin(p.age)), body, core)
		for _, i := range float32s(12) {
			t := canvas.Fraction(p.age/50 + i/12)
			mote(c, p, from.Lerp(to, t), t, i)
		}
		c.Sprite(spark, canvas.Pose{At: from, Angle: p.age / 4, Scale: 0.45 * size, Tint: body.Mix(canvas.White, 0.7)})
	}
}

func beamBeside(p patch, distance float32) canvas.Point {
	return canvas.Polar(p.angle+math.Pi/2, distance)
}

func beamSparks(c *canvas.Canvas, p patch, at canvas.Point, _, i float32) {
	c.Stamp(spark, at.Add(beamBeside(p, 9*canvas.Sin(i*2.4+p.age/6))), 0.14*p.strength(5), canvas.White)
}

func beamFlames(c *canvas.Canvas, p patch, at canvas.Point, _, i float32) {
	c.Stamp(flame, at.Add(beamBeside(p, p.width*0.4*canvas.Sin(i*2.4))), (0.3+0.08*canvas.Sin(p.age/2+i))*p.strength(5), canvas.White)
}

func beamFlakes(c *canvas.Canvas, p patch, at canvas.Point, t, i float32) {
	c.Sprite(statusFlake, canvas.Pose{At: at.Add(beamBeside(p, 11*canvas.Sin(i*2.4))), Angle: 9 * t, Scale: 0.22 * p.strength(5), Tint: canvas.White})
}

// beamInflow is a streak that falls into the beam from one side.
func beamInflow(c *canvas.Canvas, p patch, at canvas.Point, _, i float32) {
	out := beamBeside(p, float32(int(i)%2*2-1)*(1-canvas.Fraction(p.age/18+i*0.3)))
	c.Fade(at.Add(out.Mul(52)), at.Add(out.Mul(22)), 3, canvas.Color{}, paleLilac.Fade(p.strength(5)))
}

// beamJaw is a beam whose zone has no shape of its own.
func beamJaw(body, core canvas.Color) zoneLook {
	draw := beamLook(body, core, beamInflow)
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		p.at, p.radius, p.width, p.life = p.caster, 240, 24, p.life+5
		draw(c, p)
	}}
}

func beamRainbow(c *canvas.Canvas, p patch) {
	colors := [...]canvas.Color{canvas.Health, canvas.Gold, novaBlue, canvas.Better, canvas.Violet}
	from, _ := beamLane(p)
	prism, size := p.at.Up(chest).Add(canvas.Polar(p.angle, 48)), p.strength(6)
	beamStroke(c, from, prism, 12*size, canvas.Ice, canvas.White)
	for i, color := range colors {
		way := canvas.Polar(p.angle+float32(i-2)*math.Pi/10, 192*canvas.EaseOut(p.age/10))
		beamStroke(c, prism, prism.Add(way), 13*size, color, color.Mix(canvas.White, 0.7))
		c.Stamp(spark, prism.Add(way.Mul(canvas.Fraction(p.age/20+float32(i)*0.4))), 0.25*size, canvas.White)
	}
	c.Sprite(beamPrism, canvas.Pose{At: prism, Angle: 0.2 * canvas.Sin(p.age/8), Scale: 0.36 * size, Tint: canvas.White})
}

func init() {
	deathRay := beamLook(canvas.Hex(0xd01818), canvas.Cream, beamFlames)
	declare(looks{
		zones: map[string]zoneLook{
			"beam":           {air: beamLook(sunlight, canvas.White, beamSparks)},
			"beam_fire":      {air: beamLook(canvas.Ember, canvas.Gold, beamFlames)},
			"beam_ice":       {air: beamLook(novaBlue, canvas.White, beamFlakes)},
			"beam_void":      {air: beamLook(canvas.Violet, canvas.Ink, beamInflow)},
			"beam_dark_jaw":  beamJaw(canvas.Violet, canvas.Ink),
			"beam_light_jaw": beamJaw(paleLilac, canvas.White),
			"beam_prism":     {air: beamRainbow},
			"beam_death": {air: func(c *canvas.Canvas, p patch) {
				deathRay(c, p)
				from, to := beamLane(p)
				jagged(c, from, to, uint32(p.age/4), 15, 2.5*p.strength(5), canvas.Ink)
				pose := canvas.Pose{At: from.Add(canvas.Polar(p.angle, 4)), Angle: p.angle, Scale: (0.46 + 0.02*canvas.Sin(p.age)) * p.strength(5), Tint: canvas.White}
				if facesLeft(p.angle) {
					pose = flip(pose)
				}
				c.Sprite(beamSkull, pose)
			}},
		},
		cues: map[string]func(*Scene, cue){
			"beam_soul": func(s *Scene, q cue) {
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(executeSoul, q.at.Lerp(q.caster, t*t).Up(chest+130*t*(1-t)), svg*min(1, 4-4*t), canvas.White)
				})
			},
			"beam_clash": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				for _, i := range float32s(4) {
					at := q.at.Lerp(q.end(), (i+1)/4.5).Up(chest)
					s.flare(at, q.width*0.7, canvas.Violet, 18)
					s.shockwave(at, q.width*0.8, canvas.White.Glow(1), 16+4*i)
					s.burst(6, 8, particle{sprite: streak, at: at, from: 0.15, to: 0.3, tint: paleLilac.Glow(1), hold: 0.4, life: 20})
				}
				s.animate(q, 34, inAir, func(c *canvas.Canvas, q cue, t float32) {
					width := q.width * canvas.Overshoot(t*6) * (1 - t*t)
					from, to := q.at.Add(canvas.Polar(q.angle, beamMuzzle+q.width/2)).Up(chest), q.end().Sub(canvas.Polar(q.angle, q.width/3)).Up(chest)
					c.Line(from, to, width, canvas.Violet.Fade(0.8))
					c.Line(from, to, width*0.8, canvas.White)
					c.Line(from, to, width*0.7, canvas.Ink)
					jagged(c, from, to, q.key+uint32(t*6), width/4, 3*(1-t), canvas.White)
				})
			},
		},
	})
}
