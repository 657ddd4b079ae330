package render

import (
	"math"

	"cindercrown/core/canvas"
)

// How looks turn and size their sprites, which are all drawn facing right.

func facesLeft(angle float32) bool { return canvas.Polar(angle, 1).X < 0 }

// sideOf is 1 for an angle that points right, and −1 for one that points left.
func sideOf(angle float32) float32 {
	if facesLeft(angle) {
		return -1
	}
	return 1
}

// flip turns a pose over about the way that it points, so that what points left stays the right way up.
func flip(pose canvas.Pose) canvas.Pose {
	pose.Mirror, pose.Angle = true, pose.Angle+math.Pi
	return pose
}

// mirroredPair draws a sprite and its mirror image.
func mirroredPair(c *canvas.Canvas, s *canvas.Sprite, pose canvas.Pose) {
	c.Sprite(s, pose)
	pose.Angle, pose.Mirror = -pose.Angle, true
	c.Sprite(s, pose)
}

// scaleToWidth returns the scale at which a sprite is so many pixels wide.
func scaleToWidth(s *canvas.Sprite, pixels float32) float32 { return pixels / (s.MaxX - s.MinX) }

// scaleToFit returns the scale at which a sprite's longer side is so many pixels.
func scaleToFit(s *canvas.Sprite, pixels float32) float32 {
	return pixels / max(s.MaxX-s.MinX, s.MaxY-s.MinY)
}
