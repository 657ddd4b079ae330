// Package apptest plays an app with no Ebitengine loop, GPU or touch screen.
package apptest

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/app"
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/save"
	"cindercrown/core/screen"
	"cindercrown/core/ui"
)

const tapper = -2 // the finger of Tap

// Hand holds an app.
type Hand struct{ App *app.App }

// Seen is the app between two ticks.
type Seen struct {
	Screen  string
	Text    string // a line to each piece
	RunHash string // empty between runs
	Runs    int
	Owned   bool
	View    ui.View
	Buttons []ui.Button
}

// Look draws the app, and returns what there is to see.
func (h *Hand) Look() (seen Seen) {
	h.App.Inspect(func(s *screen.Stage, g *save.Game, v ui.View) {
		seen = Seen{Screen: s.Screen(), Runs: g.Profile.RunsPlayed(), Owned: s.Supported(), View: v}
		if g.InRun() {
			seen.RunHash = g.Run.Hash()
		}
		for _, b := range s.Buttons() {
			seen.Buttons = append(seen.Buttons, *b)
		}
		var lines []string
		s.Draw(&canvas.Canvas{OnText: func(text string, _ float32, _ canvas.Rect) { lines = append(lines, text) }}, 1)
		seen.Text = strings.Join(lines, "\n")
	})
	return seen
}

// Kill frees the save's folder, with nothing saved that was not on its way to the disk.
func (h *Hand) Kill() {
	h.App.Inspect(func(_ *screen.Stage, g *save.Game, _ ui.View) { _ = g.Close() })
}

// Tick lets ticks pass.
func (h *Hand) Tick(n int) error {
	for range n {
		if err := h.App.Tick(input.Frame{}); err != nil {
			return err
		}
	}
	return nil
}

// Tap taps the top screen's button with a label, after waiting for any guard to pass.
func (h *Hand) Tap(label string) error {
	if h.Look().Screen != "fight" {
		if err := h.Tick(ui.GuardTicks + 1); err != nil {
			return err
		}
	}
	seen := h.Look()
	i := slices.IndexFunc(seen.Buttons, func(b ui.Button) bool { return b.Label == label })
	if i < 0 {
		return fmt.Errorf("the %s screen has no button %q", seen.Screen, label)
	}
	finger := input.Contact{ID: tapper, At: seen.Buttons[i].Rect.Centre()}
	if err := h.App.Tick(input.Frame{Contacts: []input.Contact{finger}}); err != nil {
		return err
	}
	return h.Tick(1)
}
