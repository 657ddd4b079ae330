package input

import "cindercrown/core/canvas"

const (
	// StickRadius is how far the knob travels, in UI units.
	StickRadius = 84
	fixedReach  = 2.5 * StickRadius
	// Full speed comes well before the rim, so that a short thumb does not walk.
	deadZone, fullTilt = 8, 52
)

// Stick is the virtual stick. It appears under the thumb, and trails behind a thumb that goes further.
type Stick struct {
	// Fixed keeps it at its Base instead, where it takes only a thumb that lands near.
	Fixed      bool
	Active     bool
	Base, Knob canvas.Point
	grip       Grip
}

// Update follows the thumb, or takes the first pointer that began on free ground, and returns the tilt.
func (k *Stick) Update(s *State, free func(canvas.Point) bool) canvas.Point {
	p := k.grip.Pointer(s)
	if k.Active = p != nil && !p.Ended; !k.Active {
		if p = k.take(s, free); p == nil {
			return canvas.Point{}
		}
	}
	reach := p.At.Sub(k.Base).AtMost(StickRadius)
	if !k.Fixed {
		k.Base = p.At.Sub(reach)
	}
	k.Knob = k.Base.Add(reach)
	return tilt(reach, deadZone, fullTilt)
}

func (k *Stick) take(s *State, free func(canvas.Point) bool) *Pointer {
	for i := range s.Pointers {
		// A fixed stick tilts at once, so it takes no finger that was down for something else.
		if p := &s.Pointers[i]; !p.Ended && free(p.Start) && (!k.Fixed || p.Began && p.At.Sub(k.Base).Len() <= fixedReach) {
			k.grip.Take(p)
			if k.Active = true; !k.Fixed {
				k.Base = p.At
			}
			return p
		}
	}
	return nil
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
