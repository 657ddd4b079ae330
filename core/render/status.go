package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

type layer uint8

const (
	behind layer = iota
	inFront
)

// bearer is a body as a status's look sees it.
type bearer struct {
	feet   canvas.Point
	height float32
	now    float32
	pose   *canvas.Pose // may be changed from behind, before the body is drawn
}

type statusLook struct {
	layer layer
	draw  func(c *canvas.Canvas, b bearer)
}

var statusLooks = map[string]statusLook{
	"burn": {inFront, func(c *canvas.Canvas, b bearer) {
		for i := range float32s(3) {
			t := fraction(b.now/26 + i/3)
			at := b.feet.Add(canvas.Pt((i-1)*7, -b.height*(0.15+0.5*t)))
			c.Stamp(flame, at, svg*0.9*(1-t*0.7), canvas.White.Fade(1-t*t))
		}
	}},
	"frenzy": {behind, func(c *canvas.Canvas, b bearer) {
		c.Stretch(glow, canvas.Centred(b.feet.Up(b.height*0.4), 64, 72), canvas.Violet.Glow(0.9))
		t := fraction(b.now / 24)
		c.Stamp(spark, b.feet.Add(canvas.Pt(10, -b.height*(0.6+0.6*t))), 0.14*(1-t), canvas.Violet.Mix(canvas.White, 0.5))
	}},
	"enraged": {behind, func(c *canvas.Canvas, b bearer) {
		c.Stretch(glow, canvas.Centred(b.feet.Up(b.height*0.45), b.height*2.6, b.height*2.6), canvas.Health.Glow(0.8+0.2*canvas.Sin(b.now/6)))
		for i := range float32s(5) {
			t := fraction(b.now/40 + i*0.37)
			c.Stamp(flame, b.feet.Add(canvas.Pt((i-2)*b.height*0.2, -b.height*(0.45+0.5*t))), svg*2*(1-t), canvas.White.Fade(1-t))
		}
		b.pose.Tint.G, b.pose.Tint.B = b.pose.Tint.G*0.8, b.pose.Tint.B*0.75
	}},
	"exposed": {inFront, func(c *canvas.Canvas, b bearer) {
		for i := range float32s(3) {
			orbit := canvas.Polar(b.now/9+i*2.09, 11)
			c.Stamp(spark, b.feet.Add(canvas.Pt(orbit.X, orbit.Y*0.3-b.height+2)), 0.13, canvas.Gold)
		}
	}},
}

func (s *Scene) drawStatuses(c *canvas.Canvas, b *combat.Body, feet canvas.Point, height float32, pose *canvas.Pose, l layer) {
	for slot := b.Mark; slot != 0; slot = s.fight.Marks[slot].Next {
		if look := statusLooks[s.fight.Book().Statuses()[s.fight.Marks[slot].Status].Look]; look.draw != nil && look.layer == l {
			s.posed = *pose
			look.draw(c, bearer{feet, height, s.now() + float32(b.Self.Slot*7), &s.posed})
			*pose = s.posed
		}
	}
}

// float32s counts from 0 to n − 1.
func float32s(n int) func(yield func(float32) bool) {
	return func(yield func(float32) bool) {
		for i := 0; i < n && yield(float32(i)); i++ {
		}
	}
}

func fraction(x float32) float32 { return x - float32(int(x)) }
