package screen

import (
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// tale tells an event or a downed champion's plea and lists the answers, or shows how a gamble came out.
type tale struct {
	hall
	told           *card.Card
	tiles          []ui.Tile
	leave          *ui.Button // nil where an answer is owed
	story, balance canvas.Rect
}

func newTale(f *fight) *tale {
	t := &tale{hall: hall{chooser: newChooser(f)}, told: content.Card(f.run.Offer.Topic)}
	if t.offer.Deck == run.Outcome {
		t.told = content.Card(t.offer.Cards[0])
		t.leave = t.addChoice("Go on", "", ui.Primary, run.Choice{Verb: run.Take})
		t.addBar()
		return t
	}
	for i, id := range t.offer.Cards {
		t.tiles = append(t.tiles, tileOfAnswer(content.Card(id), whyNot(t.run, i)))
		t.addCard(t.tiles[i].Name, func() { t.choose(run.Choice{Verb: run.Take, Card: i}) }).Disabled = t.tiles[i].Warning != ""
	}
	if skip := (run.Choice{Verb: run.Skip}); t.run.Can(skip) {
		t.leave = t.addChoice("Walk away", "", ui.Secondary, skip)
	}
	t.play("card_show")
	t.addBar()
	return t
}

// tileOfAnswer moves an answer's alignment from the end of its text to its tag.
func tileOfAnswer(c *card.Card, warning string) ui.Tile {
	shift := card.Gift{Good: c.Gift.Good, Lawful: c.Gift.Lawful}.String()
	tile := ui.Tile{Name: c.Name, Text: strings.TrimSuffix(c.Text, shift), Warning: warning, Color: canvas.Muted}
	tile.Icon = iconOfAnswer(c)
	if shift != "" {
		tile.Color = leaningOf(c.Gift.Good, c.Gift.Lawful).color
		tile.Tag, tile.TagColor = strings.ToUpper(strings.ReplaceAll(shift, ".", "")), tile.Color
	}
	return tile
}

// iconOfAnswer pictures the best of what an answer gives.
func iconOfAnswer(c *card.Card) card.Icon {
	switch g := c.Gift; {
	case len(c.Branches) > 0:
		return c.Icon
	case g.Orbs > 0:
		return door.Orb.Icon
	case g.Chests > 0:
		return pictureIn("big_pickup_chest", card.Fire)
	case g.Meals > 0 || g.EXP > 0:
		return door.Food.Icon
	case g.Levels > 0:
		return card.Icon{Glyph: "gem", Element: card.Venom, Badge: "plus"}
	case g.SoulHearts > 0:
		return door.SoulHeart.Icon
	case g.Gold > 0:
		return door.Gold.Icon
	case g.Obsidian > 0:
		return door.Obsidian.Icon
	case g.Dice > 0:
		return door.Die.Icon
	case g.Banishes > 0:
		return door.Candle.Icon
	case g.HealPercent > 0:
		return door.Salve.Icon
	}
	return card.Icon{Glyph: c.Icon.Glyph, Element: c.Icon.Element, Badge: "plus"}
}

// answerHeight is what each answer is given in a column of a width, with the gap under it.
func (t *tale) answerHeight(width float32) float32 { return max(tileHeight(t.tiles, width)+22, 184) }

func (t *tale) room(window ui.View) ui.View {
	width := window.Page(720, 0).W
	height := 450 + ui.Body.Height(t.told.Text, width-16) + float32(len(t.tiles))*t.answerHeight(width)
	if t.leave != nil {
		height += ui.Target + buttonGap
	}
	return window.Scrolling(height)
}

func (t *tale) layout(v ui.View) {
	box, answers := v.Page(720, 1500), canvas.Rect{}
	if v.Wide() && len(t.cards) > 0 {
		box = v.Page(1500, 860)
		answers = box.CutRight(box.W*0.55).Inset(0, 4).Moved(0, 4)
		box.CutRight(28)
	}
	t.cutBar(&box)
	if t.leave != nil {
		t.leave.Rect = box.CutBottom(ui.Target).AtMost(420, ui.Target)
		box.CutBottom(buttonGap)
	}
	n := float32(len(t.cards))
	if !v.Wide() {
		answers = box.CutBottom(min(n*t.answerHeight(box.W), box.H-280))
		box.CutBottom(buttonGap + 8)
	}
	buttonGrid(answers.AtMost(answers.W, n*(t.answerHeight(answers.W)+16)), 1, 22, t.cards)
	t.balance = box.CutBottom(alignmentHeight)
	t.story = box
}

func (t *tale) draw(c *canvas.Canvas) {
	light := canvas.IconTones[t.told.Icon.Element][1]
	t.drawMasonry(c, light)
	t.drawStory(c, light)
	drawAlignment(c, t.balance.AtMost(560, t.balance.H), t.run.Good, t.run.Lawful)
	for i, b := range t.cards {
		tile := t.tiles[i]
		if b.Rect.H < 140 { // the words need the width
			tile.Icon = card.Icon{}
		}
		box := b.Face().Moved(t.arrival(i)*t.view.Full.W, 0)
		tile.Draw(c, box)
		t.drawQuery(c, content.Card(t.offer.Cards[i]), box, canvas.Pt(box.Right()-8, box.Bottom()-14))
	}
	t.drawBar(c)
	t.buttons.Draw(c)
}

// drawStory sets the words first, and gives the picture what room is left.
func (t *tale) drawStory(c *canvas.Canvas, light canvas.Color) {
	const titleHeight = 62
	box, style := t.story, ui.Body.Aligned(canvas.Centre)
	if box.H < 330 {
		style.Size = ui.SmallText
	}
	lines := style.Wrap(t.told.Text, box.W-16)
	words := titleHeight + float32(len(lines))*style.Leading()
	side := min(box.H-words-16, 220)
	if box = box.AtMost(box.W, words+max(side, 0)); side >= 60 {
		at := box.CutTop(side).Centre()
		c.Sprite(rays, canvas.Pose{At: at, Scale: side / 130, Angle: t.seconds() * 0.1, Tint: light.Glow(0.35)})
		ui.Icon(c, t.told.Icon, at, side*(0.6+0.4*canvas.Overshoot(t.age/12)), canvas.White)
	}
	c.Text(t.told.Name, box.CutTop(titleHeight).Centre(), ui.Heading.Sized(50).Fit(t.told.Name, box.W))
	c.Lines(lines, box, style)
}
