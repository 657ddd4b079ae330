package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	wardenLight    = canvas.Hex(0x6fe8d8)
	wardenTentacle = canvas.Named("warden_tentacle")
)

// The Abyss Warden.
func init() {
	armBoss("boss_abyss_warden_key", canvas.Pt(212, -254), "boss_abyss_warden", "boss_abyss_warden_breached")
	flash := bossFlash(canvas.Violet)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"warden_breach": bossCry(canvas.Violet),
			"warden_key":    bossSlash(wardenLight),
			"warden_flood": func(s *Scene, q cue) {
				flash(s, q)
				middle := q.at.Lerp(q.end(), 0.5)
				for _, i := range float32s(11) {
					s.bossSprouts(wardenTentacle, middle.Add(canvas.Polar(i*2.4, 12+i*6)).Up(-12), 1, i, canvas.White)
				}
				s.camera.jolt(4)
			},
			"warden_lash": func(s *Scene, q cue) {
				flash(s, q)
				s.effects.add(particle{
					sprite: wardenTentacle, at: q.at, angle: q.angle + math.Pi/2, from: 0.6, to: q.reach / -wardenTentacle.MinY * 0.85,
					flatten: -0.2, tint: canvas.White, hold: 0.6, life: 18,
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"warden_hook": func(c *canvas.Canvas, f flight) {
				bossChain(c, f.caster.Up(40), f.at, 0, int(f.at.Sub(f.caster).Len()/9)+1)
				c.Stamp(glow, f.at, 1, canvas.Danger.Glow(1))
				f.draw(c, grappleHook, 0.42, canvas.White)
			},
		},
		zones: map[string]zoneLook{
			"warden_bars": {air: wardenBars},
			"warden_door": {air: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(3) { // arrows that lead out
					t := canvas.Fraction(p.age/40 + i/3)
					tip, light := p.at.Add(canvas.Polar(p.angle, 60*t-16)), canvas.Cream.Fade(canvas.Sin(t*math.Pi)*p.strength(8))
					chevron(c, tip, p.angle, 0.9, 20, 5, light)
				}
			}},
			"warden_lamp": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(5)
				for _, i := range float32s(3) {
					c.Sector(p.at, 0, p.radius, p.angle, p.half*(1-i*0.3), wardenLight.Glow(0.16*k))
				}
				c.Sector(p.at, p.radius-3, p.radius, p.angle, p.half, canvas.Danger.Fade(k))
				c.Line(p.at, p.rim(p.angle-p.half), 3, canvas.Danger.Fade(k))
				c.Line(p.at, p.rim(p.angle+p.half), 3, canvas.Danger.Fade(k))
			}},
			"warden_tentacle": {floor: func(c *canvas.Canvas, p patch) {
				c.Stretch(shadow, canvas.Centred(p.at, 70, 36), canvas.White)
				c.Sprite(wardenTentacle, canvas.Pose{
					At: p.at, Angle: 0.2 * canvas.Sin(p.age/5), Scale: svg * 1.3 * canvas.Overshoot(p.age/16), Tint: canvas.White,
				})
			}},
		},
		statuses: map[string]statusLook{"warden_breached": changedBoss("boss_abyss_warden_breached", canvas.Violet)},
	})
}

func wardenBars(c *canvas.Canvas, p patch) {
	const bars = 11
	end, height := p.end(), 30*p.strength(6)
	c.Line(p.at, end, p.width, canvas.Danger)
	for _, i := range float32s(bars) {
		foot := p.at.Lerp(end, i/(bars-1)).Add(canvas.Pt(8*float32(int(i)%2)-4, 0)) // staggered, to be told apart end on
		c.Line(foot, foot.Up(height), 6, canvas.Ink)
		c.Line(foot, foot.Up(height), 3, steel)
		c.Stamp(spark, foot.Up(height), 0.16, wardenLight)
	}
}
