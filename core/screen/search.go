package screen

import (
	"strings"
	"unicode"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

const maxQuery, maxResults = 24, 4

// search finds a node by its name or an older one. It has its own letter keys, so that it works the
// same by touch, gamepad and keyboard.
type search struct {
	page
	query   string
	found   []content.Match
	results []*ui.Button
	keys    []*ui.Button
	field   canvas.Rect
}

func newSearch(s *Stage) *search {
	x := &search{page: page{Stage: s}}
	for letter := 'A'; letter <= 'Z'; letter++ {
		x.keys = append(x.keys, x.buttons.Add(string(letter), ui.Secondary.Shade(0.75), func() { x.look(x.query + string(letter)) }))
	}
	x.keys = append(x.keys, x.buttons.Add("Del", ui.Warning, x.erase), x.buttons.Add("Back", ui.Secondary, s.pop))
	return x
}

func (x *search) name() string { return "search" }

func (x *search) erase() { x.look(x.query[:max(len(x.query)-1, 0)]) }

func (x *search) look(query string) {
	if len(query) > maxQuery {
		return
	}
	x.query, x.found = query, content.Search(query)
	x.found = x.found[:min(len(x.found), maxResults)]
	x.results = nil
	x.buttons.Keep(len(x.keys))
	for _, m := range x.found {
		x.results = append(x.results, x.buttons.Add(m.Card.Name, canvas.Color{}, func() { x.push(newTreePage(x.Stage, m.Card)) }))
	}
	x.layout(x.view)
}

func (x *search) update(in *input.State) {
	for _, r := range in.Typed {
		switch {
		case r == '\b':
			x.erase()
		case r <= unicode.MaxASCII && (unicode.IsLetter(r) || r == ' '):
			x.look(x.query + strings.ToUpper(string(r)))
		}
	}
	if len(in.Typed) == 0 { // or WASD and the space bar would work the menu as they spell
		x.page.update(in)
	} else if len(x.results) > 0 {
		x.buttons.Focus(x.results[0]) // for Enter
	}
}

func (x *search) layout(v ui.View) {
	box, columns := v.Page(760, 1300), 6
	keys := &box
	if v.Wide() {
		box = v.Page(1500, 700)
		keys = new(box.CutRight(max(box.W*0.52, 6*ui.Target+20)))
		box.CutRight(buttonGap)
	}
	pad := keys.CutBottom(5*ui.Target + 30)
	for i, b := range x.keys {
		b.Rect = pad.Column(i%columns, columns, 4).Row(i/columns, 5, 6)
	}
	for i, b := range x.keys[26:] { // Del and Back are twice as wide
		b.Rect = pad.Column(i+1, 3, 4).Row(4, 5, 6)
	}
	x.field = box.CutTop(84)
	box.CutTop(12)
	for _, b := range x.results {
		b.Rect = box.CutTop(min(box.H, ui.Target+16)).Inset(0, 4)
	}
}

func (x *search) draw(c *canvas.Canvas) {
	x.dim(c, 1)
	ui.Plate(c, x.field)
	switch at := x.field.Centre(); {
	case x.query == "":
		c.Text("Type an ability’s name", at, ui.Body.In(canvas.Muted).Aligned(canvas.Centre))
	case len(x.found) == 0:
		c.Text("No such ability", at.Up(-100), ui.Body.In(canvas.Muted).Aligned(canvas.Centre))
		fallthrough
	default:
		c.Text(x.query, at, ui.Strong.Sized(36).Fit(x.query, x.field.W-24))
	}
	for i, b := range x.results {
		m, box := x.found[i], b.Face()
		ui.Plate(c, box)
		ui.Icon(c, m.Card.Icon, box.CutLeft(box.H).Centre(), box.H-16, canvas.White)
		c.Text(m.Card.Name, canvas.Pt(box.X+4, box.Centre().Y-18), ui.Strong.Aligned(canvas.Left))
		c.Text(matchNote(m.Card, m.Older), canvas.Pt(box.X+4, box.Centre().Y+20), ui.Small)
	}
	x.buttons.Draw(c)
}

func matchNote(node *card.Card, older string) string {
	switch {
	case older != "":
		return "Once " + older
	case node.Tier == 1:
		return groupName(node.Group)
	}
	return node.Path()[0].Name + " tree"
}
