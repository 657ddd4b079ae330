package render

import (
	"math"

	"cindercrown/core/canvas"
)

// gearSwing is the trail of a melee weapon.
type gearSwing struct {
	color  canvas.Color
	depth  float32 // of a sweep, as a share of its reach
	blades int     // side by side; zero is one
	mote   *canvas.Sprite
	// thrust draws it along a lane. With Cleave every weapon sweeps.
	thrust func(c *canvas.Canvas, q cue, t float32, color canvas.Color)
	impact bool // it ends in a star
}

func (g gearSwing) look() func(*Scene, cue) {
	forehand := func(c *canvas.Canvas, q cue, t float32) { g.sweep(c, q, t, 1) }
	backhand := func(c *canvas.Canvas, q cue, t float32) { g.sweep(c, q, t, -1) }
	thrust := func(c *canvas.Canvas, q cue, t float32) { g.thrust(c, q, t, g.color) }
	return func(s *Scene, q cue) {
		if !s.hero.mayTrail(s.tick) {
			return
		}
		switch q.at = q.at.Up(chest * 0.8); {
		case q.width > 0:
			s.animate(q, 12, inAir, thrust)
		case s.hero.backhand:
			s.animate(q, 15, inAir, backhand)
		default:
			s.animate(q, 15, inAir, forehand)
		}
		if g.impact {
			s.effects.add(particle{sprite: spark, at: q.at.Lerp(q.end(), 0.85), angle: q.angle, from: 0.3, to: 0.7, pop: true, tint: g.color, hold: 0.4, age: -2, life: 11})
		}
		if g.mote != nil {
			for _, i := range float32s(5) {
				way := canvas.Polar(q.angle+gearHalf(q)*(i/2-1), 1)
				s.effects.add(particle{
					sprite: g.mote, at: q.at.Add(way.Mul(q.reach * 0.85)), speed: way.Up(0.5).Mul(0.6),
					from: 0.22, to: 0.08, tint: g.color.Mix(canvas.White, 0.5), hold: 0.5, age: -i, life: 18,
				})
			}
		}
	}
}

// gearHalf returns half the opening of a sweep, which may go all round.
func gearHalf(q cue) float32 {
	if q.half == 0 {
		return math.Pi
	}
	return q.half
}

// sweep draws a crescent that runs through the cue's arc, thickest at its head.
func (g gearSwing) sweep(c *canvas.Canvas, q cue, t, way float32) {
	const slices = 12
	half, fade := gearHalf(q), canvas.Unit(2.2*(1-t))
	head, tail := canvas.EaseOut(t*1.8), t*t
	step := (head - tail) * 2 * half / slices
	for _, blade := range float32s(max(g.blades, 1)) {
		outer := q.reach * (1 - 1.6*g.depth*blade)
		for _, i := range float32s(slices) {
			along := (i + 0.5) / slices
			angle, depth := q.angle+way*(half*(2*tail-1)+step*(i+0.5)), q.reach*g.depth*min(along*1.25, (1.06-along)*5)
			c.Sector(q.at, outer-depth, outer, angle, step*0.54, g.color.Fade(0.8*fade))
			c.Sector(q.at, outer-depth*0.35, outer, angle, step*0.54, canvas.White.Fade(0.9*fade))
		}
	}
}

// gearStab is a point of light that shoots out along the lane.
func gearStab(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	from, tip, fade := q.at.Lerp(q.end(), 0.2+0.6*t*t), q.at.Lerp(q.end(), canvas.EaseOut(0.3+t*2)), canvas.Unit(2*(1-t))
	c.Fade(tip, from, q.width*0.7, color.Fade(0.8*fade), canvas.Color{})
	c.Fade(tip, from, 2, canvas.White.Fade(fade), canvas.Color{})
	for _, side := range [...]float32{-2.7, 2.7} {
		c.Line(tip, tip.Add(canvas.Polar(q.angle+side, 6+q.width/2)), 2.5, color.Mix(canvas.White, 0.6).Fade(fade))
	}
}

// gearLash is a cord that snakes out and snaps straight.
func gearLash(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	const links = 14
	out, fade := canvas.EaseOut(0.4+t*2), canvas.Unit(4*(1-t))
	last := q.at.Add(canvas.Polar(q.angle, 22))
	start := last
	for _, i := range float32s(links) {
		along := (i + 1) / links
		sway := 13 * (1 - t) * canvas.Sin(along*math.Pi) * canvas.Sin(along*8-t*9)
		next := start.Lerp(q.end(), along*out).Add(canvas.Polar(q.angle+math.Pi/2, sway))
		c.Line(last, next, 3.6-2*along, color.Fade(fade))
		last = next
	}
	c.Stamp(spark, last, 0.45*canvas.Sin(t*math.Pi), canvas.Cream)
}

var gearSwings = map[string]gearSwing{
	"gear_stab":    {color: gearSteel, depth: 0.15, thrust: gearStab},
	"gear_thrust":  {color: canvas.Better, depth: 0.12, thrust: gearStab},
	"gear_lunge":   {color: canvas.Gold, depth: 0.15, thrust: gearStab, impact: true},
	"gear_punch":   {color: lightningYellow, depth: 0.3, thrust: gearStab, impact: true},
	"gear_lash":    {color: canvas.Hex(0xe0865a), depth: 0.06, thrust: gearLash},
	"gear_cut":     {color: gearSteel, depth: 0.25},
	"gear_hew":     {color: canvas.Hex(0xff8a6a), depth: 0.45},
	"gear_crush":   {color: gearSun, depth: 0.2, impact: true},
	"gear_twirl":   {color: gearWood, depth: 0.12},
	"gear_whirl":   {color: canvas.Hex(0x94a8c8), depth: 0.25, mote: spark},
	"gear_reap":    {color: gearSpirit, depth: 0.22},
	"gear_flame":   {color: canvas.Ember, depth: 0.35, mote: flame},
	"gear_rake":    {color: canvas.Health, depth: 0.12, blades: 3},
	"gear_devour":  {color: canvas.Violet, depth: 0.45, mote: smoke},
	"gear_verdict": {color: gearSun, depth: 0.35},
	"gear_phase":   {color: canvas.Ice, depth: 0.14, blades: 2, mote: spark},
}

func init() {
	cues := map[string]func(*Scene, cue){}
	for name, swing := range gearSwings {
		cues[name] = swing.look()
	}
	declare(looks{cues: cues})
}
