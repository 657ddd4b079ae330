package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/content/glossary"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

const (
	// holdTicks is how long a finger rests on a card before the card is explained and not taken.
	holdTicks = 30
	// lookUpKey is Q, or a gamepad's X. No menu has another use for it.
	lookUpKey = input.Cast1
)

var queryBadge = canvas.Named("ui_query")

// topic is something on the top screen that can be explained: a card, or else a text.
type topic struct {
	box    canvas.Rect
	corner canvas.Rect // where a tap explains it, even over a button
	card   *card.Card
	text   string
}

// lookup opens the glossary on whatever the top screen last drew. A text is explained on a tap. A
// button, where a tap would choose, is explained by its corner or by a long press.
type lookup struct {
	topics []topic

	grip  input.Grip
	held  topic
	taps  bool // the finger has landed where a tap chooses nothing
	ticks int
}

// drawQuery puts a question mark at a point, which explains the card in a box.
func (s *Stage) drawQuery(c *canvas.Canvas, about *card.Card, box canvas.Rect, at canvas.Point) {
	if len(glossary.Of(about)) == 0 {
		return
	}
	corner := canvas.Centred(s.view.Safe.Inset(ui.Target/2, ui.Target/2).Clamp(at), ui.Target, ui.Target)
	c.Stamp(queryBadge, at, 0.5, canvas.White)
	s.lookup.topics = append(s.lookup.topics, topic{box: box, corner: corner, card: about})
}

// drawCard draws a card, with a question mark on its corner.
func (s *Stage) drawCard(c *canvas.Canvas, face *ui.CardFace, box canvas.Rect) {
	face.Draw(c, box, s.seconds())
	s.drawQuery(c, face.Card, box, canvas.Pt(box.Right()-22, box.Y+12))
}

// gather adds the texts that were drawn to the cards.
func (l *lookup) gather(passages []canvas.Passage) {
	for _, p := range passages {
		l.topics = append(l.topics, topic{box: p.Box, text: p.Text})
	}
}

func (l *lookup) forget() {
	l.topics = l.topics[:0]
	l.grip.Drop()
}

// update returns the topic that the player has asked about in this tick, if any.
func (l *lookup) update(in *input.State, menu *ui.Menu) (asked topic, ok bool) {
	if len(l.topics) == 0 || menu.Guarded() {
		return asked, false
	}
	if in.Pressed&lookUpKey != 0 {
		return l.inFocus(menu), true
	}
	if p := l.grip.Pointer(in); p != nil {
		strayed := p.At.Sub(p.Start).Len() > dragSlop && !l.held.corner.Holds(p.At)
		l.ticks++
		if ok = !strayed && (l.ticks >= holdTicks || p.Ended && l.taps); ok || strayed {
			l.grip.Drop()
		}
		return l.held, ok
	}
	for i := range in.Pointers {
		if p := &in.Pointers[i]; p.Began {
			l.land(p, menu.At(p.At))
		}
	}
	return asked, false
}

// land follows a finger that has come down on a topic.
func (l *lookup) land(p *input.Pointer, under *ui.Button) {
	find := func(match func(topic) bool) int { return slices.IndexFunc(l.topics, match) }
	i := find(func(t topic) bool {
		return t.corner.Holds(p.At) && (under == nil || t.isOn(under) || under.Color == canvas.Color{})
	})
	switch {
	case i >= 0:
		p.Began, under = false, nil // the menu is not to have it
	case under != nil:
		i = find(func(t topic) bool { return t.isOn(under) })
	default:
		if i = find(func(t topic) bool { return t.box.Holds(p.At) }); i < 0 {
			i = find(func(t topic) bool { return t.box.Inset(-ui.Margin, min(t.box.H-ui.Target, 0)/2).Holds(p.At) })
		}
	}
	if i >= 0 {
		l.grip.Take(p)
		l.held, l.taps, l.ticks = l.topics[i], under == nil, 0
	}
}

func (t topic) isOn(b *ui.Button) bool { return b.Rect.Holds(t.box.Centre()) }

// inFocus returns the topic that the keys are on, or else the only card, or else all that is in sight.
func (l *lookup) inFocus(menu *ui.Menu) (all topic) {
	if i := slices.IndexFunc(l.topics, func(t topic) bool { return t.isOn(menu.Focused()) }); i >= 0 {
		return l.topics[i]
	}
	if l.topics[0].card != nil {
		return l.topics[0]
	}
	for _, t := range l.topics {
		all.text += t.text + " "
	}
	return all
}
