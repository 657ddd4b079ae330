package combat

import "cindercrown/core/fixed"

// Ground is what stands on a tile.
type Ground = uint8

const (
	Floor   Ground = iota
	Clutter        // stops bodies; shots fly over it
	Pillar         // stops bodies and shots
	Wall           // stops bodies and shots
)

const (
	// maxFootprint is the radius with which large bodies meet walls, so that all fit the same gaps.
	maxFootprint = fixed.Tile/2 - fixed.Px
	// slideStep is short enough that no move or glance jumps a tile.
	slideStep = fixed.Tile / 3
)

// Terrain is the ground of an arena, with its corner at 0,0. Everything outside it is wall.
// The zero Terrain has no tiles and is open as far as coordinates go.
type Terrain struct {
	Cols, Rows int32
	Tiles      []Ground

	blocked []uint16 // by tile: a bit for each of its neighbours that is not floor, and the next for itself
}

// NewTerrain returns an empty room.
func NewTerrain(cols, rows int32) Terrain {
	return Terrain{Cols: cols, Rows: rows, Tiles: make([]Ground, cols*rows)}
}

// Bounds returns the box that bodies stay in.
func (t *Terrain) Bounds() fixed.Rect {
	if t.Cols == 0 {
		return fixed.Around(fixed.Vec{}, fixed.Far)
	}
	return fixed.Rect{Max: fixed.V(fixed.Length(t.Cols)*fixed.Tile-1, fixed.Length(t.Rows)*fixed.Tile-1)}
}

// At returns what stands on a tile.
func (t *Terrain) At(col, row int32) Ground {
	if uint32(col) >= uint32(t.Cols) || uint32(row) >= uint32(t.Rows) {
		return Wall
	}
	return t.Tiles[row*t.Cols+col]
}

// Under returns what stands at a point.
func (t *Terrain) Under(at fixed.Vec) Ground {
	if t.Cols == 0 && t.Bounds().Holds(at) {
		return Floor
	}
	return t.At(tileOf(at))
}

// tileOf puts every negative coordinate on a tile far outside the terrain.
func tileOf(at fixed.Vec) (col, row int32) {
	return int32(uint32(at.X) / uint32(fixed.Tile)), int32(uint32(at.Y) / uint32(fixed.Tile))
}

// TileCentre returns the middle of a tile.
func TileCentre(col, row int32) fixed.Vec {
	return fixed.V(fixed.Length(col)*fixed.Tile+fixed.Tile/2, fixed.Length(row)*fixed.Tile+fixed.Tile/2)
}

func (t *Terrain) survey() {
	t.blocked = resize(t.blocked, len(t.Tiles))
	for i := range int32(len(t.Tiles)) {
		col, row := i%t.Cols, i/t.Cols
		if t.blocked[i] = 0; t.Tiles[i] != Floor {
			t.blocked[i] = 1 << len(neighbours)
		}
		for bit, n := range neighbours {
			if t.At(col+n.col, row+n.row) != Floor {
				t.blocked[i] |= 1 << bit
			}
		}
	}
}

// roomy reports that a move plainly meets no wall, which is so for most.
func (t *Terrain) roomy(from, to fixed.Vec) bool {
	col, row := tileOf(from)
	return t.Cols != 0 && t.blocked[row*t.Cols+col] == 0 && from.Within(to, fixed.Tile-maxFootprint)
}

// Slide returns where a body ends that goes from one point towards another, gliding along walls.
func (t *Terrain) Slide(from, to fixed.Vec, radius fixed.Length) fixed.Vec {
	if t.Cols == 0 {
		return t.Bounds().Clamp(to)
	}
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y)/slideStep + 1
	step := fixed.V(way.X/steps, way.Y/steps)
	for range steps {
		if next := t.clear(from.Add(step), min(radius, maxFootprint)); t.Under(next) == Floor {
			from = next
		}
	}
	return from
}

// clear pushes a circle out of the tiles around it: the sides first, so that it does not catch on
// the seam between two tiles of one wall.
func (t *Terrain) clear(at fixed.Vec, radius fixed.Length) fixed.Vec {
	col, row := tileOf(at)
	for _, n := range &neighbours {
		if t.At(col+n.col, row+n.row) == Floor {
			continue
		}
		away := at.Sub(fixed.Around(TileCentre(col+n.col, row+n.row), fixed.Tile/2).Clamp(at))
		if sq := away.LenSq(); sq > 0 && sq < radius.Sq() {
			distance := max(fixed.Sqrt(sq), 1)
			at = at.Add(away.Scaled(radius-distance, distance))
		}
	}
	return at
}

var neighbours = [8]struct {
	col, row int32
	passes   uint16 // the neighbours that must be floor for a step to it, which cuts no corner
}{
	{1, 0, 0b1}, {-1, 0, 0b10}, {0, 1, 0b100}, {0, -1, 0b1000},
	{1, 1, 0b1_0101}, {-1, 1, 0b10_0110}, {1, -1, 0b100_1001}, {-1, -1, 0b1000_1010},
}

// InSight reports whether a shot could fly from one point to the other.
func (t *Terrain) InSight(from, to fixed.Vec) bool {
	_, whole := t.Trace(from, to)
	return whole
}

// Trace returns how far a shot gets on its way, and whether that is the whole way.
func (t *Terrain) Trace(from, to fixed.Vec) (end fixed.Vec, whole bool) {
	if t.Cols == 0 {
		return t.Bounds().Clamp(to), t.Bounds().Holds(to)
	}
	if t.Bounds().Holds(from) && t.roomy(from, to) {
		return to, true
	}
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y)/slideStep + 1
	step := fixed.V(way.X/steps, way.Y/steps)
	for range steps {
		if t.Under(from.Add(step)) >= Pillar {
			return from, false
		}
		from = from.Add(step)
	}
	return to, true
}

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
