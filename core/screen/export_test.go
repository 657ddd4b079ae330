package screen

import (
	"reflect"

	"cindercrown/core/render"
)

// TopType returns the name of the top screen's type.
func (s *Stage) TopType() string { return reflect.Indirect(reflect.ValueOf(s.top())).Type().Name() }

// SceneOptions returns what a fight would be drawn with.
func (s *Stage) SceneOptions() render.Options { return s.sceneOptions() }

// FightTime returns the moment of the fight that a frame would show, in its ticks.
func (s *Stage) FightTime(between float32) float32 {
	return float32(s.game.Run.Tick) + s.top().(*fight).pace.between(between)
}
