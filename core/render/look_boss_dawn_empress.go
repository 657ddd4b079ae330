package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	empressObelisk = canvas.Named("empress_obelisk")
	empressLance   = canvas.Named("empress_lance")
)

// The Dawn Empress.
func init() {
	armBoss("boss_dawn_empress_sceptre", canvas.Pt(142, -280), "boss_dawn_empress", "boss_dawn_empress_noon")
	flash := bossFlash(sunlight)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"empress_glory": bossCry(sunlight),
			"empress_rises": bossOmen(sunlight, "Find shade!"),
			"empress_ray":   flash,
			"empress_blaze": func(s *Scene, q cue) {
				flash(s, q)
				s.flare(q.at.Up(110), 60, sunlight.Fade(0.4), 24)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"empress_lance": bossShot(empressLance, 1, 0.7)},
		zones: map[string]zoneLook{
			"empress_poised_lance": bossPoised(empressLance, 0.7),
			"empress_obelisk": {floor: func(c *canvas.Canvas, p patch) {
				k, court := p.strength(10), p.at.Sub(p.from).Len()
				c.Sector(p.from, court, p.radius, p.angle, p.half, canvas.Hex(0x0e0a24).Fade(0.75*k))
				c.Sprite(empressObelisk, canvas.Pose{At: p.at, Scale: svg * canvas.Overshoot(p.age/14), Tint: canvas.White.Fade(k)})
			}},
		},
		statuses: map[string]statusLook{
			"empress_morning": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(12) {
					halo := b.pose.At.Up(110)
					c.Fade(halo, halo.Add(canvas.Polar(b.now/90+i*math.Pi/6, 96+30*float32(int(i)%2))), 11, sunlight.Glow(0.9), canvas.Color{})
				}
			}},
			"empress_noon": changedBoss("boss_dawn_empress_noon", canvas.Ember),
		},
	})
}
