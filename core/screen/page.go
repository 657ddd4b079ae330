package screen

import (
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

// page is what most screens share: a menu, an age, and closing on back.
type page struct {
	*Stage
	buttons ui.Menu
	age     float32 // in ticks

	sheetOfPaper paper
}

func (p *page) menu() *ui.Menu { return &p.buttons }

func (p *page) update(in *input.State) {
	p.age++
	p.buttons.Update(in)
}

func (p *page) back() {
	p.play("back")
	p.pop()
}

func (p *page) paper() *paper { return &p.sheetOfPaper }

// room gives a screen the area that layouts are drawn for, unless it knows better.
func (p *page) room(window ui.View) ui.View { return window.Unrolled() }
