package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// drawDressed draws a body between the looks of its statuses, which may change how it is drawn, and
// returns the guise that it ended up in.
func (s *Scene) drawDressed(c *canvas.Canvas, b *combat.Body, feet canvas.Point, g guise, key uint32, swing float32) guise {
	s.guise = g // lent to the looks, so that nothing escapes to the heap
	height := -g.look.sprite(key).MinY * g.pose.Scale
	s.drawStatuses(c, b, feet, height, false)
	if g = s.guise; g.still {
		g.pose.Squash, g.pose.Angle = 0, 0
	}
	if g.double {
		g.look = s.heroLook()
	} else if b.Alive() {
		s.drawRim(c, &g)
	}
	g.look.draw(c, key, g.pose, swing)
	start := c.Mark()
	s.drawStatuses(c, b, feet, -g.look.sprite(key).MinY*g.pose.Scale, true)
	if b.IsHero() {
		s.hero.drawn, s.hero.heaped = g, c.Cover(start)
	}
	return g
}

func (s *Scene) drawRim(c *canvas.Canvas, g *guise) {
	if g.look.rim != nil {
		rim := g.pose
		rim.Tint, rim.Flash = s.rimColor().Fade(g.pose.Tint.A), 0
		c.Sprite(g.look.rim, rim)
	}
}

func (s *Scene) drawStatuses(c *canvas.Canvas, b *combat.Body, feet canvas.Point, height float32, inFront bool) {
	if b.Stance == combat.Dead { // a fallen hero lies as the blow left them
		return
	}
	for slot := b.Mark; slot != 0; slot = s.fight.Marks[slot].Next {
		m := &s.fight.Marks[slot]
		look := &s.statusLooks[m.Status]
		draw := look.behind
		if inFront {
			draw = look.inFront
		}
		if draw == nil {
			continue
		}
		opacity := float32(1)
		if s.fight.Team(m.Cast) == combat.Heroes {
			opacity = s.effectsOpacity() * s.ailmentOpacity(b)
		}
		if opacity == 0 && inFront && !b.IsHero() { // what is behind may also dye or pose the body
			continue
		}
		var stored float32
		if m.Stored > 0 {
			stored = float32(m.Stored.Float()) / float32(s.fight.MaxHP(b))
		}
		start := c.Mark()
		draw(c, bearer{
			feet, s.casterOf(&m.Cast), height, s.now() + float32(b.Self.Slot*7),
			span{max(s.fightNow()-float32(m.Since), 0), float32(m.Until - m.Since)}, point(m.Cast.Dir).Angle(), float32(m.Stacks), stored, &s.guise,
		})
		c.Thin(start, opacity)
	}
}
