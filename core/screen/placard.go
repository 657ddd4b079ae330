package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

const placardIcon, placardPadding = 76, 12

var placardName, placardText = ui.Strong.Sized(28).In(canvas.Gold).Aligned(canvas.Left), ui.Body.Sized(25)

// placard is a tip as it is drawn. It keeps its lines, so that a frame allocates nothing.
type placard struct {
	tip          *tip // nil while there is none
	names, lines []string
	pictured     bool
}

// set wraps the tip for a width, and returns its height.
func (p *placard) set(in *input.State, width float32) float32 {
	if p.pictured = width >= 500; p.pictured {
		width -= placardIcon + placardPadding
	}
	width -= 2*placardPadding + 4
	p.names, p.lines = placardName.Wrap(p.tip.name, width), placardText.Wrap(p.tip.words(in), width)
	return max(p.wordsHeight(), placardIcon) + 2*placardPadding
}

func (p *placard) wordsHeight() float32 {
	return float32(len(p.names))*placardName.Leading() + float32(len(p.lines))*placardText.Leading()
}

func (p *placard) draw(c *canvas.Canvas, box canvas.Rect) {
	ui.Frame(c, box, canvas.Gold.Shade(1.25))
	if box = box.Inset(placardPadding+2, 0); p.pictured {
		ui.Icon(c, p.tip.icon, box.CutLeft(placardIcon).Centre(), placardIcon, canvas.White)
		box.CutLeft(placardPadding)
	}
	box = box.AtMost(box.W, p.wordsHeight())
	box.CutTop(c.Lines(p.names, box, placardName))
	c.Lines(p.lines, box, placardText)
}

// readingTicks is how long the tip takes a player whose eyes are mostly elsewhere.
func (p *placard) readingTicks() int { return 120 + 2*(len(p.tip.name)+len(p.tip.text)) }
