package screen

import (
	"cindercrown/core/canvas"
)

// The sprites that many screens are dressed with.
var (
	glow        = canvas.Named("fx_glow")
	spark       = canvas.Named("fx_spark")
	shadow      = canvas.Named("fx_shadow")
	rays        = canvas.Named("ui_rays")
	padlock     = canvas.Named("ui_lock")
	crownSprite = canvas.Named("big_pickup_crown")
)

// darkness is what lies behind a menu.
var darkness = canvas.Hex(0x140a1a)

// dim darkens what is under an open screen.
func (s *Stage) dim(c *canvas.Canvas, amount float32) {
	c.Box(s.view.Full, 0, darkness.Fade(amount))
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

func drawEmbers(c *canvas.Canvas, box canvas.Rect, seconds float32) {
	for i := range 36 {
		n := float32(i)
		t := canvas.Fraction(seconds/(9+float32(i%7)*2) + n*0.618)
		at := canvas.Pt(box.W*(0.5+0.5*canvas.Sin(n*n*3.1))+24*canvas.Sin(seconds*0.8+n), box.Bottom()-t*box.H)
		strength := canvas.Sin(t * 3.14)
		c.Stamp(glow, at, 0.25, canvas.Ember.Glow(strength))
		c.Stamp(spark, at, 0.1+0.03*float32(i%3), canvas.Gold.Glow(strength))
	}
}
