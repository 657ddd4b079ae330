//go:build !android && !ios

package mobile

import "github.com/hajimehoshi/ebiten/v2"

// setGame does nothing off a phone, where tests run the ticks.
func setGame(ebiten.Game) {}
