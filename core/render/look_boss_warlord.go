package render

import "cindercrown/core/canvas"

func init() {
	armBoss("boss_warlord_axe", canvas.Pt(161, -121), "boss_warlord", "boss_warlord_enraged")
	declare(looks{statuses: map[string]statusLook{
		"enraged": {behind: func(c *canvas.Canvas, b bearer) {
			b.wear("boss_warlord_enraged")
			c.Stretch(glow, canvas.Centred(b.feet.Up(b.height*0.45), b.height*2.6, b.height*2.6), canvas.Health.Glow(0.8+0.2*canvas.Sin(b.now/6)))
			for _, i := range float32s(5) {
				t := canvas.Fraction(b.now/40 + i*0.37)
				c.Stamp(flame, b.feet.Add(canvas.Pt((i-2)*b.height*0.2, -b.height*(0.45+0.5*t))), svg*2*(1-t), canvas.White.Fade(1-t))
			}
		}},
	}})
}
