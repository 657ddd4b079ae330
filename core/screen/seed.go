package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// seedPage starts a run from a typed seed.
type seedPage struct {
	keypad
	start *ui.Button
	note  canvas.Rect
}

func newSeedPage(s *Stage) *seedPage {
	p := &seedPage{keypad: keypad{page: page{Stage: s}}}
	var seed uint64
	p.addKeys("1234567890"+letterKeys, run.LongestSeed, func() {
		var err error
		seed, err = run.ParseSeed(p.text)
		p.start.Disabled = err != nil
	})
	p.start = p.buttons.Add("PLAY", ui.Primary, func() {
		setup := s.wishedSetup(seed)
		setup.Mode = run.Typed
		s.askToStart(func() { s.begin(setup) })
	})
	p.start.Disabled = true
	return p
}

func (p *seedPage) name() string { return "seed" }

func (p *seedPage) update(in *input.State) {
	if p.typeIn(in, false) {
		p.buttons.Focus(p.start) // for Enter
	}
}

func (p *seedPage) room(window ui.View) ui.View { return window.Scrolling(250 + 7*(window.Target()+8)) }

func (p *seedPage) layout(v ui.View) {
	box, columns, rows := v.Page(760, 1100), 6, 7
	if v.Wide() {
		box, columns, rows = v.Page(1400, 700), 10, 4
	}
	pad := box.CutBottom(float32(rows) * (v.Target() + 8))
	var last canvas.Rect
	for i, b := range p.keys[:len(p.alphabet)] {
		b.Rect = pad.Column(i%columns, columns, min(4, pad.W/200)).Row(i/columns, rows, 6)
		last = b.Rect
	}
	rest := pad.Row(rows-1, rows, 6)
	if v.Wide() {
		rest.CutLeft(last.Right() + 4 - pad.X)
	}
	buttonGrid(rest, 3, 4, p.buttons.Buttons[len(p.alphabet):])
	p.field, p.note = box.CutTop(84), box
}

func (p *seedPage) draw(c *canvas.Canvas) {
	p.dim(c, 1)
	p.drawField(c, "Type a seed: a number, or any word")
	setup := p.wishedSetup(0)
	drawCentred(c, "A typed seed earns nothing: no mastery, feats or unlocks. You play as chosen: "+
		p.chosenHero().Name+" · "+stakesOf(setup.Tier, len(setup.Cinders))+".", p.note, articleText.Aligned(canvas.Centre))
	p.buttons.Draw(c)
}
