package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

const deathTicks = 100 // from the last blow to the results

// fight is the arena, its controls and its HUD.
type fight struct {
	page
	run      *run.Run
	scene    *render.Scene
	controls controls
	hud      hud
	prompt   prompt
	ceremony ceremony
	pace     pace

	dying int
	seen  progress
}

func newFight(s *Stage) *fight {
	f := &fight{page: page{Stage: s}, run: s.game.Run, scene: render.NewScene()}
	f.hud.pause = f.buttons.Add("Pause", canvas.Color{}, f.pause)
	f.hud.portrait = f.buttons.Add("Character", canvas.Color{}, f.openSheet)
	f.scene.ShowIn(f.run.Place().Look, f.run.Fight)
	f.seen = progressOf(f.run)
	if f.run.Tick == 0 {
		f.announceRound()
	}
	f.hud.update(f.run)
	return f
}

func (f *fight) name() string { return "fight" }

func (f *fight) room(window ui.View) ui.View { return window }

func (f *fight) layout(v ui.View) {
	f.controls.layout(v, &f.game.Settings)
	f.hud.layout(v)
	f.layoutPrompt()
}

func (f *fight) back() { f.pause() }

func (f *fight) pause() { f.cover(newPause(f.Stage)) }

func (f *fight) openSheet() {
	f.pause()
	f.cover(newSheet(f.Stage))
}

// cover stops the fight under another screen, and saves it as it stands.
func (f *fight) cover(s screen) {
	if f.game.InRun() {
		f.controls.release()
		f.scene.Aim, f.ceremony.card = nil, nil
		f.game.Save()
		f.push(s)
	}
}

func (f *fight) openOffer() {
	if f.run.Offer != nil {
		f.cover(screenFor(f))
	}
}

func (f *fight) update(in *input.State) {
	f.scene.Options = f.sceneOptions()
	if f.run.Stage == run.Over {
		f.scene.Tick(false)
		f.hud.update(f.run)
		if f.dying == 0 {
			f.announceEnding()
		}
		if f.dying++; f.dying >= deathTicks {
			f.push(newResults(f.Stage))
		}
		return
	}
	switch f.buttons.Touch(in); {
	case f.top() != screen(f):
	case in.Pressed&input.Pause != 0:
		f.pause()
	case in.Pressed&input.Sheet != 0:
		f.openSheet()
	default:
		f.step(in)
	}
}

func (f *fight) step(in *input.State) {
	f.controls.update(in, &f.buttons, f.run.Fight, f.scene)
	if f.ceremony.card == nil {
		f.updatePrompt()
	} else if waits := f.ceremony.update(in); f.run.Offer != nil {
		if f.scene.Tick(false); !waits {
			f.openOffer()
		}
		return
	}
	if !f.pace.due(f.game.Settings.Slowdown) {
		return
	}
	if f.scene.Holding() {
		f.scene.Tick(false)
		f.hud.update(f.run)
		f.hearScene()
		return
	}
	f.game.Step(f.controls.command(f.run.Fight, f.Stage))
	f.scene.ShowIn(f.run.Place().Look, f.run.Fight)
	f.scene.Tick(true)
	f.hud.update(f.run)
	f.hear(f.run.Fight)
	f.hearScene()
	f.announce()
	f.openOffer()
}

func (f *fight) draw(c *canvas.Canvas) {
	full, between := f.view.Full, f.between
	if f.Fighting() {
		between = f.pace.between(between)
	}
	f.scene.Options, f.hud.face = f.sceneOptions(), f.worn().big
	f.drawArena(c, f.scene, between)
	f.hud.drawVignette(c, full, f.game.Settings.NoFlash)
	if f.top() != screen(f) {
		return
	}
	if f.run.Stage != run.Over {
		f.drawMarkers(c)
		f.controls.draw(c, f.run.Fight, &f.input)
	}
	if f.hud.draw(c, f.run); f.ceremony.card != nil {
		f.ceremony.draw(c, f.view, f.hud.banner.at, f.game.Settings.ReducedMotion)
	} else {
		f.hud.banner.draw(c)
		f.drawPrompt(c)
	}
	f.dim(c, 0.85*canvas.Unit(float32(f.dying-deathTicks/2)/(deathTicks/2)))
}
