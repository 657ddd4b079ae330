package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	foeWeb   = canvas.Named("foe_web")
	foePod   = canvas.Named("foe_pod")
	foeMound = canvas.Named("foe_mound")
	foeSlag  = canvas.Named("foe_slag")
	foeBones = canvas.Named("foe_bones")
)

// lobbed draws a sprite on its arc from the thrower to the zone.
func lobbed(sprite *canvas.Sprite, size float32) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		t := p.share()
		at := p.from.Lerp(p.at, t)
		c.Stamp(shadow, at, svg*0.8, canvas.White)
		at = at.Up(30*(1-t) + 80*canvas.Sin(t*math.Pi))
		c.Stamp(glow, at, 0.4, canvas.Danger.Glow(0.7))
		c.Sprite(sprite, canvas.Pose{At: at, Scale: svg * size, Angle: t * 7, Tint: canvas.White})
	}}
}

// pool fills a harmful zone and gives it the horde's pink edge. It returns how far it has faded in.
func (p patch) pool(c *canvas.Canvas, fill canvas.Color) float32 {
	strength := p.strength(12)
	c.Disc(p.at, p.radius, fill.Fade(strength))
	c.Ring(p.at, p.radius, 1.4, canvas.Danger.Fade(0.75*strength))
	return strength
}

// What the horde leaves on the floor, and the states that its kinds pass through.
func init() {
	declare(looks{
		zones: map[string]zoneLook{
			"foe_shell": lobbed(foePod, 1),
			"foe_silk":  lobbed(foeWeb, 0.3),
			"foe_pod": {floor: func(c *canvas.Canvas, p patch) {
				c.Sprite(foePod, canvas.Pose{At: p.at.Up(4), Scale: svg * (0.6 + 0.6*p.age/p.life), Squash: 0.1 * canvas.Sin(p.age/2), Tint: canvas.White})
			}},
			"foe_spores": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.pool(c, foeSpore.Fade(0.2))
				for _, i := range float32s(4) {
					c.Stamp(smoke, p.at.Add(canvas.Polar(i*1.57+p.age/50, p.radius*0.45)), 0.17+0.02*canvas.Sin(p.age/9+i), foeSpore.Fade(0.5*strength))
				}
			}},
			"foe_web": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.pool(c, canvas.White.Fade(0.06))
				c.Sprite(foeWeb, canvas.Pose{At: p.at, Scale: p.radius / 76, Angle: 6 * spread(p.key), Tint: canvas.White.Fade(0.8 * strength)})
			}},
			"foe_slag": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.pool(c, canvas.Ember.Fade(0.25))
				heat := 1.05 - 0.3*p.age/p.life + 0.05*canvas.Sin(p.age/7)
				c.Sprite(foeSlag, canvas.Pose{At: p.at, Scale: p.radius / 56, Angle: 6 * spread(p.key), Tint: canvas.White.Shade(heat).Fade(strength)})
			}},
			"foe_mound": {floor: func(c *canvas.Canvas, p patch) {
				t := canvas.Unit(p.age / p.life * 1.25)
				for _, i := range float32s(4) {
					at := p.from.Lerp(p.at, max(t-(3-i)*0.06, 0))
					c.Sprite(foeMound, canvas.Pose{At: at, Scale: svg * (0.4 + 0.2*i), Squash: 0.08 * canvas.Sin(p.age+i), Tint: canvas.White})
				}
			}},
			"foe_knell": {air: func(c *canvas.Canvas, p patch) {
				strength := p.fading(6)
				c.Ring(p.at, p.radius, 4, canvas.Danger.Fade(strength))
				c.Ring(p.at, max(p.radius-7, 0), 2, canvas.Cream.Fade(0.5*strength))
			}},
			"foe_mote": {air: func(c *canvas.Canvas, p patch) {
				at, strength := p.at.Up(chest/2), p.strength(8)
				c.Stamp(glow, at, 0.6, canvas.Danger.Glow(0.9*strength))
				c.Disc(at, p.radius*strength, canvas.Danger)
				c.Sprite(spark, canvas.Pose{At: at, Angle: p.age / 8, Scale: 0.32 * strength, Tint: canvas.White})
			}},
			"foe_hallowed": {floor: func(c *canvas.Canvas, p patch) {
				strength := p.strength(14)
				c.Disc(p.at, p.radius, canvas.Better.Fade(0.1*strength))
				c.Ring(p.at, p.radius, 2, foeLight.Fade(0.7*strength))
				for _, i := range float32s(8) {
					c.Stamp(spark, p.at.Add(canvas.Polar(i*math.Pi/4+p.age/70, p.radius*0.82)), 0.18, canvas.Better.Fade(strength))
				}
			}},
			"foe_judgement": {
				floor: func(c *canvas.Canvas, p patch) { p.pool(c, canvas.Danger.Fade(0.35)) },
				air: func(c *canvas.Canvas, p patch) {
					strength := p.strength(10)
					c.Fade(p.at, p.at.Up(110), p.radius*1.7, foeLight.Glow(0.7*strength), canvas.Color{})
					c.Fade(p.at, p.at.Up(130), p.radius*(0.6+0.1*canvas.Sin(p.age/3)), canvas.White.Fade(strength), canvas.Color{})
				},
			},
			"foe_rift": {floor: func(c *canvas.Canvas, p patch) {
				radius := 4 + 10*canvas.EaseOut(p.age/p.life)
				c.Stamp(glow, p.at, radius/18, canvas.Violet.Glow(1))
				c.Disc(p.at, radius, canvas.Ink)
				c.Sector(p.at, radius-2, radius, p.age/5, 2.2, canvas.Danger)
			}},
		},
		statuses: map[string]statusLook{
			"foe_webbed": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Stretch(foeWeb, canvas.Centred(b.feet.Up(7), 34, 22), canvas.White)
			}},
			"foe_trampling": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					t := canvas.Fraction(b.now/18 + i/3)
					c.Stamp(smoke, b.feet.Sub(canvas.Polar(b.angle, 10+30*t)).Up(4), 0.1+0.12*t, dust.Fade(0.6*(1-t)))
				}
			}},
			"foe_burrowed": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Scale *= canvas.Unit(1 - b.age/8)
				c.Stretch(shadow, canvas.Centred(b.feet, 34, 16), canvas.White)
			}},
			"foe_collapsed": {behind: func(c *canvas.Canvas, b bearer) {
				risen := canvas.Unit((b.age - b.life + 14) / 14)
				b.pose.Scale *= risen
				c.Sprite(foeBones, canvas.Pose{At: b.feet, Scale: svg * (1 - risen), Angle: 0.12 * b.share() * canvas.Sin(b.now), Tint: canvas.White})
			}},
			"foe_tolled": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Stamp(blockShield, b.head().Up(8*b.share()), scaleToFit(blockShield, 11), canvas.White.Fade(1-b.share()*b.share()))
			}},
			"foe_faded":   {behind: func(_ *canvas.Canvas, b bearer) { b.pose.Tint, b.pose.Flash = b.pose.Tint.Fade(0.35), 0 }},
			"foe_leaping": leaping(36),
			"foe_braced": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Sector(b.middle(), 17*b.bulk(), 17*b.bulk()+4, b.angle, math.Pi/3, foeLight)
			}},
		},
	})
}
