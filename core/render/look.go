package render

import (
	"math"

	"cindercrown/core/canvas"
)

// Content names its looks, and the files look_*.go say what each comes to. Measures are world pixels,
// radians and ticks. What they share is in look_figures.go, look_pose.go, look_palette.go and flourish.go.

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

	// What a drawing needs besides, since one that captured it would allocate for each cue.
	scene  *Scene
	color  canvas.Color
	size   float32
	sprite *canvas.Sprite
}

func (q cue) in(color canvas.Color) cue {
	q.color = color
	return q
}

func (q cue) sized(size float32) cue {
	q.size = size
	return q
}

func (q cue) of(sprite *canvas.Sprite) cue {
	q.sprite = sprite
	return q
}

// end is the point at the cue's reach, straight ahead: the far end of a line.
func (q cue) end() canvas.Point { return q.at.Add(canvas.Polar(q.angle, q.reach)) }

// opening is half the opening of a sweep, which may go all round.
func (q cue) opening() float32 {
	if q.half == 0 {
		return math.Pi
	}
	return q.half
}

// flight is a shot.
type flight struct {
	at      canvas.Point // at chest height
	caster  canvas.Point
	angle   float32
	age     float32
	bounces float32
	opacity float32 // less when the hero has very many in the air
}

// draw draws a sprite that points the way the shot flies.
func (f flight) draw(c *canvas.Canvas, sprite *canvas.Sprite, scale float32, tint canvas.Color) {
	c.Sprite(sprite, canvas.Pose{At: f.at, Angle: f.angle, Scale: scale, Tint: tint})
}

// tail draws a wake that fades away behind the shot.
func (f flight) tail(c *canvas.Canvas, length, width float32, color canvas.Color) {
	c.Fade(f.at.Sub(canvas.Polar(f.angle, length)), f.at, width, canvas.Color{}, color)
}

// span is the ticks that a zone or a status has lasted, and will in all.
type span struct{ age, life float32 }

// share is how much of it has passed.
func (s span) share() float32 { return canvas.Unit(s.age / max(s.life, 1)) }

// strength fades in and out over some ticks.
func (s span) strength(ticks float32) float32 { return canvas.Unit(min(s.age, s.life-s.age) / ticks) }

// fading is 1 until the last ticks, and falls to 0 over those.
func (s span) fading(ticks float32) float32 { return canvas.Unit((s.life - s.age) / ticks) }

// patch is a zone.
type patch struct {
	at                  canvas.Point
	from, caster        canvas.Point // where its caster stood, and stands
	angle               float32
	radius, half, width float32 // as in a cue
	span
	key  uint32
	hero *creature
}

// end is the far end of a zone that is a line.
func (p patch) end() canvas.Point { return p.rim(p.angle) }

func (p patch) rim(angle float32) canvas.Point { return p.at.Add(canvas.Polar(angle, p.radius)) }

// zoneLook draws a zone on the floor, over the creatures, or both.
type zoneLook struct{ floor, air func(*canvas.Canvas, patch) }

// bearer is a body with a status.
type bearer struct {
	feet, layer canvas.Point // its own place on the floor, and that of whoever laid the status
	height      float32
	now         float32 // a clock, out of step from one body to the next
	span                // of the status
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

// bulk is a body's size beside a grunt's, for what must fit round it.
func (b bearer) bulk() float32 { return b.height / 38 }

// dye shifts a body's colours, and keeps its opacity.
func (b bearer) dye(color canvas.Color) {
	t := &b.pose.Tint
	t.R, t.G, t.B = t.R*color.R, t.G*color.G, t.B*color.B
}

// hang draws a sign over the head, above any that is there already.
func (b bearer) hang(c *canvas.Canvas, sign *canvas.Sprite, size, angle float32) {
	b.hangTinted(c, sign, size, angle, canvas.White)
}

func (b bearer) hangTinted(c *canvas.Canvas, sign *canvas.Sprite, size, angle float32, tint canvas.Color) {
	c.Sprite(sign, canvas.Pose{At: b.head().Up(5 + 17*float32(b.signs)), Scale: svg * 1.15 * size, Angle: angle, Tint: tint})
	b.signs++
}

// statusLook draws behind a body, in front of it, or both.
type statusLook struct{ behind, inFront func(*canvas.Canvas, bearer) }

// around is the look of what encircles a body: its far half is drawn behind, and its near half in front.
func around(draw func(c *canvas.Canvas, b bearer, near bool)) statusLook {
	return statusLook{
		behind:  func(c *canvas.Canvas, b bearer) { draw(c, b, false) },
		inFront: func(c *canvas.Canvas, b bearer) { draw(c, b, true) },
	}
}

// leaping is the look of a jump to a height.
func leaping(height float32) statusLook {
	return statusLook{behind: func(_ *canvas.Canvas, b bearer) { b.pose.At = b.pose.At.Up(height * canvas.Sin(b.share()*math.Pi)) }}
}

var counting = func() (ns [512]float32) {
	for i := range ns {
		ns[i] = float32(i)
	}
	return ns
}()

// float32s counts from 0 to n − 1, and no further than any look needs.
func float32s(n int) []float32 { return counting[:min(max(n, 0), len(counting))] }
