package screen

import (
	"strings"
	"unicode"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

const letterKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// keypad is a page with keys of its own, so that typing works the same by touch, gamepad and keyboard.
type keypad struct {
	page
	text     string
	keys     []*ui.Button // one for each of the alphabet, then Del and Back
	field    canvas.Rect
	alphabet string
	longest  int
	changed  func()
}

func (k *keypad) addKeys(alphabet string, longest int, changed func()) {
	k.alphabet, k.longest, k.changed = alphabet, longest, changed
	for _, key := range alphabet {
		k.keys = append(k.keys, k.buttons.Add(string(key), ui.Secondary.Shade(0.75), func() { k.write(k.text + string(key)) }))
	}
	k.keys = append(k.keys, k.buttons.Add("Del", ui.Warning, k.erase), k.buttons.Add("Back", ui.Secondary, k.pop))
}

func (k *keypad) erase() { k.write(k.text[:max(len(k.text)-1, 0)]) }

func (k *keypad) write(text string) {
	k.text = text[:min(len(text), k.longest)]
	k.changed()
}

// typeIn works the page, and reports whether a real keyboard was typed on. Its spaces are dropped unless
// the text is of words.
func (k *keypad) typeIn(in *input.State, words bool) bool {
	if len(in.Typed) == 0 { // or WASD and the space bar would work the menu as they spell
		k.update(in)
		return false
	}
	text := k.text
	for _, r := range in.Typed {
		switch r = unicode.ToUpper(r); {
		case r == '\b':
			text = text[:max(len(text)-1, 0)]
		case strings.ContainsRune(k.alphabet, r) || words && r == ' ':
			text += string(r)
		}
	}
	k.write(text)
	return true
}

func (k *keypad) drawField(c *canvas.Canvas, prompt string) {
	ui.Plate(c, k.field)
	if k.text == "" {
		drawCentred(c, prompt, k.field.Inset(12, 0), ui.Body.In(canvas.Muted).Aligned(canvas.Centre))
	} else {
		style := ui.Strong.Sized(36).Fit(k.text, k.field.W-24)
		drawCentred(c, k.text, k.field.Inset(11, 0), style.Sized(max(style.Size, ui.SmallText)))
	}
}
