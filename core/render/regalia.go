package render

import (
	"math"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/feat"
)

// Regalia are the looks that the hero wears, by where; nil is none. Trails and auras are drawn under the
// hero and crowns float above, so none hides the outline.
type Regalia [feat.Wears]*feat.Look

var regaliaSprites = map[*feat.Look]*canvas.Sprite{}

// LookSprite returns a crown, or the motif that a trail or an aura repeats.
func LookSprite(l *feat.Look) *canvas.Sprite {
	if regaliaSprites[l] == nil {
		regaliaSprites[l] = canvas.Named("regalia_" + strings.ReplaceAll(l.ID, "/", "_"))
	}
	return regaliaSprites[l]
}

// DrawAura draws the motifs that circle the feet of a hero of a scale, at a time in ticks.
func (r Regalia) DrawAura(c *canvas.Canvas, feet canvas.Point, scale, now float32) {
	if r[feat.Aura] == nil {
		return
	}
	const motifs, radius, squash = 6, 122, 0.45
	c.Stretch(ring, canvas.Centred(feet, 2.2*radius*scale, 2.2*radius*squash*scale), canvas.Gold.Glow(0.35))
	for i := range motifs {
		angle := now/50 + float32(i)*2*math.Pi/motifs
		way := canvas.Polar(angle, 1)
		at := feet.Add(canvas.Pt(way.X, way.Y*squash).Mul(radius * scale)).Up((14 + 6*canvas.Sin(now/11+float32(i)*2)) * scale)
		c.Sprite(LookSprite(r[feat.Aura]), canvas.Pose{At: at, Scale: scale * (0.72 + 0.12*way.Y), Angle: 0.2 * way.X, Tint: canvas.White})
	}
}

// DrawCrown draws the crown over a hero's sprite in a pose.
func (r Regalia) DrawCrown(c *canvas.Canvas, hero *canvas.Sprite, pose canvas.Pose, now float32) {
	if r[feat.Crown] == nil {
		return
	}
	height := (-hero.MinY*(1-pose.Squash) + 9 + 3*canvas.Sin(now/16)) * pose.Scale
	pose.At, pose.Squash, pose.Flash = pose.At.Add(canvas.Polar(pose.Angle-math.Pi/2, height)), 0, 0
	pose.Scale *= 0.85
	c.Sprite(LookSprite(r[feat.Crown]), pose)
}

// DrawTrail draws the trail of a hero who walks to the right on the spot, outside a fight.
func (r Regalia) DrawTrail(c *canvas.Canvas, feet canvas.Point, scale, now float32) {
	if r[feat.Trail] == nil {
		return
	}
	const motifs = 6
	for i := range uint32(motifs) {
		t := canvas.Fraction(now/120 + float32(i)/motifs)
		c.Sprite(LookSprite(r[feat.Trail]), canvas.Pose{
			At:    feet.Add(canvas.Pt(-30-210*t, 14-50*spread(i+1)).Mul(scale)),
			Scale: scale * (0.75 - 0.3*t), Angle: spread(i+9) - 0.5, Tint: canvas.White.Fade(canvas.Unit(3 - 3*t)),
		})
	}
}

// shed leaves a motif of the trail where a moving hero is.
func (s *Scene) shed() {
	look, every := s.Options.Regalia[feat.Trail], 5
	if s.Options.Sparing {
		every *= 2
	}
	if b := s.fight.HeroBody(); look != nil && b.Pos != b.Was && int(s.tick)%every == 0 {
		s.wake.add(particle{
			sprite: LookSprite(look), at: point(b.Pos).Add(canvas.Pt(s.random(-5, 5), s.random(-6, 2))), speed: canvas.Pt(0, -0.15),
			angle: s.random(-0.5, 0.5), from: svg * 0.75, to: svg * 0.4, tint: canvas.White.Fade(0.85), hold: 0.5, life: 42,
		})
	}
}

// drawUnderfoot draws the trail and the aura on the floor, where they hide no foe and no warning.
func (s *Scene) drawUnderfoot(c *canvas.Canvas, view canvas.Rect) {
	s.wake.draw(c, view, s.between)
	if b := s.fight.HeroBody(); b.Alive() {
		s.Options.Regalia.DrawAura(c, s.place(b.Was, b.Pos), svg, s.now())
	}
}
