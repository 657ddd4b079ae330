package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// settings are switches, each saved as it is thrown.
type settings struct {
	page
	heading canvas.Rect
}

func newSettings(s *Stage) *settings {
	p := &settings{page: page{Stage: s}}
	set := &s.game.Settings
	p.addSwitch("Sound", &set.Muted, "On", "Off")
	p.addSwitch("Screen shake", &set.NoShake, "On", "Off")
	p.addSwitch("Flashes", &set.NoFlash, "On", "Off")
	p.addSwitch("Roll button", &set.LeftHand, "Right", "Left")
	p.buttons.Add("Back", ui.Secondary, s.pop)
	return p
}

func (p *settings) addSwitch(label string, value *bool, unset, set string) {
	b := p.buttons.Add(label, ui.Cool, nil)
	show := func() {
		if b.Note, b.Color = unset, ui.Cool; *value {
			b.Note, b.Color = set, ui.Secondary.Shade(0.75)
		}
	}
	b.Do = func() {
		*value = !*value
		show()
		p.game.Save()
		p.stack[0].layout(p.view)
	}
	show()
}

func (p *settings) name() string { return "settings" }

func (p *settings) layout(v ui.View) {
	const height = ui.Target + 16
	box, b := v.Page(600, 560), p.buttons.Buttons
	b[4].Rect = box.CutBottom(ui.Target+4).AtMost(300, ui.Target+4)
	box.CutBottom(2 * buttonGap)
	row(box.CutBottom(height), b[2], b[3])
	box.CutBottom(buttonGap)
	row(box.CutBottom(height), b[0], b[1])
	p.heading = box
}

func (p *settings) draw(c *canvas.Canvas) {
	p.dim(c, 0.94)
	c.Text("SETTINGS", p.heading.Centre(), ui.Heading)
	p.buttons.Draw(c)
}
