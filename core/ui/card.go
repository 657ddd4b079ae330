package ui

import (
	"cmp"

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

// CardFace is a card as one hero sees it.
type CardFace struct {
	*card.Card
	Tag, Subtitle string
	TagColor      canvas.Color // in place of the rarity's
	Facts         []Fact
	AllFacts      bool   // in as many rows as there is room for, and not just one
	Missing       string // what locks it
}

const cardPadding = 28

var (
	tierFrames = [...]*canvas.Sprite{2: canvas.Named("ui_card_upgrade"), 3: canvas.Named("ui_card_signature")}
	tierColors = [...]canvas.Color{2: canvas.Silver, 3: canvas.Gold}
	rays       = canvas.Named("ui_rays")
)

// color is the card's rarity, or for a branch its tier: silver, then gold.
func (f *CardFace) color() canvas.Color {
	if f.Tier > 1 {
		return tierColors[f.Tier]
	}
	return RarityColor(f.Rarity)
}

// Splendid reports whether the card is a Legendary or a Signature.
func (f *CardFace) Splendid() bool { return f.Tier == 3 || f.Tier < 2 && f.Rarity == stat.Legendary }

// Draw draws the card to fill a box: with the icon beside the words if the box is large and wide, and
// otherwise above them. seconds drives the sparkle of the best.
func (f *CardFace) Draw(c *canvas.Canvas, box canvas.Rect, seconds float32) {
	color, splendid := f.color(), f.Splendid()
	if splendid || f.Tier < 2 && f.Rarity == stat.Epic {
		c.Stretch(glow, box.Inset(-box.W*0.45, -box.H*0.7), color.Glow(0.5+0.15*canvas.Sin(seconds*3)))
	}
	if f.Tier > 1 {
		c.NineSlice(tierFrames[f.Tier], 64, box.Inset(-12, -12), canvas.White)
	} else {
		c.NineSlice(cardFrame, 64, box.Inset(-12, -12), color)
	}
	inner := box.Inset(cardPadding, cardPadding)
	if f.Tier == 3 {
		c.Sprite(rays, canvas.Pose{At: canvas.Pt(inner.X+70, inner.Y+70), Scale: 0.42, Angle: seconds * 0.4, Tint: color.Glow(0.5)})
	}
	if box.H >= 300 && box.W >= 640 {
		f.drawWide(c, inner)
	} else {
		f.drawTall(c, inner.Inset(-4, -3))
	}
	Tag(c, f.Tag, canvas.Pt(box.Centre().X, box.Y+2), cmp.Or(f.TagColor, color.Mix(canvas.White, 0.15)))
	if splendid {
		drawSparkles(c, box, seconds)
	}
}

// Height returns what the card needs at a width to show all its words and a row of facts.
func (f *CardFace) Height(width float32) float32 {
	const usual, head = 312, 2*cardPadding + 96 + 34
	if width >= 600 {
		return usual
	}
	height := head + Small.Height(f.Text, width-2*cardPadding+8) + 8
	if f.AllFacts {
		return height + float32(max(len(f.Facts), 2))*(factLineHeight+factGap/2)
	}
	return height + f.factsHeight(width-2*cardPadding+8)
}

// chiefFacts are those that a card shows if it has the room, and not all.
func (f *CardFace) chiefFacts() []Fact { return f.Facts[:min(len(f.Facts), 3)] }

// factsHeight is one row of chips, or a line for each of the chief facts where they do not fit in one.
func (f *CardFace) factsHeight(width float32) float32 {
	if _, rest, _ := fitFacts(f.chiefFacts(), canvas.Rect{W: width, H: factHeight}); len(rest) > 0 {
		return max(float32(len(f.chiefFacts()))*(factLineHeight+factGap/2), factHeight)
	}
	return factHeight
}

// drawSparkles has stars rise along a card's sides and twinkle out.
func drawSparkles(c *canvas.Canvas, box canvas.Rect, seconds float32) {
	for i := range 12 {
		n := float32(i)
		t := canvas.Fraction(seconds*0.45 + n*0.381)
		across := float32(i % 2)
		at := canvas.Pt(box.X+box.W*across+10*canvas.Sin(n+seconds*2), box.Bottom()-box.H*(0.35*float32(i%3)+0.35*t))
		c.Stamp(spark, at, (0.2+0.1*float32(i%4))*canvas.Sin(t*3.14), canvas.Hex(0xfff0b0))
	}
}

func (f *CardFace) rank() string {
	if f.Tier > 1 {
		return [...]string{2: "Tier 2", 3: "Tier 3"}[f.Tier]
	}
	return f.Rarity.String()
}

// markWidth is the room that [CardFace.drawMark] takes.
const markWidth = 132

// drawMark draws the rarity's pips, or for a branch the icons that lead to it.
func (f *CardFace) drawMark(c *canvas.Canvas, centre canvas.Point) {
	if f.Tier < 2 {
		pips(c, f.Rarity, centre)
		return
	}
	step := float32(markWidth-36) / float32(f.Tier-1)
	for i, node := range f.Path() {
		at := centre.Add(canvas.Pt(18-markWidth/2+step*float32(i), 0))
		if Icon(c, node.Icon, at, 37, canvas.White); i > 0 {
			c.Stamp(arrow, at.Add(canvas.Pt(-step/2, 0)), min(step/130, 0.55), f.color())
		}
	}
}

// drawSubtitle says what the card is; for a branch, as much of its path as fits, from its tree on.
func (f *CardFace) drawSubtitle(c *canvas.Canvas, line canvas.Rect) {
	at := canvas.Pt(line.X, line.Centre().Y)
	if f.Tier < 2 {
		c.Text(f.Subtitle, at, Small)
		return
	}
	for i, node := range f.Path() {
		if i > 0 && at.X+arrowWidth <= line.Right() {
			at.X += drawArrow(c, at, canvas.Muted)
		}
		if i > 0 && at.X+Small.Width(node.Name) > line.Right() {
			return
		}
		style := Small
		if node == f.Card {
			style.Color = f.color()
		}
		at.X += c.Text(node.Name, at, style)
	}
}

func (f *CardFace) drawWide(c *canvas.Canvas, box canvas.Rect) {
	if f.Tier > 1 { // the whole path needs the whole width
		f.drawSubtitle(c, box.CutTop(36).Moved(0, 2))
	}
	left := box.CutLeft(144)
	box.CutLeft(18)
	Icon(c, f.Icon, left.CutTop(144).Centre(), 144, canvas.White)
	c.Text(f.rank(), left.Centre().Up(18), Strong.Sized(SmallText).In(f.color()))
	f.drawMark(c, left.Centre().Up(-22))

	name := Strong.Sized(43).In(canvas.White).Aligned(canvas.Left).Fit(f.Name, box.W)
	c.Text(f.Name, canvas.Pt(box.X, box.CutTop(48).Centre().Y), name)
	if f.Tier < 2 {
		f.drawSubtitle(c, box.CutTop(34))
	}
	f.drawBody(c, box)
}

func (f *CardFace) drawTall(c *canvas.Canvas, box canvas.Rect) {
	// What the words need comes first, and the heading takes what is left.
	words := Small.Height(f.Text, box.W) + factLineHeight + 4
	if f.AllFacts {
		words += 2 * factLineHeight
	}
	side := min(max(box.H-words-80, 72), box.W*0.28, 120)
	ownLine := box.H-side-words >= 34
	head := box.CutTop(side)
	Icon(c, f.Icon, head.CutLeft(side).Centre(), side, canvas.White)
	head.CutLeft(12)

	line := head.CutBottom(34)
	if f.Tier > 1 && !ownLine {
		f.drawSubtitle(c, line)
	} else {
		rank := Strong.Sized(SmallText).In(f.color()).Aligned(canvas.Left)
		if rank.Width(f.rank())+markWidth+8 <= line.W {
			line.CutLeft(c.Text(f.rank(), canvas.Pt(line.X, line.Centre().Y), rank) + 8)
		}
		f.drawMark(c, line.CutLeft(markWidth).Centre())
	}
	name := Strong.Sized(min(43, head.H)).In(canvas.White).Aligned(canvas.Left).Fit(f.Name, head.W)
	lines := []string{f.Name}
	if name.Size < SmallText {
		name.Size = SmallText
		lines = name.Wrap(f.Name, head.W)
	}
	height := float32(len(lines)) * name.Leading()
	c.Lines(lines, canvas.Rect{X: head.X, Y: min(head.Centre().Y-height/2, head.Bottom()-height+3), W: head.W}, name)
	if ownLine && (f.Tier > 0 || f.Empowers != nil || f.Needs.Kit != 0) {
		f.drawSubtitle(c, box.CutTop(34))
	}
	f.drawBody(c, box)
}

// drawBody sets the text, as large as fits, above the facts.
func (f *CardFace) drawBody(c *canvas.Canvas, box canvas.Rect) {
	style := Body
	height := func() float32 { return style.Height(f.Text, box.W) }
	facts := f.factsHeight(box.W)
	if Small.Height(f.Text, box.W) > box.H-facts-4 {
		facts = factHeight
	}
	for style.Size > SmallText && height() > box.H-facts-4 {
		style.Size--
	}
	switch {
	case f.AllFacts:
		drawFactRows(c, f.Facts, &box, box.H-height())
	case facts > factHeight:
		drawFactRows(c, f.chiefFacts(), &box, facts)
	case height() <= box.H-factHeight-4:
		drawFacts(c, f.Facts, box.CutBottom(factHeight))
	case height() <= box.H-factLineHeight:
		drawFacts(c, f.Facts, box.CutBottom(factLineHeight))
	}
	Prose(c, style.Wrap(f.Text, box.W), box.AtMost(box.W, height()), style)
}

// lockedIcon is the side of a locked card's icon.
func lockedIcon(width float32) float32 { return min(width*0.17, 104) }

// LockedHeight returns what [CardFace.DrawLocked] needs at a width.
func (f *CardFace) LockedHeight(width float32) float32 {
	return 76 + Small.Height(f.Missing, width-2*cardPadding-lockedIcon(width)-20)
}

// DrawLocked draws the card greyed out, in a strip, with a lock and what is missing.
func (f *CardFace) DrawLocked(c *canvas.Canvas, box canvas.Rect) {
	c.NineSlice(cardFrame, 64, box.Inset(-12, -12), canvas.Hex(0x77727c))
	side := min(box.H-32, lockedIcon(box.W))
	box = box.Inset(cardPadding, 14)
	at := box.CutLeft(side).Centre()
	box.CutLeft(20)
	Icon(c, card.Icon{Glyph: f.Icon.Glyph, Picture: f.Icon.Picture}, at, side, canvas.White.Shade(0.5))
	c.Stamp(lock, at, side/170, canvas.White)

	needs := Small.In(canvas.Worse)
	lines := needs.Wrap(f.Missing, box.W)
	box = box.AtMost(box.W, 40+float32(len(lines))*needs.Leading())
	title := box.CutTop(40)
	width := c.Text(f.Name, canvas.Pt(title.X, title.Centre().Y), Strong.In(canvas.Muted).Aligned(canvas.Left).Fit(f.Name, title.W))
	if width+markWidth+10 <= title.W {
		pips(c, f.Rarity, canvas.Pt(title.X+width+76, title.Centre().Y))
	}
	c.Lines(lines, box, needs)
}
