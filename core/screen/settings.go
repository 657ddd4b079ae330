package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// settings are tabs of preferences, each saved as it changes, and on a phone the ways to move a save.
type settings struct {
	page
	shelves      []preferenceShelf
	tab          int
	tabs, footer []*ui.Button
	rows         []*preferenceRow
	transfers    []*ui.Button
	cloud        *cloudPanel // nil but on the tab of saves, in a build with a cloud

	heading, preview canvas.Rect
}

func newSettings(s *Stage) *settings {
	p := &settings{page: page{Stage: s}, shelves: preferenceShelves(s.device != nil)}
	for i, shelf := range p.shelves {
		p.tabs = append(p.tabs, p.buttons.Add(shelf.name, ui.Secondary, func() {
			p.open(i)
			p.buttons.Focus(p.tabs[i])
			s.fit(p)
		}))
	}
	p.footer = []*ui.Button{
		p.buttons.Add("Credits", ui.Secondary, func() { s.push(newCredits(s)) }),
		p.buttons.Add("Back", ui.Secondary, s.pop),
	}
	p.open(0)
	return p
}

func (p *settings) open(tab int) {
	p.tab, p.rows, p.transfers, p.cloud = tab, nil, nil, nil
	p.buttons.Keep(len(p.tabs) + len(p.footer))
	lightTab(p.tabs, tab)
	for _, pref := range p.shelves[tab].preferences {
		p.rows = append(p.rows, newPreferenceRow(pref, &p.game.Settings, &p.buttons, p.changed))
	}
	if p.rows == nil {
		p.addTransfers()
	}
}

// changed keeps the button that was tapped in view, since the page may now be another size.
func (p *settings) changed(by *ui.Button) {
	p.game.Save()
	p.buttons.Focus(by)
	p.paper().followed = nil
	p.measure()
	p.conduct()
}

func (p *settings) addTransfers() {
	replaced := p.game.Replaced()
	export := p.buttons.Add("Export save", ui.Secondary, p.export)
	pick := p.buttons.Add("Import save", ui.Secondary, func() { p.device.PickImport() })
	earlier := p.buttons.Add("Earlier save", ui.Secondary, func() { p.offerImport("Go back to the earlier save?", replaced) })
	export.Note, pick.Note = "to a file", "from a file"
	if earlier.Note, earlier.Disabled = "bring it back", replaced == nil; earlier.Disabled {
		earlier.Note = "none replaced"
	}
	if p.transfers = []*ui.Button{export, pick, earlier}; p.device.Cloud != nil {
		p.cloud = newCloudPanel(p.Stage, &p.buttons)
	}
}

func (p *settings) name() string { return "settings" }

func (p *settings) update(in *input.State) {
	if p.page.update(in); p.cloud != nil {
		p.cloud.refresh()
	}
}

func (p *settings) room(window ui.View) ui.View {
	room := window.AtLeast(window.Safe.H - p.arrange(window).H)
	p.layout(room) // since the measuring has moved the buttons
	return room
}

func (p *settings) layout(v ui.View) { p.preview = p.arrange(v) }

// arrange places everything, and returns the room that is left over, which may be less than none.
func (p *settings) arrange(v ui.View) canvas.Rect {
	const gap, headingHeight = 16, 110
	box, columns := v.Page(720, 1400*v.Zoom), 1
	if v.Wide() {
		box = v.Page(1400, 900)
		columns = min(int(box.W/520), 2)
	}
	if p.heading = (canvas.Rect{}); v.Zoom == 1 && (box.H >= 1050 || v.Wide() && box.H >= 800) {
		p.heading = box.CutTop(headingHeight)
	}
	flow(box.CutTop(flowHeight(box.W, ui.Target, p.tabs)), p.tabs)
	box.CutTop(buttonGap)
	row(box.CutBottom(ui.Target).AtMost(720, ui.Target), p.footer...)
	box.CutBottom(4)
	for i := 0; i < len(p.rows); i += columns {
		pair := p.rows[i:min(i+columns, len(p.rows))]
		var height float32
		for _, r := range pair {
			height = max(height, r.height(box.Column(0, columns, gap).W))
		}
		line := box.CutTop(height)
		for column, r := range pair {
			r.layout(line.Column(column, columns, gap))
		}
		box.CutTop(gap)
	}
	if p.cloud != nil {
		p.cloud.layout(box.CutTop(p.cloud.height(box.W)))
		box.CutTop(buttonGap)
	}
	if p.transfers != nil {
		flow(box.CutTop(flowHeight(box.W, ui.Target+12, p.transfers)), p.transfers)
		box.CutTop(gap)
	}
	return box
}

func (p *settings) draw(c *canvas.Canvas) {
	p.dim(c, 0.94)
	if p.heading.H > 0 {
		c.Text("SETTINGS", p.heading.Centre().Up(6), ui.Heading.Fit("SETTINGS", p.heading.W))
	}
	for _, r := range p.rows {
		r.draw(c)
	}
	if p.cloud != nil {
		p.cloud.draw(c)
	}
	if p.shelves[p.tab].sketched && p.preview.H >= 150 {
		p.drawSketch(c, p.preview.Inset(0, 10))
	}
	p.buttons.Draw(c)
}

// drawSketch draws the display in small, with its margin and the fight's controls where they will be.
func (p *settings) drawSketch(c *canvas.Canvas, box canvas.Rect) {
	v := p.window.Plain()
	k := min(box.W/v.Full.W, (box.H-12)/v.Full.H)
	glass := canvas.Centred(box.Centre().Up(6), v.Full.W*k, v.Full.H*k)
	c.Box(glass.Inset(-6, -6), 16, canvas.Muted)
	c.Box(glass, 10, canvas.Ink)
	c.Box(v.Safe.Scaled(k).Moved(glass.X, glass.Y), 10, canvas.Trough)
	var thumbs controls
	thumbs.layout(p.window, &p.game.Settings)
	place := func(at canvas.Point) canvas.Point { return at.Mul(k).Add(canvas.Pt(glass.X, glass.Y)) }
	c.Stamp(stickBase, place(thumbs.rest), 0.8*k, canvas.White)
	c.Stamp(stickKnob, place(thumbs.rest), 0.75*k, canvas.White)
	c.Disc(place(thumbs.roll.Mul(thumbs.size)), rollRadius*thumbs.size*k, canvas.Ice)
	for _, b := range thumbs.abilities.buttons {
		c.Disc(place(b.at.Mul(thumbs.size)), abilityRadius*thumbs.size*k, canvas.Gold)
	}
}
