package render

import "cindercrown/core/canvas"

func init() {
	declare(looks{statuses: map[string]statusLook{"boss_fury": around(drawPyre)}})
}

// drawPyre stands a boss in a fire: tall flames behind, and low ones in front that leave his blows to be read.
func drawPyre(c *canvas.Canvas, b bearer, near bool) {
	rise, size := b.height*1.05, b.height*svg/22
	if near {
		rise, size = rise/4, size/2
	} else {
		c.Stretch(glow, canvas.Centred(b.middle(), b.height*2.4, b.height*2.4), canvas.Gold.Glow(0.5))
	}
	for _, i := range float32s(9) {
		t := canvas.Fraction(b.now/36 + i*0.38)
		at := b.pose.At.Add(canvas.Pt((i-4)*b.height*0.14*(1-t/3), -rise*t))
		c.Stamp(flame, at, size*(1-t*0.6), canvas.White.Fade(min(6*t, 1-t*t)))
	}
}
