package ui

import (
	"slices"

	"cindercrown/core/canvas"
)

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

// fitFacts parts the facts that fit in a row from the rest, and tells what width is spare.
func fitFacts(facts []Fact, row canvas.Rect) (shown, rest []Fact, spare float32) {
	spare = row.W + factGap
	for _, f := range facts {
		if width := f.width(row) + factGap; width <= spare && len(shown) < 3 {
			shown, spare = append(shown, f), spare-width
		} else {
			rest = append(rest, f)
		}
	}
	return shown, rest, spare
}

func (f Fact) width(row canvas.Rect) float32 {
	if row.H < factHeight {
		return Small.Width(f.Label) + f.changeWidth() + 32
	}
	return max(Small.Width(f.Label), f.changeWidth()) + 20
}

// drawFactRows cuts no more than a height from the bottom of a box, for as many facts as that holds.
func drawFactRows(c *canvas.Canvas, facts []Fact, box *canvas.Rect, height float32) {
	if _, rest, _ := fitFacts(facts, canvas.Rect{W: box.W, H: factHeight}); len(rest) == 0 && height >= factHeight {
		drawFacts(c, facts, box.CutBottom(factHeight))
		return
	}
	var rows [][]Fact
	for ; len(facts) > 0 && height >= factLineHeight; height -= factLineHeight + factGap/2 {
		var shown []Fact
		shown, facts, _ = fitFacts(facts, canvas.Rect{W: box.W})
		rows = append(rows, shown)
	}
	for _, row := range slices.Backward(rows) {
		drawFacts(c, row, box.CutBottom(factLineHeight))
		box.CutBottom(factGap / 2)
	}
}

// drawFacts draws as many facts as fit in a row: as chips, or if the row is low on one line each.
func drawFacts(c *canvas.Canvas, facts []Fact, row canvas.Rect) {
	low := row.H < factHeight
	shown, _, spare := fitFacts(facts, row)
	for _, f := range shown {
		box := row.CutLeft(f.width(row) + spare/float32(len(shown)))
		row.CutLeft(factGap)
		c.Box(box, 12, canvas.Ink.Fade(0.6))
		if low {
			f.DrawLine(c, box.Inset(10, 0))
		} else {
			c.Text(f.Label, canvas.Pt(box.Centre().X, box.Y+21), Small.Aligned(canvas.Centre))
			f.DrawChange(c, canvas.Pt(box.Centre().X, box.Y+53))
		}
	}
}

// LineHeight returns what [Fact.DrawLine] needs: a height, or more where the change must go under the label.
func (f Fact) LineHeight(width, height float32) float32 {
	if Small.Width(f.Label)+f.changeWidth()+8 > width {
		return height + Small.Height(f.Label, width)
	}
	return height
}

// DrawLine draws the label at the left of a line, and the change at its right.
func (f Fact) DrawLine(c *canvas.Canvas, line canvas.Rect) {
	if above := f.LineHeight(line.W, 0); above > 0 {
		c.Lines(Small.Wrap(f.Label, line.W), line.CutTop(above).Moved(0, 4), Small)
	} else {
		c.Text(f.Label, canvas.Pt(line.X, line.Centre().Y), Small)
	}
	f.drawChange(c, canvas.Pt(line.Right()-f.changeWidth(), line.Centre().Y))
}

// DrawChange draws the change alone, around a point.
func (f Fact) DrawChange(c *canvas.Canvas, centre canvas.Point) {
	f.drawChange(c, centre.Add(canvas.Pt(-f.changeWidth()/2, 0)))
}

// Color tells a gain from a loss.
func (f Fact) Color() canvas.Color {
	switch {
	case f.Same:
		return canvas.White
	case f.Worse:
		return canvas.Worse
	}
	return canvas.Better
}

// trendWidth is the room of the chevron after a figure that is worse.
const trendWidth = 22

// DrawTrend draws a chevron, up for a gain and down for a loss, so that not only the colour tells.
func (f Fact) DrawTrend(c *canvas.Canvas, at canvas.Point) {
	if f.Same {
		return
	}
	rise := float32(5)
	if f.Worse {
		rise = -rise
	}
	for _, side := range [...]float32{-7, 7} {
		c.Line(at.Up(rise), at.Add(canvas.Pt(side, rise)), 5, f.Color())
	}
}

func (f Fact) loses() bool { return f.Worse && !f.Same }

func (f Fact) changeWidth() float32 {
	width := factThen.Width(f.Then)
	if f.Now != "" {
		width += factNow.Width(f.Now) + arrowWidth
	}
	if f.loses() {
		width += trendWidth
	}
	return width
}

func (f Fact) drawChange(c *canvas.Canvas, at canvas.Point) {
	if f.Now != "" {
		at.X += c.Text(f.Now, at, factNow)
		at.X += drawArrow(c, at, canvas.Muted)
	}
	if at.X += c.Text(f.Then, at, factThen.In(f.Color())); f.loses() {
		f.DrawTrend(c, at.Add(canvas.Pt(trendWidth/2+2, 0)))
	}
}

// drawArrow draws an arrow that starts at a point, and returns its width.
func drawArrow(c *canvas.Canvas, at canvas.Point, color canvas.Color) float32 {
	c.Stamp(arrow, at.Add(canvas.Pt(arrowWidth/2, 0)), 0.55, color)
	return arrowWidth
}
