package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"cindercrown/core/canvas"
)

const (
	mouseID          = -1
	padDead, padFull = 0.2, 0.9
	padFlick         = 0.6 // the tilt at which a stick also moves a menu's focus
)

// Keys are by their place on the keyboard, so WASD is ZQSD on a French one.
var bindings = []struct {
	action  Action
	keys    []ebiten.Key
	buttons []ebiten.StandardGamepadButton
}{
	{Up, keys(ebiten.KeyW, ebiten.KeyArrowUp), buttons(ebiten.StandardGamepadButtonLeftTop)},
	{Down, keys(ebiten.KeyS, ebiten.KeyArrowDown), buttons(ebiten.StandardGamepadButtonLeftBottom)},
	{Left, keys(ebiten.KeyA, ebiten.KeyArrowLeft), buttons(ebiten.StandardGamepadButtonLeftLeft)},
	{Right, keys(ebiten.KeyD, ebiten.KeyArrowRight), buttons(ebiten.StandardGamepadButtonLeftRight)},
	{Confirm, keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace), buttons(ebiten.StandardGamepadButtonRightBottom)},
	{Back, keys(ebiten.KeyEscape), buttons(ebiten.StandardGamepadButtonRightRight)},
	{Roll, keys(ebiten.KeySpace, ebiten.KeyShiftLeft, ebiten.KeyShiftRight), buttons(ebiten.StandardGamepadButtonRightBottom)},
	{Pause, keys(ebiten.KeyP), buttons(ebiten.StandardGamepadButtonCenterRight)},
	{Sheet, keys(ebiten.KeyC), buttons(ebiten.StandardGamepadButtonCenterLeft)},
	{First, keys(ebiten.KeyDigit1), nil},
	{Second, keys(ebiten.KeyDigit2), nil},
	{Third, keys(ebiten.KeyDigit3), nil},
	{Cast1, keys(ebiten.KeyQ), buttons(ebiten.StandardGamepadButtonRightLeft)},
	{Cast2, keys(ebiten.KeyE), buttons(ebiten.StandardGamepadButtonRightTop)},
	{Cast3, keys(ebiten.KeyR), buttons(ebiten.StandardGamepadButtonFrontTopLeft)},
	{Cast4, keys(ebiten.KeyF), buttons(ebiten.StandardGamepadButtonFrontTopRight)},
}

func keys(k ...ebiten.Key) []ebiten.Key { return k }

func buttons(b ...ebiten.StandardGamepadButton) []ebiten.StandardGamepadButton { return b }

// Devices reads the real devices.
type Devices struct {
	touches  []ebiten.TouchID
	pads     []ebiten.GamepadID
	contacts []Contact
	typed    []rune
	cursor   canvas.Point
	mouse    bool
	gamepad  bool
}

// Poll returns this tick's frame. unit is the size of a UI unit in screen pixels.
func (d *Devices) Poll(unit float32) Frame {
	place := func(x, y float64) canvas.Point { return canvas.Pt(float32(x)/unit, float32(y)/unit) }
	d.pads, d.contacts = ebiten.AppendGamepadIDs(d.pads[:0]), d.contacts[:0]
	if runtime.GOOS != "js" { // a page's fingers reach both the engine and the [Touchscreen]
		d.touches = ebiten.AppendTouchIDs(d.touches[:0])
	}
	for _, id := range d.touches {
		d.contacts = append(d.contacts, Contact{int(id), place(ebiten.TouchPositionF(id))})
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		d.contacts = append(d.contacts, Contact{mouseID, place(ebiten.CursorPositionF())})
	}
	_, wheel := ebiten.Wheel()
	f := Frame{Contacts: d.contacts, Held: d.held(), Wheel: min(max(float32(wheel), -1), 1)}
	f.Stick, f.Gamepad = f.Held.Direction().AtMost(1), d.gamepad

	if d.typed = ebiten.AppendInputChars(d.typed[:0]); inpututil.IsKeyJustPressed(ebiten.KeyBackspace) {
		d.typed = append(d.typed, '\b')
	}
	cursor := place(ebiten.CursorPositionF())
	d.cursor, d.mouse = cursor, d.mouse || cursor != d.cursor
	f.Typed, f.Cursor, f.Mouse = d.typed, cursor, d.mouse && len(d.pads) == 0

	for _, pad := range d.pads {
		axes := func(x, y ebiten.StandardGamepadAxis) canvas.Point {
			return canvas.Pt(float32(ebiten.StandardGamepadAxisValue(pad, x)), float32(ebiten.StandardGamepadAxisValue(pad, y)))
		}
		stick := axes(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
		aim := axes(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
		f.Aim = f.Aim.Add(tilt(aim, padDead, padFull)).AtMost(1)
		f.Stick = f.Stick.Add(tilt(stick, padDead, padFull)).AtMost(1)
		f.Held |= flick(stick.X, Left, Right) | flick(stick.Y, Up, Down)
	}
	return f
}

func (d *Devices) held() Action {
	var held Action
	for _, b := range bindings {
		for _, key := range b.keys {
			if ebiten.IsKeyPressed(key) {
				held, d.gamepad = held|b.action, false
			}
		}
		for _, button := range b.buttons {
			for _, pad := range d.pads {
				if ebiten.IsStandardGamepadButtonPressed(pad, button) {
					held, d.gamepad = held|b.action, true
				}
			}
		}
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) {
		held |= Roll
	}
	return held
}

// Direction returns the way that the direction keys among the actions point.
func (a Action) Direction() canvas.Point { return canvas.Pt(a.axis(Left, Right), a.axis(Up, Down)) }

func (a Action) axis(less, more Action) float32 {
	var v float32
	if a&less != 0 {
		v--
	}
	if a&more != 0 {
		v++
	}
	return v
}

func flick(v float32, less, more Action) Action {
	switch {
	case v < -padFlick:
		return less
	case v > padFlick:
		return more
	}
	return 0
}
