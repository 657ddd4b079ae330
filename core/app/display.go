package app

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// display is the screen, at the device's own resolution.
type display struct {
	width, height, density float32
	insets                 ui.Insets

	view    ui.View
	canvas  canvas.Canvas
	painter *canvas.Painter
}

func newDisplay() display {
	d := display{width: 360, height: 780, density: 1}
	d.measure()
	return d
}

func (d *display) measure() {
	// While a screen turns or folds, its size and its insets arrive apart and may not go together.
	fit := func(inset, side float32) float32 {
		if inset > 0 { // not NaN
			return min(inset, side/3)
		}
		return 0
	}
	d.view = ui.NewView(d.width, d.height, d.density, ui.Insets{
		Left: fit(d.insets.Left, d.width), Top: fit(d.insets.Top, d.height),
		Right: fit(d.insets.Right, d.width), Bottom: fit(d.insets.Bottom, d.height),
	})
}

// LayoutF implements [ebiten.LayoutFer].
func (d *display) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	width, height = max(width, 1), max(height, 1)
	d.width, d.height, d.density = float32(width), float32(height), float32(density)
	d.measure()
	return math.Ceil(width * density), math.Ceil(height * density)
}

// Layout is never called, since there is LayoutF.
func (d *display) Layout(width, height int) (int, int) { return width, height }

func (d *display) paint(target *ebiten.Image) {
	if d.painter == nil {
		var err error
		if d.painter, err = canvas.NewPainter(); err != nil {
			panic(err) // the shader and the atlas are part of the program
		}
	}
	d.painter.Paint(target, &d.canvas)
}
