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

// Pips draws a rarity as one to five diamonds, so that it is never told by colour alone.
func Pips(c *canvas.Canvas, r stat.Rarity, centre canvas.Point) { drawPips(c, r, centre, 1) }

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

// Trough draws an empty bar.
func Trough(c *canvas.Canvas, r canvas.Rect) {
	c.Box(r.Inset(-4, -4), r.H/3+4, canvas.Ink)
	c.Box(r, r.H/3, canvas.Trough)
}

// Fill fills a share of a bar, with a highlight along its top.
func Fill(c *canvas.Canvas, r canvas.Rect, share float32, fill canvas.Color) {
	if share <= 0 {
		return
	}
	r.W = max(r.W*canvas.Unit(share), r.H/2)
	c.Box(r, r.H/3, fill.Shade(0.78))
	c.Box(canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H * 0.74}, r.H/3, fill)
	c.Box(canvas.Rect{X: r.X + r.H/4, Y: r.Y + r.H*0.13, W: r.W - r.H/2, H: r.H * 0.18}, r.H, canvas.White.Fade(0.4))
}

// Bar draws a bar filled to a share.
func Bar(c *canvas.Canvas, r canvas.Rect, share float32, fill canvas.Color) {
	Trough(c, r)
	Fill(c, r, share, fill)
}

// Pill draws a line of text on a rounded plate, and returns the plate.
func Pill(c *canvas.Canvas, text string, centre canvas.Point, style canvas.Style, plate canvas.Color) canvas.Rect {
	box := canvas.Centred(centre, style.Width(text)+style.Size*1.4, style.Size*1.55)
	c.Box(box, box.H, plate)
	c.Text(text, centre, style.Aligned(canvas.Centre))
	return box
}

var tagStyle = canvas.Style{Size: SmallText, Bold: true, Color: canvas.Ink, Align: canvas.Centre}

// TagWidth returns the width of a [Tag].
func TagWidth(text string) float32 { return tagStyle.Width(text) + 40 }

// Tag draws a label in ink on a bright tab, as on the top edge of a card.
func Tag(c *canvas.Canvas, text string, centre canvas.Point, fill canvas.Color) {
	box := canvas.Centred(centre, TagWidth(text), 38)
	c.Box(box.Inset(-4, -4), 16, canvas.Ink)
	c.Box(box, 12, fill)
	c.Box(canvas.Rect{X: box.X + 8, Y: box.Y + 3, W: box.W - 16, H: 7}, 4, canvas.White.Fade(0.35))
	c.Text(text, centre, tagStyle)
}

// Plate draws the dark panel that groups things.
func Plate(c *canvas.Canvas, r canvas.Rect) {
	c.Box(r.Inset(-4, -4), 24, canvas.Ink)
	c.Box(r, 20, canvas.Panel)
}
