package render

import (
	"math"
	"strconv"

	"cindercrown/core/canvas"
)

// gearSwing is the trail of a melee weapon.
type gearSwing struct {
	color  canvas.Color
	broad  bool // its sweep has a body behind its edge
	blades int  // side by side; zero is one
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
		case q.width > 0 && g.thrust != nil:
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
				way := canvas.Polar(q.angle+q.opening()*(i/2-1), 1)
				s.effects.add(particle{
					sprite: g.mote, at: q.at.Add(way.Mul(q.reach * 0.85)), speed: way.Up(0.5).Mul(0.6),
					from: 0.22, to: 0.08, tint: g.color.Mix(canvas.White, 0.5), hold: 0.5, age: -i, life: 18,
				})
			}
		}
	}
}

// gearArc is a white crescent, gearArcReach units in radius, that runs clockwise.
type gearArc struct {
	half        float32
	thin, broad *canvas.Sprite
}

const gearArcReach = 150

var gearArcs = func() (arcs []gearArc) {
	for _, degrees := range [...]int{70, 130, 200, 330} {
		name := strconv.Itoa(degrees)
		arcs = append(arcs, gearArc{float32(degrees) * math.Pi / 360, canvas.Named("gear_arc_thin_" + name), canvas.Named("gear_arc_broad_" + name)})
	}
	return arcs
}()

// sweep turns the crescent that best fits the cue's arc through it.
func (g gearSwing) sweep(c *canvas.Canvas, q cue, t, way float32) {
	arc, fade := gearArcs[0], canvas.Unit(2*(1-t))
	for _, wider := range gearArcs {
		if wider.half < q.opening()+0.4 {
			arc = wider
		}
	}
	pose := canvas.Pose{At: q.at, Angle: q.angle + way*arc.half*0.7*(canvas.EaseOut(t)-0.6)}
	if way < 0 {
		pose = flip(pose)
	}
	for _, blade := range float32s(max(g.blades, 1)) {
		pose.Scale = q.reach * (1 - 0.2*blade) / gearArcReach
		if pose.Tint = g.color.Fade(fade); g.broad {
			pose.Tint = pose.Tint.Fade(0.55) // so that the foes show through
			c.Sprite(arc.broad, pose)
			pose.Tint = canvas.White.Fade(fade)
		}
		c.Sprite(arc.thin, pose)
	}
}

// gearStab is a point of light that shoots out along the lane.
func gearStab(c *canvas.Canvas, q cue, t float32, color canvas.Color) {
	from, tip, fade := q.at.Lerp(q.end(), 0.2+0.6*t*t), q.at.Lerp(q.end(), canvas.EaseOut(0.3+t*2)), canvas.Unit(2*(1-t))
	c.Fade(tip, from, q.width*0.7, color.Fade(0.8*fade), canvas.Color{})
	c.Fade(tip, from, 2, canvas.White.Fade(fade), canvas.Color{})
	chevron(c, tip, q.angle, 0.44, 6+q.width/2, 2.5, color.Mix(canvas.White, 0.6).Fade(fade))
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
	"gear_stab":    {color: gearSteel, thrust: gearStab},
	"gear_thrust":  {color: canvas.Better, thrust: gearStab},
	"gear_lunge":   {color: canvas.Gold, thrust: gearStab, impact: true},
	"gear_punch":   {color: lightningYellow, broad: true, thrust: gearStab, impact: true},
	"gear_lash":    {color: canvas.Hex(0xe0865a), thrust: gearLash},
	"gear_cut":     {color: gearSteel, broad: true},
	"gear_hew":     {color: canvas.Hex(0xff8a6a), broad: true},
	"gear_crush":   {color: sunlight, impact: true},
	"gear_twirl":   {color: gearWood},
	"gear_whirl":   {color: canvas.Hex(0x94a8c8), broad: true, mote: spark},
	"gear_reap":    {color: graveLight, broad: true},
	"gear_flame":   {color: canvas.Ember, broad: true, mote: flame},
	"gear_rake":    {color: canvas.Health, blades: 3},
	"gear_devour":  {color: canvas.Violet, broad: true, mote: smoke},
	"gear_verdict": {color: sunlight, broad: true},
	"gear_phase":   {color: canvas.Ice, blades: 2, mote: spark},
}

func init() {
	cues := map[string]func(*Scene, cue){}
	for name, swing := range gearSwings {
		cues[name] = swing.look()
	}
	declare(looks{cues: cues})
}
