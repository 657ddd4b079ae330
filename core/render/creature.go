package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// creature is how a kind is drawn. A look is one sprite, or three variants ending in _a, _b and _c;
// a boss may have its weapon apart, to swing it.
type creature struct {
	variants []*canvas.Sprite
	rim      *canvas.Sprite // a hero's white outline
	weapon   *canvas.Sprite
	grip     canvas.Point // in SVG units
}

// arm is the part of a creature that swings: a sprite whose pivot goes at the grip.
type arm struct {
	sprite string
	grip   canvas.Point // on the creature, in SVG units
}

// arms holds the swinging part of each creature that has one, by its look. Look files add to it.
var arms = map[string]arm{}

// wear draws the bearer of a status as another creature, as a boss in a later phase.
func (b bearer) wear(look string) { b.look = creatureOf(look) }

var creatures = map[string]*creature{}

// creatureOf returns the creature with a look, or nil if the atlas has none.
func creatureOf(look string) *creature {
	if known, ok := creatures[look]; ok {
		return known
	}
	var c creature
	for _, suffix := range []string{"", "_a", "_b", "_c"} {
		if sprite, ok := canvas.Find(look + suffix); ok {
			c.variants = append(c.variants, sprite)
		}
	}
	if len(c.variants) == 0 {
		return nil
	}
	c.rim, _ = canvas.Find("rim_" + look)
	if w, ok := arms[look]; ok {
		c.weapon, c.grip = canvas.Named(w.sprite), w.grip
	}
	creatures[look] = &c
	return &c
}

func (cr *creature) sprite(key uint32) *canvas.Sprite {
	return cr.variants[key%uint32(len(cr.variants))]
}

func (cr *creature) draw(c *canvas.Canvas, key uint32, pose canvas.Pose, swing float32) {
	c.Sprite(cr.sprite(key), pose)
	if cr.weapon != nil {
		grip, angle := canvas.Pt(cr.grip.X*(1+pose.Squash), cr.grip.Y*(1-pose.Squash)).Mul(pose.Scale), swing+0.1
		if pose.Mirror {
			grip.X, angle = -grip.X, -angle
		}
		pose.At = pose.At.Add(canvas.Polar(grip.Angle()+pose.Angle, grip.Len()))
		pose.Angle, pose.Squash = pose.Angle+angle, 0
		c.Sprite(cr.weapon, pose)
	}
}

// Portrait draws a kind as large as fits in a box, wherever its pivot is.
func Portrait(c *canvas.Canvas, kind *combat.Kind, box canvas.Rect) {
	look := creatureOf(kind.Look)
	s := look.sprite(0)
	scale := min(box.W/(s.MaxX-s.MinX), box.H/(s.MaxY-s.MinY))
	at := box.Centre().Sub(canvas.Pt(s.MinX+s.MaxX, s.MinY+s.MaxY).Mul(scale / 2))
	look.draw(c, 0, canvas.Pose{At: at, Scale: scale, Tint: canvas.White}, 0)
}
