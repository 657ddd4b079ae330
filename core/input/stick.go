package input

import "cindercrown/core/canvas"

const (
	// StickRadius is how far the knob travels, in UI units.
	StickRadius = 84
	// Full speed comes well before the rim, so that a short thumb does not walk.
	deadZone, fullTilt = 8, 52
)

// Stick is the floating stick: it appears under the thumb, and trails behind a thumb that goes further.
type Stick struct {
	Active     bool
	Base, Knob canvas.Point
	grip       Grip
}

// Update follows the thumb, or takes the first pointer that began on free ground, and returns the tilt.
func (k *Stick) Update(s *State, free func(canvas.Point) bool) canvas.Point {
	p := k.grip.Pointer(s)
	if k.Active = p != nil && !p.Ended; !k.Active {
		for i := range s.Pointers {
			if p := &s.Pointers[i]; !p.Ended && free(p.Start) {
				k.grip.Take(p)
				k.Active, k.Base, k.Knob = true, p.At, p.At
				break
			}
		}
		return canvas.Point{}
	}
	reach := p.At.Sub(k.Base).AtMost(StickRadius)
	k.Knob, k.Base = p.At, p.At.Sub(reach)
	return tilt(reach, deadZone, fullTilt)
}

// Release lets go of the thumb. If it is still down, it starts afresh from where it then is.
func (k *Stick) Release() {
	k.Active = false
	k.grip.Drop()
}

func tilt(reach canvas.Point, dead, full float32) canvas.Point {
	length := reach.Len()
	if length <= dead {
		return canvas.Point{}
	}
	return reach.Mul(canvas.Unit((length-dead)/(full-dead)) / length)
}
