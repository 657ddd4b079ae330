package render

import (
	"math"

	"cindercrown/core/canvas"
)

// What the melee trees share: weapons large and bright enough to be followed in a crowd.

// meleeLit draws a sprite, brightened, on a coloured light that parts it from the crowd.
func meleeLit(c *canvas.Canvas, sprite *canvas.Sprite, pose canvas.Pose, color canvas.Color) {
	centre := canvas.Pt(sprite.MinX+sprite.MaxX, sprite.MinY+sprite.MaxY).Mul(pose.Scale / 2)
	if pose.Mirror {
		centre.X = -centre.X
	}
	at, span := pose.At.Add(canvas.Polar(centre.Angle()+pose.Angle, centre.Len())), (sprite.MaxX-sprite.MinX)*pose.Scale
	c.Stretch(glow, canvas.Centred(at, span*1.8, span*1.8), color.Glow(0.9*pose.Tint.A))
	pose.Flash = 0.25
	c.Sprite(sprite, pose)
}

// meleeLinger is the opacity of a weapon that stays where it struck, and then fades.
func meleeLinger(t float32) float32 { return canvas.Unit((1 - t) * 4) }

// meleeStar marks where a blow lands.
func (s *Scene) meleeStar(at canvas.Point, color canvas.Color) {
	s.effects.add(particle{sprite: spark, at: at, angle: 0.4, from: 0.6, to: 1.4, pop: true, tint: color.Mix(canvas.White, 0.5), hold: 0.5, life: 18})
	s.shockwave(at, 42, color.Glow(1), 18)
}

// meleeChop brings a hafted weapon down on the foe at the end of a cue. Its head is 150 units from its grip.
func (s *Scene) meleeChop(q cue, weapon *canvas.Sprite, size float32, color canvas.Color) {
	s.meleeStar(q.end().Up(chest), color)
	s.animate(q.in(color).sized(size).of(weapon), 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
		side, fall, length := sideOf(q.angle), canvas.Unit(0.2+t*7), 150*q.size
		grip, raised := q.end().Add(canvas.Pt(-side*length, -chest-50*q.size)), 1.7*fall-1.5
		trail := math.Pi/2 + side*(raised-0.6*fall-math.Pi/2)
		c.Sector(grip, length*0.7, length*1.3, trail, 0.6*fall, q.color.Glow(0.7*canvas.Unit(1-t*1.6)))
		meleeLit(c, q.sprite, canvas.Pose{At: grip, Mirror: side < 0, Angle: side * raised, Scale: q.size, Tint: canvas.White.Fade(meleeLinger(t))}, q.color)
	})
}
