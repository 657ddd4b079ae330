package canvas

import (
	"strings"
	"unicode/utf8"

	"cindercrown/core/atlas"
)

// Align is which part of a line its place stands for.
type Align float32

const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text is set.
type Style struct {
	Size    float32 // of the em
	Bold    bool
	Color   Color
	Outline bool // in ink, for text over pictures
	Align   Align
	Accents *Accents
}

// In returns the style in another colour.
func (s Style) In(c Color) Style {
	s.Color = c
	return s
}

// Sized returns the style at another size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style {
	s.Align = a
	return s
}

func (s Style) font() *atlas.Font {
	if s.Bold {
		return art().Black
	}
	return art().Medium
}

// Leading is the distance between two lines.
func (s Style) Leading() float32 { return s.Size * 1.2 }

// Width returns the length of a line.
func (s Style) Width(text string) float32 {
	font, last := s.font(), ' '
	var em float32
	for _, r := range text {
		em += font.Kern(last, r) + font.Glyph(r).Advance
		last = r
	}
	return em * s.Size
}

// Fit returns the style, made smaller if that is what it takes for a line to fit a width.
func (s Style) Fit(text string, width float32) Style {
	if w := s.Width(text); w > width {
		s.Size *= width / w
	}
	return s
}

// Wrap breaks text at spaces into lines no longer than a width. A word too long for any line, such as an
// address, is broken where it must be.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	font, last := s.font(), ' '
	var used float32 // of the last line
	for word := range strings.FieldsSeq(text) {
		length := s.Width(word)
		if gap := (font.Kern(last, ' ') + font.Glyph(' ').Advance) * s.Size; lines != nil && used+gap+length <= width {
			lines[len(lines)-1] += " " + word
			used += gap + length
		} else {
			for length > width && len(word) > longestWord {
				cut := s.fitting(word, width)
				lines, word = append(lines, word[:cut]), word[cut:]
				length = s.Width(word)
			}
			lines, used = append(lines, word), length
		}
		last, _ = utf8.DecodeLastRuneInString(word)
	}
	return lines
}

// longestWord is the bytes of the longest word that is never broken.
const longestWord = 18

// fitting returns how many bytes of a text fit a width, and at least one letter's.
func (s Style) fitting(text string, width float32) int {
	_, cut := utf8.DecodeRuneInString(text)
	for i := range text {
		if i > cut && s.Width(text[:i]) <= width {
			cut = i
		}
	}
	return cut
}

// Height returns the room that a text takes once it is wrapped.
func (s Style) Height(text string, width float32) float32 {
	return float32(len(s.Wrap(text, width))) * s.Leading()
}

// outlineEm is the thickness of an outline.
const outlineEm = 0.115

// Text draws one line, with the middle of its capitals at the height of at, and returns its width.
func (c *Canvas) Text(text string, at Point, s Style) float32 {
	if s.Size*c.scale < c.LeastText {
		s.Size = c.LeastText / c.scale
	}
	font, width := s.font(), s.Width(text)
	pen := Pt(at.X-width*float32(s.Align), at.Y+font.CapHeight*s.Size/2)
	if c.OnText != nil {
		c.report(strings.Clone(text), s.Size, Rect{pen.X, at.Y - s.Size*0.4, width, s.Size * 0.8})
	}
	if s.Outline {
		c.glyphs(text, pen, font, s.Size, outlineEm, Ink.Fade(s.Color.A), nil)
	}
	c.glyphs(text, pen, font, s.Size, 0, s.Color, s.Accents)
	return width
}

// report tells OnText of a line, unless the clip hides some of its height.
func (c *Canvas) report(text string, size float32, box Rect) {
	top, bottom := c.device(Pt(box.X, box.Y)).Y, c.device(Pt(box.X, box.Bottom())).Y
	if c.clip.W == 0 || top >= c.clip.Y && bottom <= c.clip.Bottom() {
		c.OnText(text, size, box)
	}
}

// InPixels returns where a box would be drawn now, and the clip, in device pixels.
func (c *Canvas) InPixels(box Rect) (placed, clip Rect) {
	return box.Scaled(c.scale).Moved(c.offset.X, c.offset.Y), c.clip
}

// Lines draws lines from the top of a box, aligned within it, and returns their height.
func (c *Canvas) Lines(lines []string, box Rect, s Style) float32 {
	for i, line := range lines {
		c.Text(line, Pt(box.X+box.W*float32(s.Align), box.Y+(float32(i)+0.5)*s.Leading()), s)
	}
	return float32(len(lines)) * s.Leading()
}

// glyphs draws a line's distance fields, fattened by grow ems.
func (c *Canvas) glyphs(text string, pen Point, font *atlas.Font, size, grow float32, plain Color, accents *Accents) {
	em, last := size*c.scale, ' '
	edge, steepness := 0.5-grow/(2*font.Spread), 2*font.Spread*em
	pen = c.device(pen)
	fill, accentEnd := plain, 0
	for i, r := range text {
		if a := accents.at(text, i); a != nil {
			fill, accentEnd = a.Color.Fade(plain.A), i+len(a.Word)
		} else if i == accentEnd {
			fill = plain
		}
		g := font.Glyph(r)
		pen.X += font.Kern(last, r) * em
		if g.Size.X > 0 {
			c.quad(pen.Add(Pt(g.MinX*em, g.MinY*em)), Pt((g.MaxX-g.MinX)*em, 0), Pt(0, (g.MaxY-g.MinY)*em),
				texels(g.Sprite), fill, [4]float32{modeText, edge, float32(pictureOf(g.Sprite, false)), steepness})
		}
		pen.X, last = pen.X+g.Advance*em, r
	}
}

// CanSet reports whether the style's font has every character of a text.
func (s Style) CanSet(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !s.font().Has(r) })
}
