package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// settings are switches, each saved as it is thrown, and on a phone the ways to move a save.
type settings struct {
	page
	grid    []*ui.Button
	cloud   *cloudPanel // nil in a build without one
	close   *ui.Button
	heading canvas.Rect
}

func newSettings(s *Stage) *settings {
	p := &settings{page: page{Stage: s}}
	set := &s.game.Settings
	p.addSwitch("Sound", &set.Muted, "On", "Off")
	p.addSwitch("Screen shake", &set.NoShake, "On", "Off")
	p.addSwitch("Flashes", &set.NoFlash, "On", "Off")
	p.addSwitch("Roll button", &set.LeftHand, "Right", "Left")
	if s.device != nil {
		p.addSwitch("Vibration", &set.NoHaptics, "On", "Off")
		p.addTransfers()
	}
	p.grid = p.buttons.Buttons
	if s.device != nil && s.device.Cloud != nil {
		p.cloud = newCloudPanel(s, &p.buttons)
	}
	p.close = p.buttons.Add("Back", ui.Secondary, s.pop)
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

func (p *settings) addTransfers() {
	replaced := p.game.Replaced()
	earlier := p.buttons.Add("Earlier save", ui.Secondary, func() { p.offerImport("Go back to the earlier save?", replaced) })
	if earlier.Note, earlier.Disabled = "bring it back", replaced == nil; earlier.Disabled {
		earlier.Note = "none replaced"
	}
	p.buttons.Add("Export save", ui.Secondary, p.export).Note = "to a file"
	p.buttons.Add("Import save", ui.Secondary, func() { p.device.PickImport() }).Note = "from a file"
}

func (p *settings) name() string { return "settings" }

func (p *settings) update(in *input.State) {
	if p.page.update(in); p.cloud != nil {
		p.cloud.refresh()
	}
}

func (p *settings) layout(v ui.View) {
	const step, panel = ui.Target + 12 + buttonGap, ui.Target + 32
	columns, width := 2, float32(600)
	if v.Wide() && len(p.grid) > 4 {
		columns, width = 4, 1060
	}
	rows := slices.Collect(slices.Chunk(p.grid, columns))
	height := 300 + float32(len(rows))*step
	if p.cloud != nil {
		height += panel + buttonGap
	}
	box := v.Page(width, height)
	p.close.Rect = box.CutBottom(ui.Target).AtMost(300, ui.Target)
	if p.cloud != nil {
		box.CutBottom(buttonGap)
		p.cloud.layout(box.CutBottom(panel))
	}
	for _, buttons := range slices.Backward(rows) {
		cell := box.CutBottom(step)
		row(cell.CutTop(step-buttonGap), buttons...)
	}
	p.heading = box
}

func (p *settings) draw(c *canvas.Canvas) {
	p.dim(c, 0.94)
	c.Text("SETTINGS", p.heading.Centre(), ui.Heading.Sized(min(ui.Heading.Size, p.heading.H)))
	if p.cloud != nil {
		p.cloud.draw(c)
	}
	p.buttons.Draw(c)
}
