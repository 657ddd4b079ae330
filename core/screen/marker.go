package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

const (
	maxMarkers   = 10
	markerRadius = 28
)

var markerTip = canvas.Named("ui_marker")

// marker points from the screen's edge at something that is out of sight.
type marker struct {
	pin   canvas.Point
	angle float32
	icon  *canvas.Sprite
	color canvas.Color
}

// markers appends those of the boss, the champion, the elites and the good loot, in that order. One
// that would lie on an earlier one is left out.
func (f *fight) markers(all []marker) []marker {
	arena := f.run.Fight
	if boss := arena.Living(f.run.Director.Boss); boss != nil {
		icon, color := render.RankSign(combat.Champion)
		if arena.KindOf(boss).Boss {
			icon, color = render.BossSign, canvas.Health
		}
		all = f.mark(all, boss.Pos, icon, color)
	}
	for i := range arena.Bodies {
		if b := &arena.Bodies[i]; isHostileElite(arena, b) {
			icon, _ := render.RankSign(combat.Elite)
			all = f.mark(all, b.Pos, icon, canvas.Worse)
		}
	}
	for i := range arena.Pickups {
		if p := &arena.Pickups[i]; p.Loot > combat.Coin && p.Pull == 0 {
			all = f.mark(all, p.Pos, render.LootSprite(p.Loot), canvas.Cream)
		}
	}
	return all
}

func isHostileElite(arena *combat.Fight, b *combat.Body) bool {
	return b.Alive() && arena.Breeds[b.Breed].Rank == combat.Elite && arena.TeamOf(b) == combat.Horde
}

func (f *fight) mark(all []marker, place fixed.Vec, icon *canvas.Sprite, color canvas.Color) []marker {
	at := f.onScreen(place)
	edge := f.view.Safe.Inset(58, 58)
	edge.CutTop(f.hud.roundAt.Bottom() - f.view.Safe.Y + 20)
	pin := edge.Clamp(at)
	if f.view.Full.Holds(at) || len(all) == maxMarkers || slices.ContainsFunc(all, func(m marker) bool { return m.pin.Sub(pin).Len() < 1.5*markerRadius }) {
		return all
	}
	return append(all, marker{pin, at.Sub(pin).Angle(), icon, color})
}

// drawMarkers draws all the icons before all the tips, so that no icon hides a tip.
func (f *fight) drawMarkers(c *canvas.Canvas) {
	var buffer [maxMarkers]marker
	all := f.markers(buffer[:0])
	for _, m := range all {
		c.Disc(m.pin, markerRadius, canvas.Ink.Fade(0.8))
		c.Ring(m.pin, markerRadius, 3, m.color)
		ui.Picture(c, m.icon, canvas.Centred(m.pin, 46, 46), canvas.White)
	}
	for _, m := range all {
		c.Sprite(markerTip, canvas.Pose{At: m.pin.Add(canvas.Polar(m.angle, 40)), Scale: 0.55, Angle: m.angle, Tint: m.color})
	}
}
