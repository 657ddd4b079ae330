package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// A telegraph smaller than minorThreat is one of a crowd of club swings, and is drawn quietly. A lane
// narrower than aimLine is the path of a shot.
const minorThreat, aimLine = 45, 12

// A telegraph that lasts for longWarning is no club swing, however small it is.
const longWarning = fixed.Second * 6 / 5

// drawThreatFills shades each telegraph, and fills it from its source as the blow nears.
func (s *Scene) drawThreatFills(c *canvas.Canvas) {
	for i := range s.threats {
		t := &s.threats[i]
		at, reach, share := point(t.At), t.Reach.Float(), s.threatShare(t)
		faint, full := canvas.Danger.Fade(0.14), canvas.Danger.Fade(0.26)
		if reach < minorThreat && !s.fromBoss(t) && t.Total < longWarning { // a ring of them must not add up to a blot
			faint, full = faint.Fade(0.4), full.Fade(0.5)
		}
		if t.Width == 0 {
			angle, half := sectorOf(&t.Area)
			c.Sector(at, 0, reach, angle, half, faint)
			c.Sector(at, 0, reach*share, angle, half, full)
			continue
		}
		way, width := point(t.Dir).Mul(reach), t.Width.Float()
		if width < aimLine {
			c.Fade(at.Up(chest), at.Add(way.Mul(0.25+0.5*share)).Up(chest), 2.5, canvas.Danger.Fade(0.8*share), canvas.Color{})
			continue
		}
		c.Fade(at, at.Add(way), width, faint, faint)
		c.Fade(at, at.Add(way.Mul(share)), width, full, full)
	}
}

// drawThreatEdges outlines the telegraphs above everything, so that no crowd hides them.
func (s *Scene) drawThreatEdges(c *canvas.Canvas) {
	for i := range s.threats {
		t := &s.threats[i]
		at, reach, width := point(t.At), t.Reach.Float(), t.Width.Float()
		edge, thick := canvas.Danger.Fade(canvas.Unit(0.4+s.threatShare(t)*2)), float32(2.6)
		if s.slight(t) {
			edge, thick = edge.Fade(0.85-0.4*s.hero.beset), 1.5
		} else if width == 0 {
			s.drawThreatOverCrowd(c, t)
		}
		switch angle, half := sectorOf(&t.Area); {
		case width == 0:
			c.Sector(at, reach-thick, reach, angle, half, edge)
			if t.Half > 0 && reach >= minorThreat {
				c.Line(at, at.Add(canvas.Polar(angle-half, reach-1)), thick, edge)
				c.Line(at, at.Add(canvas.Polar(angle+half, reach-1)), thick, edge)
			}
		case width >= aimLine:
			way, side := canvas.Polar(angle, reach), canvas.Polar(angle+math.Pi/2, width/2)
			left, right := at.Sub(side), at.Add(side)
			c.Line(left, left.Add(way), thick, edge)
			c.Line(right, right.Add(way), thick, edge)
			c.Line(left.Add(way), right.Add(way), thick, edge)
			if width >= reach { // a patch of floor, and no lane that opens from its attacker
				c.Line(left, right, thick, edge)
			}
		}
	}
}

func (s *Scene) slight(t *combat.Threat) bool {
	reach, width := t.Reach.Float(), t.Width.Float()
	return t.Total < longWarning && (reach < minorThreat && !s.fromBoss(t) || width > 0 && width < minorThreat)
}

// drawThreatOverCrowd sets a great telegraph's edge off in ink, and shows how far its fill has come,
// since bodies may hide the floor.
func (s *Scene) drawThreatOverCrowd(c *canvas.Canvas, t *combat.Threat) {
	at, reach, share := point(t.At), t.Reach.Float(), s.threatShare(t)
	angle, half := sectorOf(&t.Area)
	c.Sector(at, reach-4, reach+1.6, angle, half, canvas.Ink.Fade(0.7))
	c.Sector(at, reach-min(12, reach/4), reach, angle, half, canvas.Danger.Fade(0.3))
	c.Sector(at, reach*share-2, reach*share, angle, half, canvas.Danger.Fade(0.6))
}

// fromBoss reports whether a telegraph is a boss's, which is never minor however small.
func (s *Scene) fromBoss(t *combat.Threat) bool {
	kind := s.fight.Book().Kind(t.Source)
	return kind != nil && kind.Boss
}

func (s *Scene) threatShare(t *combat.Threat) float32 {
	return canvas.Unit(1 - (float32(t.Left)+1-s.share())/float32(max(t.Total, 1)))
}

func sectorOf(t *combat.Area) (angle, half float32) {
	if t.Half == 0 {
		return point(t.Dir).Angle(), math.Pi
	}
	return point(t.Dir).Angle(), radians(t.Half)
}

// drawAim shows what the ability being aimed would cover.
func (s *Scene) drawAim(c *canvas.Canvas) {
	fill, edge := canvas.Friend.Fade(0.22), canvas.Ice.Fade(0.9)
	for _, a := range s.Aim {
		at, reach, angle := point(a.At), a.Reach.Float(), point(a.Dir).Angle()
		if a.Width > 0 {
			end := at.Add(canvas.Polar(angle, reach))
			c.Fade(at, end, max(a.Width.Float(), 6), fill, canvas.Friend.Fade(0.45))
			for _, side := range [...]float32{-2.5, 2.5} {
				c.Line(end, end.Add(canvas.Polar(angle+side, 12)), 2.5, edge)
			}
			continue
		}
		_, half := sectorOf(&a)
		c.Sector(at, 0, reach, angle, half, fill)
		c.Sector(at, reach-2, reach, angle, half, edge)
	}
}
