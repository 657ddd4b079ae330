package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// treePage draws one tree, with the card of the node that is chosen.
type treePage struct {
	page
	nodes   []*card.Card
	spots   []*ui.Button
	footer  []*ui.Button
	chosen  *card.Card
	face    ui.CardFace
	cardBox canvas.Rect
}

func newTreePage(s *Stage, node *card.Card) *treePage {
	t := &treePage{page: page{Stage: s}}
	t.add(node.Path()[0])
	t.footer = []*ui.Button{
		t.buttons.Add("TRY IT", ui.Primary, func() { openYard(s, t.chosen) }),
		t.buttons.Add("Back", ui.Secondary, s.pop),
	}
	t.choose(node)
	t.buttons.Focus(t.spots[slices.Index(t.nodes, node)])
	return t
}

func (t *treePage) add(node *card.Card) {
	t.nodes = append(t.nodes, node)
	t.spots = append(t.spots, t.buttons.Add(node.Name, canvas.Color{}, func() { t.choose(node) }))
	for _, branch := range node.Branches {
		t.add(branch)
	}
}

func (t *treePage) choose(node *card.Card) {
	build := run.NewBuild(class.Wanderer)
	t.chosen, t.face = node, faceOf(&build, node)
	if node.Tier == 1 {
		t.face.Tag = "BASE"
	}
}

func (t *treePage) name() string { return "tree" }

func leaves(node *card.Card) (n int) {
	for _, branch := range node.Branches {
		n += leaves(branch)
	}
	return max(n, 1)
}

// cardHeight is the most that any node's card needs, so that the tree stays put as they are tapped.
func (t *treePage) cardHeight(width float32) (most float32) {
	for _, node := range t.nodes {
		most = max(most, (&ui.CardFace{Card: node}).Height(width))
	}
	return most
}

func (t *treePage) room(window ui.View) ui.View {
	return window.Scrolling(660 + t.cardHeight(window.Page(680, 0).W))
}

func (t *treePage) layout(v ui.View) {
	box := v.Page(680, 1300)
	panel := &box
	if v.Wide() {
		box = v.Page(1500, 700)
		panel = new(box.CutRight(min(box.W*0.5, 680)))
		box.CutRight(buttonGap)
	}
	row(panel.CutBottom(ui.Target+4), t.footer...)
	panel.CutBottom(buttonGap + 8)
	t.cardBox = panel.CutBottom(min(panel.H-20, t.cardHeight(panel.W)))
	if v.Wide() && t.cardBox.W < 640 {
		t.cardBox = canvas.Rect{X: t.cardBox.X, Y: panel.Y + 20, W: t.cardBox.W, H: t.cardBox.Bottom() - panel.Y - 20}
	}
	box.CutBottom(30)

	// Each node stands over the middle of the leaves that grow from it.
	width, next := box.W/float32(leaves(t.nodes[0])), 0
	var place func(left float32)
	place = func(left float32) {
		node, spot := t.nodes[next], t.spots[next]
		next++
		spot.Rect = box.Row(node.Tier-1, 3, 0).Inset(0, 1)
		spot.Rect.X, spot.Rect.W = left+1, width*float32(leaves(node))-2
		for _, branch := range node.Branches {
			place(left)
			left += width * float32(leaves(branch))
		}
	}
	place(box.X)
}

func (t *treePage) iconAt(i int) (at canvas.Point, side float32) {
	box := t.spots[i].Face()
	side = min(box.H-70, box.W-16, 128)
	return box.Centre().Up(28), side
}

func (t *treePage) draw(c *canvas.Canvas) {
	t.dim(c, 1)
	onPath := func(node *card.Card) bool { return node.Tier <= t.chosen.Tier && t.chosen.Path()[node.Tier-1] == node }
	for i, node := range t.nodes {
		for j, parent := range t.nodes {
			if parent == node.Parent {
				from, _ := t.iconAt(j)
				to, _ := t.iconAt(i)
				color := canvas.Trough.Shade(1.4)
				if onPath(node) {
					color = canvas.Gold
				}
				elbow := canvas.Pt(to.X, from.Y)
				c.Line(from, elbow, 7, color)
				c.Line(elbow, to, 7, color)
			}
		}
	}
	for i, node := range t.nodes {
		at, side := t.iconAt(i)
		if node == t.chosen {
			c.Box(canvas.Centred(at, side+12, side+12), 28, canvas.Gold)
		}
		ui.Icon(c, node.Icon, at, side, canvas.White)
		t.drawName(c, node, at.Up(-side/2-4), t.spots[i].Rect.W)
	}
	t.drawCard(c, &t.face, t.cardBox)
	t.buttons.Draw(c)
}

// drawName writes a node's name under its icon, if it fits. The card has it in any case.
func (t *treePage) drawName(c *canvas.Canvas, node *card.Card, top canvas.Point, width float32) {
	style := ui.Small.Aligned(canvas.Centre).In(canvas.Cream)
	lines := style.Wrap(node.Name, width)
	var widest float32
	for _, line := range lines {
		widest = max(widest, style.Width(line))
	}
	if len(lines) <= 2 && widest <= width {
		box := canvas.Rect{X: top.X - widest/2, Y: top.Y + 2, W: widest, H: float32(len(lines)) * style.Leading()}
		c.Box(box.Inset(-4, 0), 8, darkness)
		c.Lines(lines, box, style)
	}
}
