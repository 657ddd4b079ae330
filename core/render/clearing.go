package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// What keeps the hero the first thing seen, however much is going on.

const (
	besetWithin = 70 * fixed.Px
	// The hero is wholly beset by so many foes, or by a quarter as many winding up or shots.
	besetBy = 28
	// heapOfStatuses is how many square pixels of them may hide the hero.
	heapOfStatuses = 700
)

func (s *Scene) gaugeBeset() {
	f, hero := s.fight, s.fight.HeroBody().Pos
	var press float32
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && b.Pos.Within(hero, besetWithin) && f.TeamOf(b) == combat.Horde {
			if press++; b.Stance == combat.WindingUp {
				press += 3
			}
		}
	}
	for i := range f.Shots {
		if shot := &f.Shots[i]; shot.Pos.Within(hero, besetWithin) && f.Team(shot.Cast) == combat.Horde {
			press += 4
		}
	}
	s.hero.beset += (canvas.Unit(press/besetBy) - s.hero.beset) * 0.1
}

// drawClearing darkens whatever blazes or crowds behind the hero.
func (s *Scene) drawClearing(c *canvas.Canvas, feet canvas.Point) {
	need := max(s.hero.beset, canvas.Unit(1.6*s.veils[inAir].taken))
	c.Stretch(glow, canvas.Centred(feet.Up(22), 150, 160), canvas.Ink.Fade(0.2+0.8*need))
	c.Stretch(shadow, canvas.Centred(feet.Up(22), 76, 88), canvas.White.Fade(need))
}

// drawHeroAgain lets the hero show through all that has been drawn in front, if that may be much.
func (s *Scene) drawHeroAgain(c *canvas.Canvas) {
	g := s.hero.drawn
	need := max(canvas.Unit(2*s.hero.beset-0.8), 0.7*canvas.Unit(s.hero.heaped/heapOfStatuses-1))
	if need > 0 && s.fight.HeroBody().Alive() {
		tint := g.pose.Tint
		if !s.hurtLately(flashTicks) {
			g.pose.Flash = 0
		}
		// The rim is a whole silhouette, and would pale a body that does not yet cover it.
		g.pose.Tint = tint.Fade(canvas.Unit(5*need - 4))
		s.drawRim(c, &g)
		g.pose.Tint = tint.Fade(canvas.Unit(1.25 * need))
		g.look.draw(c, 0, g.pose, 0)
	}
}
