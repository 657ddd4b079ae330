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
	title, text  string
	heads, lines []string
	box          canvas.Rect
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

const dialogPadding = 24

var dialogTitle = ui.Heading.Sized(42)

func (d *dialog) room(window ui.View) ui.View { return window.AtLeast(d.wrap(window) + 2*ui.Margin) }

// wrap breaks the words into lines, and returns the dialog's height.
func (d *dialog) wrap(v ui.View) float32 {
	width := v.Page(680, 0).W - 2*dialogPadding
	d.heads, d.lines = dialogTitle.Wrap(d.title, width), nil
	for paragraph := range strings.Lines(d.text) {
		d.lines = append(d.lines, ui.Body.Wrap(paragraph, width)...)
	}
	return float32(len(d.heads))*dialogTitle.Leading() + float32(len(d.lines))*ui.Body.Leading() +
		flowHeight(width, ui.Target, d.buttons.Buttons) + 4*dialogPadding
}

func (d *dialog) layout(v ui.View) {
	d.box = v.Page(680, d.wrap(v))
	footer(new(d.box.Inset(dialogPadding, dialogPadding)), ui.Target, d.buttons.Buttons...)
}

func (d *dialog) draw(c *canvas.Canvas) {
	d.dim(c, 0.8)
	ui.Plate(c, d.box)
	inner := d.box.Inset(dialogPadding, dialogPadding)
	inner.CutTop(c.Lines(d.heads, inner, dialogTitle) + 18)
	c.Lines(d.lines, inner, ui.Body.Aligned(canvas.Centre))
	d.buttons.Draw(c)
}
