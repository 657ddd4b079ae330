package canvas

import "testing"

func BenchmarkDecodeEveryPage(b *testing.B) {
	for b.Loop() {
		for n := range art().Pages() {
			pixels, err := art().Decode(n)
			if err != nil {
				b.Fatal(err)
			}
			halve(pixels)
		}
	}
}
