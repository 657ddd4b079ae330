package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var phone = canvas.Pt(720, 1560)

// set is a scene of an unarmed hero in an empty arena, to which a test makes things happen.
type set struct {
	*Scene
	canvas canvas.Canvas
}

func newSet(o Options) *set {
	ground := combat.NewTerrain(120, 120)
	hero := combat.Loadout{Class: &class.Trainee.Kind, Base: stat.Hero}
	s := &set{Scene: NewScene()}
	s.Options = o
	s.Show(combat.New(content.Book(), ground, 1, fixed.Stream(1, "set"), hero, ground.Bounds().Centre()))
	return s
}

// beside returns a place by its offset from the hero, in pixels.
func (s *set) beside(x, y int) fixed.Vec {
	return s.fight.HeroBody().Pos.Add(fixed.V(fixed.Length(x)*fixed.Px, fixed.Length(y)*fixed.Px))
}

func (s *set) foe(kind *combat.Kind, x, y int) *combat.Body {
	b := s.fight.Spawn(s.fight.BreedOf(kind, combat.Horde), s.beside(x, y))
	s.happen()
	return b
}

// happen is a tick with these events, in which nobody moves.
func (s *set) happen(events ...combat.Event) {
	s.fight.Events = events
	s.Tick(true)
}

func (s *set) wait(ticks int) {
	for range ticks {
		s.happen()
	}
}

func befalls(t combat.EventType, b *combat.Body) combat.Event {
	return combat.Event{Type: t, Target: b.Self, Breed: b.Breed, Amount: 7, Area: combat.Area{At: b.Pos, Dir: fixed.Right}}
}

// shows is a cue of a body's, over a circle about the hero.
func (s *set) shows(b *combat.Body, look string, radius fixed.Length) combat.Event {
	e := befalls(combat.Shown, b)
	e.Cue, e.Area.At, e.Area.Reach = &combat.Cue{Look: look}, s.beside(0, 0), radius*fixed.Px
	e.Area.Width = fixed.Px // as a line, it is never dropped for lying on another
	return e
}

// cover draws a frame, and returns how much it paints.
func (s *set) cover() float32 {
	s.canvas.Reset()
	s.Draw(&s.canvas, phone, 1)
	return s.canvas.Cover(0)
}
