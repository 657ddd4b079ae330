package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

// maxArrowsDrawn is where more of the hero's shots stop adding to the picture.
const maxArrowsDrawn = 600

var (
	arrow     = canvas.Named("shot_arrow")
	enemyShot = canvas.Named("shot_enemy")
	thrownAxe = canvas.Named("shot_axe")
)

// flight is a shot as its look sees it.
type flight struct {
	at      canvas.Point
	angle   float32
	age     float32
	opacity float32
}

var missileLooks = map[string]func(*canvas.Canvas, flight){
	"arrow": func(c *canvas.Canvas, f flight) {
		c.Sprite(streak, canvas.Pose{At: f.at, Angle: f.angle, Scale: min(0.06*f.age, 0.3), Tint: canvas.Hex(0x8fd0ff).Glow(0.7 * f.opacity)})
		c.Sprite(arrow, canvas.Pose{At: f.at, Angle: f.angle, Scale: svg, Tint: canvas.White.Fade(f.opacity)})
	},
	"dart": func(c *canvas.Canvas, f flight) {
		c.Stamp(glow, f.at, 0.4, canvas.Danger.Glow(0.7))
		c.Sprite(enemyShot, canvas.Pose{At: f.at, Angle: f.angle, Scale: svg * 0.9, Squash: 0.12, Tint: canvas.White})
	},
	"hex": func(c *canvas.Canvas, f flight) {
		c.Stamp(glow, f.at, 0.55, canvas.Violet.Glow(0.9))
		c.Sprite(enemyShot, canvas.Pose{At: f.at, Angle: f.angle, Scale: svg * (1.1 + 0.1*canvas.Sin(f.age/3)), Tint: canvas.White})
		c.Sprite(spark, canvas.Pose{At: f.at, Angle: f.age / 6, Scale: 0.26, Tint: canvas.White})
	},
	"axe": func(c *canvas.Canvas, f flight) {
		c.Stamp(glow, f.at, 0.6, canvas.Danger.Glow(0.7))
		c.Sprite(thrownAxe, canvas.Pose{At: f.at, Angle: f.age * 0.35, Scale: svg * 1.1, Tint: canvas.White})
	},
}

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
		missileLooks[f.Book().Missiles()[shot.Missile].Look](c, flight{at, point(shot.Cast.Dir).Angle(), float32(shot.Age) + s.share(), opacity})
	}
}
