package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Track, in a zone's beat, turns the zone towards the nearest foe. It prefers those ahead, so that it
// keeps to the side that it was aimed at.
type Track struct {
	Reach fixed.Length
	Turn  fixed.Angle // in one beat, at most
}

func (t Track) Apply(f *combat.Fight, c combat.Cast) {
	look := combat.Search{From: c.At, Reach: t.Reach, Team: f.Team(c).Foes(), Ahead: c.Dir}
	foe := f.Nearest(look)
	if look.Ahead = (fixed.Vec{}); foe == nil {
		foe = f.Nearest(look)
	}
	if foe == nil {
		return
	}
	if i := OwnField(f, c); i >= 0 {
		f.Fields[i].Cast.Dir = c.Dir.Towards(foe.Pos.Sub(c.At).Dir(), t.Turn)
	}
}

// OwnField returns the index of the zone whose beat a cast is, or -1.
func OwnField(f *combat.Fight, c combat.Cast) int {
	for i := range f.Fields {
		if field := &f.Fields[i]; field.Cast.At == c.At && field.Cast == c {
			return i
		}
	}
	return -1
}
