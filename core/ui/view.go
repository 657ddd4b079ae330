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
	longest              = 1136     // the long side that they need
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
	// Zoom is how much larger a unit is for the sake of large text. Layouts have that much less room.
	Zoom float32

	dp      float32 // to a unit, before the zoom
	wide    bool
	stretch float32 // of a page's height, to make up for a lack of width
}

// NewView measures a screen of a size in dp, with density device pixels to a dp.
func NewView(width, height, density float32, insets Insets) View {
	// The UI grows a little on tablets and desktops, and shrinks only in a window smaller than any phone.
	short, long := min(width, height), max(width, height)
	dp := max(min(max(short/phoneWidth*0.62, 0.5), 1, short/shortest, long/(shortest*1.5)), 0.01)
	v := View{Full: canvas.Rect{W: width / dp, H: height / dp}, Unit: dp * density, Zoom: 1, dp: dp, stretch: 1}
	v.Safe = canvas.Rect{
		X: insets.Left / dp, Y: insets.Top / dp,
		W: (width - insets.Left - insets.Right) / dp, H: (height - insets.Top - insets.Bottom) / dp,
	}
	v.wide = v.Safe.W > v.Safe.H
	return v
}

// Enlarged returns the view with everything zoomed, and with a margin in dp inside its insets, as far as
// the screen has the room to spare.
func (v View) Enlarged(zoom, margin float32) View {
	spare := func(side, least float32) float32 { return max(min(margin/v.dp, (side-least)/2), 0) }
	v.Safe = v.Safe.Inset(spare(v.Safe.W, shortest), spare(v.Safe.H, shortest-2*Margin))
	return v.zoomed(zoom)
}

// Plain returns the view without its zoom.
func (v View) Plain() View { return v.zoomed(1) }

func (v View) zoomed(zoom float32) View {
	k := v.Zoom / zoom
	v.Full, v.Safe, v.Unit, v.Zoom = v.Full.Scaled(k), v.Safe.Scaled(k), v.Unit/k, zoom
	return v
}

// AtLeast returns the view, made longer at its foot if its safe area is lower than a height.
func (v View) AtLeast(height float32) View {
	if more := height - v.Safe.H; more > 0.5 {
		v.Full.H, v.Safe.H = v.Full.H+more, height
	}
	return v
}

// Column returns the view as one for a portrait layout, whatever its shape.
func (v View) Column() View {
	v.wide = false
	return v
}

// Unrolled returns the view with the area that layouts need. What it lacks in width it gains in length.
func (v View) Unrolled() View {
	if v.wide && v.Safe.W > longest-1 {
		return v.AtLeast(shortest)
	}
	v.stretch = max(shortest/max(v.Safe.W, shortest/2), 1)
	return v.Column().AtLeast(longest * v.stretch)
}

// Wide reports whether layouts are to be in landscape.
func (v View) Wide() bool { return v.wide }

// Narrow reports whether there is less width than any phone has at the usual size of text.
func (v View) Narrow() bool { return v.Safe.W < shortest-1 }

// Scrolling returns the view as a column of at least a height if its text is enlarged, for a screen that
// knows its length. Otherwise, or where it can stay in landscape, it is [View.Unrolled].
func (v View) Scrolling(height float32) View {
	if unrolled := v.Unrolled(); v.Zoom == 1 || unrolled.wide {
		return unrolled
	}
	v.stretch = anyLength
	return v.Column().AtLeast(height)
}

// anyLength is a stretch under which no page is too long.
const anyLength = 8

// Target returns the smallest side of anything that is tapped, which a zoom need not enlarge.
func (v View) Target() float32 { return Target / v.Zoom }

// Page returns the safe area less its margin, no larger than a size.
func (v View) Page(w, h float32) canvas.Rect {
	return v.Safe.Inset(Margin/v.Zoom, Margin).AtMost(w, h*v.stretch)
}

// Look sets a canvas to draw in UI units.
func (v View) Look(c *canvas.Canvas) { c.Look(v.Unit, canvas.Point{}) }
