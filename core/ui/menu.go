package ui

import (
	"math"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
)

// GuardTicks is how long a guarded menu ignores all input: 300 ms.
const GuardTicks = 18

// Menu is a screen's buttons, worked by touch, mouse, keys or gamepad. A button acts when the finger
// that came down on it lifts on it, so a finger that was already down does nothing.
type Menu struct {
	Buttons []*Button
	// Tapped is told of every activation, to make its sound.
	Tapped func(*Button)

	focus     int
	showFocus bool
	guard     int
	grip      input.Grip
	held      *Button
}

// Add makes a button.
func (m *Menu) Add(label string, color canvas.Color, do func()) *Button {
	b := &Button{Label: label, Color: color, Do: do}
	m.Buttons = append(m.Buttons, b)
	return b
}

// Keep drops all but the first n buttons.
func (m *Menu) Keep(n int) {
	m.Release()
	m.Buttons, m.focus = m.Buttons[:n], min(m.focus, n-1)
}

// Focus puts the keys' focus on one of the buttons.
func (m *Menu) Focus(b *Button) { m.focus = slices.Index(m.Buttons, b) }

// Focused returns the button that the keys are on, or nil.
func (m *Menu) Focused() *Button {
	if m.focus < 0 || m.focus >= len(m.Buttons) {
		return nil
	}
	return m.Buttons[m.focus]
}

// Guard lets go of any finger and ignores input for a moment, for a menu that has appeared under
// a moving thumb.
func (m *Menu) Guard() {
	m.guard = GuardTicks
	m.Release()
}

// Guarded reports whether input is being ignored.
func (m *Menu) Guarded() bool { return m.guard > 0 }

// Release lets go of the button being pressed, without activating it.
func (m *Menu) Release() {
	if m.held != nil {
		m.held.Pressed, m.held = false, nil
	}
	m.grip.Drop()
}

// At returns the button at a point, or nil.
func (m *Menu) At(p canvas.Point) *Button {
	if i := slices.IndexFunc(m.Buttons, func(b *Button) bool { return b.Rect.Holds(p) }); i >= 0 {
		return m.Buttons[i]
	}
	return nil
}

// Update works the buttons for one tick.
func (m *Menu) Update(in *input.State) {
	m.showFocus = in.Buttons
	if m.guard > 0 {
		m.guard--
		return
	}
	if way := in.Pressed.Direction(); way != (canvas.Point{}) {
		m.moveFocus(way)
	}
	if in.Pressed&input.Confirm != 0 && len(m.Buttons) > 0 {
		m.Activate(m.Buttons[m.focus])
		return
	}
	m.Touch(in)
}

// Touch is Update for pointers alone, where the keys are busy with something else.
func (m *Menu) Touch(in *input.State) {
	if p := m.grip.Pointer(in); p != nil {
		b := m.held
		if b.Pressed = b.Rect.Holds(p.At); p.Ended {
			inside := b.Pressed
			if m.Release(); inside {
				m.Activate(b)
			}
		}
		return
	}
	m.Release()
	for i := range in.Pointers {
		p := &in.Pointers[i]
		if b := m.At(p.At); p.Began && b != nil {
			m.grip.Take(p)
			m.held, b.Pressed = b, true
			return
		}
	}
}

// Activate does what a tap on the button does.
func (m *Menu) Activate(b *Button) {
	if m.Tapped != nil {
		m.Tapped(b)
	}
	if !b.Disabled {
		b.Do()
	}
}

// moveFocus goes to the nearest button that lies in a direction, favouring those straight ahead.
func (m *Menu) moveFocus(way canvas.Point) {
	from, best := m.focus, float32(math.MaxFloat32)
	for i, b := range m.Buttons {
		offset := b.Rect.Centre().Sub(m.Buttons[from].Rect.Centre())
		ahead, aside := offset.X*way.X+offset.Y*way.Y, offset.X*way.Y-offset.Y*way.X
		if cost := ahead + 2*max(aside, -aside); ahead > 1 && cost < best {
			m.focus, best = i, cost
		}
	}
}

// Draw draws the buttons that have a colour, and the focus.
func (m *Menu) Draw(c *canvas.Canvas) {
	for _, b := range m.Buttons {
		if b.Color != (canvas.Color{}) {
			b.Draw(c)
		}
	}
	if m.showFocus && len(m.Buttons) > 0 {
		drawFocus(c, m.Buttons[m.focus].Face().Inset(-4, -4))
	}
}

// drawFocus brackets the corners of a box.
func drawFocus(c *canvas.Canvas, r canvas.Rect) {
	const arm = 28
	for pass, fill := range [...]canvas.Color{canvas.Ink, canvas.White} {
		width := float32(13 - 6*pass)
		for i := range 4 {
			x, y := float32(i&1), float32(i>>1)
			corner := canvas.Pt(r.X+x*r.W, r.Y+y*r.H)
			c.Line(corner, corner.Add(canvas.Pt(arm*(1-2*x), 0)), width, fill)
			c.Line(corner, corner.Add(canvas.Pt(0, arm*(1-2*y))), width, fill)
		}
	}
}
