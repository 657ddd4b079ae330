// Package canvas is the one path by which anything is drawn. Sprites, icons, text and shapes all
// become quads in one reused vertex buffer, which a [Painter] sends to one shader in a few calls.
// Filling a canvas needs no GPU.
package canvas

import (
	"fmt"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/atlas"
)

var art = sync.OnceValue(func() *atlas.Atlas {
	a, err := atlas.Load()
	if err != nil {
		panic(err) // the atlas is part of the program
	}
	return a
})

// Sprite is a picture in the atlas.
type Sprite = atlas.Sprite

// Find returns the sprite with a name, if there is one.
func Find(name string) (*Sprite, bool) { return art().Sprite(name) }

// Named returns a sprite that must exist.
func Named(name string) *Sprite {
	s, ok := Find(name)
	if !ok {
		panic(fmt.Sprintf("canvas: no sprite %q in the atlas", name))
	}
	return s
}

// What the shader makes of a quad. It reads the mode and three more numbers from the vertex.
// Before modeBox, the second of those is a [picture], and the source is in its sprite's texels.
const (
	modeSprite = iota
	modeIcon
	modeDissolve
	modeText
	modeBox
	modeSector
	modeBand // one length of a thin sector
)

// Canvas collects one frame.
type Canvas struct {
	// OnText, if set, is told of each line of text, for checking layouts.
	OnText func(text string, size float32, box Rect)
	// LeastText, in device pixels, is a size below which no text is drawn, whatever its style.
	LeastText float32

	vertices []ebiten.Vertex
	batches  []batch
	scale    float32
	offset   Point
	clip     Rect
	passages []Passage
}

// batch is a run of quads that share a clip.
type batch struct {
	first int  // vertex
	clip  Rect // in device pixels; empty is none
}

// Reset empties the canvas for a new frame.
func (c *Canvas) Reset() {
	c.passages = c.passages[:0]
	c.vertices, c.batches, c.clip = c.vertices[:0], c.batches[:0], Rect{}
	c.Look(1, Point{})
}

// Look sets how later coordinates become device pixels: times scale, plus offset.
func (c *Canvas) Look(scale float32, offset Point) { c.scale, c.offset = scale, offset }

// Clip keeps later drawing inside a box. The empty box lifts the limit.
func (c *Canvas) Clip(r Rect) {
	at := c.device(Pt(r.X, r.Y))
	c.clip = Rect{at.X, at.Y, r.W * c.scale, r.H * c.scale}
}

// Size returns how many quads and draw calls the frame has so far.
func (c *Canvas) Size() (quads, calls int) { return len(c.vertices) / 4, len(c.batches) }

func (c *Canvas) device(p Point) Point { return p.Mul(c.scale).Add(c.offset) }

// quad adds a parallelogram in device pixels: a corner and its two edges. It returns the vertices,
// top row first.
func (c *Canvas) quad(corner, across, down Point, src Rect, tint Color, custom [4]float32) []ebiten.Vertex {
	n := len(c.vertices)
	if len(c.batches) == 0 || c.batches[len(c.batches)-1].clip != c.clip {
		c.batches = append(c.batches, batch{n, c.clip})
	}
	c.vertices = slices.Grow(c.vertices, 4)[:n+4]
	vs := c.vertices[n : n+4]
	for i := range vs {
		v, x, y := &vs[i], float32(i&1), float32(i>>1)
		v.DstX, v.DstY = corner.X+x*across.X+y*down.X, corner.Y+x*across.Y+y*down.Y
		v.SrcX, v.SrcY = src.X+x*src.W, src.Y+y*src.H
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = tint.R, tint.G, tint.B, tint.A
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = custom[0], custom[1], custom[2], custom[3]
	}
	return vs
}

// Recolor gives each corner of the last quad its own tint, top row first.
func (c *Canvas) Recolor(corners [4]Color) {
	vs := c.vertices[len(c.vertices)-4:]
	for i, tint := range corners {
		recolor(vs[i:i+1], tint)
	}
}

func recolor(vs []ebiten.Vertex, c Color) {
	for i := range vs {
		vs[i].ColorR, vs[i].ColorG, vs[i].ColorB, vs[i].ColorA = c.R, c.G, c.B, c.A
	}
}

// Same reports whether two canvases would paint the same picture.
func (c *Canvas) Same(o *Canvas) bool {
	return slices.Equal(c.vertices, o.vertices) && slices.Equal(c.batches, o.batches)
}
