package main

import (
	"image"

	"cindercrown/core/atlas/index"
)

// picture is a rasterised sprite or glyph on its way to a page.
type picture struct {
	pixels *image.RGBA // bounds start at zero
	pivot  image.Point // in pixels
	scale  float64     // texels to the SVG unit or the em
	tiles  bool

	page int
	rect image.Rectangle // on the page, once packed
}

// newPicture returns a clear picture that covers box, given in texels about the pivot.
func newPicture(box image.Rectangle, scale float64) *picture {
	return &picture{pixels: image.NewRGBA(box.Sub(box.Min)), pivot: box.Min.Mul(-1), scale: scale}
}

func (p *picture) size() image.Point { return p.pixels.Rect.Size() }

func (p *picture) cell() index.Cell {
	box := p.pixels.Rect.Sub(p.pivot)
	units := func(texels int) float32 { return float32(float64(texels) / p.scale) }
	return index.Cell{
		Page: p.page, Rect: p.rect,
		MinX: units(box.Min.X), MinY: units(box.Min.Y),
		MaxX: units(box.Max.X), MaxY: units(box.Max.Y),
	}
}
