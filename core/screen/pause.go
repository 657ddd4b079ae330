package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// pause stops a fight, which stays in view behind it.
type pause struct {
	page
	heading canvas.Rect
}

func newPause(s *Stage) *pause {
	p := &pause{page: page{Stage: s}}
	p.buttons.Add("RESUME", ui.Primary, s.pop)
	p.buttons.Add("Character", ui.Cool, func() { s.push(newSheet(s)) })
	p.buttons.Add("Settings", ui.Secondary, func() { s.push(newSettings(s)) })
	p.buttons.Add("Title", ui.Secondary, func() { s.reset(newTitle(s)) }).Note = "the run is kept"
	p.buttons.Add("Give up", ui.Warning, func() {
		s.push(newDialog(s, "Give up?", "This run will end here, and cannot be resumed.",
			option{"Keep going", ui.Secondary, nil}, option{"Give up", ui.Warning, p.giveUp}))
	})
	return p
}

func (p *pause) name() string { return "pause" }

func (p *pause) giveUp() {
	p.game.Abandon()
	p.stack = p.stack[:1]
	p.push(newResults(p.Stage))
}

func (p *pause) update(in *input.State) {
	if in.Pressed&input.Pause != 0 {
		p.back()
		return
	}
	p.page.update(in)
}

func (p *pause) layout(v ui.View) {
	box, b := v.Page(560, v.Safe.H), p.buttons.Buttons
	if v.Wide() {
		box = box.AtMost(box.W, 560)
	} else {
		box.CutBottom(box.H * 0.06)
	}
	row(box.CutBottom(ui.Target+4), b[3], b[4])
	box.CutBottom(buttonGap)
	row(box.CutBottom(ui.Target+4), b[1], b[2])
	box.CutBottom(buttonGap)
	b[0].Rect = box.CutBottom(124)
	p.heading = box.CutTop(min(box.H, max(box.H*0.6, 190)))
}

func (p *pause) draw(c *canvas.Canvas) {
	p.dim(c, 0.55)
	r, at := p.game.Run, p.heading.Centre()
	c.Text("PAUSED", at.Up(30), ui.Heading.Sized(88))
	c.Text(fmt.Sprintf("%s · Level %d · %d HP", roundName(&r.State), r.Level, r.HP), at.Up(-44), ui.Strong.Sized(28))
	p.buttons.Draw(c)
}
