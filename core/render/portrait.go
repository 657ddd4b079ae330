package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// PortraitIn draws a kind as large as fits in a box, wherever its pivot is.
func PortraitIn(c *canvas.Canvas, kind *combat.Kind, box canvas.Rect) {
	look := creatureOf(kind.Look)
	s := look.sprite(0)
	scale := min(box.W/(s.MaxX-s.MinX), box.H/(s.MaxY-s.MinY))
	at := box.Centre().Sub(canvas.Pt(s.MinX+s.MaxX, s.MinY+s.MaxY).Mul(scale / 2))
	look.draw(c, 0, canvas.Pose{At: at, Scale: scale, Tint: canvas.White}, 0)
}
