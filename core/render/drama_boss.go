package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
)

// The ticks of a boss's entrance: the ground splits, he burns into being from the feet up, and roars.
const bossForms, bossRoars = 18, 54

var bossEnters = &act{hold: 84, life: 112, zoom: 0.22, beat: beatEntrance, draw: drawEntrance}

func (s *Scene) usher(b *combat.Body, state *bodyState) {
	state.ushered = true
	s.play(drama{act: bossEnters, at: point(b.Pos), height: -state.look.sprite(0).MinY * svg, color: canvas.Ember, of: b.Self})
}

func beatEntrance(s *Scene, d *drama, tick int) string {
	switch {
	case tick < bossRoars && tick%4 == 0:
		s.camera.jolt(1 + 2*d.age/bossRoars)
		at := d.at.Add(canvas.Pt(s.random(-50, 50), s.random(-14, 14)))
		s.burst(2, 1.5, particle{sprite: spark, at: at, speed: canvas.Pt(0, -6), from: 0.22, to: 0.05, tint: canvas.Ember.Glow(1), hold: 0.5, life: 34})
		s.burst(1, 1.5, particle{sprite: smoke, at: at, from: 0.1, to: 0.3, tint: dust.Fade(0.4), life: 30})
	case tick == bossRoars:
		s.camera.jolt(maxShake)
		s.stain(scorch, d.at, 0.7, 0.9)
		for _, i := range float32s(3) {
			s.stain(crack, d.at, 0.55+0.15*i, 1)
			s.effects.add(particle{sprite: ring, at: d.at.Up(d.height * 0.7), from: 0.2, to: 2.1, tint: canvas.Hex(0xffb070).Glow(0.55), age: -7 * i, life: 28})
		}
		for _, i := range float32s(16) {
			way := canvas.Polar(i*math.Pi/8, 11)
			s.effects.add(particle{sprite: smoke, at: d.at.Add(way.Mul(3)), speed: canvas.Pt(way.X, way.Y*0.55), from: 0.12, to: 0.4, tint: dust.Fade(0.55), life: 38})
		}
		return "roar"
	}
	return ""
}

func drawEntrance(_ *Scene, c *canvas.Canvas, d *drama, age float32, l layer) {
	if l == inAir {
		return
	}
	heat := canvas.Unit((d.life - age) / 30)
	for pass, color := range [...]canvas.Color{canvas.Ink, canvas.Ember, canvas.Hex(0xffe9a0)} {
		for i := range uint32(9) {
			drawFissure(c, d.at, i, age/bossRoars*1.3, 11-4.4*float32(pass), color.Fade(heat))
		}
	}
}

// drawFissure draws the n-th crack that runs out from a place, as far as it has come.
func drawFissure(c *canvas.Canvas, from canvas.Point, n uint32, share, width float32, color canvas.Color) {
	const joints = 6
	for _, i := range float32s(joints) {
		key := n*joints + uint32(i)
		step := canvas.Polar(float32(n)*0.7+1.5*(spread(key)-0.5), (16+16*spread(key+99))*canvas.Unit(share*joints-i))
		to := from.Add(canvas.Pt(step.X, step.Y*0.68))
		c.Line(from, to, width*(1-i/(joints+1)), color)
		from = to
	}
}

// poseEntrance poses the boss whose entrance is playing, and returns the swing of his weapon.
func (s *Scene) poseEntrance(pose *canvas.Pose, forward float32) (swing float32) {
	age := s.dramaAge()
	if age < bossRoars {
		t := canvas.Unit((age - bossForms) / (bossRoars - bossForms))
		pose.Dissolve, pose.Burn, pose.Squash = 1-t, int(card.Fire), 0.16*t
		pose.Tint = pose.Tint.Shade(0.25 + 0.35*t)
		return -0.3 * t
	}
	roar := canvas.Overshoot((age-bossRoars)/7) * canvas.Unit((s.drama.hold+6-age)/12)
	pose.Scale *= 1 + 0.1*roar
	pose.Squash, pose.Angle = -0.09*roar, roar*(-0.09*forward+0.015*canvas.Sin(age*2))
	return 0.6 * roar
}

// The ticks of a boss's death: light breaks out of him, he bursts, and his crown hangs where he stood.
const bossBursts, crownFalls = 72, 122

var bossFalls = &act{hold: 140, life: 168, zoom: 0.28, final: true, beat: beatDownfall, draw: drawDownfall}

func (s *Scene) fellBoss(k corpse, look *creature) {
	k.throw, k.sprite = canvas.Point{}, look.sprite(0)
	s.camera.jolt(maxShake)
	s.shockwave(k.pose.At.Up(k.height()/2), 130, canvas.White.Glow(0.7), 18)
	s.play(drama{act: bossFalls, at: k.pose.At, height: k.height(), color: canvas.Gold, corpse: k, look: look})
}

func beatDownfall(s *Scene, d *drama, tick int) string {
	switch {
	case tick < bossBursts-8 && tick%12 == 0:
		s.camera.jolt(2 + 3*d.age/bossBursts)
		s.explode(d.middle().Add(canvas.Polar(s.random(0, 6.283), d.height*0.36)), 22, 0)
	case tick == bossBursts:
		s.camera.jolt(maxShake)
		s.flare(d.middle(), 150, canvas.Cream, 18)
		s.shockwave(d.middle(), 300, canvas.Gold.Glow(0.8), 36)
		s.stain(scorch, d.at, 0.8, 1)
		s.burst(40, 15, particle{sprite: spark, at: d.middle(), from: 0.36, to: 0.08, tint: canvas.Gold.Glow(1), hold: 0.6, life: 56})
		s.burst(16, 20, particle{sprite: streak, at: d.middle(), from: 0.5, to: 0.2, tint: canvas.Cream.Glow(1), life: 24})
		return "explosion"
	}
	return ""
}

func drawDownfall(s *Scene, c *canvas.Canvas, d *drama, age float32, l layer) {
	k, pose := &d.corpse, d.corpse.pose
	switch t := age / bossBursts; {
	case l == onFloor:
	case t < 1:
		for i := range uint32(9) {
			grown := canvas.EaseOut((t*10 - float32(i)) * 0.9)
			drawRay(c, d.middle(), float32(i)*2.4+0.15*t, (190+110*spread(i))*grown, 0.06+0.07*spread(i+9), canvas.Gold)
		}
		pose.At = pose.At.Add(canvas.Pt((0.6+2.2*t)*canvas.Sin(age*2.3), -10*t*t))
		pose.Squash, pose.Dissolve, pose.Burn = -0.1*t*t, 0.36*t, int(card.Holy)
		if !s.Options.NoFlash {
			pose.Flash = max(1-age/10, t*t*t)
		}
		d.look.draw(c, 0, pose, 0.9*canvas.EaseOut(t))
	default:
		k.shatter(c, pose, (age-bossBursts)/(d.life-bossBursts), 5, 5)
		// It sinks to where the real one is about to spring up.
		size := canvas.Overshoot((age-bossBursts)/18) * canvas.Unit((d.hold-age)/(d.hold-crownFalls))
		at := d.at.Up((d.height*0.62 + 3*canvas.Sin(age/9)) * min(size, 1))
		drawSunburst(c, at, age, 150*size, canvas.Gold)
		c.Stamp(glow, at, 1.5*size, canvas.Gold.Glow(0.7))
		c.Sprite(LootSprite(combat.Crown), canvas.Pose{At: at, Scale: 2.4 * svg * size, Angle: 0.1 * canvas.Sin(age/8), Tint: canvas.White})
	}
}
