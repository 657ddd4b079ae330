package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/save"
	"cindercrown/core/ui"
)

// preference is one setting as the player meets it: a dial, or else a switch.
type preference struct {
	name, text string

	dial   save.Dial
	more   int // the way that the plus button turns it
	format func(int) string

	flag   func(*save.Settings) *bool
	states [2]string // unset, and set
}

// preferenceShelf is a tab of the settings.
type preferenceShelf struct {
	name        string
	sketched    bool
	preferences []preference
}

func dialOf(name, text string, dial save.Dial, more int, format func(int) string) preference {
	return preference{name: name, text: text, dial: dial, more: more, format: format}
}

func switchOf(name, text, unset, set string, flag func(*save.Settings) *bool) preference {
	return preference{name: name, text: text, flag: flag, states: [2]string{unset, set}}
}

func preferenceShelves(phone bool) []preferenceShelf {
	below := func(cut int) string { return fmt.Sprint(100-cut, "%") }
	above := func(growth int) string { return fmt.Sprint(100+growth, "%") }
	shelves := []preferenceShelf{
		{"Sound", false, []preference{
			dialOf("Music", "", save.MusicCut, -1, below),
			dialOf("Effects", "", save.EffectsCut, -1, below),
		}},
		{"Play", true, []preference{
			switchOf("Roll button", "The abilities go with it.", "Right", "Left", func(s *save.Settings) *bool { return &s.LeftHand }),
			switchOf("Stick", "A floating one comes to your thumb.", "Floating", "Fixed", func(s *save.Settings) *bool { return &s.FixedStick }),
			dialOf("Button size", "Of roll and abilities.", save.ButtonGrowth, 1, above),
			dialOf("Game speed", "Rewards stay the same.", save.Slowdown, -1, below),
		}},
		{"Screen", true, []preference{
			dialOf("Text size", "", save.TextGrowth, 1, above),
			dialOf("Margin", "Keeps the edges clear.", save.Margin, 1, func(dp int) string { return fmt.Sprint(dp) }),
			dialOf("Frame cap", "Lower saves battery.", save.Halvings, -1, func(n int) string { return fmt.Sprint((&save.Settings{Halvings: n}).FrameCap()) }),
		}},
		{"Comfort", false, []preference{
			switchOf("Motion", "Shake, zoom, hit-stop and sway.", "Full", "Reduced", func(s *save.Settings) *bool { return &s.ReducedMotion }),
			switchOf("Flashing", "Hit flashes and glare.", "Full", "Reduced", func(s *save.Settings) *bool { return &s.NoFlash }),
			dialOf("Your effects", "How solid they look.", save.Transparency, -1, below),
			dialOf("Numbers", "Of damage dealt.", save.Numbers, -1, func(n int) string { return [...]string{"All", "Crits", "None"}[n] }),
		}},
	}
	if phone {
		shelves[0].preferences = append(shelves[0].preferences, switchOf("Vibration", "", "On", "Off", func(s *save.Settings) *bool { return &s.NoHaptics }))
		shelves = append(shelves, preferenceShelf{name: "Save"})
	}
	return shelves
}

// preferenceRow is a plate with a preference's name, and its buttons beside or under that.
type preferenceRow struct {
	preference
	set                   *save.Settings
	buttons               []*ui.Button // less and more, or the switch
	plate, words, control canvas.Rect
}

const (
	preferenceControl, preferenceWords = 2*ui.Target + 92, 200
	preferencePadding                  = 14
)

func newPreferenceRow(pref preference, set *save.Settings, menu *ui.Menu, changed func(by *ui.Button)) *preferenceRow {
	r := &preferenceRow{preference: pref, set: set}
	add := func(label, caption string, change func()) {
		b := menu.Add(label, ui.Cool, nil)
		b.Caption, b.Do = caption, func() {
			change()
			r.refresh()
			changed(b)
		}
		r.buttons = append(r.buttons, b)
	}
	if r.flag != nil {
		add(r.name, "", func() { *r.flag(set) = !*r.flag(set) })
	} else {
		add(r.name+" down", "−", func() { r.dial.Turn(set, -r.more) })
		add(r.name+" up", "+", func() { r.dial.Turn(set, r.more) })
	}
	r.refresh()
	return r
}

// share is how far a dial is from its minus end to its plus end.
func (r *preferenceRow) share() float32 {
	share := float32(*r.dial.Of(r.set)) / float32(r.dial.Most)
	if r.more < 0 {
		return 1 - share
	}
	return share
}

func (r *preferenceRow) refresh() {
	switch {
	case r.flag == nil:
		r.buttons[0].Disabled, r.buttons[1].Disabled = r.share() == 0, r.share() == 1
	case *r.flag(r.set):
		r.buttons[0].Caption = r.states[1]
	default:
		r.buttons[0].Caption = r.states[0]
	}
}

func (r *preferenceRow) wordsHeight(width float32) float32 {
	return articleName.Leading() + ui.Small.Height(r.text, width)
}

func (r *preferenceRow) height(width float32) float32 {
	width -= 2 * preferencePadding
	if beside := width - preferenceControl - 12; beside >= preferenceWords {
		return max(r.wordsHeight(beside), ui.Target) + 2*preferencePadding
	}
	return r.wordsHeight(width-12) + 8 + ui.Target + 2*preferencePadding
}

func (r *preferenceRow) layout(box canvas.Rect) {
	r.plate, r.words = box, box.Inset(preferencePadding, preferencePadding)
	if r.words.W-preferenceControl-12 >= preferenceWords {
		r.control = r.words.CutRight(preferenceControl).AtMost(preferenceControl, ui.Target)
	} else {
		r.control = r.words.CutBottom(ui.Target)
	}
	r.words = r.words.Inset(6, 0)
	if r.buttons[0].Rect = r.control; r.flag == nil {
		r.buttons[0].Rect, r.buttons[1].Rect = r.control.CutLeft(ui.Target), r.control.CutRight(ui.Target)
	}
}

func (r *preferenceRow) draw(c *canvas.Canvas) {
	ui.Plate(c, r.plate)
	box := r.words.AtMost(r.words.W, r.wordsHeight(r.words.W))
	box.CutTop(c.Lines([]string{r.name}, box, articleName))
	c.Lines(ui.Small.Wrap(r.text, box.W), box, ui.Small)
	if r.flag == nil {
		c.Text(r.format(*r.dial.Of(r.set)), r.control.Centre().Up(14), ui.Strong.Sized(28).In(canvas.Gold))
		ui.Bar(c, canvas.Centred(r.control.Centre().Up(-22), r.control.W-28, 10), r.share(), canvas.Gold)
	}
}
