package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/screen"
)

type refusal struct {
	display
	why string
}

// Refusal returns a game that only shows why the real one cannot start.
func Refusal(why string) ebiten.Game { return &refusal{newDisplay(), why} }

func (r *refusal) Update() error { return nil }

func (r *refusal) Draw(target *ebiten.Image) {
	screen.Refusal(&r.canvas, r.view, r.why)
	r.paint(target)
}
