package screen

import (
	"cmp"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// Every door's drawing is about this large, and stands on its pivot.
const doorWidth, doorHeight = 200, 290

var (
	plainDoor = canvas.Named("door_plain")
	// doorArt has the doors and gates that are not plain.
	doorArt = map[string]*canvas.Sprite{
		door.Gear.ID: canvas.Named("door_vault"), door.Gold.ID: canvas.Named("door_vault"), door.Shop.ID: canvas.Named("door_shop"),
		door.Tavern.ID: canvas.Named("door_tavern"), door.Event.ID: canvas.Named("door_curtain"), door.Champion.ID: canvas.Named("door_lair"),
	}
	gildedDoor = canvas.Named("door_gilded")
)

// way is one door or gate, as it stands.
type way struct {
	*card.Card
	art    *canvas.Sprite
	barred string // what keeps it shut
	button *ui.Button
}

// doorway stands the doors that follow a wave side by side, or the gates and thrones that follow a boss.
type doorway struct {
	hall
	ways           []way
	heading, floor canvas.Rect
	artHeight      float32
}

func newDoorway(f *fight) *doorway {
	d := &doorway{hall: hall{chooser: newChooser(f)}}
	for i, id := range d.offer.Cards {
		c := content.Card(id)
		d.ways = append(d.ways, way{Card: c, art: artOfWay(c), button: d.addCard(c.Name, func() { d.pick(i) })})
	}
	if d.offer.Deck == run.Gates && d.run.Floor() == world.DeathFloor {
		for _, g := range world.BeyondDeath {
			if why := d.run.Barred(g); why != "" {
				shut := d.buttons.Add(g.Name, canvas.Color{}, nil)
				shut.Disabled = true
				d.ways = append(d.ways, way{g.Card, artOfWay(g.Card), why, shut})
			}
		}
	}
	d.addBar()
	return d
}

func artOfWay(c *card.Card) *canvas.Sprite {
	switch {
	case c.Kind() == "gate":
		return canvas.Named(strings.NewReplacer("/", "_", "-", "_").Replace(c.ID))
	case c.Creed != "":
		return gildedDoor
	}
	return cmp.Or(doorArt[c.ID], plainDoor)
}

func (d *doorway) pick(i int) {
	enter := func() { d.choose(run.Choice{Verb: run.Take, Card: i}) }
	if d.ways[i].Card == world.Retire.Card && len(d.cards) > 1 {
		d.confirm("Retire?", "The run ends here, as a win. An open gate keeps the win too, and leads further.",
			option{"Not yet", ui.Secondary, nil}, option{"Retire", ui.Primary, enter})
		return
	}
	enter()
}

func (d *doorway) room(window ui.View) ui.View {
	width := window.Page(1500, 0).W
	columns := d.columns(width)
	rows := float32(rowsOf(len(d.ways), columns))
	return window.Scrolling(240 + rows*(d.wordsHeight(min(width/float32(columns)-wayGap, 380))+220))
}

const wayGap = 12

// columns is how many ways stand side by side in portrait.
func (d *doorway) columns(width float32) int { return max(min(len(d.ways), 3, int(width/195)), 1) }

func (d *doorway) wordsHeight(width float32) (most float32) {
	for i := range d.ways {
		most = max(most, d.ways[i].wordsHeight(width))
	}
	return most
}

func (d *doorway) layout(v ui.View) {
	const gap = wayGap
	box, columns := v.Page(1500, 1500), len(d.ways)
	if d.heading = d.cutBar(&box); !v.Wide() {
		columns = d.columns(box.W)
		d.heading = box.CutTop(max(box.H*0.16/float32(len(d.ways)/4+1)/(v.Zoom*v.Zoom), 70))
	}
	rows := rowsOf(len(d.ways), columns)
	box = box.AtMost(float32(columns)*380, box.H)
	var buttons []*ui.Button
	width := box.Column(0, columns, gap).W
	words := d.wordsHeight(width)
	for _, w := range d.ways {
		buttons = append(buttons, w.button)
	}
	d.artHeight = min(box.Row(0, rows, gap).H-words, width*doorHeight/doorWidth, 440)
	height := float32(rows)*(d.artHeight+words+gap) - gap
	box.CutTop((box.H - height) * 0.3)
	buttonGrid(box.CutTop(height), columns, gap, buttons)
	d.floor = box
}

// Around a way's words, inside its plate.
const wayPadding = 10

func (w *way) lines(width float32) (name, text []string, nameStyle canvas.Style) {
	width -= 2 * wayPadding
	nameStyle = ui.Strong.Sized(36).In(canvas.White).Fit(w.Name, width)
	if name = []string{w.Name}; nameStyle.Size < 26 {
		nameStyle.Size = 28
		name = nameStyle.Wrap(w.Name, width)
	}
	return name, ui.Small.Wrap(cmp.Or(w.barred, w.Text), width), nameStyle
}

func (w *way) wordsHeight(width float32) float32 {
	name, text, style := w.lines(width)
	return float32(len(name))*style.Leading() + float32(len(text))*ui.Small.Leading() + 2*wayPadding + 12
}

func (d *doorway) draw(c *canvas.Canvas) {
	title, light := "CHOOSE A DOOR", canvas.Ember
	switch {
	case d.offer.Deck == run.Doors:
	case len(d.ways) > 1:
		title, light = "BEYOND DEATH", canvas.Violet
	default:
		title, light = "THE ROAD ENDS", canvas.Gold
	}
	d.drawMasonry(c, light)
	d.drawFloor(c)
	c.Text(title, d.heading.Centre(), ui.Heading.Sized(60).Fit(title, d.heading.W-24))
	for i := range d.ways {
		d.drawWay(c, &d.ways[i], d.arrival(i))
	}
	d.drawBar(c)
	d.buttons.Draw(c)
}

// drawFloor lays flagstones from the last doorstep down, and stands the hero on them if there is room.
func (d *doorway) drawFloor(c *canvas.Canvas) {
	full := d.view.Full
	top := d.ways[len(d.ways)-1].button.Rect.Y + d.artHeight - 8
	floor := canvas.Rect{Y: top, W: full.W, H: full.H - top}
	c.Gradient(floor, canvas.Hex(0x4a373c), canvas.Hex(0x1f1622))
	joint := canvas.Ink.Fade(0.35)
	for y, step := top, float32(30); y < full.H; y, step = y+step, step*1.35 {
		c.Line(canvas.Pt(0, y), canvas.Pt(full.W, y), 4, joint)
	}
	for x := float32(-8); x <= 8; x++ {
		c.Line(canvas.Pt(full.W/2+x*130, top), canvas.Pt(full.W/2+x*(130+floor.H*0.3), full.H), 4, joint)
	}
	if d.floor.H >= 200 {
		hero := d.floor.AtMost(300, min(d.floor.H-20, 300))
		c.Stretch(glow, hero.Inset(-200, -80).Moved(0, 60), canvas.Ember.Glow(0.25))
		ui.Picture(c, d.worn().big, hero.Moved(0, 3*canvas.Sin(d.seconds()*2.5)), canvas.White)
	}
}

func (d *doorway) drawWay(c *canvas.Canvas, w *way, late float32) {
	box := w.button.Face()
	art, scale := box.CutTop(d.artHeight), d.artHeight/doorHeight
	feet := canvas.Pt(art.Centre().X, art.Bottom()-6*scale)
	light, tint, text := canvas.IconTones[w.Icon.Element][1], canvas.White.Shade(1-0.7*late), ui.Small.In(canvas.Cream)
	name, lines, nameStyle := w.lines(box.W)
	if w.barred == "" {
		c.Stretch(glow, canvas.Centred(art.Centre(), 520*scale, 620*scale), light.Glow((0.4+0.08*canvas.Sin(d.seconds()*2+art.X))*(1-late)))
	} else {
		light, tint, text.Color, nameStyle.Color = canvas.Hex(0x5c5464), canvas.White.Shade(0.4), canvas.Worse, canvas.Muted
	}
	c.Stamp(w.art, feet, scale, tint)
	switch at := feet.Up(125 * scale); {
	case w.barred != "":
		c.Stamp(padlock, at, scale*0.8, canvas.White)
	case w.Icon.Picture != "":
		c.Stretch(glow, canvas.Centred(at, 260*scale, 260*scale), light.Glow(0.7))
		side := 124 * scale * canvas.Overshoot(1-late)
		ui.Picture(c, canvas.Named(w.Icon.Picture), canvas.Centred(at.Up(4*canvas.Sin(d.seconds()*3+art.X)), side, side), canvas.White)
	}

	box.CutTop(8)
	ui.Frame(c, box.Inset(2, 0), light)
	d.drawQuery(c, w.Card, box, canvas.Pt(box.Right()-26, box.Y-18))
	box = box.Inset(wayPadding, wayPadding)
	box.CutTop(c.Lines(name, box, nameStyle))
	ui.Prose(c, lines, box, text.Aligned(canvas.Centre))
}
