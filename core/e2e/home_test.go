//go:build display

package e2e

import (
	"testing"

	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func TestGalleryBetweenRuns(t *testing.T) {
	for _, size := range [][2]float32{{360, 780}, {780, 360}} {
		screentest.TourHome(t, ui.NewView(size[0], size[1], 2, ui.Insets{}), func(p *screentest.Phone, name string) { shoot(t, p, name) })
	}
}
