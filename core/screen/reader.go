package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// reader is a page that scrolls between a heading and a row of buttons.
type reader struct {
	page
	scroll  ui.Scroll
	heading canvas.Rect
}

func (r *reader) room(window ui.View) ui.View { return window }

func (r *reader) layout(v ui.View) {
	box := v.Page(760, v.Safe.H)
	if v.Wide() {
		box = v.Page(1500, 1100)
		side := box.CutRight(min(300, box.W*0.3))
		box.CutRight(40)
		n := float32(len(r.buttons.Buttons))
		buttonGrid(side.CutBottom(min(n*(ui.Target+buttonGap)-flowGap, side.H-56)), 1, flowGap, r.buttons.Buttons)
		r.heading = side
	} else {
		r.heading = box.CutTop(min(box.H*0.09, 130))
		footer(&box, (ui.Target+12)/v.Zoom+8*(v.Zoom-1), r.buttons.Buttons...)
		box.CutBottom(buttonGap)
	}
	r.scroll.Rect = box
}

func (r *reader) update(in *input.State) {
	r.scroll.Update(in)
	r.page.update(in)
}

func (r *reader) drawPage(c *canvas.Canvas, title string, color canvas.Color, content func(*canvas.Canvas, *canvas.Rect)) {
	r.dim(c, 0.94)
	c.Text(title, r.heading.Centre(), ui.Heading.Sized(min(ui.Heading.Size, r.heading.H*0.85)).In(color).Fit(title, r.heading.W))
	r.scroll.Draw(c, func(box *canvas.Rect) { content(c, box) })
	r.buttons.Draw(c)
}
