package main

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"slices"
)

// In texels. Cells also start on even texels: with the padding, that keeps
// neighbours apart in the half-size copy that the renderer samples.
const (
	pageSize = 2048
	widePage = 3072
	padding  = 4 // on each side of each cell
)

// pack sets the pictures' rects and returns their page, which is wide only if it has to be.
func pack(pics []*picture) (*image.RGBA, error) {
	if page, err := shelve(pics, pageSize); err == nil {
		return page, nil
	}
	return shelve(pics, widePage)
}

// shelve lays the pictures on shelves of a width, tallest first.
func shelve(pics []*picture, width int) (*image.RGBA, error) {
	pics = slices.Clone(pics)
	slices.SortStableFunc(pics, func(a, b *picture) int { return cmp.Compare(b.size().Y, a.size().Y) })

	var shelves []image.Point // where the next slot of each begins
	height := 0
	for _, p := range pics {
		if p.pixels.Rect.Empty() {
			continue
		}
		slot := image.Pt(roundUp(p.size().X, 2)+2*padding, roundUp(p.size().Y, 2)+2*padding)
		i := slices.IndexFunc(shelves, func(at image.Point) bool { return at.X+slot.X <= width })
		if i < 0 {
			i, shelves = len(shelves), append(shelves, image.Pt(0, height))
			height += slot.Y
		}
		p.rect = p.pixels.Rect.Add(shelves[i]).Add(image.Pt(padding, padding))
		shelves[i].X += slot.X
		if shelves[i].X > width || height > 2*pageSize {
			return nil, fmt.Errorf("its sprites do not fit in %d×%d texels", width, 2*pageSize)
		}
	}

	page := image.NewRGBA(image.Rect(0, 0, width, roundUp(height, 4)))
	for _, p := range pics {
		draw.Draw(page, p.rect, p.pixels, image.Point{}, draw.Src)
		if p.tiles {
			extrude(page, p.rect)
		}
	}
	return page, nil
}

// extrude repeats the edge texels of r across its padding, so that filtering shows no seam.
func extrude(page *image.RGBA, r image.Rectangle) {
	padded := r.Inset(-padding)
	for y := padded.Min.Y; y < padded.Max.Y; y++ {
		for x := padded.Min.X; x < padded.Max.X; x++ {
			page.SetRGBA(x, y, page.RGBAAt(min(max(x, r.Min.X), r.Max.X-1), min(max(y, r.Min.Y), r.Max.Y-1)))
		}
	}
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
