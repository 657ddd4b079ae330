package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/world"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

// illustration draws something to fill a square.
type illustration func(c *canvas.Canvas, box canvas.Rect)

func iconArt(icon card.Icon) illustration {
	return func(c *canvas.Canvas, box canvas.Rect) { ui.Icon(c, icon, box.Centre(), box.W, canvas.White) }
}

func spriteArt(sprite *canvas.Sprite) illustration {
	return func(c *canvas.Canvas, box canvas.Rect) { ui.Picture(c, sprite, box, canvas.White) }
}

func creatureArt(kind *combat.Kind) illustration {
	return func(c *canvas.Canvas, box canvas.Rect) { render.Portrait(c, kind, box) }
}

func heroArt(kind *combat.Kind) illustration {
	face := bigHero(kind)
	return func(c *canvas.Canvas, box canvas.Rect) { drawPortrait(c, face, box.Centre(), box.W/2-4) }
}

func placeArt(place *world.Place) illustration { return spriteArt(landmarkSprite(place)) }

func glyphIn(glyph string, element card.Element) card.Icon {
	return card.Icon{Glyph: glyph, Element: element}
}

func pictureIn(name string, element card.Element) card.Icon {
	return card.Icon{Picture: name, Element: element}
}

func drawPortrait(c *canvas.Canvas, face *canvas.Sprite, at canvas.Point, radius float32) {
	c.Disc(at, radius+4, canvas.Ink)
	c.Disc(at, radius-4, canvas.Hex(0x1f3a66))
	c.Part(face, canvas.Rect{X: -66, Y: -193, W: 132, H: 120}, canvas.Centred(at.Up(1), radius*1.56, radius*1.42), canvas.White)
	c.Ring(at, radius-4, 4, canvas.Ink)
	c.Ring(at, radius, 6, canvas.Hex(0xf5d27a))
}
