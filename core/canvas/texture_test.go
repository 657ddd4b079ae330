package canvas

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheTextureTakes32MiB(t *testing.T) {
	if size := newTexture().image.Bounds().Size(); size != image.Pt(2048, 4096) {
		t.Errorf("the texture is %v", size)
	}
}

func TestPlacesLieApartAndOneEmptyBinHoldsAny(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s shelves
		var taken []image.Rectangle
		side := rapid.OneOf(rapid.IntRange(3, 200), rapid.IntRange(3, binSide))
		for range 200 {
			size := image.Pt(side.Draw(t, "width"), side.Draw(t, "height"))
			place, ok := s.take(size)
			if !ok {
				taken = slices.DeleteFunc(taken, s.empty().Overlaps)
				place, ok = s.take(size)
			}
			if bin := place.Min.Y/binSide*binColumns + place.Min.X/binSide; !ok || place.Size() != size || bin >= len(s.bins) ||
				!place.In(binRect(bin)) || slices.ContainsFunc(taken, place.Overlaps) {
				t.Fatalf("%v was put at %v", size, place)
			}
			taken = append(taken, place)
		}
	})
}

func TestHalvingAveragesAndKeepsAnOddEdge(t *testing.T) {
	pixels := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i, level := range []uint8{0, 40, 100, 80, 120, 200, 10, 30, 250} {
		copy(pixels.Pix[4*i:], []uint8{level, 0, 0, 255})
	}
	halve(pixels)
	got, want := slices.Concat(rowOf(pixels, 0), rowOf(pixels, 1)), []uint8{60, 0, 0, 255, 150, 0, 0, 255, 20, 0, 0, 255, 250, 0, 0, 255}
	if !slices.Equal(got, want) || pixels.Rect.Dy() != 2 {
		t.Errorf("got %v in %v, want %v", got, pixels.Rect, want)
	}
}

func TestOnlyAClipEndsADrawCall(t *testing.T) {
	c := fresh()
	for _, s := range art().All {
		c.Stamp(s, Point{}, 1, White)
	}
	c.Clip(Rect{0, 0, 10, 10})
	c.Disc(Point{}, 5, White)
	if _, calls := c.Size(); calls != 2 {
		t.Errorf("%d calls, want 2", calls)
	}
}
