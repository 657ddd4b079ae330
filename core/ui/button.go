package ui

import (
	"cmp"

	"cindercrown/core/canvas"
)

// Button colours.
var (
	Primary   = canvas.Hex(0xffb41e)
	Secondary = canvas.Hex(0x8c74a0)
	Cool      = canvas.Hex(0x3a98e8)
	Warning   = canvas.Hex(0xe04a30)
	disabled  = canvas.Hex(0x4a4054)
)

var buttonFrame = canvas.Named("ui_button")

// Button is anything that is tapped. One without a colour is drawn by its screen.
type Button struct {
	Label, Note string
	Caption     string // is written in place of the label
	Rect        canvas.Rect
	Color       canvas.Color
	Disabled    bool
	Chosen      bool // of some tabs; it is underlined, so that not only its colour tells
	Do          func()
	Badge       *canvas.Sprite // perches on its corner

	Pressed bool
}

// Face returns the button's box as it looks now: a pressed button sinks.
func (b *Button) Face() canvas.Rect {
	if b.Pressed {
		return b.Rect.Moved(0, 6)
	}
	return b.Rect
}

// labelPadding is the width of a button that its words leave free.
const labelPadding = 20

// LeastWidth returns the narrowest that the button can be with its words at a size that can be read.
func (b *Button) LeastWidth() float32 {
	small := Strong.Sized(SmallText)
	return max(small.Width(cmp.Or(b.Caption, b.Label)), small.Width(b.Note)) + labelPadding
}

// DrawFrame draws the button without its words.
func (b *Button) DrawFrame(c *canvas.Canvas) {
	tint := b.Color
	if b.Disabled {
		tint = disabled
	}
	c.NineSlice(buttonFrame, 32, b.Face().Inset(-4, -4), tint)
}

// Draw draws the button.
func (b *Button) Draw(c *canvas.Canvas) {
	b.DrawFrame(c)
	style, at, width := Strong.In(canvas.White).Sized(min(34+max(b.Rect.H-Target, 0)*0.7, 56)), b.Face().Centre().Up(6), b.Rect.W-labelPadding
	if b.Disabled {
		style.Color = canvas.Muted
	}
	if b.Badge != nil {
		Picture(c, b.Badge, canvas.Centred(canvas.Pt(b.Face().X+12, b.Face().Y-2), 56, 56), style.Color)
	}
	if b.Note != "" {
		style.Size = min(style.Size, 32)
		c.Text(b.Note, at.Up(-17), Strong.Sized(SmallText).In(style.Color.Mix(canvas.Cream, 0.5)))
		at = at.Up(15)
	}
	if b.Chosen {
		c.Box(canvas.Centred(at.Up(-25), min(width-8, 64), 6), 3, canvas.White)
	}
	words := cmp.Or(b.Caption, b.Label)
	c.Text(words, at, style.Fit(words, width))
}
