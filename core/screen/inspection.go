package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/ui"
)

// inspection holds up one ware that is not worn, to be bought, stolen or put back.
type inspection struct {
	chooser
	face         ui.CardFace
	heading, box canvas.Rect
}

func newInspection(f *fight, i int) *inspection {
	s := &inspection{chooser: newChooser(f)}
	s.face = faceOf(&s.run.Build, s.offer.Piece(i).Card)
	s.addPurchase(i, func() int { return 0 })
	s.buttons.Add("Back", ui.Secondary, s.pop)
	s.buttons.Guard()
	return s
}

func (s *inspection) name() string { return "ware" }

func (s *inspection) back() { s.page.back() }

func (s *inspection) room(window ui.View) ui.View {
	return window.Scrolling(420 + s.face.Height(window.Page(680, 0).W))
}

func (s *inspection) layout(v ui.View) {
	box, b := v.Page(680, 760), s.buttons.Buttons
	if v.Wide() {
		box = v.Page(860, 600)
		row(box.CutBottom(ui.Target), b[2], b[1], b[0])
	} else {
		row(box.CutBottom(ui.Target), b[2], b[1])
		box.CutBottom(buttonGap)
		b[0].Rect = box.CutBottom(ui.Target + 12)
	}
	box.CutBottom(cardGap)
	s.box = box.CutBottom(min(box.H-110, max(380, s.face.Height(box.W))))
	box.CutBottom(24)
	s.heading = box
}

func (s *inspection) draw(c *canvas.Canvas) {
	s.drawMasonry(c, canvas.IconTones[content.Card(s.offer.Topic).Icon.Element][1])
	c.Text("You have "+inGold(s.run.Gold), s.heading.Centre(), ui.Strong.Sized(36).In(goldText))
	s.drawCard(c, &s.face, s.box)
	s.buttons.Draw(c)
}
