package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

var bomb = canvas.Named("shot_bomb")

// patch is a zone as its look sees it.
type patch struct {
	at, from  canvas.Point
	radius    float32
	age, life float32
}

// A zone's look lies on the floor, or flies above everything like an enemy's shot.
var zoneLooks = map[string]struct {
	flies bool
	draw  func(*canvas.Canvas, patch)
}{
	"bomb": {true, func(c *canvas.Canvas, p patch) {
		t := canvas.Unit(p.age / p.life * 1.5) // it lies fizzing for the last third
		at := p.from.Lerp(p.at, t)
		c.Stamp(shadow, at, svg, canvas.White)
		at = at.Up(6 + 28*(1-t) + 70*canvas.Sin(t*math.Pi))
		c.Stamp(glow, at, 0.45, canvas.Danger.Glow(0.6+0.4*canvas.Sin(p.age*0.7)))
		c.Sprite(bomb, canvas.Pose{At: at, Scale: svg * 0.9, Angle: (1 - t) * -7, Tint: canvas.White})
	}},
	"embers": {false, func(c *canvas.Canvas, p patch) {
		strength := canvas.Unit(min(p.age, p.life-p.age) / 12)
		c.Disc(p.at, p.radius, canvas.Hex(0x8e2a1e).Fade(0.5*strength))
		c.Ring(p.at, p.radius, 1.5, canvas.Danger.Fade(0.8*strength))
		c.Stamp(glow, p.at, p.radius/36, canvas.Ember.Glow(0.7*strength))
		for i := range float32s(7) {
			at := p.at.Add(canvas.Polar(i*2.4+p.at.X, p.radius*(0.2+i*0.1)))
			c.Sprite(flame, canvas.Pose{
				At: at.Up(-3), Scale: svg * strength * (0.8 + 0.2*canvas.Sin(p.age/4+i*2)), Angle: 0.15 * canvas.Sin(p.age/6+i),
				Tint: canvas.White,
			})
		}
	}},
}

func (s *Scene) drawZones(c *canvas.Canvas, flying bool) {
	for i := range s.fight.Fields {
		field := &s.fight.Fields[i]
		z := s.fight.Book().Zones()[field.Zone]
		if look := zoneLooks[z.Look]; look.draw != nil && look.flies == flying {
			life := float32(z.Lasts)
			look.draw(c, patch{point(field.Cast.At), point(field.From), z.Shape.Reach.Float(), life - (float32(field.Until) - s.fightNow()), life})
		}
	}
}

// A telegraph smaller than minorThreat is one of a crowd of club swings, and is drawn quietly. A lane
// narrower than aimLine is the path of a shot.
const minorThreat, aimLine = 45, 12

// drawThreatFills shades each telegraph, and fills it from its source as the blow nears.
func (s *Scene) drawThreatFills(c *canvas.Canvas) {
	for i := range s.threats {
		t := &s.threats[i]
		at, reach, share := point(t.At), t.Reach.Float(), s.threatShare(t)
		faint, full := canvas.Danger.Fade(0.14), canvas.Danger.Fade(0.26)
		if t.Width == 0 {
			angle, half := sectorOf(t)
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
		edge, thick := canvas.Danger.Fade(canvas.Unit(0.4+s.threatShare(t)*2)), float32(2.2)
		if reach < minorThreat || width > 0 && width < minorThreat {
			edge, thick = edge.Fade(0.7), 1.3
		}
		switch angle, half := sectorOf(t); {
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
		}
	}
}

func (s *Scene) threatShare(t *combat.Threat) float32 {
	return canvas.Unit(1 - (float32(t.Left)+1-s.share())/float32(max(t.Total, 1)))
}

func sectorOf(t *combat.Threat) (angle, half float32) {
	if t.Half == 0 {
		return point(t.Dir).Angle(), math.Pi
	}
	return point(t.Dir).Angle(), radians(t.Half)
}
