package canvas

import (
	_ "embed"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed quad.kage
var shaderSource []byte

// Painter draws canvases on the GPU.
type Painter struct {
	shader   *ebiten.Shader
	texture  *texture
	vertices []ebiten.Vertex // waiting to be drawn, their sources placed in the texture
	indices  []uint32
	options  ebiten.DrawTrianglesShaderOptions
}

// NewPainter compiles the shader.
func NewPainter() (*Painter, error) {
	shader, err := ebiten.NewShader(shaderSource)
	if err != nil {
		return nil, fmt.Errorf("compiling the shader: %w", err)
	}
	var tones []float32
	for _, element := range IconTones {
		for _, c := range element {
			tones = append(tones, c.R, c.G, c.B)
		}
	}
	p := &Painter{shader: shader, texture: newTexture()}
	p.options.Images[0], p.options.Uniforms = p.texture.image, map[string]any{"Tones": tones}
	return p, nil
}

// Loaded returns how many texels the painter has decoded and sent to the GPU so far.
func (p *Painter) Loaded() int { return p.texture.loaded }

// Paint draws a canvas. It loads the pictures that are missing before it draws, unless they need the
// room of others, since OpenGL finishes all that was drawn before it writes to a texture.
func (p *Painter) Paint(screen *ebiten.Image, c *Canvas) {
	p.vertices = append(p.vertices[:0], c.vertices...)
	drawn := 0
	for i := 0; i < len(p.vertices); i += 4 {
		quad := p.vertices[i : i+4]
		if quad[0].Custom0 >= modeBox {
			continue
		}
		pic := picture(quad[0].Custom2)
		for !p.texture.holds(pic) && !p.texture.load(pic) {
			p.draw(screen, c, drawn, i)
			drawn = i
			p.texture.makeRoom()
		}
		origin, shrink := p.texture.origins[pic], float32(pic.shrink())
		for j := range quad {
			v := &quad[j]
			v.SrcX, v.SrcY, v.Custom2 = float32(origin.X)+v.SrcX/shrink, float32(origin.Y)+v.SrcY/shrink, shrink
		}
	}
	p.draw(screen, c, drawn, len(p.vertices))
}

// draw sends a span of the vertices, in a call for each clip.
func (p *Painter) draw(screen *ebiten.Image, c *Canvas, from, to int) {
	for i, b := range c.batches {
		first, end := max(b.first, from), to
		if i+1 < len(c.batches) {
			end = min(end, c.batches[i+1].first)
		}
		if first >= end {
			continue
		}
		for n := uint32(len(p.indices) / 6 * 4); int(n) < end-first; n += 4 {
			p.indices = append(p.indices, n, n+1, n+2, n+1, n+3, n+2)
		}
		target := screen
		if r := b.clip; r.W > 0 {
			target = screen.SubImage(image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))).(*ebiten.Image)
		}
		target.DrawTrianglesShader32(p.vertices[first:end], p.indices[:(end-first)/4*6], p.shader, &p.options)
	}
}
