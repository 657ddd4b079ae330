package main

import (
	"image"

	"cindercrown/core/atlas/index"
)

// picture is a rasterised sprite or glyph on its way to the atlas.
type picture struct {
	pixels *image.RGBA // bounds start at zero
	pivot  image.Point // in pixels
	scale  float64     // texels to the SVG unit or the em
}

// newPicture returns a clear picture that covers box, given in texels about the pivot.
func newPicture(box image.Rectangle, scale float64) *picture {
	return &picture{pixels: image.NewRGBA(box.Sub(box.Min)), pivot: box.Min.Mul(-1), scale: scale}
}

func (p *picture) size() image.Point { return p.pixels.Rect.Size() }

// cell describes the picture, but for where its texels are.
func (p *picture) cell() index.Cell {
	box := p.pixels.Rect.Sub(p.pivot)
	units := func(texels int) float32 { return float32(float64(texels) / p.scale) }
	return index.Cell{
		Size: p.size(), Drawn: drawnPart(p.pixels).Inset(-2).Intersect(p.pixels.Rect),
		MinX: units(box.Min.X), MinY: units(box.Min.Y), MaxX: units(box.Max.X), MaxY: units(box.Max.Y),
	}
}

// grain is the step to which a sprite's levels are rounded. What it removes is the noise of smoothed
// edges, which cannot be seen and is a quarter of the atlas.
const grain = 4

func (p *picture) coarsen() {
	for i, level := range p.pixels.Pix {
		p.pixels.Pix[i] = uint8(min((int(level)+grain/2)/grain*grain, 255))
	}
}

// drawnPart returns the bounds of all that is not clear.
func drawnPart(img *image.RGBA) (drawn image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A != 0 {
				drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return drawn
}
