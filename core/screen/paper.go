package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/save"
	"cindercrown/core/ui"
)

// dragSlop is how far a finger moves before it scrolls a page, and no longer presses a button.
const dragSlop = 16

// paper is the room that a screen is laid out on. Where that is longer than the window, as with large
// text, the stage scrolls it, and the screen need not know.
type paper struct {
	notice   notice
	room     ui.View
	window   ui.Scroll
	pager    input.Grip // the finger on the sign that more lies below
	followed *ui.Button // the focus as it was last brought into view
	// atFoot opens it scrolled down, for a screen whose buttons matter more than its top.
	atFoot bool
}

// fit lays a screen out afresh.
func (s *Stage) fit(screen screen) {
	p := screen.paper()
	p.room = s.roomFor(screen)
	p.window.Rect, p.window.Content = s.window.Full, p.room.Full.H
	if p.window.Move(0); p.atFoot {
		p.window.Move(p.room.Full.H)
	}
	s.view = p.room
	screen.layout(p.room)
}

// shape is the settings that layouts depend on.
type shape struct {
	text, margin, buttons int
	leftHand, fixedStick  bool
}

func shapeOf(s *save.Settings) shape {
	return shape{s.TextGrowth, s.Margin, s.ButtonGrowth, s.LeftHand, s.FixedStick}
}

// measure works out the window from the display and the settings, and fits every screen to it.
func (s *Stage) measure() {
	set := &s.game.Settings
	s.applied, s.window = shapeOf(set), s.display.Enlarged(1+float32(set.TextGrowth)/100, float32(set.Margin))
	for _, screen := range s.stack {
		s.fit(screen)
	}
}

// work gives the top screen a tick of input, as it falls on its paper.
func (s *Stage) work() {
	top := s.top()
	p, menu := top.paper(), top.menu()
	s.view, s.answered = p.room, false
	s.seen.See(&s.input, 1/s.window.Zoom, canvas.Pt(0, p.window.Offset()))
	gliding := p.window.Gliding()
	s.hearMoreSign(p)
	p.notice.update(&s.seen, menu)
	if topic, asked := s.lookup.update(&s.seen, menu); asked {
		s.play("tap")
		s.push(newKeywords(s, topic))
	} else {
		top.update(&s.seen)
	}
	if s.top() != top {
		return
	}
	if s.answered && s.roomFor(top) != p.room {
		s.fit(top)
	}
	if p.room.Full.H == s.window.Full.H {
		return
	}
	taken := s.seen.Scrolled
	s.seen.See(&s.input, 1/s.window.Zoom, canvas.Point{})
	s.seen.Scrolled = taken
	for i := range s.seen.Pointers {
		finger := &s.seen.Pointers[i]
		if way := finger.At.Y - finger.Start.Y; max(way, -way) > dragSlop || finger.Began && gliding {
			menu.Release()
			s.lookup.grip.Drop()
		} else {
			finger.Was = finger.At
		}
	}
	p.window.Update(&s.seen)
	s.followFocus(top)
}

// hearMoreSign takes a finger that lands on the sign that more lies below, so that it chooses nothing under it.
func (s *Stage) hearMoreSign(p *paper) {
	sign := p.window.MoreSign(s.window.Safe).Moved(0, p.window.Offset())
	if finger := p.pager.Pointer(&s.seen); finger != nil && finger.Ended && finger.At.Sub(finger.Start).Len() <= dragSlop {
		p.window.PageOn()
	}
	for i := range s.seen.Pointers {
		if finger := &s.seen.Pointers[i]; finger.Began && sign.Holds(finger.At) {
			finger.Began = false
			p.pager.Take(finger)
		}
	}
}

func (s *Stage) followFocus(screen screen) {
	p := screen.paper()
	if b := screen.menu().Focused(); b != p.followed && b != nil {
		p.followed = b
		p.window.Reveal(b.Rect, s.window.Safe.Inset(0, ui.Margin))
	}
}

// show draws a screen where its paper now lies.
func (s *Stage) show(c *canvas.Canvas, screen screen) {
	s.view = screen.paper().room
	c.Look(s.window.Unit, canvas.Pt(0, -screen.paper().window.Offset()*s.window.Unit))
	if screen.draw(c); screen == s.top() {
		screen.paper().notice.draw(c)
	}
	s.window.Look(c)
}

// Paper returns the room that the top screen is laid out on, and how far it is scrolled.
func (s *Stage) Paper() (room ui.View, scrolled float32) {
	return s.top().paper().room, s.top().paper().window.Offset()
}

// OnDisplay returns where a box of the top screen now is, in the units of touches.
func (s *Stage) OnDisplay(box canvas.Rect) canvas.Rect {
	return box.Moved(0, -s.top().paper().window.Offset()).Scaled(s.window.Zoom)
}
