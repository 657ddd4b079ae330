package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/platform/store"
	"cindercrown/core/render"
	"cindercrown/core/ui"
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

var ribbon = canvas.Named("ui_supporter")

func (s *Stage) store() *store.Store {
	if s.device == nil {
		return nil
	}
	return s.device.Store
}

// Supported reports whether the player owns the supporter pack.
func (s *Stage) Supported() bool { return s.store() != nil && s.store().Owned() }

// worn is the chosen look, for as long as it is owned.
func (s *Stage) worn() look {
	for _, l := range looks {
		if l.id == s.game.Settings.Look && s.Supported() {
			return l
		}
	}
	return looks[0]
}

func (s *Stage) sceneOptions() render.Options {
	return render.Options{
		NoShake: s.game.Settings.NoShake, NoFlash: s.game.Settings.NoFlash,
		Sparing: s.device != nil && s.device.Power.Sparing(), Look: s.worn().id,
	}
}

// drawRibbon draws the supporter's banner, which at a scale of 1 is about 470 by 100.
func drawRibbon(c *canvas.Canvas, at canvas.Point, scale float32) {
	const size = 40
	scale = max(scale, (ui.SmallText+1.0)/size)
	c.Stamp(ribbon, at, scale, canvas.White)
	c.Text("SUPPORTER", at.Up(9*scale), ui.Strong.Sized(size*scale))
}
