package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

const (
	firstSide, maxSide = 36, 72 // tiles
	// gap is the floor kept around every obstacle. No obstacle encloses a tile, so every arena is
	// connected, by ways wide enough for a crowd.
	gap = 3
	// courtyard is the clear space around the middle, where the hero arrives.
	courtyard        = 4
	tilesPerObstacle = 85
)

// obstacles are drawn a row to a string: # wall, I pillar, o clutter.
var obstacles = [][]string{
	{"I"}, {"I"}, {"I...I"}, {"I...I", ".....", ".....", ".....", "I...I"},
	{"o"}, {"oo"}, {"oo", "o."}, {"ooo"},
	{"####"}, {"######"}, {"#####", "o...."}, {"####", "#...", "#..."}, {"###o"}, {"##", "##"},
}

// NewArena generates a floor's arena. It depends on nothing but the seed and the floor.
func NewArena(seed uint64, floor int) combat.Terrain {
	rand := fixed.Stream(seed, "layout", int64(floor))
	side := int32(min(firstSide+2*(floor-1), maxSide))
	stretch := 2 * fixed.Between(&rand, int32(-2), 2)
	t := combat.NewTerrain(side+stretch, side-stretch)

	wanted := len(t.Tiles) / tilesPerObstacle
	for tries := 40 * wanted; wanted > 0 && tries > 0; tries-- {
		if place(&t, obstacles[fixed.Below(&rand, len(obstacles))], &rand) {
			wanted--
		}
	}
	return t
}

// place tries an obstacle at a random place, turned and mirrored at random.
func place(t *combat.Terrain, shape []string, rand *fixed.Rand) bool {
	turned, flipX, flipY := fixed.Below(rand, 2) == 0, fixed.Below(rand, 2) == 0, fixed.Below(rand, 2) == 0
	cols, rows := int32(len(shape[0])), int32(len(shape))
	if turned {
		cols, rows = rows, cols
	}
	left, top := fixed.Below(rand, t.Cols), fixed.Below(rand, t.Rows)
	if left+cols > t.Cols/2-courtyard && left < t.Cols/2+courtyard && top+rows > t.Rows/2-courtyard && top < t.Rows/2+courtyard {
		return false
	}
	for row := top - gap; row < top+rows+gap; row++ {
		for col := left - gap; col < left+cols+gap; col++ {
			if t.At(col, row) != combat.Floor {
				return false
			}
		}
	}
	for y, line := range shape {
		for x, char := range line {
			col, row := int32(x), int32(y)
			if turned {
				col, row = row, col
			}
			if flipX {
				col = cols - 1 - col
			}
			if flipY {
				row = rows - 1 - row
			}
			t.Tiles[(top+row)*t.Cols+left+col] = ground(char)
		}
	}
	return true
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
