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
	shader  *ebiten.Shader
	pages   [][2]*ebiten.Image // each at full and half size
	indices []uint32
	options ebiten.DrawTrianglesShaderOptions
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
	p := &Painter{shader: shader, pages: make([][2]*ebiten.Image, art().Pages())}
	p.options.Uniforms = map[string]any{"Tones": tones}
	return p, nil
}

// page uploads a page of the atlas when it is first drawn from, so that the title waits for no more
// than it shows.
func (p *Painter) page(n int) []*ebiten.Image {
	if p.pages[n][0] == nil {
		pixels, err := art().Decode(n)
		if err != nil {
			panic(err) // the atlas is part of the program
		}
		p.pages[n] = [2]*ebiten.Image{upload(pixels), upload(halve(pixels))}
	}
	return p.pages[n][:]
}

func upload(pixels *image.RGBA) *ebiten.Image {
	return ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
}

// halve averages each square of four texels.
func halve(full *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: full.Rect.Size().Div(2)})
	for y := range half.Rect.Dy() {
		top, bottom := full.Pix[2*y*full.Stride:], full.Pix[(2*y+1)*full.Stride:]
		row := half.Pix[y*half.Stride : (y+1)*half.Stride]
		for i := range row {
			j := i&^3 + i
			row[i] = uint8((int(top[j]) + int(top[j+4]) + int(bottom[j]) + int(bottom[j+4]) + 2) / 4)
		}
	}
	return half
}

// Paint draws a canvas.
func (p *Painter) Paint(screen *ebiten.Image, c *Canvas) {
	for i, b := range c.batches {
		vertices := c.vertices[b.first:]
		if i+1 < len(c.batches) {
			vertices = c.vertices[b.first:c.batches[i+1].first]
		}
		for n := uint32(len(p.indices) / 6 * 4); int(n) < len(vertices); n += 4 {
			p.indices = append(p.indices, n, n+1, n+2, n+1, n+3, n+2)
		}
		target := screen
		if r := b.clip; r.W > 0 {
			target = screen.SubImage(image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))).(*ebiten.Image)
		}
		copy(p.options.Images[:], p.page(max(b.page, 0)))
		target.DrawTrianglesShader32(vertices, p.indices[:len(vertices)/4*6], p.shader, &p.options)
	}
}
