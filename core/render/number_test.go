package render

import (
	"math"
	"testing"

	"cindercrown/core/canvas"
)

func TestAmountsTakeAtMostFiveCharacters(t *testing.T) {
	for amount, want := range map[int64]string{
		0: "0", 9999: "9999", 10_000: "10.0K", 12_345: "12.3K", 999_999: "999K", 1_000_000: "1.0M",
		456_000_000: "456M", 7_200_000_000_000: "7.2T", math.MaxInt64: "9.2E",
	} {
		if got := string(AppendAmount(nil, amount)); got != want {
			t.Errorf("%d is written %q, want %q", amount, got, want)
		}
	}
}

func TestNumbersMergeRatherThanOverlap(t *testing.T) {
	ns := numbers{zoom: 1}
	for i := range 1000 {
		ns.count(canvas.Pt(float32(i%10), 0), 3, plain)
	}
	if len(ns.shown) != 1 || ns.shown[0].amount != 3000 {
		t.Errorf("a thousand hits in one place show as %+v", ns.shown)
	}
	for i := range 1000 {
		ns.count(canvas.Pt(float32(i*200), 500), 3, plain)
	}
	ns.count(canvas.Point{}, 9, wound)
	if len(ns.shown) != maxNumbers || ns.shown[maxNumbers-1].kind != wound {
		t.Errorf("%d numbers, the last of kind %d", len(ns.shown), ns.shown[len(ns.shown)-1].kind)
	}
}
