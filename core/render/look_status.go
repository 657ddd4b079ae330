package render

import (
	"math"

	"cindercrown/core/canvas"
)

// The statuses that all content shares.
func init() {
	declare(looks{statuses: map[string]statusLook{
		"burn": {inFront: func(c *canvas.Canvas, b bearer) {
			for i := range float32s(3) {
				t := fraction(b.now/26 + i/3)
				at := b.feet.Add(canvas.Pt((i-1)*7, -b.height*(0.15+0.5*t)))
				c.Stamp(flame, at, svg*0.9*(1-t*0.7), canvas.White.Fade(1-t*t))
			}
		}},
		"stun": {inFront: func(c *canvas.Canvas, b bearer) {
			for i := range float32s(3) {
				orbit := canvas.Polar(b.now/7+i*2.09, 12)
				c.Stamp(spark, b.head().Add(canvas.Pt(orbit.X, orbit.Y*0.3+2)), 0.17, canvas.Gold)
			}
		}},
		"airborne": {behind: func(_ *canvas.Canvas, b bearer) {
			arc := canvas.Sin(b.share() * math.Pi)
			b.pose.At, b.pose.Angle = b.pose.At.Up(46*arc), b.pose.Angle+arc*0.9
		}},
	}})
}
