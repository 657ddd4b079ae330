package screen

import (
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

var placeTabs = [card.Places]string{card.Bow: "Ranged", card.Hand: "Main hand", card.OffHand: "Off-hand"}

var fittingEmblems = map[run.Deck]*canvas.Sprite{
	run.Chest: canvas.Named("big_pickup_chest"), run.Armory: canvas.Named("reward_gear"), run.Shop: canvas.Named("reward_shop"),
}

// fitting shows a piece of gear beside what is worn in its place. It is a chest's own screen, and opens
// over an armory or a shop.
type fitting struct {
	chooser
	piece    run.Piece
	places   []card.Place
	fit      int
	before   run.PerSecond
	compared []*comparison // by fit, each made when it is first looked at

	tabs             []*ui.Button
	take             *ui.Button
	others           []*ui.Button
	scroll           ui.Scroll
	heading, verdict canvas.Rect
}

func newFitting(f *fight, i int) *fitting {
	s := &fitting{chooser: newChooser(f), piece: f.run.Offer.Piece(i), before: f.run.Build.Gauge(f.run.Wave())}
	s.places = s.run.Build.Fits(s.piece.Card)
	s.compared = make([]*comparison, len(s.places))
	if s.offer.Deck == run.Shop {
		buy, steal := s.addPurchase(i, func() int { return s.fit })
		s.take, s.others = buy, []*ui.Button{steal}
	} else {
		label := "Equip"
		if s.piece.Kind() == "enchantment" {
			label = "Enchant"
		}
		s.take = s.buttons.Add(label, ui.Primary, func() { s.choose(run.Choice{Verb: run.Take, Card: i, Fit: s.fit}) })
	}
	if s.offer.Deck == run.Chest {
		s.others = append(s.others, s.addSalvage())
		s.play(fanfare(s.piece.Rarity, "chest"))
	} else {
		s.others = append([]*ui.Button{s.buttons.Add("Back", ui.Secondary, s.pop)}, s.others...)
	}
	for fit, place := range s.places {
		if len(s.places) > 1 {
			s.tabs = append(s.tabs, s.buttons.Add(placeTabs[place], ui.Secondary, func() { s.try(fit) }))
		}
	}
	s.addPause()
	s.try(0)
	s.buttons.Guard()
	return s
}

func (s *fitting) try(fit int) {
	if s.fit = fit; s.compared[fit] == nil {
		s.compared[fit] = compareGear(&s.run.Build, s.before, s.run.Wave(), s.piece, s.places[fit])
	}
	lightTab(s.tabs, fit)
}

func (s *fitting) name() string {
	if s.offer.Deck == run.Chest {
		return s.chooser.name()
	}
	return "fitting"
}

func (s *fitting) back() {
	if s.offer.Deck == run.Chest {
		s.chooser.back()
	} else {
		s.page.back()
	}
}

func (s *fitting) update(in *input.State) {
	s.scroll.Update(in)
	s.chooser.update(in)
}

// room has the whole comparison laid open under large text, so that only the page scrolls.
func (s *fitting) room(window ui.View) ui.View {
	if window.Zoom == 1 {
		return window.Unrolled()
	}
	box := canvas.Rect{W: window.Page(760, 0).W - 8}
	s.drawComparison(&canvas.Canvas{}, s.compared[s.fit], &box)
	s.lookup.forget()
	return window.Scrolling(box.Y + 380 + flowHeight(box.W, ui.Target, s.tabs) + 2*(ui.Target+flowGap))
}

func (s *fitting) layout(v ui.View) {
	const gap = 16
	box := v.Page(760, 1500)
	side := &box
	if v.Wide() {
		box = v.Page(1500, 1000)
		side = new(box.CutRight(480))
		box.CutRight(32)
	}
	s.heading = side.CutTop(ui.Target)
	side.CutTop(8)
	s.pause.Rect = s.heading.CutRight(v.Target()).AtMost(ui.Target, v.Target())
	if v.Narrow() || v.Wide() && len(s.others) > 1 {
		row(side.CutBottom(ui.Target), s.others...)
		side.CutBottom(gap)
		s.take.Rect = side.CutBottom(ui.Target)
	} else {
		actions := side.CutBottom(ui.Target + 4)
		s.take.Rect = actions.CutRight(actions.W * 0.44)
		actions.CutRight(buttonGap)
		row(actions, s.others...)
	}
	if side.CutBottom(gap); len(s.tabs) > 0 {
		footer(side, ui.Target, s.tabs...)
		side.CutBottom(gap)
	}
	s.verdict = side.CutBottom(108 + verdictStyle.Height(verdictTitle, side.W-24))
	side.CutBottom(gap)
	s.scroll.Rect = box
}

func (s *fitting) draw(c *canvas.Canvas) {
	cm := s.compared[s.fit]
	s.drawMasonry(c, ui.RarityColor(s.piece.Rarity))
	title, note := strings.ToUpper(string(s.offer.Deck)), cm.place.String()
	if s.offer.Deck == run.Shop {
		title, note = "FOR SALE", "You have "+inGold(s.run.Gold)
	}
	head := s.heading
	if head.W > 360 {
		ui.Picture(c, fittingEmblems[s.offer.Deck], head.CutLeft(88).Inset(0, 4), canvas.White)
	}
	at := canvas.Pt(head.X+10, head.Centre().Y)
	c.Text(title, at.Up(18), ui.Heading.Sized(52).Aligned(canvas.Left))
	c.Text(note, at.Up(-28), ui.Body.Sized(26))
	s.scroll.Draw(c, func(box *canvas.Rect) { s.drawComparison(c, cm, box) })
	cm.drawVerdict(c, s.verdict)
	drawPause(c, *s.pause)
	s.buttons.Draw(c)
}

const comparedLine = 38

func (s *fitting) drawComparison(c *canvas.Canvas, cm *comparison, box *canvas.Rect) {
	for _, n := range cm.notes {
		style := ui.Small.In(n.color)
		lines := style.Wrap(n.text, box.W-32)
		plate := box.CutTop(float32(len(lines))*style.Leading() + 20)
		ui.Frame(c, plate, n.color)
		c.Lines(lines, plate.Inset(16, 10), style)
		box.CutTop(14)
	}
	box.CutTop(20)
	s.drawPieces(c, cm, box)

	table := section(c, box, "", float32(len(cm.rows))*comparedLine+cm.load.LineHeight(box.W-40, comparedLine)+22)
	for _, f := range cm.rows {
		line := table.CutTop(comparedLine)
		side, style := min(line.W*0.3, (line.W-190)/2), ui.Strong.Sized(min(28, line.W/14))
		now, then := line.CutLeft(side).Centre(), line.CutRight(side).Centre()
		c.Text(f.Now, now, style)
		f.DrawTrend(c, then.Add(canvas.Pt(c.Text(f.Then, then, style.In(f.Color()))/2+14, 0)))
		c.Text(f.Label, line.Centre(), ui.Small.Aligned(canvas.Centre))
	}
	cm.load.DrawLine(c, table.CutTop(cm.load.LineHeight(table.W, comparedLine)))
	fill := canvas.Mint
	if cm.loadShare > 1 {
		fill = canvas.Worse
	}
	ui.Bar(c, table.Inset(0, 5), cm.loadShare, fill)

	if len(cm.stats) > 0 {
		factList(c, box, "Your stats", comparedLine, cm.stats...)
	}
}

// drawPieces cuts room for what is worn and what is new: side by side, or if that is too narrow in turn.
func (s *fitting) drawPieces(c *canvas.Canvas, cm *comparison, box *canvas.Rect) {
	height := func(paragraphs []paragraph) float32 {
		return pieceHead + float32(lineCount(paragraphs))*ui.Small.Leading() + 16
	}
	if box.W < 520 {
		worn, piece := describePiece(cm.worn, box.W-28), describePiece(cm.piece, box.W-28)
		s.drawPiece(c, box.CutTop(height(piece)), "NEW", cm.piece, piece)
		box.CutTop(36)
		s.drawPiece(c, box.CutTop(height(worn)), "WORN", cm.worn, worn)
	} else {
		worn, piece := describePiece(cm.worn, box.W/2-36), describePiece(cm.piece, box.W/2-36)
		pair := box.CutTop(max(height(worn), height(piece)))
		s.drawPiece(c, pair.Column(0, 2, 16), "WORN", cm.worn, worn)
		s.drawPiece(c, pair.Column(1, 2, 16), "NEW", cm.piece, piece)
	}
	box.CutTop(18)
}

// pieceHead is the height of a piece's picture, name and rarity.
const pieceHead = 200

// paragraph is wrapped lines in one colour.
type paragraph struct {
	lines []string
	color canvas.Color
}

func lineCount(paragraphs []paragraph) (n int) {
	for _, p := range paragraphs {
		n += len(p.lines)
	}
	return n
}

// describePiece wraps a piece's text, and then each enchantment's.
func describePiece(p run.Piece, width float32) (all []paragraph) {
	if p.Card == nil {
		return nil
	}
	add := func(text string, color canvas.Color) { all = append(all, paragraph{ui.Small.Wrap(text, width), color}) }
	add(p.Text, canvas.Cream)
	for _, e := range p.Enchantments {
		add(e.Name+": "+e.Text, enchantedText)
	}
	return all
}

var enchantedText = canvas.Hex(0xd9b3ff)

func (s *fitting) drawPiece(c *canvas.Canvas, box canvas.Rect, tag string, p run.Piece, paragraphs []paragraph) {
	top := canvas.Pt(box.Centre().X, box.Y)
	if p.Card == nil {
		ui.Frame(c, box, canvas.Trough)
		ui.Tag(c, tag, top, canvas.Muted)
		c.Text("Nothing", box.Centre(), ui.Strong.In(canvas.Muted))
		return
	}
	color := ui.RarityColor(p.Rarity)
	if ui.Frame(c, box, color); p.Rarity >= stat.Epic {
		c.Stretch(glow, canvas.Centred(top.Up(-76), 300, 240), color.Glow(0.6))
	}
	ui.Icon(c, p.Icon, top.Up(-76), 104, canvas.White)
	ui.Tag(c, tag, top, color)
	c.Text(p.Name, top.Up(-148), ui.Strong.In(canvas.White).Fit(p.Name, box.W-20))
	c.Text(p.Rarity.String(), top.Up(-180), ui.Strong.Sized(ui.SmallText).In(color))
	head := box.CutTop(pieceHead)
	if at := canvas.Pt(head.Right()-36, head.Y+44); s.scroll.Rect.Holds(at) {
		s.drawQuery(c, p.Card, head, at)
	}
	for _, words := range paragraphs {
		box.CutTop(ui.Prose(c, words.lines, box, ui.Small.In(words.color).Aligned(canvas.Centre)))
	}
}

const verdictTitle = "Damage a second, without abilities"

var verdictStyle = ui.Strong.Sized(ui.SmallText).In(canvas.Gold)

func (cm *comparison) drawVerdict(c *canvas.Canvas, box canvas.Rect) {
	ui.Frame(c, box, canvas.Gold)
	box = box.Inset(12, 10)
	box.CutTop(c.Lines(verdictStyle.Wrap(verdictTitle, box.W), box.Moved(0, 4), verdictStyle) + 8)
	for i, f := range cm.perSecond {
		half := box.Column(i, 2, 8)
		c.Box(half, 12, canvas.Ink.Fade(0.6))
		c.Text(strings.TrimSpace(f.Label+" "+cm.gain[i]), half.CutTop(40).Centre().Up(-2), ui.Strong.Sized(ui.SmallText).In(f.Color()))
		f.DrawChange(c, half.Centre().Up(3))
	}
}
