package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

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
	drawPortrait(c, h.worn().big, h.portrait.Face().Centre(), h.portrait.Rect.W/2-4)
	health := box.CutTop(48).Inset(0, 8)
	ui.Bar(c, health, float32(h.run.HP)/float32(most), canvas.Health)
	c.Text(amount(h.run.HP)+" / "+amount(most), health.Centre(), ui.Strong.Sized(26).In(canvas.White))
	drawCount(c, box.CutLeft(132), render.LootSprite(combat.Coin), 0.72, h.run.Gold, goldText)
	drawSoul(c, box, h.run.Soul)
	drawPause(c, *h.pause)
}
