package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// forgetting lists the hero's abilities and passives, for a shop to free the slot of one.
type forgetting struct {
	chooser
	tiles   []ui.Tile
	leave   *ui.Button
	heading canvas.Rect
}

func newForgetting(f *fight) *forgetting {
	s := &forgetting{chooser: newChooser(f)}
	for i, node := range s.run.Build.Trees() {
		forget := run.Choice{Verb: run.Forget, Card: i}
		tile := ui.Tile{Icon: node.Icon, Name: node.Name, Text: node.Text, Brief: stackNote(&s.run.Build, node), Color: ui.RarityColor(node.Rarity), Rarity: &node.Rarity}
		if !s.run.Can(forget) {
			tile.Warning = shortOf(s.run, forget)
		}
		s.tiles = append(s.tiles, tile)
		s.addCard(node.Name, func() {
			text := fmt.Sprintf("For %s you lose %s and its upgrades. Its slot is freed, and you choose a new card as you leave.", inGold(s.run.Price(forget)), node.Name)
			s.confirm("Forget it?", text, option{"Keep it", ui.Secondary, nil}, option{"Forget", ui.Warning, func() { s.choose(forget) }})
		}).Disabled = tile.Warning != ""
	}
	s.leave = s.buttons.Add("Back", ui.Secondary, s.pop)
	s.buttons.Guard()
	return s
}

func (s *forgetting) name() string { return "forget" }

func (s *forgetting) back() { s.page.back() }

func (s *forgetting) room(window ui.View) ui.View {
	return window.Scrolling(250 + float32(len(s.tiles))*forgettingRow)
}

const forgettingRow = 210

func (s *forgetting) layout(v ui.View) {
	box, columns := v.Page(720, 1500), 1
	if v.Wide() {
		box, columns = v.Page(1560, 900), 3
	}
	s.heading = box.CutTop(90)
	s.leave.Rect = box.CutBottom(ui.Target).AtMost(380, ui.Target)
	box.CutBottom(buttonGap)
	rows := rowsOf(len(s.cards), columns)
	buttonGrid(box.AtMost(box.W, float32(rows)*forgettingRow), columns, 16, s.cards)
}

func (s *forgetting) draw(c *canvas.Canvas) {
	s.drawMasonry(c, canvas.Violet)
	c.Text("FORGET AN ABILITY", s.heading.Centre(), ui.Heading.Sized(54).Fit("FORGET AN ABILITY", s.heading.W))
	for i, b := range s.cards {
		s.tiles[i].Draw(c, b.Face())
	}
	s.buttons.Draw(c)
}
