package bot

import (
	"math"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// What a course can cost, in points.
const (
	blowCost   = 3000 // being struck
	groundCost = 1200 // a step on burning ground
	touchCost  = 500  // walking right into a foe
	turnCost   = 60   // turning about, so that the bot does not dither
	stuckCost  = 6    // each pixel lost against an obstacle
	rollCost   = 1400 // a point of stamina
	plantGain  = 500  // standing still for an ability that needs it
)

const (
	// legs is how many glances ahead the bot thinks.
	legs = 6
	// margin is the room that it leaves around a hazard.
	margin = 4 * px
	// shore is how near to the arena's wall it starts to fear being cornered.
	shore = 130 * px
	// rollStride is about how far a roll goes in a tick.
	rollStride = 5 * px
)

// headings are the directions in which the bot can hold its stick.
var headings = func() (all [16]fixed.Vec) {
	for i := range all {
		all[i] = (fixed.FullTurn * fixed.Angle(i) / fixed.Angle(len(all))).Dir()
	}
	return all
}()

// headingOf returns the index of the heading nearest to an offset.
func headingOf(offset fixed.Vec) int {
	x, y, i := max(offset.X, -offset.X), max(offset.Y, -offset.Y), 0
	for i < len(headings)/4 && fixed.V(x, y).Dot(headings[i+1]) > fixed.V(x, y).Dot(headings[i]) {
		i++
	}
	if offset.X < 0 {
		i = len(headings)/2 - i
	}
	if offset.Y < 0 {
		i = len(headings) - i
	}
	return i % len(headings)
}

// course is where one input, held, takes the hero at each of the coming glances.
type course struct {
	at     [legs + 1]fixed.Vec
	immune fixed.Ticks // for how long a roll protects it
	lost   fixed.Length
}

// steer returns the input whose course costs least. It thinks of a roll only if walking would hurt.
func (v *view) steer() combat.Input {
	goals := [...]goal{v.hunt(), v.forage()}
	var best combat.Input
	least, peril := int64(math.MaxInt64), int64(0)
	try := func(in combat.Input, cost int64) {
		c := v.plot(in)
		end := c.at[legs]
		cost += stuckCost*pixels(c.lost) + v.cornered(end) + goals[0].cost(end) + goals[1].cost(c.at[legs/2])*2
		cost += turnCost * pixels(px*64-in.Move.Along(v.fight.Hero.Move)*64) / 128
		if cost >= least {
			return
		}
		danger := v.harm(&c) + v.crush(&c)
		if cost += danger; cost < least {
			best, least, peril = in, cost, danger
		}
	}
	try(combat.Input{}, v.ahead(-1)-v.stillness())
	for i, dir := range headings {
		try(combat.Input{Move: dir}, v.ahead(i))
	}
	if peril > rollCost && v.fight.CanRoll() {
		for i := 0; i < len(headings); i += 2 {
			try(combat.Input{Move: headings[i], Roll: true}, v.ahead(i)+rollCost)
		}
	}
	return best
}

func (v *view) plot(in combat.Input) course {
	var c course
	if in.Roll {
		c.immune = combat.RollTime
	}
	c.at[0] = v.hero.Pos
	for leg := range fixed.Ticks(legs) {
		stride := v.hero.Stride
		if leg*glance < c.immune {
			stride = rollStride
		}
		wanted := c.at[leg].Add(in.Move.Times(stride * fixed.Length(glance)))
		c.at[leg+1] = v.fight.Terrain.Slide(c.at[leg], wanted, v.radius)
		c.lost += wanted.Sub(c.at[leg+1]).Len()
	}
	return c
}

// where returns the hero's place on a course after some ticks.
func (c *course) where(t fixed.Ticks) fixed.Vec {
	leg := t / glance
	if leg >= legs {
		return c.at[legs]
	}
	step, part := c.at[leg+1].Sub(c.at[leg]), fixed.Length(t%glance)
	return c.at[leg].Add(fixed.V(step.X*part/fixed.Length(glance), step.Y*part/fixed.Length(glance)))
}

// harm is the cost of the hazards that a course meets. One that is further off in time costs less,
// since there will be other glances before it.
func (v *view) harm(c *course) (cost int64) {
	const horizon = legs * glance
	for i := range v.hazards {
		h := &v.hazards[i]
		area := h.area
		for t := max(h.from, c.immune, 1); t <= max(min(h.until, horizon), h.from); t += glance / 2 {
			area.At = h.area.At.Add(fixed.V(h.step.X*fixed.Length(t), h.step.Y*fixed.Length(t)))
			if !area.Touches(c.where(t), v.radius+margin) {
				continue
			}
			if h.cost == groundCost { // it hurts for as long as one stays
				cost += h.cost / 4
				continue
			}
			cost += h.cost * int64(2*horizon) / int64(2*horizon+t)
			break
		}
	}
	return cost
}

// crush is the cost of passing near foes, who will have come closer by then.
func (v *view) crush(c *course) (cost int64) {
	for leg := 2; leg <= legs; leg += 2 {
		t := fixed.Ticks(leg) * glance
		if t < c.immune {
			continue
		}
		for i := range v.foes {
			o := &v.foes[i]
			berth := (o.berth + o.stride*fixed.Length(t)/2).Sq()
			if sq := o.at.Sub(c.at[leg]).LenSq(); sq < berth {
				depth := (berth - sq) * 256 / berth
				cost += touchCost * depth * depth >> 16 * 2 / int64(leg)
			}
		}
	}
	return cost
}

// ahead is the cost of the crowd that lies in a heading, however far off; standing still, at -1,
// meets the average. It makes the bot break for open ground before a ring closes.
func (v *view) ahead(heading int) (cost int64) {
	const n = len(headings)
	if heading < 0 {
		for _, weight := range v.throng {
			cost += weight
		}
		return cost * 4 / int64(n)
	}
	return 2*v.throng[heading] + v.throng[(heading+1)%n] + v.throng[(heading+n-1)%n]
}

// cornered is the cost of being near the arena's walls, which is twice as much in a corner.
func (v *view) cornered(at fixed.Vec) int64 {
	bounds := v.fight.Terrain.Bounds()
	x := pixels(max(shore-min(at.X-bounds.Min.X, bounds.Max.X-at.X), 0))
	y := pixels(max(shore-min(at.Y-bounds.Min.Y, bounds.Max.Y-at.Y), 0))
	return (x*x + y*y) / 24
}
