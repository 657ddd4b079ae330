package assets

import "embed"

// Sounds holds one recipe for each effect, at sounds/NAME.sound.
//
//go:embed sounds/*.sound
var Sounds embed.FS
