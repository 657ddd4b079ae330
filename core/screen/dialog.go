package screen

import (
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// option is a button of a dialog. The dialog closes before it acts.
type option struct {
	label string
	color canvas.Color
	do    func()
}

// dialog tells or asks one thing.
type dialog struct {
	page
	title, text string
	lines       []string
	box         canvas.Rect
}

func newDialog(s *Stage, title, text string, options ...option) *dialog {
	d := &dialog{page: page{Stage: s}, title: title, text: text}
	for _, o := range options {
		d.buttons.Add(o.label, o.color, func() {
			if s.pop(); o.do != nil {
				o.do()
			}
		})
	}
	d.buttons.Guard()
	return d
}

// tell stops any fight to say something.
func (s *Stage) tell(title, text string) {
	s.Pause()
	s.push(newDialog(s, title, text, option{"OK", ui.Primary, nil}))
}

func (d *dialog) name() string { return "dialog" }

func (d *dialog) layout(v ui.View) {
	width := v.Page(680, 0).W
	d.lines = nil
	for paragraph := range strings.Lines(d.text) {
		d.lines = append(d.lines, ui.Body.Wrap(paragraph, width-64)...)
	}
	d.box = v.Page(width, 270+float32(len(d.lines))*ui.Body.Leading())
	inner := d.box.Inset(32, 32)
	row(inner.CutBottom(ui.Target), d.buttons.Buttons...)
}

func (d *dialog) draw(c *canvas.Canvas) {
	d.dim(c, 0.8)
	ui.Plate(c, d.box)
	inner := d.box.Inset(32, 32)
	c.Text(d.title, inner.CutTop(56).Centre(), ui.Heading.Sized(46).Fit(d.title, inner.W))
	inner.CutTop(20)
	c.Lines(d.lines, inner, ui.Body.Aligned(canvas.Centre))
	d.buttons.Draw(c)
}

// Refusal fills a canvas with why the game cannot start, where there is no terminal to say it in.
func Refusal(c *canvas.Canvas, v ui.View, text string) {
	c.Reset()
	v.Look(c)
	c.Box(v.Full, 0, canvas.Ink)
	box := v.Page(680, 300)
	c.Text("Cindercrown", box.CutTop(100).Centre(), ui.Heading)
	c.Lines(ui.Body.Wrap(text, box.W), box, ui.Body.Aligned(canvas.Centre))
}
