// Package ui is the widgets and measures that screens are made of. Layout and hit-testing need no GPU.
package ui

import "cindercrown/core/canvas"

// Sizes, in UI units. A unit is half a dp on a phone.
const (
	// Target is the smallest side of anything that is tapped.
	Target = 96
	// SmallText is the smallest text.
	SmallText = 24
	Margin    = 20

	shortest, phoneWidth = 640, 720 // the short side that layouts need, and the one they are drawn for
)

// Text styles.
var (
	Heading = canvas.Style{Size: 72, Bold: true, Color: canvas.Gold, Outline: true, Align: canvas.Centre, Accents: &attributes}
	Strong  = canvas.Style{Size: 30, Bold: true, Color: canvas.Cream, Outline: true, Align: canvas.Centre, Accents: &attributes}
	Body    = canvas.Style{Size: 28, Color: canvas.Cream, Accents: &attributes}
	Small   = canvas.Style{Size: SmallText, Color: canvas.Muted, Accents: &attributes}
)

// Insets are the margins, in dp, that notches, corners and gesture bars take from the screen.
type Insets struct{ Left, Top, Right, Bottom float32 }

// View is the screen as layouts see it.
type View struct {
	Full canvas.Rect
	Safe canvas.Rect // clear of the insets
	Unit float32     // device pixels to a UI unit
}

// NewView measures a screen of a size in dp, with density device pixels to a dp.
func NewView(width, height, density float32, insets Insets) View {
	// The UI grows a little on tablets and desktops, and shrinks only in a window smaller than any phone.
	short, long := min(width, height), max(width, height)
	dp := max(min(max(short/phoneWidth*0.62, 0.5), 1, short/shortest, long/(shortest*1.5)), 0.01)
	v := View{Full: canvas.Rect{W: width / dp, H: height / dp}, Unit: dp * density}
	v.Safe = canvas.Rect{
		X: insets.Left / dp, Y: insets.Top / dp,
		W: (width - insets.Left - insets.Right) / dp, H: (height - insets.Top - insets.Bottom) / dp,
	}
	return v
}

// Wide reports whether the screen is in landscape.
func (v View) Wide() bool { return v.Safe.W > v.Safe.H }

// Page returns the safe area less its margin, no larger than a size.
func (v View) Page(w, h float32) canvas.Rect { return v.Safe.Inset(Margin, Margin).AtMost(w, h) }

// Look sets a canvas to draw in UI units.
func (v View) Look(c *canvas.Canvas) { c.Look(v.Unit, canvas.Point{}) }
