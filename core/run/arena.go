package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

const (
	firstSide, maxSide = 36, 72 // tiles
	// gap is the floor kept around every obstacle. No obstacle encloses a tile, so every arena is
	// connected, by ways wide enough for a crowd.
	gap = 3
	// courtyard is the clear space around the middle, where the hero arrives.
	courtyard = 4
)

// NewArena generates a floor's arena. It depends on nothing but the seed, the floor and the layout.
func NewArena(seed uint64, floor int, layout *world.Layout) combat.Terrain {
	rand := fixed.Stream(seed, "layout", int64(floor))
	side := int32(min(firstSide+2*(floor-1), maxSide))
	stretch := layout.Stretch + 2*fixed.Between(&rand, int32(-1), 1)
	t := combat.NewTerrain(side+stretch, side-stretch)
	for _, course := range layout.Courses {
		course.Pattern.Offer(t.Cols, t.Rows, &rand, func(spot world.Spot) bool {
			o := chooseObstacle(&course, &rand)
			o.left, o.top = t.Cols/2+spot.Col-(o.cols-1)/2, t.Rows/2+spot.Row-(o.rows-1)/2
			return o.build(&t, layout.Mirrored)
		})
	}
	return t
}

func (s *State) arena() combat.Terrain { return NewArena(s.Seed, s.Floor(), s.Place().Obstacles) }

// obstacle is a shape as it is to stand in an arena.
type obstacle struct {
	shape                 []string
	turned, flipX, flipY  bool
	left, top, cols, rows int32
}

func chooseObstacle(course *world.Course, rand *fixed.Rand) obstacle {
	heads := func() bool { return fixed.Below(rand, 2) == 0 }
	shape := course.Shapes[fixed.Below(rand, len(course.Shapes))]
	o := obstacle{shape: shape, turned: !course.Upright && heads(), flipX: heads(), flipY: heads()}
	if o.cols, o.rows = int32(len(shape[0])), int32(len(shape)); o.turned {
		o.cols, o.rows = o.rows, o.cols
	}
	return o
}

// build sets the obstacle down if there is room. In a mirrored arena it belongs to the left half,
// and has its image in the right.
func (o obstacle) build(t *combat.Terrain, mirrored bool) bool {
	image := o
	image.left, image.flipX = t.Cols-o.left-o.cols, !o.flipX
	if !o.fits(t) || mirrored && o.left+o.cols+gap > image.left {
		return false
	}
	if o.stamp(t); mirrored {
		image.stamp(t)
	}
	return true
}

func (o obstacle) fits(t *combat.Terrain) bool {
	if o.left+o.cols > t.Cols/2-courtyard && o.left < t.Cols/2+courtyard && o.top+o.rows > t.Rows/2-courtyard && o.top < t.Rows/2+courtyard {
		return false
	}
	return bare(t, o.left-gap, o.top-gap, o.cols+2*gap, o.rows+2*gap)
}

// bare reports whether a block of tiles is all floor.
func bare(t *combat.Terrain, left, top, cols, rows int32) bool {
	for row := top; row < top+rows; row++ {
		for col := left; col < left+cols; col++ {
			if t.At(col, row) != combat.Floor {
				return false
			}
		}
	}
	return true
}

func (o obstacle) stamp(t *combat.Terrain) {
	for y, line := range o.shape {
		for x, char := range line {
			col, row := int32(x), int32(y)
			if o.turned {
				col, row = row, col
			}
			if o.flipX {
				col = o.cols - 1 - col
			}
			if o.flipY {
				row = o.rows - 1 - row
			}
			t.Tiles[(o.top+row)*t.Cols+o.left+col] = ground(char)
		}
	}
}

func ground(char rune) combat.Ground {
	switch char {
	case '#':
		return combat.Wall
	case 'I':
		return combat.Pillar
	case 'o':
		return combat.Clutter
	}
	return combat.Floor
}
