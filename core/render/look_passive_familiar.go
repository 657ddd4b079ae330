package render

import (
	"math"

	"cindercrown/core/canvas"
)

// perch is the place beside the hero that a passive tree keeps for its familiar.
type perch uint8

const (
	vampirismPerch perch = iota
	regenPerch
	criticalPerch
	perches
)

var perchOffsets = [perches]canvas.Point{{X: -46, Y: -38}, {X: 46, Y: -38}, {Y: -76}}

// familiar is what a tree's statuses have said of its familiar in this frame.
type familiar struct {
	tier    uint8
	act     float32 // 1 as it acts, falling to 0
	resting float32 // the share of a cooldown that is left
	stored  float32 // how full it is
	ready   bool
}

// perched is a familiar about to be drawn.
type perched struct {
	familiar
	at  canvas.Point
	now float32
}

// from returns the perch of a hero who stands at a place.
func (p perch) from(feet canvas.Point) canvas.Point { return feet.Add(perchOffsets[p]) }

// holds is the look of a node's familiar. A node keeps its parents' statuses, so the highest tier draws.
func (p perch) holds(tier uint8, light canvas.Color, draw func(*canvas.Canvas, bearer, perched)) statusLook {
	return statusLook{
		behind: func(_ *canvas.Canvas, b bearer) { b.familiars[p].tier = max(b.familiars[p].tier, tier) },
		inFront: func(c *canvas.Canvas, b bearer) {
			f := perched{b.familiars[p], p.from(b.feet).Up(2 * canvas.Sin(b.now/14+2*float32(p))), b.now}
			if f.tier != tier {
				return
			}
			c.Disc(f.at, 19, canvas.Ink.Fade(0.55)) // parts it from the crowd beneath
			c.Stamp(glow, f.at, 0.6+0.3*f.act, light.Glow(0.3+0.4*f.act))
			if f.resting > 0 {
				half := math.Pi * (1 - f.resting)
				c.Sector(f.at, 19, 22, half-math.Pi/2, half, light.Mix(canvas.White, 0.4))
			}
			draw(c, b, f)
		},
	}
}

// acts is the look of a short status that makes the familiar leap.
func (p perch) acts() statusLook {
	return statusLook{behind: func(_ *canvas.Canvas, b bearer) { b.familiars[p].act = b.fading(20) }}
}

// rests is the look of the familiar's cooldown.
func (p perch) rests() statusLook {
	return statusLook{behind: func(_ *canvas.Canvas, b bearer) { b.familiars[p].resting = 1 - b.share() }}
}

// readies is the look of a status that wakes the familiar.
func (p perch) readies() statusLook {
	return statusLook{behind: func(_ *canvas.Canvas, b bearer) { b.familiars[p].ready = true }}
}

// pose swells as the familiar acts.
func (f perched) pose(scale, angle float32) canvas.Pose {
	return canvas.Pose{At: f.at, Angle: angle, Scale: scale * (1 + 0.25*f.act), Tint: canvas.White}
}

// familiarSpent dims a familiar that has nothing left to give.
func familiarSpent(pose canvas.Pose) canvas.Pose {
	pose.Scale, pose.Tint = pose.Scale*0.8, canvas.Muted
	return pose
}

// perchOf returns where a tree's familiar is now.
func (s *Scene) perchOf(p perch) canvas.Point {
	return p.from(s.place(s.fight.HeroBody().Was, s.fight.HeroBody().Pos))
}
