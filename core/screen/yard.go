package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// yard is where a node is tried. It stands in for the screens that led to it, and gives them back.
type yard struct {
	page
	node     *card.Card
	yard     *run.Yard
	scene    *render.Scene
	controls controls
	pace     pace
	behind   []screen

	crowd, auto *ui.Button
	meter       canvas.Rect
}

func openYard(s *Stage, node *card.Card) {
	y := &yard{page: page{Stage: s}, node: node, behind: s.stack, scene: render.NewScene()}
	y.buttons.Add("Back", ui.Secondary, y.back)
	y.crowd = y.buttons.Add("Foes", ui.Cool, y.switchCrowd)
	if node.Active != nil {
		y.auto = y.buttons.Add("Auto-cast", ui.Cool, y.switchAuto)
	}
	y.start(false, false)
	s.reset(y)
}

func (y *yard) start(live, manual bool) {
	y.yard = run.NewYard(y.node, live, manual)
	y.scene.Show(y.yard.Fight)
	y.label()
}

func (y *yard) switchCrowd() { y.start(!y.yard.Live, y.yard.Build.Manual[0]) }

func (y *yard) switchAuto() {
	y.yard.SwitchAuto()
	y.label()
}

func (y *yard) label() {
	if y.crowd.Note = "Dummies"; y.yard.Live {
		y.crowd.Note = "Live crowd"
	}
	if y.auto != nil {
		y.auto.Note = onOff(!y.yard.Build.Manual[0])
	}
}

func (y *yard) name() string { return "yard" }

func (y *yard) back() {
	y.stack = y.behind
	y.measure()
}

func (y *yard) room(window ui.View) ui.View { return window }

func (y *yard) layout(v ui.View) {
	y.controls.layout(v, &y.game.Settings)
	box, buttons := v.Page(v.Safe.W, v.Safe.H), y.buttons.Buttons
	if v.Wide() {
		y.meter = box.CutRight(min(440, box.W*0.48))
		y.meter.H, box.W = ui.Target+4, min(box.W-buttonGap, 640)
	}
	flow(box.CutTop(flowHeight(box.W, ui.Target+4, buttons)), buttons)
	if box.CutTop(12); !v.Wide() {
		y.meter = box.CutTop(ui.Target+4).AtMost(520, ui.Target+4)
	}
}

func (y *yard) update(in *input.State) {
	switch y.buttons.Touch(in); {
	case y.top() != screen(y):
		return
	case in.Pressed&input.Pause != 0:
		y.switchCrowd()
	case in.Pressed&input.Sheet != 0 && y.auto != nil:
		y.switchAuto()
	}
	y.scene.Options = y.sceneOptions()
	y.controls.update(in, &y.buttons, y.yard.Fight, y.scene)
	if !y.pace.due(y.game.Settings.Slowdown) {
		return
	}
	y.yard.Step(y.controls.command(y.yard.Fight, y.Stage))
	y.scene.Tick(true)
	y.hear(y.yard.Fight)
}

func (y *yard) draw(c *canvas.Canvas) {
	f := y.yard.Fight
	y.drawArena(c, y.scene, y.pace.between(y.between))
	y.controls.draw(c, f, &y.input)

	c.Box(y.meter, 20, canvas.Ink.Fade(0.85))
	all, own := y.yard.PerSecond()
	inside := y.meter.Inset(20, 8)
	ui.Bar(c, inside.CutBottom(14).Inset(0, 3), float32(f.HeroBody().HP)/float32(f.MaxHP(f.HeroBody())), canvas.Health)
	lines := [...]struct {
		label  string
		amount int64
	}{{y.node.Name, own}, {"All damage", all}}
	if own == 0 { // a buff or a passive works through the weapons
		lines[0].amount, lines[1].label, lines[1].amount = all, "Without it", y.yard.Without()
	}
	for i, line := range lines {
		box := inside.Row(i, 2, 0)
		c.Text(line.label, canvas.Pt(box.X, box.Centre().Y), ui.Small.In(canvas.Cream))
		c.Text(amount(line.amount)+" /s", canvas.Pt(box.Right(), box.Centre().Y), ui.Strong.Sized(28).In(canvas.Gold).Aligned(canvas.Right))
	}
	for _, b := range y.buttons.Buttons {
		b.Draw(c)
	}
}
