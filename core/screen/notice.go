package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// notice is a tip along the top of a menu, beside a button that skips them all.
type notice struct {
	placard
	box     canvas.Rect
	buttons ui.Menu
	// covers tells that it lies over the heading for a while, since making room would have the page scroll.
	covers bool
	age    int
}

// pinNotice gives a screen that is about to open the tip that it is due, if any.
func (s *Stage) pinNotice(screen screen) {
	n := &screen.paper().notice
	if n.tip = s.nextTip(func(t *tip) bool { return t.on != nil && t.on(screen) }); n.tip == nil {
		return
	}
	s.teach(n.tip)
	n.buttons.Tapped = s.tapped
	n.buttons.Add("Hide", ui.Secondary, func() {
		s.setTaught(AllTips)
		n.tip = nil
		s.fit(screen)
		screen.menu().Guard() // its buttons have moved
	}).Note = "all tips"
}

// roomFor lays a screen's notice out, and returns the room that the screen has beside it.
func (s *Stage) roomFor(screen screen) ui.View {
	n, whole := &screen.paper().notice, screen.room(s.window)
	if n.tip == nil {
		return whole
	}
	n.layout(&s.input, s.window.Safe.Inset(ui.Margin, 12))
	rest := s.window
	rest.Safe.CutTop(n.box.H + 12)
	room := screen.room(rest)
	if n.covers = room.Full.H > whole.Full.H && whole.Full.H == s.window.Full.H; !n.covers {
		return room
	}
	if s.window.Wide() { // there is room to spare the pause button and the portrait
		n.layout(&s.input, s.window.Safe.Inset(ui.Margin+ui.Target+12, 12))
	}
	return whole
}

func (n *notice) layout(in *input.State, box canvas.Rect) {
	const skipWidth = 104
	box = box.AtMost(1100, box.H)
	n.box = box.CutTop(n.set(in, box.W-skipWidth-12))
	n.buttons.Buttons[0].Rect = n.box.CutRight(skipWidth).AtMost(skipWidth, ui.Target)
	n.box.CutRight(12)
}

// update takes the touches that land on the notice from the menu under it.
func (n *notice) update(in *input.State, under *ui.Menu) {
	if n.tip == nil {
		return
	}
	if n.age++; n.covers && n.age > n.readingTicks() {
		n.tip = nil
	}
	if under.Guarded() {
		return
	}
	n.buttons.Touch(in)
	for i := range in.Pointers {
		switch p := &in.Pointers[i]; {
		case !p.Began:
		case n.buttons.At(p.At) != nil:
			p.Began = false
		case n.covers && n.box.Holds(p.At):
			p.Began, n.tip = false, nil
		}
	}
}

func (n *notice) covering() bool { return n.tip != nil && n.covers }

func (n *notice) draw(c *canvas.Canvas) {
	if n.tip != nil {
		n.placard.draw(c, n.box)
		n.buttons.Draw(c)
	}
}
