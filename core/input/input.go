// Package input turns touches, mouse, keys and gamepads into one picture of what the player is doing.
package input

import (
	"slices"

	"cindercrown/core/canvas"
)

// Action is something that a key or a gamepad button asks for.
type Action uint16

const (
	Up Action = 1 << iota
	Down
	Left
	Right
	Confirm
	Back
	Roll
	Pause
	Sheet
	First // First, Second and Third take a card by its place
	Second
	Third
	Cast1
	Cast2
	Cast3
	Cast4
)

// Contact is a finger on the screen, or the mouse with its button down.
type Contact struct {
	ID int
	At canvas.Point
}

// Frame is what the devices report in one tick. Places are in UI units.
type Frame struct {
	Contacts []Contact
	Held     Action
	Stick    canvas.Point // from keys or a gamepad, of length 1 at most
	Aim      canvas.Point // a gamepad's second stick
	Cursor   canvas.Point
	Mouse    bool    // the cursor has been moved, so there is one
	Gamepad  bool    // the last button pressed was a gamepad's
	Typed    []rune  // with '\b' for Backspace
	Wheel    float32 // notches, positive upwards
}

// Pointer is a contact, followed from when it comes down to when it lifts.
type Pointer struct {
	Contact
	Start, Was canvas.Point
	Began      bool // in this tick
	Ended      bool // it lifted in this tick, and is gone in the next
}

// State is the frame of this tick, and how it differs from the last.
type State struct {
	Frame
	Pointers []Pointer
	Pressed  Action // newly held in this tick
	// Buttons tells that the player last used keys or a gamepad, so that menus should show their focus.
	Buttons bool
	// Scrolled is set by a window that has moved in this tick, so that one around it stays put.
	Scrolled bool

	cancelled []int
}

// See makes this a copy of another state, for something with units of its own: every place is
// multiplied by a scale, and then shifted.
func (s *State) See(of *State, scale float32, shift canvas.Point) {
	*s = State{Frame: of.Frame, Pointers: append(s.Pointers[:0], of.Pointers...), Pressed: of.Pressed, Buttons: of.Buttons}
	s.Contacts, s.Cursor = nil, s.Cursor.Mul(scale).Add(shift)
	for i := range s.Pointers {
		p := &s.Pointers[i]
		p.At, p.Start, p.Was = p.At.Mul(scale).Add(shift), p.Start.Mul(scale).Add(shift), p.Was.Mul(scale).Add(shift)
	}
}

// Busy reports whether the player is touching, pressing or turning anything.
func (s *State) Busy() bool {
	return len(s.Pointers) > 0 || s.Held != 0 || s.Wheel != 0 || len(s.Typed) > 0 || s.Stick != canvas.Point{}
}

// Update takes in a tick's frame.
func (s *State) Update(f Frame) {
	s.Frame, s.Pressed = f, f.Held&^s.Held
	if s.Pressed != 0 {
		s.Buttons = true
	}
	down := func(id int) bool { return slices.ContainsFunc(f.Contacts, func(c Contact) bool { return c.ID == id }) }
	s.cancelled = slices.DeleteFunc(s.cancelled, func(id int) bool { return !down(id) })
	s.Pointers = slices.DeleteFunc(s.Pointers, func(p Pointer) bool { return p.Ended })
	for i := range s.Pointers {
		p := &s.Pointers[i]
		p.Was, p.Began, p.Ended = p.At, false, !down(p.ID)
	}
	for _, c := range f.Contacts {
		if p := s.Pointer(c.ID); p != nil {
			p.At = c.At
		} else if !slices.Contains(s.cancelled, c.ID) {
			s.Pointers = append(s.Pointers, Pointer{Contact: c, Start: c.At, Was: c.At, Began: true})
			s.Buttons = false
		}
	}
}

// Pointer returns the pointer with an id, or nil.
func (s *State) Pointer(id int) *Pointer {
	if i := slices.IndexFunc(s.Pointers, func(p Pointer) bool { return p.ID == id }); i >= 0 {
		return &s.Pointers[i]
	}
	return nil
}

// Cancel drops every pointer without its ending, so that nothing is tapped by it, and ignores those
// fingers until they lift.
func (s *State) Cancel() {
	for _, p := range s.Pointers {
		s.cancelled = append(s.cancelled, p.ID)
	}
	s.Pointers = s.Pointers[:0]
}

// Grip is a control's hold on one pointer.
type Grip struct {
	id   int
	held bool
}

// Take holds a pointer.
func (g *Grip) Take(p *Pointer) { g.id, g.held = p.ID, true }

// Drop lets go.
func (g *Grip) Drop() { g.held = false }

// Holds reports whether this is the pointer held.
func (g *Grip) Holds(p *Pointer) bool { return g.held && g.id == p.ID }

// Pointer returns the pointer held, for the last time in the tick in which it ends, or nil. An id
// that has come down again while the control was not watching is another finger.
func (g *Grip) Pointer(s *State) *Pointer {
	p := s.Pointer(g.id)
	if !g.held || p == nil || p.Began {
		g.held = false
		return nil
	}
	g.held = !p.Ended
	return p
}
