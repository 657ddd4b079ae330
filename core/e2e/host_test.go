//go:build display

package e2e

import (
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// host lends its frames, and so the GPU, to the tests.
type host struct {
	jobs chan func()
	done chan int
	code int
}

var gpu = host{jobs: make(chan func()), done: make(chan int)}

func (h *host) Update() error {
	select {
	case job := <-h.jobs:
		job()
		return nil
	case h.code = <-h.done:
		return ebiten.Termination
	}
}

func (h *host) Draw(*ebiten.Image) {}

func (h *host) Layout(int, int) (int, int) { return 1, 1 }

// do runs a job inside a frame.
func (h *host) do(job func()) {
	finished := make(chan struct{})
	h.jobs <- func() {
		defer close(finished)
		job()
	}
	<-finished
}

func TestMain(m *testing.M) {
	go func() { gpu.done <- m.Run() }()
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(&gpu); err != nil {
		log.Fatal(err)
	}
	os.Exit(gpu.code)
}

func pixelsOf(img *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(img.Bounds())
	img.ReadPixels(pixels.Pix)
	return pixels
}

// keep checks that a picture is whole and has something in it, and saves it if asked to.
func keep(t *testing.T, name string, pixels *image.RGBA) {
	t.Helper()
	colors := map[[3]uint8]bool{}
	for i := 0; i < len(pixels.Pix); i += 4 {
		if pixels.Pix[i+3] < 250 {
			t.Errorf("%s: nothing is drawn at %d,%d", name, i/4%pixels.Rect.Dx(), i/pixels.Stride)
			break
		}
		colors[[3]uint8{pixels.Pix[i] / 16, pixels.Pix[i+1] / 16, pixels.Pix[i+2] / 16}] = true
	}
	if len(colors) < 40 {
		t.Errorf("%s has only %d colours", name, len(colors))
	}
	if dir := os.Getenv("SHOTS"); dir != "" {
		file, err := os.Create(filepath.Join(dir, name+".png"))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if err := png.Encode(file, pixels); err != nil {
			t.Fatal(err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var painter = sync.OnceValues(canvas.NewPainter)

func shoot(t *testing.T, p *screentest.Phone, name string) {
	t.Helper()
	for !p.Unveiled() {
		p.Update(p.Frame)
	}
	pixels := paint(t, frameOf(p), p.View)
	keep(t, fmt.Sprintf("%dx%d-%s", pixels.Rect.Dx()/2, pixels.Rect.Dy()/2, name), pixels)
}

// painted returns the pixels of an image of a size, once a job has painted it.
func painted(t *testing.T, width, height int, job func(*canvas.Painter, *ebiten.Image)) (pixels *image.RGBA) {
	t.Helper()
	var err error
	gpu.do(func() {
		var brush *canvas.Painter
		if brush, err = painter(); err == nil {
			target := ebiten.NewImage(width, height)
			defer target.Deallocate()
			job(brush, target)
			pixels = pixelsOf(target)
		}
	})
	must(t, err)
	return pixels
}

func paint(t *testing.T, c *canvas.Canvas, view ui.View) *image.RGBA {
	t.Helper()
	return painted(t, int(view.Full.W*view.Unit), int(view.Full.H*view.Unit), func(brush *canvas.Painter, target *ebiten.Image) { brush.Paint(target, c) })
}

func frameOf(p *screentest.Phone) *canvas.Canvas {
	var c canvas.Canvas
	p.Draw(&c, 1)
	return &c
}
