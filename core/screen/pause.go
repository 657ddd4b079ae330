package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// pause stops a fight, which stays in view behind it.
type pause struct {
	page
	heading  canvas.Rect
	actives  []*card.Card
	switches []*ui.Button // of each one's auto-cast
}

func newPause(s *Stage) *pause {
	p := &pause{page: page{Stage: s}}
	p.paper().atFoot = true
	p.buttons.Add("RESUME", ui.Primary, s.pop)
	p.buttons.Add("Character", ui.Cool, func() { s.push(newSheet(s)) })
	p.buttons.Add("Codex", ui.Cool, func() { s.push(newCodex(s, card.Melee)) })
	p.buttons.Add("Settings", ui.Secondary, func() { s.push(newSettings(s)) })
	p.buttons.Add("Title", ui.Secondary, func() { s.reset(newTitle(s)) }).Note = "the run is kept"
	p.buttons.Add("Give up", ui.Warning, func() {
		s.push(newDialog(s, "Give up?", "This run will end here, and cannot be resumed.",
			option{"Keep going", ui.Secondary, nil}, option{"Give up", ui.Warning, p.giveUp}))
	})
	p.buttons.Add("Help", ui.Secondary, func() { s.push(newHelp(s)) })
	p.actives = s.game.Run.Build.Actives()
	for slot, node := range p.actives {
		p.switches = append(p.switches, p.buttons.Add(node.Name, canvas.Color{}, func() {
			_ = s.game.Choose(run.Choice{Verb: run.SwitchAuto, Card: slot}) // open for any slot that is filled
		}))
	}
	return p
}

func (p *pause) name() string { return "pause" }

func (p *pause) giveUp() {
	p.game.Abandon()
	p.popTo(1)
	p.push(newResults(p.Stage))
}

func (p *pause) update(in *input.State) {
	if in.Pressed&input.Pause != 0 {
		p.back()
		return
	}
	p.page.update(in)
}

func (p *pause) room(window ui.View) ui.View {
	width, b := window.Page(620, 0).W, p.buttons.Buttons
	height := 440 + flowHeight(width, ui.Target+4, b[1:4]) + flowHeight(width, ui.Target+4, b[4:7])
	if len(p.switches) > 0 {
		height += 200
	}
	return window.Scrolling(height)
}

func (p *pause) layout(v ui.View) {
	box, b := v.Page(620, v.Safe.H), p.buttons.Buttons
	var switches canvas.Rect
	if v.Wide() {
		if len(p.switches) > 0 {
			box = v.Page(1100, box.H)
			switches = box.CutRight(box.W*0.42).AtMost(box.W, 200)
			box.CutRight(buttonGap)
		}
		box = box.AtMost(box.W, 560)
	} else if v.Zoom == 1 {
		box.CutBottom(box.H * 0.06)
	}
	footer(&box, ui.Target+4, b[4], b[6], b[5])
	box.CutBottom(buttonGap)
	footer(&box, ui.Target+4, b[1:4]...)
	box.CutBottom(buttonGap)
	b[0].Rect = box.CutBottom(124)
	if box.CutBottom(buttonGap); !v.Wide() && len(p.switches) > 0 {
		switches = box.CutBottom(200)
	}
	switches.CutTop(56)
	switches = switches.AtMost(float32(len(p.switches))*min(switches.W/4, 140), switches.H)
	for i, s := range p.switches {
		s.Rect = switches.Column(i, len(p.switches), 4)
	}
	p.heading = box.CutTop(min(box.H, max(box.H*0.6, 190)))
}

func (p *pause) draw(c *canvas.Canvas) {
	p.dim(c, 0.55)
	r, at := p.game.Run, p.heading.Centre()
	c.Text("PAUSED", at.Up(30), ui.Heading.Sized(88))
	style := ui.Strong.Sized(28)
	c.Lines(style.Wrap(fmt.Sprintf("%s · Level %d · %d HP", roundName(&r.State), r.Level, r.HP), p.heading.W), canvas.Rect{X: at.X, Y: at.Y + 27}, style)
	p.drawSwitches(c)
	p.buttons.Draw(c)
}

func (p *pause) drawSwitches(c *canvas.Canvas) {
	if len(p.switches) == 0 {
		return
	}
	first, last := p.switches[0].Rect, p.switches[len(p.switches)-1].Rect
	c.Text("Auto-cast", canvas.Pt((first.X+last.Right())/2, first.Y-26), ui.Strong)
	for slot, b := range p.switches {
		box, on, tint, color := b.Face(), !p.game.Run.Manual[slot], canvas.White, canvas.Mint
		if !on {
			tint, color = canvas.White.Shade(0.6), canvas.Muted
		}
		ui.Icon(c, p.actives[slot].Icon, box.CutTop(104).Centre(), min(box.W, 100), tint)
		c.Text(onOff(on), box.Centre(), ui.Strong.Sized(28).In(color))
	}
}
