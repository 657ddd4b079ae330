package render

import (
	"math"

	"cindercrown/core/canvas"
)

// drift is something that the air of a place carries. It has no state: each cell of an endless grid
// bears one speck after another, and the clock says how far the present one has come.
type drift struct {
	cell, life float32
	wind       canvas.Point // how far a speck goes in its life
	sway       float32
	draw       func(c *canvas.Canvas, s speck)
}

// speck is one flake, ember or wisp.
type speck struct {
	at       canvas.Point
	share    float32 // of its life that has passed
	strength float32 // rises from nothing and falls back to it
	own      float32 // between 0 and 1, and different for each
}

func (s *Scene) drawWeather(c *canvas.Canvas, view canvas.Rect) {
	if !s.Options.Sparing {
		for i := range s.ground.weather {
			s.ground.weather[i].drawOver(c, view, s.now())
		}
	}
}

func (d *drift) drawOver(c *canvas.Canvas, view canvas.Rect, now float32) {
	view = view.Inset(-d.cell/2-d.sway-max(d.wind.X, -d.wind.X)/2, -d.cell/2-max(d.wind.Y, -d.wind.Y)/2)
	first := func(v float32) int32 { return int32(math.Floor(float64(v / d.cell))) }
	for row := first(view.Y); row <= first(view.Bottom()); row++ {
		for col := first(view.X); col <= first(view.Right()); col++ {
			key := scatter(uint32(col*7919+row) + uint32(d.life))
			lives := now/d.life + spread(key)
			key = scatter(key + uint32(lives))
			s := speck{share: canvas.Fraction(lives), own: spread(key)}
			s.strength = canvas.Unit(3 * min(s.share, 1-s.share))
			s.at = canvas.Pt(float32(col)+spread(key+1), float32(row)+spread(key+2)).Mul(d.cell).Add(d.wind.Mul(s.share - 0.5))
			s.at.X += d.sway * canvas.Sin(7*s.share+40*s.own)
			d.draw(c, s)
		}
	}
}

func embers(cell float32) drift {
	return drift{cell, 150, canvas.Pt(24, -110), 7, func(c *canvas.Canvas, s speck) {
		c.Stamp(glow, s.at, 0.12, canvas.Ember.Glow(0.7*s.strength))
		c.Line(s.at, s.at.Add(canvas.Pt(-0.6, 1+2*s.own)), 1.5, canvas.Gold.Mix(canvas.Ember, s.share).Fade(s.strength))
	}}
}

func motes(rgb uint32, cell float32) drift {
	return drift{cell, 320, canvas.Pt(14, -40), 10, func(c *canvas.Canvas, s speck) {
		c.Stamp(glow, s.at, 0.09+0.08*s.own, canvas.Hex(rgb).Glow(0.55*s.strength))
		c.Disc(s.at, 0.7+0.7*s.own, canvas.Hex(rgb).Fade(0.75*s.strength))
	}}
}

func glints(rgb uint32, cell float32) drift {
	return drift{cell, 130, canvas.Point{}, 0, func(c *canvas.Canvas, s speck) {
		c.Stamp(spark, s.at, (0.04+0.06*s.own)*s.strength, canvas.Hex(rgb).Glow(0.7))
	}}
}

func snow(cell, size, speed float32) drift {
	return drift{cell, 120 / speed, canvas.Pt(-50, 120), 6, func(c *canvas.Canvas, s speck) {
		c.Disc(s.at, size*(0.3+0.2*s.own), canvas.White.Fade(0.6*s.strength))
	}}
}

func ripples(cell float32) drift {
	return drift{cell, 80, canvas.Point{}, 0, func(c *canvas.Canvas, s speck) {
		width := (16 + 22*s.own) * canvas.EaseOut(s.share)
		c.Stretch(ring, canvas.Centred(s.at, width, width/2), canvas.Hex(0xa0e0d8).Glow(0.3*(1-s.share)))
	}}
}

func mist(rgb uint32) drift {
	return drift{340, 700, canvas.Pt(150, 0), 0, func(c *canvas.Canvas, s speck) {
		c.Stretch(glow, canvas.Centred(s.at, 420, 130), canvas.Hex(rgb).Glow(0.2*s.strength))
	}}
}

// fluttering is a sprite that rocks as it sinks.
func fluttering(name string, cell float32) drift {
	sprite := canvas.Named(name)
	return drift{cell, 340, canvas.Pt(40, 130), 16, func(c *canvas.Canvas, s speck) {
		c.Sprite(sprite, canvas.Pose{
			At: s.at, Scale: svg * (0.7 + 0.3*s.own), Angle: canvas.Sin(7*s.share + 40*s.own + 1.6), Mirror: s.own < 0.5,
			Tint: canvas.White.Fade(0.7 * s.strength),
		})
	}}
}

func falling(cell, life float32, wind canvas.Point) drift {
	return drift{cell, life, wind, 0, func(c *canvas.Canvas, s speck) {
		c.Fade(s.at, s.at.Sub(wind.Mul(0.14)), 1.2, canvas.Hex(0xb8d0e8).Fade(0.45*s.strength), canvas.Color{})
	}}
}

var (
	drips, rain             = falling(150, 44, canvas.Pt(0, 90)), falling(70, 22, canvas.Pt(-50, 150))
	fallingLeaves, feathers = fluttering("drift_leaf", 190), fluttering("drift_feather", 180)

	ash = drift{95, 280, canvas.Pt(30, 80), 9, func(c *canvas.Canvas, s speck) {
		c.Line(s.at, s.at.Add(canvas.Polar(9*s.share+9*s.own, 1.6)), 1.5, canvas.Hex(0xc0b8a8).Fade(0.45*s.strength))
	}}
	bubbles = drift{110, 170, canvas.Pt(0, -46), 3, func(c *canvas.Canvas, s speck) {
		c.Ring(s.at, 1.5+2.5*s.own, 0.8, canvas.Hex(0xa0f0d8).Fade(0.5*s.strength))
	}}
	gossamer = drift{130, 380, canvas.Pt(70, 24), 8, func(c *canvas.Canvas, s speck) {
		c.Sector(s.at, 21.3, 22, 2*s.share+9*s.own, 0.7, canvas.Hex(0xddd6e8).Fade(0.4*s.strength))
	}}
	gloom = drift{240, 300, canvas.Pt(0, -70), 10, func(c *canvas.Canvas, s speck) {
		c.Stretch(glow, canvas.Centred(s.at, 90+60*s.share, 170), canvas.Hex(0x08040c).Fade(0.45*s.strength))
	}}
	sunbeams = drift{270, 520, canvas.Pt(30, 0), 0, func(c *canvas.Canvas, s speck) {
		way, light := canvas.Pt(60, -170), canvas.Hex(0xffe0a0).Glow(0.035*s.strength)
		for _, width := range [...]float32{16, 34, 54} {
			c.Fade(s.at, s.at.Add(way), width, light, canvas.Color{})
			c.Fade(s.at, s.at.Sub(way.Mul(0.6)), width, light, canvas.Color{})
		}
	}}
)
