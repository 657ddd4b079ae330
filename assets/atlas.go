package assets

import _ "embed"

// AtlasIndex and AtlasTexels are the baked sprites and fonts, which package core/atlas reads. As
// strings they stay in the program's file, and take no room in the heap.
var (
	//go:embed atlas/index.json
	AtlasIndex string
	//go:embed atlas/texels.bin
	AtlasTexels string
)
