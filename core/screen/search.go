package screen

import (
	"cmp"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/ui"
)

const maxQuery, maxResults = 24, 4

// search finds anything in the codex by its name, and an ability also by an older one.
type search struct {
	keypad
	index   []finding // all but the abilities
	found   []finding
	results []*ui.Button
	list    canvas.Rect
}

// finding is something that a search can open.
type finding struct {
	name, note string
	art        illustration
	open       func()
	distance   int // from the query
}

func newSearch(s *Stage) *search {
	x := &search{keypad: keypad{page: page{Stage: s}}}
	x.addKeys(letterKeys, maxQuery, x.look)
	for _, ch := range chapters {
		for _, a := range ch.articles() {
			x.index = append(x.index, finding{name: a.name, note: ch.name, art: a.art, open: func() {
				a.caption = ""
				s.push(newLeaflet(s, "article", ch.title(), []*article{a}, option{"See all", ui.Cool, func() { s.push(ch.open(s)) }}))
			}})
			if a.art == nil {
				x.index[len(x.index)-1].art = iconArt(ch.icon)
			}
		}
	}
	return x
}

func (x *search) name() string { return "search" }

func (x *search) look() {
	x.found, x.results = nil, nil
	for _, m := range content.Search(x.text) {
		distance, _ := content.Distance(cmp.Or(m.Older, m.Card.Name), x.text)
		x.found = append(x.found, finding{
			m.Card.Name, matchNote(m.Card, m.Older), iconArt(m.Card.Icon), func() { x.push(newTreePage(x.Stage, m.Card)) }, distance,
		})
	}
	for _, f := range x.index {
		var holds bool
		if f.distance, holds = content.Distance(f.name, x.text); holds {
			x.found = append(x.found, f)
		}
	}
	slices.SortStableFunc(x.found, func(a, b finding) int { return a.distance - b.distance })
	x.found = x.found[:min(len(x.found), maxResults)]
	x.buttons.Keep(len(x.keys))
	for _, f := range x.found {
		x.results = append(x.results, x.buttons.Add(f.name, canvas.Color{}, f.open))
	}
	x.fit(x)
}

func (x *search) update(in *input.State) {
	if x.typeIn(in, true) && len(x.results) > 0 {
		x.buttons.Focus(x.results[0]) // for Enter
	}
}

func (x *search) room(window ui.View) ui.View {
	return window.Scrolling(150 + 5*(window.Target()+6) + float32(max(len(x.results), 1))*(ui.Target+16))
}

func (x *search) layout(v ui.View) {
	box, columns := v.Page(760, 1300), 6
	keys := &box
	if v.Wide() {
		box = v.Page(1500, 700)
		keys = new(box.CutRight(max(box.W*0.52, 6*ui.Target+20)))
		box.CutRight(buttonGap)
	}
	x.field = box.CutTop(84)
	box.CutTop(12)
	pad, gap := canvas.Rect{}, min(4, keys.W/200)
	if v.Zoom > 1 && !v.Wide() { // the keys stay in sight of what they type
		pad = box.CutTop(5 * (v.Target() + 6))
		box.CutTop(12)
	} else {
		pad = keys.CutBottom(5*ui.Target + 30)
	}
	for i, b := range x.keys {
		b.Rect = pad.Column(i%columns, columns, gap).Row(i/columns, 5, 6)
	}
	for i, b := range x.keys[len(letterKeys):] { // Del and Back are twice as wide
		b.Rect = pad.Column(i+1, 3, gap).Row(4, 5, 6)
	}
	x.list = box
	for _, b := range x.results {
		b.Rect = box.CutTop(min(box.H, ui.Target+16)).Inset(0, 4)
	}
}

func (x *search) draw(c *canvas.Canvas) {
	x.dim(c, 1)
	x.drawField(c, "Type the name of anything")
	if x.text != "" && len(x.found) == 0 {
		c.Text("Nothing has that name", canvas.Pt(x.list.Centre().X, x.list.Y+46), ui.Body.In(canvas.Muted).Aligned(canvas.Centre))
	}
	for i, b := range x.results {
		f, box := x.found[i], b.Face()
		ui.Plate(c, box)
		f.art(c, box.CutLeft(box.H).Inset(8, 8))
		c.Text(f.name, canvas.Pt(box.X+4, box.Centre().Y-18), articleName.Fit(f.name, box.W-12))
		c.Text(f.note, canvas.Pt(box.X+4, box.Centre().Y+20), ui.Small)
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
