package render

import "cindercrown/core/canvas"

// The arrows that the ranged trees share.

var arrow = canvas.Named("shot_arrow")

// litArrow draws an arrow at some times its usual size, with a tail of light.
func litArrow(c *canvas.Canvas, at canvas.Point, angle, size, tail float32, color canvas.Color, opacity float32) {
	c.Fade(at.Sub(canvas.Polar(angle, tail)), at, 4*size, canvas.Color{}, color.Fade(0.85*opacity))
	c.Sprite(arrow, canvas.Pose{At: at, Angle: angle, Scale: svg * size, Tint: canvas.White.Mix(color, 0.3).Fade(opacity)})
}

// litShot is the look of a missile that is a [litArrow].
func litShot(size, tail float32, color canvas.Color) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		litArrow(c, f.at, f.angle, size, min(f.age*8, tail), color, f.opacity)
	}
}

// elementArrow draws a large arrow with a coloured wake.
func elementArrow(c *canvas.Canvas, f flight, color canvas.Color) {
	f.tail(c, min(f.age*10, 70), 7, color.Fade(0.8*f.opacity))
	c.Stamp(glow, f.at, 0.35, color.Glow(0.7*f.opacity))
	f.draw(c, arrow, svg*1.4, color.Mix(canvas.White, 0.5).Fade(f.opacity))
}

// streakingShot is the look of an arrow in a colour, ahead of a streak.
func streakingShot(color canvas.Color, size, trail float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		f.draw(c, streak, min(0.07*f.age, trail), color.Fade(f.opacity))
		f.draw(c, arrow, svg*size, color.Mix(canvas.White, 0.4).Fade(f.opacity))
	}
}
