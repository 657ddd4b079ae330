package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// Content names its looks, and the files look_*.go say what each comes to. Measures are world pixels,
// radians and ticks.

// looks is one file's share of them.
type looks struct {
	cues     map[string]func(*Scene, cue)
	missiles map[string]func(*canvas.Canvas, flight)
	zones    map[string]zoneLook
	statuses map[string]statusLook
}

var known = looks{
	map[string]func(*Scene, cue){}, map[string]func(*canvas.Canvas, flight){}, map[string]zoneLook{}, map[string]statusLook{},
}

func declare(l looks) {
	merge(known.cues, l.cues)
	merge(known.missiles, l.missiles)
	merge(known.zones, l.zones)
	merge(known.statuses, l.statuses)
}

func merge[T any](into, from map[string]T) {
	for name, look := range from {
		if _, taken := into[name]; taken {
			panic("render: the look " + name + " is declared twice")
		}
		into[name] = look
	}
}

// cue is where an effect happened, and its shape.
type cue struct {
	at     canvas.Point
	caster canvas.Point
	angle  float32
	reach  float32 // the radius of a circle or an arc, or the length of a line
	half   float32 // half the opening of an arc; zero for a circle or a line
	width  float32 // of a line
	key    uint32  // differs from one cue to the next, for [spread]
}

// end is the point at the cue's reach, straight ahead: the far end of a line.
func (q cue) end() canvas.Point { return q.at.Add(canvas.Polar(q.angle, q.reach)) }

// flight is a shot.
type flight struct {
	at      canvas.Point // at chest height
	caster  canvas.Point
	angle   float32
	age     float32
	bounces float32
	opacity float32 // less when the hero has very many in the air
}

// patch is a zone.
type patch struct {
	at                  canvas.Point
	from, caster        canvas.Point // where its caster stood, and stands
	angle               float32
	radius, half, width float32 // as in a cue
	age, life           float32
	key                 uint32
}

// strength fades a zone in and out over some ticks.
func (p patch) strength(ticks float32) float32 { return canvas.Unit(min(p.age, p.life-p.age) / ticks) }

// zoneLook draws a zone on the floor, over the creatures, or both.
type zoneLook struct{ floor, air func(*canvas.Canvas, patch) }

// bearer is a body with a status.
type bearer struct {
	feet, layer canvas.Point // its own place on the floor, and that of whoever laid the status
	height      float32
	now         float32 // a clock, out of step from one body to the next
	age, life   float32 // of the status
	angle       float32 // the way that it was cast
	stacks      float32
	stored      float32 // as a share of the bearer's full health
	*guise
}

// guise is how a body is about to be drawn. A status may change it from behind.
type guise struct {
	pose       canvas.Pose
	look       *creature
	bareHanded bool // the hero's weapons are not drawn
	still      bool // no breathing or walking: the pose as it stands
	double     bool // drawn as the hero is, but without the outline that tells the real one
	signs      int  // how many hang over its head so far
	familiars  [perches]familiar
}

// head is the top of the body, wherever its pose has put it.
func (b bearer) head() canvas.Point { return b.pose.At.Up(b.height) }

// middle is the middle of the body.
func (b bearer) middle() canvas.Point { return b.pose.At.Up(b.height / 2) }

// share is how much of the status's time has passed.
func (b bearer) share() float32 { return canvas.Unit(b.age / max(b.life, 1)) }

// statusLook draws behind a body, in front of it, or both.
type statusLook struct{ behind, inFront func(*canvas.Canvas, bearer) }

type layer uint8

const (
	onFloor layer = iota
	inAir
)

// show is a cue that is drawn afresh in each frame of its life, with t going from 0 to 1.
type show struct {
	cue
	layer     layer
	side      combat.Team
	age, life float32
	draw      func(c *canvas.Canvas, q cue, t float32)
}

// The hero may fill maxShows, and as many again are kept for the horde.
const maxShows = 96

// animate plays a drawing for some ticks.
func (s *Scene) animate(q cue, life float32, l layer, draw func(c *canvas.Canvas, q cue, t float32)) {
	if len(s.shows) < maxShows || s.side == combat.Horde && len(s.shows) < 2*maxShows {
		s.shows = append(s.shows, show{q, l, s.side, 0, life, draw})
	}
}

func (s *Scene) advanceShows() {
	kept := s.shows[:0]
	for _, sh := range s.shows {
		if sh.age++; sh.age < sh.life {
			kept = append(kept, sh)
		}
	}
	s.shows = kept
}

func (s *Scene) drawShows(c *canvas.Canvas, l layer, side combat.Team) {
	for i := range s.shows {
		if sh := &s.shows[i]; sh.layer == l && sh.side == side {
			sh.draw(c, sh.cue, canvas.Unit((sh.age+s.between)/sh.life))
		}
	}
}

var counting = func() (ns [512]float32) {
	for i := range ns {
		ns[i] = float32(i)
	}
	return ns
}()

// float32s counts from 0 to n − 1, and no further than any look needs.
func float32s(n int) []float32 { return counting[:min(max(n, 0), len(counting))] }
