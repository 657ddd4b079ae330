package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
)

var (
	markerTip = canvas.Named("ui_marker")
	skull     = canvas.Named("glyph_skull")
)

// drawMarkers points from the screen's edge at the boss and the good loot that are out of sight.
func (f *fight) drawMarkers(c *canvas.Canvas) {
	arena := f.run.Fight
	for i := range arena.Pickups {
		if p := &arena.Pickups[i]; p.Loot > combat.Coin && p.Pull == 0 {
			f.drawMarker(c, p.Pos, render.LootSprite(p.Loot), 0.45, canvas.Cream)
		}
	}
	if boss := arena.Living(f.run.Director.Boss); boss != nil {
		f.drawMarker(c, boss.Pos, skull, 0.42, canvas.Health)
	}
}

func (f *fight) drawMarker(c *canvas.Canvas, place fixed.Vec, icon *canvas.Sprite, scale float32, color canvas.Color) {
	at := f.scene.OnScreen(place).Mul(1 / f.view.Unit)
	if f.view.Full.Holds(at) {
		return
	}
	edge := f.view.Safe.Inset(58, 58)
	edge.CutTop(f.hud.roundAt.Bottom() - f.view.Safe.Y + 20)
	pin := edge.Clamp(at)
	angle := at.Sub(pin).Angle()
	c.Disc(pin, 26, canvas.Ink.Fade(0.7))
	c.Sprite(markerTip, canvas.Pose{At: pin.Add(canvas.Polar(angle, 36)), Scale: 0.5, Angle: angle, Tint: color})
	c.Stamp(icon, pin, scale, canvas.White)
}
