package assets

import "embed"

// Sounds holds one recipe for each effect, at sounds/NAME.sound.
//
//go:embed sounds/*.sound
var Sounds embed.FS

// Music holds one score for each piece, at music/NAME.score, and the instruments that they share.
//
//go:embed music/*.score music/instruments.band
var Music embed.FS
