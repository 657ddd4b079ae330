package ui

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

var (
	cardFrame = canvas.Named("ui_card")
	arrow     = canvas.Named("ui_arrow")
	lock      = canvas.Named("ui_lock")
	glow      = canvas.Named("fx_glow")
	spark     = canvas.Named("fx_spark")
)

// Fact is a figure on a card: what it is now, if anything, and what it would become.
type Fact struct{ Label, Now, Then string }

// CardFace is a card as one hero sees it.
type CardFace struct {
	*card.Card
	Tag, Subtitle string
	Facts         []Fact
	Missing       string // what locks it
}

const cardPadding, factHeight = 28, 76

// Draw draws the card to fill a box: with the icon beside the words if the box is wide, and above
// them if it is tall. seconds drives the sparkle of the rarest.
func (f *CardFace) Draw(c *canvas.Canvas, box canvas.Rect, seconds float32) {
	color := RarityColor(f.Rarity)
	if f.Rarity >= stat.Epic {
		c.Stretch(glow, box.Inset(-box.W*0.45, -box.H*0.7), color.Glow(0.5+0.15*canvas.Sin(seconds*3)))
	}
	c.NineSlice(cardFrame, 64, box.Inset(-12, -12), color)
	inner := box.Inset(cardPadding, cardPadding)
	inner.CutTop(2)
	if box.W > box.H*1.5 {
		f.drawWide(c, inner)
	} else {
		f.drawTall(c, inner)
	}
	Tag(c, f.Tag, canvas.Pt(box.Centre().X, box.Y+4), color.Mix(canvas.White, 0.15))
	if f.Rarity == stat.Legendary {
		for i := range 4 {
			at := canvas.Pt(box.X+box.W*[...]float32{0.03, 0.93, 0.7, 0.99}[i], box.Y+box.H*[...]float32{0.9, 0.14, 0.01, 0.7}[i])
			c.Stamp(spark, at, 0.55*max(canvas.Sin(seconds*2.5+float32(i)*1.7), 0), canvas.Cream)
		}
	}
}

func (f *CardFace) drawWide(c *canvas.Canvas, box canvas.Rect) {
	side := min(148, box.H-66)
	left := box.CutLeft(max(side, 124))
	box.CutLeft(20)
	Icon(c, f.Icon, left.CutTop(side).Centre(), side, canvas.White)
	c.Text(f.Rarity.String(), left.Centre().Up(12), Strong.Sized(SmallText).In(RarityColor(f.Rarity)))
	Pips(c, f.Rarity, left.Centre().Up(-22))

	roomy := box.H >= 240
	name := Strong.Sized(43).In(canvas.White).Aligned(canvas.Left).Fit(f.Name, box.W)
	c.Text(f.Name, canvas.Pt(box.X, box.CutTop(48).Centre().Y), name)
	if roomy {
		c.Text(f.Subtitle, canvas.Pt(box.X, box.CutTop(38).Centre().Y), Small)
	}
	f.drawBody(c, box)
}

func (f *CardFace) drawTall(c *canvas.Canvas, box canvas.Rect) {
	side := min(136, box.W*0.3, box.H*0.33)
	head := box.CutTop(side)
	box.CutTop(10)
	Icon(c, f.Icon, head.CutLeft(side).Centre(), side, canvas.White)
	head.CutLeft(14)

	rarity := Strong.Sized(SmallText).In(RarityColor(f.Rarity)).Aligned(canvas.Left)
	line := canvas.Pt(head.X, head.CutBottom(36).Centre().Y)
	if rarity.Width(f.Rarity.String())+134 <= head.W {
		line.X += c.Text(f.Rarity.String(), line, rarity) + 12
	}
	Pips(c, f.Rarity, line.Add(canvas.Pt(60, 0)))

	name := Strong.Sized(43).In(canvas.White).Aligned(canvas.Left).Fit(f.Name, head.W)
	lines := []string{f.Name}
	if name.Size < 30 {
		name.Size = max(min(30, head.H/2.2), SmallText)
		lines = name.Wrap(f.Name, head.W)
	}
	c.Lines(lines, head.AtMost(head.W, float32(len(lines))*name.Leading()), name)
	f.drawBody(c, box)
}

// drawBody sets the text, as large as fits, above the facts. In a low box the facts take one line.
func (f *CardFace) drawBody(c *canvas.Canvas, box canvas.Rect) {
	style := Body
	height := func() float32 { return float32(len(style.Wrap(f.Text, box.W))) * style.Leading() }
	for style.Size > SmallText && height() > box.H-factHeight-4 {
		style.Size--
	}
	if height() <= box.H-factHeight-4 {
		row := box.CutBottom(factHeight)
		facts := f.Facts[:min(len(f.Facts), max(int(row.W/200), 1))]
		for i, fact := range facts {
			fact.draw(c, row.Column(i, len(facts), 10))
		}
	} else if len(f.Facts) > 0 {
		f.Facts[0].drawLine(c, box.CutBottom(36))
	}
	c.Lines(style.Wrap(f.Text, box.W), box.AtMost(box.W, height()+8), style)
}

func (f Fact) draw(c *canvas.Canvas, box canvas.Rect) {
	c.Box(box, 12, canvas.Ink.Fade(0.6))
	c.Text(f.Label, canvas.Pt(box.Centre().X, box.Y+21), Small.Aligned(canvas.Centre))
	f.drawChange(c, canvas.Pt(box.Centre().X-f.changeWidth()/2, box.Y+53))
}

func (f Fact) drawLine(c *canvas.Canvas, box canvas.Rect) {
	c.Box(box, 12, canvas.Ink.Fade(0.6))
	if Small.Width(f.Label)+f.changeWidth()+28 <= box.W {
		c.Text(f.Label, canvas.Pt(box.X+10, box.Centre().Y), Small)
	}
	f.drawChange(c, canvas.Pt(box.Right()-10-f.changeWidth(), box.Centre().Y))
}

const arrowWidth = 34

var (
	factNow  = Small.In(canvas.Cream)
	factThen = canvas.Style{Size: 28, Bold: true, Color: canvas.Better}
)

func (f Fact) changeWidth() float32 {
	if f.Now == "" {
		return factThen.Width(f.Then)
	}
	return factNow.Width(f.Now) + arrowWidth + factThen.Width(f.Then)
}

func (f Fact) drawChange(c *canvas.Canvas, at canvas.Point) {
	if f.Now != "" {
		at.X += c.Text(f.Now, at, factNow)
		c.Stamp(arrow, at.Add(canvas.Pt(arrowWidth/2, 0)), 0.55, canvas.Muted)
		at.X += arrowWidth
	}
	c.Text(f.Then, at, factThen)
}

// DrawLocked draws the card greyed out, in a strip, with a lock and what is missing.
func (f *CardFace) DrawLocked(c *canvas.Canvas, box canvas.Rect) {
	c.NineSlice(cardFrame, 64, box.Inset(-12, -12), canvas.Hex(0x77727c))
	box = box.Inset(cardPadding, 14)
	side := min(box.H-4, 104)
	at := box.CutLeft(side).Centre()
	box.CutLeft(20)
	Icon(c, card.Icon{Glyph: f.Icon.Glyph}, at, side, canvas.White.Shade(0.5))
	c.Stamp(lock, at, side/170, canvas.White)

	needs := Small.In(canvas.Worse)
	lines := needs.Wrap(f.Missing, box.W)
	box = box.AtMost(box.W, 40+float32(len(lines))*needs.Leading())
	title := box.CutTop(40)
	width := c.Text(f.Name, canvas.Pt(title.X, title.Centre().Y), Strong.In(canvas.Muted).Aligned(canvas.Left))
	Pips(c, f.Rarity, canvas.Pt(title.X+width+76, title.Centre().Y))
	c.Lines(lines, box, needs)
}
