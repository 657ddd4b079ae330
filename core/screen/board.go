package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// boardPage is a square to tap on, beside or above a panel that tells of what was tapped.
type boardPage struct {
	page
	heading, board canvas.Rect // there is no heading where the screen is too low for one
	about          articleList
}

// split places the heading and the board, and returns the panel.
func (b *boardPage) split(v ui.View) (panel canvas.Rect) {
	const panelWidth, panelHeight, headingHeight = 496, 480, 84
	b.heading = canvas.Rect{}
	if v.Wide() {
		panel = v.Page(1500, 900)
		side := min(panel.H, panel.W-panelWidth-buttonGap)
		b.board = panel.CutLeft(side).AtMost(side, side)
		if panel.CutLeft(buttonGap); panel.H >= 660 {
			b.heading = panel.CutTop(headingHeight)
		}
		return panel
	}
	panel = v.Page(760, 1560)
	if panel.H-panel.W-panelHeight >= headingHeight+16 {
		b.heading = panel.CutTop(headingHeight)
	}
	side := min(panel.W, panel.H-panelHeight-16)
	if v.Zoom > 1 {
		side = min(side, 600)
	}
	b.board = panel.CutTop(side).AtMost(side, side)
	panel.CutTop(16)
	return panel
}

func (b *boardPage) update(in *input.State) {
	b.about.Update(in)
	b.page.update(in)
}

// drawSetting draws all but the board and the buttons, over a dark that is lit from below.
func (b *boardPage) drawSetting(c *canvas.Canvas, title string, light canvas.Color) {
	b.dim(c, 1)
	c.Gradient(b.view.Full, canvas.Color{}, light.Fade(0.2))
	if b.heading.H > 0 {
		c.Text(title, b.heading.Centre().Up(4), ui.Heading.Sized(60).Fit(title, b.heading.W))
	}
	b.about.draw(c)
}
