//go:build display

package e2e

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/atlas"
	"cindercrown/core/canvas"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// A screen that did not fit in the texture would decode its pictures again in every frame.
func TestEveryScreenFitsInTheTexture(t *testing.T) {
	for _, view := range []ui.View{ui.NewView(360, 780, 3, ui.Insets{}), ui.NewView(1366, 1024, 2, ui.Insets{})} {
		screentest.TourAll(t, view, func(p *screentest.Phone, name string) {
			frame, frames := frameOf(p), 0
			painted(t, 1, 1, func(brush *canvas.Painter, target *ebiten.Image) {
				for before := -1; before != brush.Loaded() && frames < 10; frames++ {
					before = brush.Loaded()
					brush.Paint(target, frame)
				}
			})
			if frames == 10 {
				t.Errorf("%s never stops loading at %v", name, view.Full)
			}
		})
	}
}

func TestAFrameThatOverflowsTheTextureIsDrawnRight(t *testing.T) {
	art, err := atlas.Load()
	must(t, err)
	// Each picture shows its middle texel, drawn texel for pixel, in a pixel of its own.
	var c canvas.Canvas
	c.Reset()
	var want []byte
	decoder := atlas.NewDecoder()
	for _, s := range art.All {
		if s.Size.X < 180 {
			continue
		}
		pixels, err := decoder.Decode(s.Cell)
		must(t, err)
		middle, at := s.Size.Div(2), len(want)/4
		want = append(want, pixels.Pix[pixels.PixOffset(middle.X, middle.Y):][:4]...)
		c.Clip(canvas.Rect{X: float32(at), W: 1, H: 1})
		c.Stretch(s, canvas.Rect{X: float32(at - middle.X), Y: float32(-middle.Y), W: float32(s.Size.X), H: float32(s.Size.Y)}, canvas.White)
	}
	got := painted(t, len(want)/4, 1, func(brush *canvas.Painter, target *ebiten.Image) {
		before := brush.Loaded()
		if brush.Paint(target, &c); brush.Loaded()-before < 2*2048*4096 {
			t.Errorf("the frame loads only %d texels", brush.Loaded()-before)
		}
	})
	for i, level := range got.Pix {
		if max(level, want[i])-min(level, want[i]) > 2 {
			t.Fatalf("picture %d shows %v, want %v", i/4, got.Pix[i&^3:][:4], want[i&^3:][:4])
		}
	}
}
