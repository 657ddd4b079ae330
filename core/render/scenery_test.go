package render

import (
	"testing"

	"cindercrown/core/canvas"
)

func TestWeatherCostsFewQuadsInTheWidestView(t *testing.T) {
	for name, look := range sceneries {
		var c canvas.Canvas
		c.Reset()
		for i := range look.weather {
			look.weather[i].drawOver(&c, canvas.Rect{W: farSpan, H: farSpan * 2.2}, 1000)
		}
		if quads, calls := c.Size(); quads < 50 || quads > 900 || calls != 1 {
			t.Errorf("the weather of %s takes %d quads in %d calls", name, quads, calls)
		}
	}
}
