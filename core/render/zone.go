package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

func (s *Scene) drawZones(c *canvas.Canvas, view canvas.Rect, l layer, team combat.Team) {
	hero := s.heroLook()
	for i := range s.fight.Fields {
		field := &s.fight.Fields[i]
		z := s.fight.Book().Zones()[field.Zone]
		if z.Look == "" || s.fight.Team(field.Cast) != team {
			continue
		}
		draw := known.zones[z.Look].floor
		if l == inAir {
			draw = known.zones[z.Look].air
		}
		area, at := s.fight.AreaOf(field), s.place(field.Was, field.Cast.At)
		if z.Follows && z.Spin == 0 {
			at = s.casterOf(&field.Cast)
		}
		if margin := -area.Reach.Float() - 200; draw != nil && view.Inset(margin, margin).Holds(at) {
			draw(c, patch{
				at, point(field.From), s.casterOf(&field.Cast), point(area.Dir).Angle(),
				area.Reach.Float(), radians(area.Half), area.Width.Float(),
				span{max(s.fightNow()-float32(field.Since), 0), float32(field.Until - field.Since)},
				scatter(uint32(field.Since) + uint32(field.From.X)), hero,
			})
		}
	}
}
