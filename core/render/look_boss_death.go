package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	deathScythe = canvas.Named("boss_reaper_scythe")
	deathHand   = canvas.Named("death_hand")
)

// Death.
func init() {
	armBoss("boss_reaper_scythe", canvas.Pt(170, -290), "boss_reaper")
	armBoss("boss_reaper_scythe", canvas.Pt(190, -360), "boss_reaper_unveiled")
	flash := bossFlash(canvas.Mint)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"death_wail":  bossCry(graveLight),
			"death_glass": bossOmen(graveLight, "Break the glass!"),
			"death_cut":   bossSlash(canvas.Mint),
			"death_fade":  func(s *Scene, q cue) { s.deathSmoke(q.at) },
			"death_step": func(s *Scene, q cue) {
				s.deathSmoke(q.at)
				s.deathSmoke(q.end())
			},
			"death_grave": func(s *Scene, q cue) {
				s.flare(q.at, q.reach, canvas.Mint, 20)
				s.bossSprouts(deathHand, q.at.Up(-8), 1.1, 0, canvas.White)
			},
			"death_hour": func(s *Scene, q cue) {
				flash(s, q)
				s.bossBlows(q, 5, particle{sprite: executeSoul, from: svg, to: svg * 1.4, tint: canvas.White, hold: 0.5, life: 30})
			},
			"death_glass_breaks": func(s *Scene, q cue) {
				s.shockwave(q.at, 160, graveLight.Glow(1), 30)
				s.sparks(q.at.Up(24), 18, 6, graveLight)
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"death_scythe": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 1.3, canvas.Danger.Glow(0.8))
				c.Ring(f.at, 24, 3, canvas.Danger)
				c.Sprite(cleaveArc, canvas.Pose{At: f.at, Angle: -f.age * 0.3, Scale: 32 / cleaveArc.MaxX, Tint: graveLight})
				for _, i := range float32s(3) {
					c.Sprite(deathScythe, canvas.Pose{At: f.at, Angle: -f.age*0.3 + i*0.4, Scale: 0.11, Tint: canvas.White.Fade(1 - i*0.4)})
				}
			},
			"death_soul": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.7, canvas.Danger.Glow(0.9))
				c.Disc(f.at, 10, canvas.Danger)
				c.Sprite(executeSoul, canvas.Pose{At: f.at, Angle: 0.3 * canvas.Sin(f.age/5), Scale: svg * 1.2, Tint: canvas.White})
			},
		},
		zones: map[string]zoneLook{
			"death_knell": {air: func(c *canvas.Canvas, p patch) {
				c.Ring(p.at, p.radius, min(26, p.radius), canvas.Mint.Fade(0.4))
				c.Ring(p.at, p.radius, min(7, p.radius), canvas.Danger)
				for _, i := range float32s(28) {
					c.Stamp(executeSoul, p.at.Add(canvas.Polar(i*math.Pi/14, max(p.radius-16, 0))), svg*1.2, canvas.White)
				}
			}},
			"death_dial": {floor: deathDial},
		},
		statuses: map[string]statusLook{
			"death_kindled":  bossMotes(executeSoul, svg, canvas.Mint),
			"death_unveiled": changedBoss("boss_reaper_unveiled", canvas.Mint),
			"death_sand": {behind: func(c *canvas.Canvas, b bearer) {
				left := (1 - b.share()) * math.Pi
				c.Stamp(glow, b.middle(), 1.3, canvas.Mint.Glow(0.8))
				c.Ring(b.middle(), 39, 9, canvas.Ink)
				c.Sector(b.middle(), 32, 37, -math.Pi/2-left, left, graveLight.Mix(canvas.Danger, canvas.Unit(b.share()*3-1.5)))
				c.Fade(b.middle(), b.layer.Up(60), 2, graveLight.Fade(0.7), graveLight.Fade(0.1))
			}},
		},
	})
}

func (s *Scene) deathSmoke(at canvas.Point) {
	s.burst(10, 3, particle{sprite: smoke, at: at.Up(50), from: 0.3, to: 0.6, tint: canvas.Hex(0x2c2342).Fade(0.8), life: 28})
	s.sparks(at.Up(60), 8, 4, graveLight)
}

// deathDial is a clock's face, with a hand that points at the hour being struck.
func deathDial(c *canvas.Canvas, p patch) {
	const warning, hourTicks, hour = 54, 18, math.Pi / 6
	k := p.strength(14)
	c.Disc(p.at, p.radius, canvas.Ink.Fade(0.45*k))
	for _, share := range [...]float32{1, 0.62, 0.5} {
		c.Ring(p.at, p.radius*share, 2, canvas.Mint.Fade(0.6*k))
	}
	for _, i := range float32s(12) {
		edge := p.angle + (i+0.5)*hour
		c.Fade(p.at, p.rim(edge), 1.5, canvas.Mint.Fade(0.1*k), canvas.Mint.Fade(0.6*k))
		c.Stamp(executeSoul, p.at.Add(canvas.Polar(p.angle+i*hour, p.radius*0.56)), svg*1.2, canvas.White.Fade(0.5*k))
	}
	hand := p.angle + (max(p.age-warning, 0)/hourTicks-0.5)*hour
	tip := p.at.Add(canvas.Polar(hand, p.radius*0.8))
	c.Line(p.at, tip, 9, canvas.Ink.Fade(k))
	c.Line(p.at, tip, 4, graveLight.Fade(k))
	c.Sprite(spark, canvas.Pose{At: tip, Angle: hand, Scale: 0.7, Tint: graveLight.Fade(k)})
}
