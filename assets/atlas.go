package assets

import "embed"

// Atlas holds the baked pages and their index, under atlas/. Package core/atlas reads it.
//
//go:embed atlas
var Atlas embed.FS
