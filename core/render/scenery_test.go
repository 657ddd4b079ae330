package render

import (
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content/world"
)

func TestEveryPlaceHasSceneryOfItsOwn(t *testing.T) {
	floors := map[*canvas.Sprite]bool{}
	for _, place := range world.Places {
		look := sceneries[place.Look]
		if look == nil || floors[look.floors[0]] {
			t.Fatalf("%s has no scenery, or the floor of another", place.Name)
		}
		floors[look.floors[0]] = true
	}
}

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
