package input

import (
	"fmt"
	"testing"

	"cindercrown/core/canvas"
)

func touch(phase Phase, finger int, x float32) Touch {
	return Touch{phase, Contact{finger, canvas.Pt(x, 0)}}
}

// ticks writes what each of five ticks sees, as finger@x.
func ticks(screen *Touchscreen) (seen string) {
	for range 5 {
		for _, c := range screen.Next() {
			seen += fmt.Sprint(" ", c.ID, "@", c.At.X)
		}
		seen += "|"
	}
	return seen
}

func TestWhatFingersDoWithinOneSlowFrameIsAllSeenInOrder(t *testing.T) {
	for name, c := range map[string]struct {
		touches []Touch
		want    string
	}{
		"a tap":            {[]Touch{touch(Landed, 1, 5), touch(Lifted, 1, 5)}, " 1@5|||||"},
		"a flick":          {[]Touch{touch(Landed, 1, 5), touch(Moved, 1, 6), touch(Moved, 1, 7), touch(Lifted, 1, 90)}, " 1@5| 1@90||||"},
		"two taps, one id": {[]Touch{touch(Landed, 1, 5), touch(Lifted, 1, 5), touch(Landed, 1, 8), touch(Lifted, 1, 8)}, " 1@5|| 1@8|||"},
		"two taps":         {[]Touch{touch(Landed, 1, 5), touch(Lifted, 1, 5), touch(Landed, 2, 8), touch(Lifted, 2, 8)}, " 1@5|| 2@8|||"},
		"a tap beside a moving thumb": {
			[]Touch{touch(Landed, 1, 5), touch(Landed, 2, 50), touch(Moved, 1, 6), touch(Lifted, 2, 50), touch(Moved, 1, 7)},
			" 1@5 2@50| 1@7| 1@7| 1@7| 1@7|",
		},
		"a finger that never landed": {[]Touch{touch(Moved, 1, 5), touch(Lifted, 1, 5)}, "|||||"},
	} {
		var screen Touchscreen
		for _, event := range c.touches {
			screen.Report(event)
		}
		if got := ticks(&screen); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestAMovingThumbIsNeverLate(t *testing.T) {
	var screen Touchscreen
	screen.Report(touch(Landed, 1, 0))
	screen.Next()
	for x := range 1000 {
		screen.Report(touch(Moved, 1, float32(x)))
	}
	if got := screen.Next(); len(got) != 1 || got[0].At.X != 999 {
		t.Errorf("the thumb is at %v", got)
	}
}

func TestTouchesThatNoTickTakesDoNotPileUp(t *testing.T) {
	var screen Touchscreen
	for finger := range 10_000 {
		screen.Report(touch(Landed, finger, 0))
		screen.Report(touch(Lifted, finger, 0))
	}
	if len(screen.waiting) > maxTouches {
		t.Errorf("%d events wait", len(screen.waiting))
	}
}
