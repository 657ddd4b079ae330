package ui

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

var (
	iconPlate = canvas.Named("icon_plate")
	pip       = canvas.Named("ui_pip")
)

var rarityColors = [stat.Rarities]canvas.Color{
	canvas.Hex(0xb4b0b8), canvas.Hex(0x5fd05a), canvas.Hex(0x4aa3ff), canvas.Hex(0xb866ff), canvas.Hex(0xffb02e),
}

// RarityColor returns the colour of a rarity.
func RarityColor(r stat.Rarity) canvas.Color { return rarityColors[r] }

var iconParts = map[[2]string]*canvas.Sprite{}

// named finds a part of an icon without building its name in every frame.
func named(prefix, name string) *canvas.Sprite {
	key := [2]string{prefix, name}
	if iconParts[key] == nil {
		iconParts[key] = canvas.Named(prefix + name)
	}
	return iconParts[key]
}

// Glyph returns an icon's glyph.
func Glyph(icon card.Icon) *canvas.Sprite { return named("glyph_", icon.Glyph) }

// Icon draws a plate, a glyph and a badge, of the given side.
func Icon(c *canvas.Canvas, icon card.Icon, at canvas.Point, side float32, tint canvas.Color) {
	scale := side / 128
	c.Toned(iconPlate, at, scale, int(icon.Element), tint)
	if icon.Picture == "" {
		c.Toned(Glyph(icon), at, scale*0.92, int(icon.Element), tint)
	} else {
		Picture(c, named("", icon.Picture), canvas.Centred(at, side*0.78, side*0.78), tint)
	}
	if icon.Badge != "" {
		c.Stamp(named("badge_", icon.Badge), at.Add(canvas.Pt(42, 42).Mul(scale)), scale, tint)
	}
}

// Picture draws a sprite as large as fits in a box, whatever its pivot.
func Picture(c *canvas.Canvas, s *canvas.Sprite, box canvas.Rect, tint canvas.Color) {
	scale := min(box.W/(s.MaxX-s.MinX), box.H/(s.MaxY-s.MinY))
	c.Stamp(s, box.Centre().Sub(canvas.Pt(s.MinX+s.MaxX, s.MinY+s.MaxY).Mul(scale/2)), scale, tint)
}

// pips draws a rarity as one to five diamonds, so that it is never told by colour alone.
func pips(c *canvas.Canvas, r stat.Rarity, centre canvas.Point) { drawPips(c, r, centre, 1) }

// IconPips draws a rarity's pips over the foot of an icon.
func IconPips(c *canvas.Canvas, r stat.Rarity, icon canvas.Point, side float32) {
	k := min(side/130, 0.75)
	at := icon.Up(6 - side/2)
	c.Box(canvas.Centred(at, 128*k, 26*k), 13*k, canvas.Ink)
	drawPips(c, r, at, k)
}

func drawPips(c *canvas.Canvas, r stat.Rarity, centre canvas.Point, scale float32) {
	for i := range stat.Rarities {
		tint := canvas.Trough.Shade(1.3)
		if i <= r {
			tint = RarityColor(r)
		}
		c.Stamp(pip, centre.Add(canvas.Pt((float32(i)-2)*24*scale, 0)), 0.85*scale, tint)
	}
}

// Tick draws the mark of something that is chosen or owned.
func Tick(c *canvas.Canvas, at canvas.Point, radius float32) {
	c.Disc(at, radius+3, canvas.Ink)
	c.Disc(at, radius, canvas.Gold)
	foot := at.Add(canvas.Pt(-0.15, 0.42).Mul(radius))
	c.Line(foot, at.Add(canvas.Pt(-0.5, 0.02).Mul(radius)), radius*0.3, canvas.Ink)
	c.Line(foot, at.Add(canvas.Pt(0.5, -0.38).Mul(radius)), radius*0.3, canvas.Ink)
}
