package main

import (
	"image"
	"image/draw"
	"math"

	"github.com/srwiley/oksvg"
)

// How many times wider than tall, or taller than wide, an item must be to lie diagonally.
const wideItem, tallItem = 1.3, 1.6

// rasteriseItem draws something that the hero holds so that it fills a square, about its middle.
func rasteriseItem(icon *oksvg.SvgIcon, scale float64) *picture {
	view := icon.ViewBox
	var turn float64
	switch {
	case view.W > wideItem*view.H, view.H > tallItem*view.W && math.Abs(2*view.Y+view.H) < view.H/10:
		turn = -math.Pi / 4 // it points to the right, as a sword or a bow does
	case view.H > tallItem*view.W:
		turn = math.Pi / 4 // it stands up, as a staff does
	}
	reach := int(scale*math.Hypot(max(-view.X, view.X+view.W), max(-view.Y, view.Y+view.H))) + 1
	whole := newPicture(image.Rect(-reach, -reach, reach, reach), scale)
	paint(whole, icon, silhouette, turn)

	drawn := drawnPart(whole.pixels).Inset(-2)
	pic := newPicture(drawn.Sub(drawn.Min.Add(drawn.Max).Div(2)), scale)
	draw.Draw(pic.pixels, pic.pixels.Rect, whole.pixels, drawn.Min, draw.Src)
	return pic
}
