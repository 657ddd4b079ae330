package profile

import (
	"cindercrown/core/content/world"
	"cindercrown/core/run"
)

// Depth is the key of the mark for floors of the Abyss cleared.
const Depth = "depth"

// measure returns the marks that a run has reached: a deed for each boss and throne, and one more than
// its Cinders for a win.
func measure(r *run.Run) []Mark {
	all := []Mark{{Depth, int64(r.Depth())}}
	for _, boss := range r.Felled {
		all = append(all, Mark{boss, 1})
	}
	if r.Won() {
		all = append(all, Mark{world.WinDeed + r.Class, 1 + int64(len(r.Cinders))})
	}
	if r.Ending != "" {
		all = append(all, Mark{r.Ending, 1})
	}
	return all
}
