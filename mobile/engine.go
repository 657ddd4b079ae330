//go:build android || ios

package mobile

import (
	"github.com/hajimehoshi/ebiten/v2"
	engine "github.com/hajimehoshi/ebiten/v2/mobile"
)

func setGame(game ebiten.Game) { engine.SetGame(game) }
