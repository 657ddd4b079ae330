package main

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func TestPackedCellsAreEvenPaddedAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 300)
		pics := make([]*picture, rapid.IntRange(1, 30).Draw(t, "count"))
		for i := range pics {
			pics[i] = newPicture(image.Rect(0, 0, side.Draw(t, "width"), side.Draw(t, "height")), 1)
		}
		page, err := pack(pics)
		if err != nil {
			t.Fatal(err)
		}
		if page.Rect.Dy()%4 != 0 {
			t.Fatalf("the page is %v", page.Rect)
		}
		for i, p := range pics {
			padded := p.rect.Inset(-padding)
			if p.rect.Size() != p.size() || p.rect.Min.X%2 != 0 || p.rect.Min.Y%2 != 0 || !padded.In(page.Rect) {
				t.Fatalf("a picture of %v lies at %v on %v", p.size(), p.rect, page.Rect)
			}
			for _, q := range pics[:i] {
				if padded.Overlaps(q.rect.Inset(-padding)) {
					t.Fatalf("%v is too near %v", p.rect, q.rect)
				}
			}
		}
	})
}
