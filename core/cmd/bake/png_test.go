package main

import (
	"image"
	"image/color"
	"testing"
	"testing/fstest"

	"cindercrown/core/atlas/index"
)

func TestAPageComesBackCloseToWhatWasDrawn(t *testing.T) {
	page := image.NewRGBA(image.Rect(0, 0, 256, 256))
	for i := range 256 * 256 {
		page.Set(i%256, i/256, color.NRGBA{R: uint8(i), G: 255, A: uint8(i / 256)})
	}
	for exact, most := range map[bool]uint8{true: 1, false: grain + 1} {
		got, err := index.ReadPNG(fstest.MapFS{"p": {Data: encodePage(page, exact)}}, "p")
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range page.Pix {
			if max(got.Pix[i], want)-min(got.Pix[i], want) > most || (want == 255 || want == 0 && i%4 == 3) && got.Pix[i] != want {
				t.Fatalf("exact %v: byte %d is %d, want %d", exact, i, got.Pix[i], want)
			}
		}
	}
}
