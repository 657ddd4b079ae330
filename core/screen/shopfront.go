package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// keeper is who stands behind a counter.
type keeper struct {
	portrait       *canvas.Sprite
	greets, thanks string
}

var keepers = map[string]keeper{
	door.Shop.ID:     {canvas.Named("keeper_shop"), "Barely worn. The owners never came back.", "A fine choice. No refunds."},
	door.Tavern.ID:   {canvas.Named("keeper_tavern"), "It all stays with you, good and bad.", "Down it goes. Another?"},
	door.Angelic.ID:  {canvas.Named("keeper_angelic"), "Your kindness has been noticed.", "Carry it gently."},
	door.Infernal.ID: {canvas.Named("keeper_infernal"), "Only gold today. We have the rest.", "A pleasure. See you below."},
	door.Order.ID:    {canvas.Named("keeper_order"), "Weighed, stamped and guaranteed.", "The sale is recorded."},
	door.Chaos.ID:    {canvas.Named("keeper_chaos"), "What does it do? Let us find out!", "Oh, that one. Stand well back."},
	door.Ethereal.ID: {canvas.Named("keeper_ethereal"), "I could not take it with me. You can.", "It was getting heavy."},
}

// shopfront is any merchant's counter, and the tavern's. A tap on a ware shows it before any gold is spent.
type shopfront struct {
	hall
	merchant *card.Card
	tiles    []ui.Tile
	actions  []*ui.Button
	tipsy    string
	counter  canvas.Rect
}

func newShopfront(f *fight) *shopfront {
	s := &shopfront{hall: hall{chooser: newChooser(f)}, merchant: content.Card(f.run.Offer.Topic)}
	for i := range s.offer.Cards {
		s.tiles = append(s.tiles, s.tileOf(i))
		s.addCard(s.tiles[i].Name, func() { s.inspect(i) }).Disabled = s.offer.Wares[i].Sold
	}
	switch s.merchant {
	case door.Shop:
		restock := run.Choice{Verb: run.Restock}
		s.actions = append(s.actions, s.addChoice("Restock", inGold(s.run.Price(restock)), ui.Cool, restock))
		forget := s.buttons.Add("Forget", ui.Cool, func() { s.push(newForgetting(f)) })
		if forget.Note, forget.Disabled = inGold(s.run.Price(run.Choice{Verb: run.Forget})), len(s.run.Build.Trees()) == 0; forget.Disabled {
			forget.Note = "no abilities"
		}
		s.actions = append(s.actions, forget)
	case door.Tavern:
		s.tipsy = tipsinessOf(&s.run.Build)
	}
	s.actions = append(s.actions, s.addChoice("Leave", "", ui.Primary, run.Choice{Verb: run.Skip}))
	s.addBar()
	return s
}

func (s *shopfront) tileOf(i int) ui.Tile {
	p := s.offer.Piece(i)
	tile := ui.Tile{
		Icon: p.Icon, Name: p.Name, Text: p.Text, Warning: whyNot(s.run, i), Color: ui.RarityColor(p.Rarity),
		Tag: inGold(s.run.Price(run.Choice{Card: i})), TagColor: canvas.Gold,
	}
	if !isGear(p.Card) {
		tile.Rarity = &p.Rarity
	} else {
		tile.Brief = fmt.Sprint(p.Rarity, " ", strings.ToLower(sortOfGear(p.Card)))
		tile.Text = tile.Brief + ". " + p.Text
	}
	switch {
	case s.offer.Wares[i].Sold:
		tile.Text, tile.Brief, tile.Tag = "", "", ""
	case tile.Warning != "":
		tile.TagColor = canvas.Worse
	}
	return tile
}

func (s *shopfront) inspect(i int) {
	if len(s.run.Build.Fits(s.offer.Piece(i).Card)) > 0 {
		s.push(newFitting(s.fight, i))
	} else {
		s.push(newInspection(s.fight, i))
	}
}

const counterHeight = 230 // under large text

func (s *shopfront) room(window ui.View) ui.View {
	width := window.Page(720, 0).W
	return window.Scrolling(180 + counterHeight + float32(len(s.tiles))*(tileHeight(s.tiles, width)+buttonGap) + flowHeight(width, ui.Target, s.actions))
}

func (s *shopfront) layout(v ui.View) {
	box, n, columns := v.Page(720, 1500), len(s.cards), 1
	if v.Wide() {
		box, columns = v.Page(1560, 900), 2
	}
	s.cutBar(&box)
	if v.Wide() {
		s.counter = box.CutLeft(box.W * 0.25)
		box.CutLeft(buttonGap)
	}
	actions := box.CutBottom(flowHeight(box.W, ui.Target, s.actions))
	flow(actions.AtMost(float32(len(s.actions))*380, actions.H), s.actions)
	box.CutBottom(buttonGap)
	if !v.Wide() {
		height := min(max(box.H-float32(n)*156, 150), 340)
		if v.Zoom > 1 {
			height = counterHeight
		}
		s.counter = box.CutTop(height)
		box.CutTop(buttonGap + 4)
	}
	buttonGrid(box, columns, buttonGap, s.cards)
}

func (s *shopfront) draw(c *canvas.Canvas) {
	light := canvas.IconTones[s.merchant.Icon.Element][1]
	s.drawMasonry(c, light)
	s.drawKeeper(c, light)
	for i, b := range s.cards {
		s.tiles[i].Draw(c, b.Face())
	}
	s.drawBar(c)
	s.buttons.Draw(c)
}

func (s *shopfront) drawKeeper(c *canvas.Canvas, light canvas.Color) {
	box, k := s.counter, keepers[s.merchant.ID]
	var stand, plank canvas.Rect
	if s.view.Wide() {
		stand = box.CutTop(min(box.W, box.H-200))
		plank = box.CutTop(20)
	} else {
		plank = box.CutBottom(20)
		stand = box.CutLeft(min(box.H*1.1, box.W*0.46, box.W-270))
	}
	side := min(stand.W, stand.H+20)
	bust := canvas.Rect{X: stand.Centre().X - side/2, Y: plank.Y + 6 - side*0.96 + 2*canvas.Sin(s.seconds()*2), W: side, H: side}
	c.Stretch(glow, bust.Inset(-side*0.7, -side*0.6), light.Glow(0.5))
	ui.Picture(c, k.portrait, bust, canvas.White)
	c.Box(plank.Inset(-4, -4), 9, canvas.Ink)
	c.Box(plank, 6, canvas.Hex(0x6e4428))
	c.Box(plank.CutTop(9), 5, canvas.Hex(0xb0723c))

	line := k.greets
	if slices.ContainsFunc(s.offer.Wares, func(w run.Ware) bool { return w.Sold }) {
		line = k.thanks
	}
	box, speech := box.Inset(8, 0), ui.Small.In(canvas.Cream).Aligned(canvas.Centre)
	lines := speech.Wrap("“"+line+"”", box.W)
	height := 50 + float32(len(lines))*speech.Leading()
	if s.tipsy != "" {
		height += 52
	}
	box = box.AtMost(box.W, height)
	c.Text(s.merchant.Name, box.CutTop(50).Centre(), ui.Heading.Sized(46).Fit(s.merchant.Name, box.W))
	box.CutTop(c.Lines(lines, box, speech))
	if s.tipsy != "" {
		ui.Pill(c, s.tipsy, box.Centre().Up(-4), ui.Strong.Sized(26).In(canvas.Gold), canvas.Ink.Fade(0.8))
	}
}
