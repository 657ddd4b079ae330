package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

func (s *Stage) sceneOptions() render.Options {
	set := &s.game.Settings
	return render.Options{
		ReducedMotion: set.ReducedMotion, NoFlash: set.NoFlash, Transparency: set.Transparency, Numbers: render.Numbers(set.Numbers),
		Sparing: s.device != nil && s.device.Power.Sparing(), Look: s.worn().id, Regalia: s.regalia(),
	}
}

// drawArena fills the screen with a scene, whose words and figures can be read however far the camera is.
func (s *Stage) drawArena(c *canvas.Canvas, scene *render.Scene, between float32) {
	c.LeastText = ui.SmallText * s.view.Unit
	scene.Draw(c, canvas.Pt(s.view.Full.W, s.view.Full.H).Mul(s.view.Unit), between)
	c.LeastText = 0
	s.view.Look(c)
}
