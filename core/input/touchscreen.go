package input

import "slices"

// Phase is what a finger has done.
type Phase int32

const (
	Landed Phase = iota
	Moved
	Lifted
)

// Touch is one event of a touch screen.
type Touch struct {
	Phase Phase
	Contact
}

// maxTouches is more events than ten fingers make in the longest frame.
const maxTouches = 256

// Touchscreen turns a host's touch events into the contacts of each tick. Ebitengine only looks at the
// fingers once a frame, and so misses a tap that begins and ends within a slow one.
type Touchscreen struct {
	waiting []Touch
	down    []Contact
	changed []int // the fingers whose news this tick holds
}

// Report queues an event. Of a finger's moves in a row, only the last is kept.
func (t *Touchscreen) Report(touch Touch) {
	if touch.Phase == Lifted { // a quick flick may have no other word of where it went
		t.Report(Touch{Moved, touch.Contact})
	}
	for i, earlier := range slices.Backward(t.waiting) {
		if earlier.ID != touch.ID {
			continue
		}
		if earlier.Phase == Moved && touch.Phase == Moved {
			t.waiting[i] = touch
			return
		}
		break
	}
	if len(t.waiting) == maxTouches {
		t.Clear()
	}
	t.waiting = append(t.waiting, touch)
}

// Clear forgets every finger, until it lands again.
func (t *Touchscreen) Clear() { t.waiting, t.down = t.waiting[:0], t.down[:0] }

// Next returns the fingers that are down in the next tick. A finger changes at most once in a tick, and
// a lift is the tick's last change, so every tap is seen, in order, where it landed and where it lifted.
func (t *Touchscreen) Next() []Contact {
	t.changed = t.changed[:0]
	for lifted := false; len(t.waiting) > 0 && !lifted; {
		touch := t.waiting[0]
		i := slices.IndexFunc(t.down, func(c Contact) bool { return c.ID == touch.ID })
		switch {
		case i < 0 && touch.Phase == Landed:
			t.down, t.changed = append(t.down, touch.Contact), append(t.changed, touch.ID)
		case i < 0, touch.Phase != Lifted && t.down[i] == touch.Contact:
		case slices.Contains(t.changed, touch.ID):
			return t.down
		case touch.Phase == Lifted:
			t.down, lifted = slices.Delete(t.down, i, i+1), true
		default:
			t.down[i].At, t.changed = touch.At, append(t.changed, touch.ID)
		}
		t.waiting = slices.Delete(t.waiting, 0, 1)
	}
	return t.down
}
