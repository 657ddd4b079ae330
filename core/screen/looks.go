package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/class"
	"cindercrown/core/content/feat"
	"cindercrown/core/render"
)

// look is a way for the hero to appear.
type look struct {
	id   string // of its sprite, and in the settings; empty for the class's own
	name string
	big  *canvas.Sprite
}

// All but the first come with the supporter pack.
var looks = []look{
	{"", "Wanderer", canvas.Named("big_hero_wanderer")},
	{"hero_fox", "Frost Fox", canvas.Named("big_hero_fox")},
	{"hero_witch", "Stargazer", canvas.Named("big_hero_witch")},
	{"hero_clockwork", "Clockwork", canvas.Named("big_hero_clockwork")},
}

var bigHeroes = map[*combat.Kind]*canvas.Sprite{}

func bigHero(kind *combat.Kind) *canvas.Sprite {
	if bigHeroes[kind] == nil {
		bigHeroes[kind] = canvas.Named("big_" + kind.Look)
	}
	return bigHeroes[kind]
}

// worn is the look of the hero of the latest run, or before any of the next.
func (s *Stage) worn() look {
	if s.game.Run != nil {
		return s.lookOf(s.game.Run.Build.Class)
	}
	return s.lookOf(s.chosenHero())
}

// lookOf is the chosen look for as long as it is owned, and otherwise the class's own.
func (s *Stage) lookOf(hero *class.Class) look {
	for _, l := range looks[1:] {
		if l.id == s.game.Settings.Look && s.Supported() {
			return l
		}
	}
	return look{name: hero.Name, big: bigHero(&hero.Kind)}
}

// regalia are the chosen looks from feats, as far as the profile has earned them.
func (s *Stage) regalia() (worn render.Regalia) {
	for _, f := range feat.All {
		if f.Look != nil && s.game.Settings.Regalia[f.Look.Wear] == f.Look.ID && s.game.Profile.Done(f) {
			worn[f.Look.Wear] = f.Look
		}
	}
	return worn
}

// drawFigure draws a hero standing at ease.
func (s *Stage) drawFigure(c *canvas.Canvas, hero *canvas.Sprite, feet canvas.Point, scale float32, tint canvas.Color, worn render.Regalia) {
	now := s.seconds() * 60
	pose := canvas.Pose{At: feet, Scale: scale, Squash: 0.015 * canvas.Sin(now/20), Tint: tint}
	c.Stamp(shadow, feet, 1.4*scale, canvas.White)
	worn.DrawTrail(c, feet, scale, now)
	worn.DrawAura(c, feet, scale, now)
	c.Sprite(hero, pose)
	worn.DrawCrown(c, hero, pose, now)
}
