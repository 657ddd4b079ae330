package ui

import "cindercrown/core/canvas"

// Fact is a figure on a card: what it is now, if anything, and what it would become.
type Fact struct {
	Label, Now, Then string
	Worse, Same      bool // otherwise it is a gain
}

const arrowWidth, factHeight, factLineHeight, factGap = 34, 76, 36, 8

var (
	factNow  = Small.In(canvas.Cream)
	factThen = canvas.Style{Size: 28, Bold: true, Color: canvas.Better}
)

// drawFacts draws as many facts as fit in a row: as chips, or if the row is low on one line each.
func drawFacts(c *canvas.Canvas, facts []Fact, row canvas.Rect) {
	low := row.H < factHeight
	width := func(f Fact) float32 {
		if low {
			return Small.Width(f.Label) + f.changeWidth() + 32
		}
		return max(Small.Width(f.Label), f.changeWidth()) + 20
	}
	var shown []Fact
	spare := row.W + factGap
	for _, f := range facts {
		if width(f)+factGap <= spare && len(shown) < 3 {
			shown, spare = append(shown, f), spare-width(f)-factGap
		}
	}
	for _, f := range shown {
		box := row.CutLeft(width(f) + spare/float32(len(shown)))
		row.CutLeft(factGap)
		c.Box(box, 12, canvas.Ink.Fade(0.6))
		if low {
			c.Text(f.Label, canvas.Pt(box.X+10, box.Centre().Y), Small)
			f.drawChange(c, canvas.Pt(box.Right()-10-f.changeWidth(), box.Centre().Y))
		} else {
			c.Text(f.Label, canvas.Pt(box.Centre().X, box.Y+21), Small.Aligned(canvas.Centre))
			f.drawChange(c, canvas.Pt(box.Centre().X-f.changeWidth()/2, box.Y+53))
		}
	}
}

func (f Fact) changeWidth() float32 {
	if f.Now == "" {
		return factThen.Width(f.Then)
	}
	return factNow.Width(f.Now) + arrowWidth + factThen.Width(f.Then)
}

func (f Fact) drawChange(c *canvas.Canvas, at canvas.Point) {
	if f.Now != "" {
		at.X += c.Text(f.Now, at, factNow)
		at.X += drawArrow(c, at, canvas.Muted)
	}
	switch {
	case f.Same:
		c.Text(f.Then, at, factThen.In(canvas.White))
	case f.Worse:
		c.Text(f.Then, at, factThen.In(canvas.Worse))
	default:
		c.Text(f.Then, at, factThen)
	}
}

// drawArrow draws an arrow that starts at a point, and returns its width.
func drawArrow(c *canvas.Canvas, at canvas.Point, color canvas.Color) float32 {
	c.Stamp(arrow, at.Add(canvas.Pt(arrowWidth/2, 0)), 0.55, color)
	return arrowWidth
}
