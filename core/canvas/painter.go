package canvas

import (
	_ "embed"
	"fmt"
	"image"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed quad.kage
var shaderSource []byte

// Painter draws canvases on the GPU.
type Painter struct {
	shader  *ebiten.Shader
	pages   []func() []*ebiten.Image // each at full and half size, loaded by the first call
	warm    bool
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
	p := &Painter{shader: shader}
	for n := range art().Pages() {
		p.pages = append(p.pages, sync.OnceValue(func() []*ebiten.Image { return loadPage(n) }))
	}
	p.options.Uniforms = map[string]any{"Tones": tones}
	return p, nil
}

func loadPage(n int) []*ebiten.Image {
	pixels, err := art().Decode(n)
	if err != nil {
		panic(err) // the atlas is part of the program
	}
	return []*ebiten.Image{upload(pixels), upload(halve(pixels))}
}

// loadTogether starts on every page of the first frame at once, since they are most of a launch.
func (p *Painter) loadTogether(c *Canvas) {
	for _, b := range c.batches {
		for _, page := range b.bound() {
			go p.pages[page]()
		}
	}
}

// warmUp loads the pages that the first frame did without, since each would stall a later one. With
// one thread, as in a browser, that would only freeze the title instead.
func (p *Painter) warmUp() {
	if runtime.NumCPU() > 1 {
		go func() {
			for _, load := range p.pages {
				load()
				debug.FreeOSMemory() // or the heap would grow to twice the pages
			}
		}()
	}
}

// upload leaves no copy of a page in the heap. Ebitengine holds what is written to an image until that
// is first drawn from, and then keeps its last 31 buffers for good, so they must be small.
func upload(pixels *image.RGBA) *ebiten.Image {
	const stripRows = 16
	unmanaged := &ebiten.NewImageOptions{Unmanaged: true}
	page := ebiten.NewImageWithOptions(pixels.Rect, unmanaged)
	for y := 0; y < pixels.Rect.Dy(); y += stripRows {
		strip := image.Rect(0, y, pixels.Rect.Dx(), y+stripRows).Intersect(pixels.Rect)
		page.SubImage(strip).(*ebiten.Image).WritePixels(pixels.Pix[y*pixels.Stride : strip.Max.Y*pixels.Stride])
	}
	speck := ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), unmanaged)
	speck.DrawImage(page, nil)
	speck.Deallocate()
	return page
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
	if !p.warm {
		p.warm = true
		p.loadTogether(c)
		defer p.warmUp()
	}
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
		for slot, page := range b.bound() {
			copy(p.options.Images[2*slot:], p.pages[page]())
		}
		target.DrawTrianglesShader32(vertices, p.indices[:len(vertices)/4*6], p.shader, &p.options)
	}
}
