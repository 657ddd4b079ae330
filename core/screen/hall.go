package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

var hallGlow = canvas.Named("fx_glow")

// hall is a room between two fights, with a bar along its top for what a choice there depends on.
type hall struct {
	chooser
	portrait *ui.Button
	vitals   canvas.Rect
}

// addBar adds the hall's last buttons, and guards them all.
func (h *hall) addBar() {
	h.portrait = h.buttons.Add("Character", canvas.Color{}, h.openSheet)
	h.addPause()
	h.buttons.Guard()
}

// cutBar lays the bar out along the top of a box, and returns the room that is left within it.
func (h *hall) cutBar(box *canvas.Rect) canvas.Rect {
	bar := box.CutTop(ui.Target)
	box.CutTop(buttonGap)
	side := max(h.view.Target(), min(bar.W/6, ui.Target))
	h.portrait.Rect, h.pause.Rect = bar.CutLeft(side).AtMost(side, side), bar.CutRight(side).AtMost(side, side)
	bar = bar.Inset(14, 0)
	h.vitals = bar.CutLeft(min(bar.W, 260))
	return bar
}

func (h *hall) drawBar(c *canvas.Canvas) {
	box, most := h.vitals, h.run.Fight.MaxHP(h.run.Fight.HeroBody())
	drawPortrait(c, h.likeness(h.run), h.portrait.Face().Centre(), h.portrait.Rect.W/2-4)
	health := box.CutTop(48).Inset(0, 8)
	ui.Bar(c, health, float32(h.run.HP)/float32(most), canvas.Health)
	c.Text(fmt.Sprintf("%s / %s", render.AppendAmount(nil, h.run.HP), render.AppendAmount(nil, most)), health.Centre(), ui.Strong.Sized(26).In(canvas.White))
	drawCount(c, box.CutLeft(132), render.LootSprite(combat.Coin), 0.72, h.run.Gold, goldText)
	drawSoul(c, box, h.run.Soul)
	drawPause(c, *h.pause)
}

// secondThought is a dialog that stays in the hall, and does not show the arena behind it.
type secondThought struct{ *dialog }

func (d secondThought) draw(c *canvas.Canvas) {
	d.drawMasonry(c, canvas.Ember)
	d.dialog.draw(c)
}

func (ch *chooser) confirm(title, text string, no, yes option) {
	ch.push(secondThought{newDialog(ch.Stage, title, text, no, yes)})
}

// drawMasonry covers the screen with a wall in the light of a colour, darker towards the bottom.
func (s *Stage) drawMasonry(c *canvas.Canvas, light canvas.Color) {
	const width, height = 150, 70
	full, stone := s.view.Full, canvas.Hex(0x352838).Mix(light, 0.1)
	c.Box(full, 0, stone.Shade(0.55))
	for row := 0; float32(row)*height < full.H; row++ {
		for col := 0; float32(col-1)*width < full.W; col++ {
			brick := canvas.Rect{X: (float32(col) - float32(row%2)/2) * width, Y: float32(row) * height, W: width, H: height}.Inset(3, 3)
			shade := 0.78 + 0.05*float32((row*row*3+col*col*5+row*col)%5)
			c.Box(brick, 9, stone.Shade(shade*1.15))
			c.Box(brick.Inset(0, 2).Moved(0, 2), 9, stone.Shade(shade))
		}
	}
	c.Gradient(full, canvas.Ink.Fade(0.25), canvas.Ink.Fade(0.85))
}
