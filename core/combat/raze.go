package combat

import "cindercrown/core/fixed"

// Raze turns whatever stands at a point of the arena into floor, and reports whether anything did.
func (f *Fight) Raze(at fixed.Vec) bool {
	t := &f.Terrain
	if !t.Bounds().Holds(at) || t.Under(at) == Floor {
		return false
	}
	col, row := tileOf(at)
	t.Tiles[row*t.Cols+col] = Floor
	t.survey()
	f.flow.goal = 0 // the horde finds its way afresh
	return true
}
