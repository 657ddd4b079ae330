// Package screen is the game as a player moves through it, one file a screen. It needs no GPU, clock
// or device: a [Stage] takes frames of input and fills a canvas.
package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/platform"
	"cindercrown/core/save"
	"cindercrown/core/ui"
)

// Speaker plays sounds by name, panned from −1 to 1, and some layers of a piece of music.
type Speaker interface {
	Play(name string, pan float32)
	Music(piece string, layers int)
	SetVolumes(music, effects float32)
}

// screen is one thing on the stage. Only the top one gets input.
type screen interface {
	name() string
	menu() *ui.Menu
	paper() *paper
	// room returns the view to be laid out on, which may be longer than the window.
	room(window ui.View) ui.View
	layout(v ui.View)
	update(in *input.State)
	// back is Escape, or a gamepad's or a phone's back button.
	back()
	draw(c *canvas.Canvas)
}

// Stage holds the screens: the title or a fight, and whatever is open over it.
type Stage struct {
	// Seed, if set, is the seed of every new run.
	Seed *uint64

	game       *save.Game
	speaker    Speaker
	device     *platform.Device // nil off a phone
	display    ui.View
	window     ui.View // the display, at the player's size of text and within their margin
	view       ui.View // the room of the screen that is being worked or drawn
	applied    shape   // that the window was measured by
	input      input.State
	seen       input.State // the input in a screen's own units
	rest       rest
	stack      []screen
	trouble    trouble
	transition transition
	lookup     lookup
	ticks      int
	between    float32

	answered  bool // a button has been tapped in this tick
	cancelled bool // the next frame's fingers are not to be trusted
	felt      feeling
	tension   tension
	asked     string // the cloud account last asked about
}

// New opens the stage on a save: at the title, or in the saved fight, paused. Off a phone, device is nil.
func New(game *save.Game, speaker Speaker, device *platform.Device, view ui.View) *Stage {
	s := &Stage{game: game, speaker: speaker, device: device, display: view}
	s.measure()
	if game.InRun() {
		s.resume()
		s.Pause()
	} else {
		s.reset(newTitle(s))
	}
	if title, text := saveWarning(game); title != "" {
		s.tell(title, text)
	}
	return s
}

// Resize lays the screens out again if the view has changed, or the settings have.
func (s *Stage) Resize(view ui.View) {
	if view != s.display {
		s.display = view
		s.input.Cancel() // every finger is now somewhere else
		s.wake()
		s.measure()
	} else if s.applied != shapeOf(&s.game.Settings) {
		s.measure()
	}
}

// Update advances the top screen by one tick.
func (s *Stage) Update(frame input.Frame) {
	s.ticks++
	s.input.Update(frame)
	if s.cancelled {
		s.input.Cancel()
		s.cancelled = false
	}
	s.Resize(s.display)
	s.passTime(&s.input)
	s.transition.update()
	s.trouble.update(s.game)
	s.watchAccount()
	if s.input.Pressed&input.Back != 0 {
		s.top().back()
	} else {
		s.work()
	}
	s.conduct()
}

// Draw fills the canvas, a share of the way from the last tick to this one.
func (s *Stage) Draw(c *canvas.Canvas, between float32) {
	c.Reset()
	s.between = 1
	if len(s.stack) == 1 {
		s.between = between
	} else {
		s.show(c, s.stack[0])
	}
	s.lookup.topics = s.lookup.topics[:0]
	hidden := len(c.Passages())
	s.show(c, s.top())
	s.lookup.gather(c.Passages()[hidden:])
	s.top().paper().window.DrawHints(c, s.window.Safe)
	s.drawTransition(c)
	s.trouble.draw(c, s.window)
}

// Pause lets go of every finger, stops a fight that is under way, and saves.
func (s *Stage) Pause() {
	s.wake()
	s.input.Cancel()
	if f, fighting := s.top().(*fight); fighting && s.game.InRun() {
		f.pause()
	}
}

// CancelTouches drops every finger, even one that came down since the last tick.
func (s *Stage) CancelTouches() {
	s.input.Cancel()
	s.cancelled = true
}

// Back is a phone's back button.
func (s *Stage) Back() { s.top().back() }

// AtTitle reports whether nothing is left for Back to close.
func (s *Stage) AtTitle() bool {
	_, ok := s.top().(*title)
	return ok
}

// Fighting reports whether a fight is under way, with nothing over it.
func (s *Stage) Fighting() bool {
	_, ok := s.top().(*fight)
	return ok && s.game.InRun()
}

// Screen returns the name of the top screen.
func (s *Stage) Screen() string { return s.top().name() }

// Buttons returns the buttons of the top screen.
func (s *Stage) Buttons() []*ui.Button { return s.top().menu().Buttons }

func (s *Stage) top() screen { return s.stack[len(s.stack)-1] }

func (s *Stage) push(screen screen) {
	if len(s.stack) > 0 {
		s.top().menu().Release()
	}
	s.lookup.forget()
	screen.menu().Tapped = s.tapped
	s.pinNotice(screen)
	s.fit(screen)
	screen.paper().followed = screen.menu().Focused()
	s.stack = append(s.stack, screen)
	s.unveil()
	s.wake()
}

func (s *Stage) pop() { s.popTo(len(s.stack) - 1) }

// popTo closes all but the lowest n screens.
func (s *Stage) popTo(n int) {
	s.lookup.forget()
	s.stack = s.stack[:n]
	s.unveil()
	s.wake()
}

func (s *Stage) reset(screen screen) {
	s.stack = nil
	s.push(screen)
}

func (s *Stage) tapped(b *ui.Button) {
	if s.answered = true; b.Disabled {
		s.play("denied")
	} else {
		s.play("tap")
	}
}

func (s *Stage) play(sound string) { s.playAt(sound, 0) }

func (s *Stage) playAt(sound string, pan float32) {
	s.feel(sound)
	if volume(s.game.Settings.EffectsCut) > 0 {
		s.speaker.Play(sound, pan)
	}
}

// Playing reports whether the top screen is one that a run cannot go on without: its fight or its offer.
func (s *Stage) Playing() bool {
	_, fighting := s.stack[0].(*fight)
	_, paused := s.top().(*pause)
	_, told := s.top().(*dialog)
	return fighting && len(s.stack) <= 2 && !paused && !told
}
