package canvas

import "strings"

// Span is a part of a text, from one byte up to another.
type Span struct{ From, To int }

// Passage is some lines with keywords in them, and the part of the canvas that shows them.
type Passage struct {
	Text string
	Box  Rect
}

// Passages returns those of this frame.
func (c *Canvas) Passages() []Passage { return c.passages }

var keywordColor = Hex(0xffd98a)

// Passage is [Canvas.Lines], with the keywords that find sees in the whole text lit and underlined.
func (c *Canvas) Passage(lines []string, box Rect, s Style, find func(text string) []Span) float32 {
	box.H = c.Lines(lines, box, s)
	text := strings.Join(lines, " ")
	keywords := find(text)
	if len(keywords) == 0 {
		return box.H
	}
	start := 0
	for i, line := range lines {
		left := Pt(box.X+(box.W-s.Width(line))*float32(s.Align), box.Y+(float32(i)+0.5)*s.Leading())
		for _, k := range keywords {
			if from, to := max(k.From-start, 0), min(k.To-start, len(line)); from < to {
				c.keyword(line[from:to], left.Add(Pt(s.Width(line[:to])-s.Width(line[from:to]), 0)), s)
			}
		}
		start += len(line) + 1
	}
	if seen := c.unclipped(box); seen.H > 0 {
		c.passages = append(c.passages, Passage{text, seen})
	}
	return box.H
}

// keyword writes over a word that is already there, and dots a line under it.
func (c *Canvas) keyword(word string, at Point, s Style) {
	const dot, step = 0.11, 0.25 // in ems
	color, width := keywordColor.Fade(s.Color.A), s.Width(word)
	baseline := at.Up(-s.font().CapHeight * s.Size / 2)
	c.glyphs(word, baseline, s.font(), s.Size, 0, color, s.Accents)
	for x := s.Size * dot; x < width; x += s.Size * step {
		c.Disc(baseline.Add(Pt(x, s.Size*0.19)), s.Size*dot/2, color)
	}
}

// unclipped returns as much of a box's height as the clip lets through.
func (c *Canvas) unclipped(box Rect) Rect {
	if c.clip.W > 0 {
		top, bottom := max(box.Y, (c.clip.Y-c.offset.Y)/c.scale), min(box.Bottom(), (c.clip.Bottom()-c.offset.Y)/c.scale)
		box.Y, box.H = top, bottom-top
	}
	return box
}
