package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"math"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"cindercrown/core/atlas/index"
)

// Lengths in SVG units.
const (
	silhouette = 3 // how much further ink reaches around a sprite than within it
	rimWidth   = 7 // how far a rim shows beyond the silhouette
)

var ink = color.NRGBA{0x1b, 0x10, 0x20, 0xff}

func readSVG(fsys fs.FS, file string) (*oksvg.SvgIcon, error) {
	data, err := fs.ReadFile(fsys, file)
	if err != nil {
		return nil, err
	}
	return oksvg.ReadIconStream(bytes.NewReader(data), oksvg.StrictErrorMode)
}

// rasterise draws one sprite.
func rasterise(fsys fs.FS, src source) (*picture, error) {
	icon, err := readSVG(fsys, src.file)
	if err != nil {
		return nil, err
	}
	view, s := icon.ViewBox, src.scale
	if view.W <= 0 || view.H <= 0 {
		return nil, errors.New("no viewBox")
	}
	var grow float64
	if src.style == asRim {
		grow = rimWidth
	}
	span := max(view.W, view.H) + 2*grow
	if src.style == asItem {
		span = math.Hypot(view.W, view.H)
	}
	const margins = 6 // the most texels that rounding and trimming add
	if span*s+margins > index.MaxSide {
		return nil, fmt.Errorf("larger than %d texels", index.MaxSide-margins)
	}
	if src.style == asItem {
		return rasteriseItem(icon, s), nil
	}
	// Rounding outwards puts the pivot on a texel corner and keeps the scale exact.
	pic := newPicture(image.Rect(
		int(math.Floor((view.X-grow)*s)), int(math.Floor((view.Y-grow)*s)),
		int(math.Ceil((view.X+view.W+grow)*s)), int(math.Ceil((view.Y+view.H+grow)*s)),
	), s)
	paint(pic, icon, silhouette+grow, 0)
	if src.style == asRim {
		whiten(pic.pixels)
	}
	if !tiles(src.name) && !borderIsClear(pic.pixels) {
		return nil, errors.New("the art touches the edge of its viewBox")
	}
	return pic, nil
}

// paint draws the icon over a copy of its ink strokes that is fatter on each side by grow, turned
// clockwise about its pivot by some radians.
func paint(pic *picture, icon *oksvg.SvgIcon, grow, turn float64) {
	w, h, s := pic.size().X, pic.size().Y, pic.scale
	dasher := rasterx.NewDasher(w, h, rasterx.NewScannerGV(w, h, pic.pixels, pic.pixels.Rect))
	m := rasterx.Identity.Translate(float64(pic.pivot.X), float64(pic.pivot.Y)).Scale(s, s).Rotate(turn)
	// oksvg does not scale stroke widths with the transform.
	for _, p := range icon.SVGPaths {
		if color.NRGBAModel.Convert(p.GetLineColor()) == ink {
			p.LineWidth = (p.LineWidth + 2*grow) * s
			p.SetFillColor(nil)
			p.DrawTransformed(dasher, 1, m)
		}
	}
	for _, p := range icon.SVGPaths {
		p.LineWidth *= s
		p.DrawTransformed(dasher, 1, m)
	}
}

func whiten(img *image.RGBA) {
	for i := range img.Pix {
		img.Pix[i] = img.Pix[i|3]
	}
}

func borderIsClear(img *image.RGBA) bool {
	inner := img.Rect.Inset(1)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !image.Pt(x, y).In(inner) && img.RGBAAt(x, y).A != 0 {
				return false
			}
		}
	}
	return true
}
