package ui

import (
	"cmp"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

// Tile is a card in brief, as one row of a list: a ware, or an answer to an event.
type Tile struct {
	Icon       card.Icon // may be none
	Name, Text string
	Brief      string // stands in for a text that does not fit, which is otherwise cut short
	Warning    string // why it cannot be had; it greys the tile
	Color      canvas.Color
	Tag        string
	TagColor   canvas.Color
	Rarity     *stat.Rarity // if it has one that its words do not tell
}

const nameHeight = 36

// Height returns what the tile needs at a width to show all its words.
func (t *Tile) Height(width float32) float32 {
	words := width - 42 - min(width*0.21, 120)
	return max(nameHeight+Small.Height(t.Text, words)+Small.Height(t.Warning, words)+44, 140)
}

// Draw draws the tile to fill a box.
func (t *Tile) Draw(c *canvas.Canvas, box canvas.Rect) {
	color, tint, name := t.Color, canvas.White, Strong.In(canvas.White).Aligned(canvas.Left)
	if t.Warning != "" {
		color, tint, name.Color = disabled, tint.Shade(0.55), canvas.Muted
	}
	Frame(c, box, color)
	inner := box.Inset(20, 8)
	if t.Icon != (card.Icon{}) {
		side := min(box.H-20, box.W*0.21, 120)
		at := inner.CutLeft(side).Centre().Add(canvas.Pt(-8, 0))
		if Icon(c, t.Icon, at, side, tint); t.Rarity != nil {
			IconPips(c, *t.Rarity, at, side)
		}
		inner.CutLeft(2)
	}
	if t.Tag != "" {
		inner.CutTop(8)
		Tag(c, t.Tag, canvas.Pt(box.Right()-14-tagWidth(t.Tag)/2, box.Y+4), t.TagColor)
	}

	warning := Small.In(canvas.Worse)
	reasons := warning.Wrap(t.Warning, inner.W)
	reserved := nameHeight + float32(len(reasons))*warning.Leading()
	lines, body := t.words(inner.W, inner.H-reserved)
	inner = inner.AtMost(inner.W, reserved+float32(len(lines))*body.Leading())
	c.Text(t.Name, canvas.Pt(inner.X, inner.CutTop(nameHeight).Centre().Y), name.Fit(t.Name, inner.W+14))
	inner.CutTop(Prose(c, lines, inner, body))
	c.Lines(reasons, inner, warning)
}

// words sets the text as large as fits a size, and failing that says less.
func (t *Tile) words(width, height float32) ([]string, canvas.Style) {
	small := Body.Sized(SmallText)
	for _, style := range []canvas.Style{Body, small} {
		if lines := style.Wrap(t.Text, width); float32(len(lines))*style.Leading() <= height && (len(lines) <= 2 || style == small) {
			return lines, style
		}
	}
	lines := small.Wrap(cmp.Or(t.Brief, t.Text), width-small.Width("…"))
	if room := max(int(height/small.Leading()), 0); len(lines) > room {
		if lines = lines[:room]; room > 0 {
			lines[room-1] = strings.TrimRight(lines[room-1], ".,:") + "…"
		}
	}
	return lines, small
}
