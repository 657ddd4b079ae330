package screen

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/content/mastery"
	"cindercrown/core/ui"
)

// The map is a pinwheel on a board of six cells by six. These are the cells of the North branch, from the
// middle: its first node, its two paths, and its name. Each further branch is a quarter turn on.
var branchCells = [...]canvas.Point{
	{X: 0.5, Y: -1.5},
	{X: -0.5, Y: -1.5}, {X: -1.5, Y: -1.5}, {X: -2.5, Y: -1.5},
	{X: 0.5, Y: -2.5}, {X: -0.5, Y: -2.5}, {X: -1.5, Y: -2.5},
	{X: -2.5, Y: -2.5},
}

const masteryCells, branchNodes = 6, len(branchCells) - 1

// masteryMap is where points are spent, and where owned perks are switched off.
type masteryMap struct {
	boardPage
	spots, footer []*ui.Button // the spots are in the order of mastery.Nodes
	buy, flip     *ui.Button
	options       []*ui.Button // the perks of a choice
	bar           canvas.Rect
	perk          *card.Card // the one that is looked at
	owned         []string
}

func newMasteryMap(s *Stage) *masteryMap {
	m := &masteryMap{boardPage: boardPage{page: page{Stage: s}}, owned: s.game.Profile.Perks()}
	for _, n := range mastery.Nodes {
		var names []string
		for _, perk := range n.Perks {
			names = append(names, perk.Name)
		}
		m.spots = append(m.spots, m.buttons.Add(strings.Join(names, " or "), canvas.Color{}, func() { m.open(n) }))
	}
	m.buy = m.buttons.Add("Buy", ui.Primary, m.ask)
	m.flip = m.buttons.Add("Turn off", ui.Cool, func() {
		s.game.Wishes.Off = toggled(s.game.Wishes.Off, m.perk.ID)
		s.game.Save()
		m.see(m.perk)
	})
	m.footer = []*ui.Button{m.buy, m.flip, m.buttons.Add("Back", ui.Secondary, s.pop)}
	m.open(mastery.Nodes[0])
	return m
}

func (m *masteryMap) name() string { return "mastery" }

// taken returns the perk of a node that is owned, or nil.
func (m *masteryMap) taken(n *mastery.Node) *card.Card {
	if i := slices.IndexFunc(n.Perks, func(c *card.Card) bool { return slices.Contains(m.owned, c.ID) }); i >= 0 {
		return n.Perks[i]
	}
	return nil
}

func (m *masteryMap) off(perk *card.Card) bool { return slices.Contains(m.game.Wishes.Off, perk.ID) }

func (m *masteryMap) open(n *mastery.Node) {
	m.buttons.Keep(len(m.spots) + len(m.footer))
	if m.options = nil; n.Type == mastery.Choice {
		for _, perk := range n.Perks {
			m.options = append(m.options, m.buttons.Add(perk.Name, canvas.Color{}, func() { m.see(perk) }))
		}
	}
	m.see(cmp.Or(m.taken(n), n.Perks[0]))
	m.fit(m)
}

func (m *masteryMap) see(perk *card.Card) {
	n := mastery.NodeOf(perk.ID)
	m.perk = perk
	m.buy.Disabled = m.game.Profile.Unspent() == 0 || !mastery.CanBuy(m.owned, perk.ID)
	if m.flip.Disabled, m.flip.Label = m.taken(n) != perk, "Turn off"; m.off(perk) {
		m.flip.Label = "Turn on"
	}
	a := cardArticle(perk, perkSort(n), m.status(n, perk), n.Branch.String()+": "+n.Branch.Focus())
	if a.color = canvas.IconTones[perk.Icon.Element][1]; n.Type == mastery.Linear {
		a.aside = fmt.Sprintf("%d of %d", n.Spent(m.owned), perk.MaxStack)
	}
	m.about.show(a)
}

func perkSort(n *mastery.Node) string {
	switch n.Type {
	case mastery.Choice:
		return "Choice"
	case mastery.Unlock:
		return "Unlock"
	}
	return "Up to " + countOf(n.Perks[0].MaxStack, "point")
}

func (m *masteryMap) status(n *mastery.Node, perk *card.Card) string {
	switch taken := m.taken(n); {
	case taken == perk && m.off(perk):
		return "Yours, but turned off."
	case taken != nil && taken != perk:
		return "Closed: you chose " + taken.Name + "."
	case n.Spent(m.owned) == perk.MaxStack:
		return "Yours, in full."
	case !mastery.CanBuy(m.owned, perk.ID):
		return "Needs a point in " + m.spots[slices.Index(mastery.Nodes, n.After)].Label + "."
	case len(m.owned) == mastery.MostPoints:
		return "All your points are spent."
	case m.buy.Disabled:
		return "Win crowns to earn a point."
	case n.Type == mastery.Choice:
		return "Costs a point, and closes the rest of this choice."
	case n.Type == mastery.Linear:
		return "Each point gives this once more."
	}
	return "Costs a point."
}

func (m *masteryMap) ask() {
	warning := "This is for good: the point never comes back."
	if len(m.options) > 0 {
		warning = "This is for good: the point never comes back, and the rest of this choice closes."
	}
	m.push(purchase{m.perk, newDialog(m.Stage, "Buy "+m.perk.Name+"?", m.perk.Text+"\n"+warning,
		option{"Not now", ui.Secondary, nil}, option{"Buy for good", ui.Primary, func() {
			if m.game.Buy(m.perk.ID) == nil {
				m.play("perk")
			}
			m.owned, m.age = m.game.Profile.Perks(), 0
			m.see(m.perk)
		}})})
}

// purchase is the question before a perk is bought, under the perk's icon.
type purchase struct {
	perk *card.Card
	*dialog
}

func (p purchase) draw(c *canvas.Canvas) {
	p.dim(c, 1)
	p.dialog.draw(c)
	side := min(p.box.Y-p.view.Safe.Y-16, 200)
	at := canvas.Pt(p.box.Centre().X, p.box.Y-side/2-12)
	c.Stamp(glow, at, side/40, canvas.Gold.Glow(0.6))
	ui.Icon(c, p.perk.Icon, at, side, canvas.White)
}

func (m *masteryMap) cell(b mastery.Branch, i int) canvas.Rect {
	at, side := branchCells[i], m.board.W/masteryCells
	for range b {
		at = canvas.Pt(-at.Y, at.X)
	}
	return canvas.Centred(m.board.Centre().Add(at.Mul(side)), side-0.5, side-0.5)
}

func (m *masteryMap) room(window ui.View) ui.View {
	return window.Scrolling(window.Page(600, 0).W + 920)
}

func (m *masteryMap) layout(v ui.View) {
	panel := m.split(v)
	for i, n := range mastery.Nodes {
		m.spots[i].Rect = m.cell(n.Branch, i%branchNodes)
	}
	footer(&panel, ui.Target, m.footer...)
	panel.CutBottom(12)
	if len(m.options) > 0 {
		footer(&panel, ui.Target, m.options...)
		panel.CutBottom(10)
	}
	m.bar = panel.CutTop(masteryBarHeight).Inset(8, 0)
	panel.CutTop(12)
	m.about.Rect = panel
}

func (m *masteryMap) draw(c *canvas.Canvas) {
	m.drawSetting(c, "MASTERY", canvas.Gold.Shade(0.6))
	for b := range mastery.Branches {
		m.drawLand(c, b)
	}
	for i, n := range mastery.Nodes {
		from, color := m.board.Centre(), canvas.Trough.Shade(1.5)
		if n.After != nil {
			from = m.spots[slices.Index(mastery.Nodes, n.After)].Rect.Centre()
		}
		if n.After == nil || n.After.Spent(m.owned) > 0 {
			color = canvas.Gold
		}
		c.Line(from, m.spots[i].Rect.Centre(), 16, canvas.Ink)
		c.Line(from, m.spots[i].Rect.Centre(), 8, color)
	}
	m.drawMiddle(c)
	for i, n := range mastery.Nodes {
		m.drawNode(c, n, m.spots[i].Face())
	}
	drawMasteryBar(c, m.bar, m.game.Profile.Mastery())
	for i, b := range m.options {
		perk, box := mastery.NodeOf(m.perk.ID).Perks[i], b.Face()
		drawChosen(c, box, perk == m.perk)
		c.Text(perk.Name, box.CutBottom(44).Centre(), ui.Strong.Sized(ui.SmallText))
		ui.Icon(c, perk.Icon, box.Centre().Up(-6), 50, canvas.White)
	}
	m.buttons.Draw(c)
}

// drawLand draws the ground of a branch, and its name.
func (m *masteryMap) drawLand(c *canvas.Canvas, b mastery.Branch) {
	tones := canvas.IconTones[mastery.Nodes[int(b)*branchNodes].Perks[0].Icon.Element]
	first, sign := m.cell(b, 0), m.cell(b, branchNodes)
	span := first.Centre().Sub(sign.Centre())
	land := canvas.Centred(first.Centre().Lerp(sign.Centre(), 0.5), max(span.X, -span.X)+sign.W-4, max(span.Y, -span.Y)+sign.H-4)
	c.Box(land, 30, tones[1].Mix(canvas.Ink, 0.55))
	c.Box(land.Inset(3, 3), 27, tones[0].Mix(canvas.Ink, 0.62))
	c.Text(b.String(), sign.Centre(), ui.Strong.Sized(max(min(26, sign.W/3), ui.SmallText)).In(tones[2]))
}

func (m *masteryMap) drawMiddle(c *canvas.Canvas) {
	at, radius, unspent := m.board.Centre(), m.board.W/masteryCells*0.8, m.game.Profile.Unspent()
	if unspent > 0 {
		c.Stretch(glow, canvas.Centred(at, radius*5, radius*5), canvas.Gold.Glow(0.6+0.2*canvas.Sin(m.seconds()*3)))
	}
	c.Disc(at, radius+4, canvas.Ink)
	c.Disc(at, radius, canvas.Gold)
	c.Disc(at, radius-7, canvas.Panel)
	ui.Picture(c, crownSprite, canvas.Centred(at.Up(radius*0.52), radius*0.66, radius*0.66), canvas.White)
	c.Text(fmt.Sprint(unspent), at.Up(-2), ui.Heading.Sized(min(48, radius*0.7)))
	if radius >= 70 {
		c.Text("to spend", at.Up(-38), ui.Small.Aligned(canvas.Centre))
	} else {
		c.Text("left", at.Up(-radius*0.56), ui.Small.Aligned(canvas.Centre))
	}
}

// drawNode tells the types apart by shape: a square with a pip for each point, a circle of the perks
// to choose from, or a diamond.
func (m *masteryMap) drawNode(c *canvas.Canvas, n *mastery.Node, box canvas.Rect) {
	at, k, taken := box.Centre(), box.W/100, m.taken(n)
	tones := canvas.IconTones[n.Perks[0].Icon.Element]
	rim, face, tint := canvas.Trough.Shade(1.4), canvas.Panel, canvas.White.Shade(0.62)
	switch {
	case taken != nil && !m.off(taken):
		rim, face, tint = canvas.Gold, tones[0], canvas.White
	case taken != nil || mastery.CanBuy(m.owned, n.Perks[0].ID):
		rim, tint = tones[1], canvas.White
	}
	shape := func(radius float32, fill canvas.Color) {
		switch radius *= k; n.Type {
		case mastery.Linear:
			c.Box(canvas.Centred(at, 2*radius, 2*radius), radius*0.35, fill)
		case mastery.Choice:
			c.Disc(at, radius+5*k, fill)
		case mastery.Unlock:
			half := canvas.Polar(math.Pi/4, radius-k)
			c.Fade(at.Sub(half), at.Add(half), 2*(radius-k), fill, fill)
		}
	}
	if slices.Contains(n.Perks, m.perk) {
		c.Stamp(glow, at, k*(1.4+1.5*(1-canvas.EaseOut(m.age/30))), canvas.White.Glow(0.6))
		shape(42, canvas.White)
	}
	shape(37, canvas.Ink)
	shape(34, rim)
	shape(29, face)

	shown := n.Perks
	if taken != nil {
		shown = []*card.Card{taken}
	}
	for i, perk := range shown {
		place, scale := at, 0.5*k
		if len(shown) > 1 {
			place, scale = at.Add(canvas.Polar(2*math.Pi*float32(i)/float32(len(shown))-2.6, 17*k)), 0.3*k
		}
		c.Toned(ui.Glyph(perk.Icon), place, scale, int(perk.Icon.Element), tint)
	}
	if n.Type == mastery.Linear {
		drawPoints(c, at.Up(-35*k), k, n.Spent(m.owned), n.Perks[0].MaxStack)
	}
	if taken != nil && m.off(taken) {
		c.Text("OFF", at, ui.Strong.Sized(26).In(canvas.Worse))
	} else if taken != nil && n.Type != mastery.Linear {
		ui.Tick(c, at.Add(canvas.Pt(28, 28).Mul(k)), 12*k)
	}
}

func drawPoints(c *canvas.Canvas, centre canvas.Point, k float32, spent, most int) {
	for i := range most {
		at, fill := centre.Add(canvas.Pt((float32(i)-float32(most-1)/2)*15*k, 0)), canvas.Trough.Shade(1.7)
		if i < spent {
			fill = canvas.Gold
		}
		c.Disc(at, 9*k, canvas.Ink)
		c.Disc(at, 5.5*k, fill)
	}
}
