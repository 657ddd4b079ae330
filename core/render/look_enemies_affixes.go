package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/content/enemy"
)

// Each affix has a shape of its own on the body, so that none is told by colour alone.

var (
	affixWing  = canvas.Named("affix_wing")
	affixThorn = canvas.Named("affix_thorn")
	affixCloud = canvas.Named("affix_cloud")
)

// circling draws three of a sprite going round a body: those on the near side, or those on the far.
func circling(sprite *canvas.Sprite, pixels, level float32) statusLook {
	return around(func(c *canvas.Canvas, b bearer, near bool) {
		for _, i := range float32s(3) {
			if orbit := canvas.Polar(b.now/22+i*2.09, 22*b.bulk()); orbit.Y > 0 == near {
				c.Stamp(sprite, b.pose.At.Add(canvas.Pt(orbit.X, orbit.Y*0.35-b.height*level)), scaleToFit(sprite, pixels), canvas.White)
			}
		}
	})
}

func init() {
	declare(looks{statuses: map[string]statusLook{
		"affix_swift": {behind: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(2) {
				c.Sprite(affixWing, canvas.Pose{
					At: b.middle(), Scale: scaleToFit(affixWing, b.height*0.85), Mirror: i == 0,
					Angle: (2*i - 1) * 0.3 * canvas.Sin(b.now/2.5), Tint: canvas.White,
				})
			}
		}},
		"affix_warded": circling(blockShield, 21, 0.4),
		"affix_ward": {inFront: func(c *canvas.Canvas, b bearer) {
			radius := b.height * 0.72 * canvas.Overshoot(b.age/8)
			c.Disc(b.middle(), radius, foeLight.Fade(0.22))
			c.Ring(b.middle(), radius, 2.5, foeLight)
		}},
		"affix_volatile": {
			behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), b.bulk()*0.8, canvas.Ember.Glow(0.6+0.4*canvas.Sin(b.now/4)))
			},
			inFront: func(c *canvas.Canvas, b bearer) {
				c.Sprite(bomb, canvas.Pose{At: b.head().Up(22), Scale: scaleToFit(bomb, 24+2*canvas.Sin(b.now/4)), Tint: canvas.White})
			},
		},
		"affix_vampiric": circling(markBat, 28, 0.8),
		"affix_frigid": {behind: func(c *canvas.Canvas, b bearer) {
			reach := enemy.FrostAura.Float()
			c.Disc(b.feet, reach, canvas.Ice.Fade(0.1))
			c.Ring(b.feet, reach, 1.5, canvas.Ice.Fade(0.6))
			for _, i := range float32s(6) {
				c.Stamp(statusFlake, b.feet.Add(canvas.Polar(b.now/60+i*math.Pi/3, reach)), svg*1.1, canvas.White)
			}
		}},
		"affix_splitting": {behind: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(2) {
				twin := b.pose
				twin.At.X += (2*i - 1) * b.bulk() * (15 + 3*canvas.Sin(b.now/10))
				twin.Scale, twin.Tint = twin.Scale*0.75, twin.Tint.Fade(0.6)
				c.Sprite(b.look.sprite(0), twin)
			}
		}},
		"affix_thorned": {behind: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(9) {
				angle := i*math.Pi*2/9 + b.now/90
				c.Sprite(affixThorn, canvas.Pose{
					At: b.middle().Add(canvas.Polar(angle, b.height*0.52)), Scale: scaleToFit(affixThorn, 25), Angle: angle, Tint: canvas.White,
				})
			}
		}},
		"affix_summoning": circling(foeSkull, 18, 0.55),
		"affix_molten": {inFront: func(c *canvas.Canvas, b bearer) {
			for _, i := range float32s(5) {
				at := b.feet.Add(canvas.Pt((i-2)*8*b.bulk(), 4-(i-2)*(i-2)))
				c.Stamp(flame, at, svg*(1+0.25*canvas.Sin(b.now/4+i*2)), canvas.White)
			}
		}},
		"affix_stormy": {inFront: func(c *canvas.Canvas, b bearer) {
			cloud := b.head().Up(24)
			jagged(c, cloud, b.middle().Add(canvas.Pt(22*canvas.Sin(b.now/17), 0)), uint32(b.now/5), 5, 2, foeVolt)
			c.Stamp(affixCloud, cloud, scaleToFit(affixCloud, 38), canvas.White)
		}},
	}})
}
