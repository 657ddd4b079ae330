package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// maxArrowsDrawn is where more of the hero's shots stop adding to the picture.
const maxArrowsDrawn = 600

func (s *Scene) drawShots(c *canvas.Canvas, view canvas.Rect, team combat.Team) {
	f, drawn := s.fight, 0
	view = view.Inset(-50, -50)
	opacity := max(min(1-float32(len(f.Shots)-30)/300, 1), 0.35)
	for i := range f.Shots {
		shot := &f.Shots[i]
		at := s.place(shot.Was, shot.Pos).Up(chest)
		if f.Team(shot.Cast) != team || !view.Holds(at) {
			continue
		}
		if drawn++; team == combat.Heroes && drawn > maxArrowsDrawn {
			return
		}
		if team == combat.Horde { // so that it is seen against any blaze
			c.Stamp(glow, at, 0.5, canvas.Ink)
		}
		known.missiles[f.Book().Missiles()[shot.Missile].Look](c, flight{
			at, s.casterOf(&shot.Cast), point(shot.Cast.Dir).Angle(), float32(shot.Age) + s.share(), float32(shot.Cast.Depth), opacity,
		})
	}
}
