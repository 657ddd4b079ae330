package main

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"
)

const (
	emTexels   = 56
	spread     = 10 // texels from the outline to an alpha of 0
	curveSteps = 8  // keeps the chords within a twentieth of a texel of Roboto's curves
)

// distanceField draws a glyph in white, with the distance from its outline as alpha.
func distanceField(segments sfnt.Segments) *picture {
	if len(segments) == 0 {
		return newPicture(image.Rectangle{}, emTexels)
	}
	bounds := segments.Bounds()
	lo, hi := toTexels(bounds.Min), toTexels(bounds.Max)
	box := image.Rect(int(math.Floor(lo[0])), int(math.Floor(lo[1])), int(math.Ceil(hi[0])), int(math.Ceil(hi[1])))
	// The extra texel keeps the border clear.
	pic := newPicture(box.Inset(-spread-1), emTexels)
	edges := flatten(segments)
	for y := range pic.size().Y {
		for x := range pic.size().X {
			d := signedDistance(edges, float64(x-pic.pivot.X)+0.5, float64(y-pic.pivot.Y)+0.5)
			a := uint8(math.Round(255 * min(max(0.5+d/(2*spread), 0), 1)))
			pic.pixels.SetRGBA(x, y, color.RGBA{a, a, a, a})
		}
	}
	return pic
}

func toTexels(p fixed.Point26_6) f64.Vec2 {
	return f64.Vec2{float64(toEm(p.X)) * emTexels, float64(toEm(p.Y)) * emTexels}
}

type edge struct{ from, to f64.Vec2 }

// flatten turns a TrueType outline, which has no cubic curves, into straight edges.
func flatten(segments sfnt.Segments) []edge {
	var edges []edge
	var pen f64.Vec2
	lineTo := func(p f64.Vec2) {
		if p != pen {
			edges = append(edges, edge{pen, p})
		}
		pen = p
	}
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen = toTexels(s.Args[0])
		case sfnt.SegmentOpLineTo:
			lineTo(toTexels(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			a, b, c := pen, toTexels(s.Args[0]), toTexels(s.Args[1])
			for i := range curveSteps {
				t := float64(i+1) / curveSteps
				lineTo(lerp(lerp(a, b, t), lerp(b, c, t), t))
			}
		}
	}
	return edges
}

func lerp(a, b f64.Vec2, t float64) f64.Vec2 {
	return f64.Vec2{a[0]*(1-t) + b[0]*t, a[1]*(1-t) + b[1]*t}
}

// signedDistance returns the distance to the nearest edge, positive inside the outline.
func signedDistance(edges []edge, x, y float64) float64 {
	nearest, winding := math.Inf(1), 0
	for _, e := range edges {
		ex, ey := e.to[0]-e.from[0], e.to[1]-e.from[1]
		px, py := x-e.from[0], y-e.from[1]
		t := min(max((px*ex+py*ey)/(ex*ex+ey*ey), 0), 1)
		dx, dy := px-t*ex, py-t*ey
		nearest = min(nearest, dx*dx+dy*dy)

		switch side := ex*py - ey*px; {
		case e.from[1] <= y && y < e.to[1] && side > 0:
			winding++
		case e.to[1] <= y && y < e.from[1] && side < 0:
			winding--
		}
	}
	if winding == 0 {
		return -math.Sqrt(nearest)
	}
	return math.Sqrt(nearest)
}
