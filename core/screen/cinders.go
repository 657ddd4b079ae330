package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/world"
	"cindercrown/core/ui"
)

var fireSprite = canvas.Named("regalia_trail_flames")

// cinders is where Cinders are lit for the next run.
type cinders struct {
	boardPage
	tiles, footer []*ui.Button // the tiles are in the order of world.Cinders
	worth         canvas.Rect
}

func newCinders(s *Stage) *cinders {
	p := &cinders{boardPage: boardPage{page: page{Stage: s}}}
	for _, cinder := range world.Cinders {
		p.tiles = append(p.tiles, p.buttons.Add(cinder.Name, canvas.Color{}, func() { p.toggle(cinder) }))
	}
	p.footer = []*ui.Button{
		p.buttons.Add("Put all out", ui.Secondary, func() {
			s.game.Wishes.Cinders = nil
			s.game.Save()
			p.tell(nil)
		}),
		p.buttons.Add("Back", ui.Secondary, s.pop),
	}
	p.tell(nil)
	return p
}

func (p *cinders) name() string { return "cinders" }

func (p *cinders) lit(c *world.Cinder) bool { return slices.Contains(p.game.Wishes.Cinders, c.ID) }

func (p *cinders) toggle(c *world.Cinder) {
	p.game.Wishes.Cinders = toggled(p.game.Wishes.Cinders, c.ID)
	p.game.Save()
	p.tell(c)
}

// toggled returns ids without one that is among them, or with one that is not.
func toggled(ids []string, id string) []string {
	if slices.Contains(ids, id) {
		return slices.DeleteFunc(ids, func(other string) bool { return other == id })
	}
	return append(ids, id)
}

// tell lists the Cinders that are lit, after the one last tapped.
func (p *cinders) tell(tapped *world.Cinder) {
	var all []*article
	for _, c := range world.Cinders {
		a := cardArticle(c.Card, "Out")
		if p.lit(c) {
			a.aside, a.color = "Lit", canvas.Ember
		}
		if c == tapped {
			all = slices.Insert(all, 0, a)
		} else if p.lit(c) {
			all = append(all, a)
		}
	}
	if len(all) == 0 {
		all = append(all, &article{
			art: spriteArt(fireSprite), name: "Light as many as you dare", color: canvas.Ember,
			text: fmt.Sprintf("Each makes your next runs harder, and every crown worth %d more mastery.", world.CrownWorth(1, 1)-world.CrownWorth(1, 0)),
		})
	}
	p.about.show(all...)
}

const cinderRow = 144 // where the board is too narrow to be square

func (p *cinders) room(window ui.View) ui.View { return window.Scrolling(6*cinderRow + 600) }

func (p *cinders) layout(v ui.View) {
	panel := p.split(v)
	columns := 4
	if v.Narrow() {
		columns = 3
		p.board.H += panel.CutTop(6*cinderRow - p.board.H).H
	}
	buttonGrid(p.board, columns, 2, p.tiles)
	row(panel.CutBottom(ui.Target), p.footer...)
	panel.CutBottom(14)
	p.worth = panel.CutTop(76).Inset(4, 4)
	panel.CutTop(12)
	p.about.Rect = panel
}

func (p *cinders) draw(c *canvas.Canvas) {
	setup := p.wishedSetup(0)
	lit := len(setup.Cinders)
	p.drawSetting(c, "CINDERS", canvas.Ember.Shade(0.6+float32(lit)/10))
	if lit > 0 {
		drawEmbers(c, p.view.Full, p.seconds())
	}
	for i, b := range p.tiles {
		cinder, box := world.Cinders[i], b.Face()
		icon, color := cinder.Icon, canvas.Gold
		if icon.Badge = ""; p.lit(cinder) {
			at := box.Centre().Up(box.H * 0.2)
			c.Stretch(glow, canvas.Centred(at, box.W*2, box.H*1.8), canvas.Ember.Glow(0.8+0.2*canvas.Sin(p.seconds()*7+float32(i))))
			icon.Badge = "flame"
		} else {
			icon.Element, color = 0, canvas.Muted
		}
		drawEmblem(c, iconArt(icon), cinder.Name, box, ui.Small.In(color), 2)
	}
	ui.Frame(c, p.worth, canvas.Ember)
	line, size := p.worth.Inset(18, 0), min(p.worth.W/16, 28)
	c.Text(fmt.Sprintf("%d of %d lit", lit, len(world.Cinders)), canvas.Pt(line.X, line.Centre().Y), articleName.Sized(size))
	worth := fmt.Sprint("= ", world.CrownWorth(setup.Tier, lit), " mastery")
	line.CutRight(c.Text(worth, canvas.Pt(line.Right(), line.Centre().Y), ui.Strong.Sized(size).In(canvas.Gold).Aligned(canvas.Right)) + 6)
	ui.Picture(c, crownSprite, line.CutRight(56), canvas.White)
	p.buttons.Draw(c)
}
