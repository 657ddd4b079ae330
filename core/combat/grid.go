package combat

import (
	"slices"

	"cindercrown/core/fixed"
)

const (
	// maxGridRadius is the radius of the largest body that is filed in a cell.
	maxGridRadius = 14 * fixed.Px
	// cellsPerBody bounds the grid by the crowd, however far apart its members stand.
	cellsPerBody, minCells = 8, 4096
)

// spot is the part of a body that searches and the crowd need, packed to stay in cache.
type spot struct {
	pos    fixed.Vec
	radius fixed.Length
	slot   int32
	give   uint8 // its share of a shove
	solid  bool
	team   Team
}

var gives = [...]uint8{Light: 24, Medium: 16, Heavy: 6, Massive: 1, Anchored: 0}

// grid files the living by place. It is fitted around them and rebuilt by counting sort each tick,
// with a ring of empty cells so that a body's neighbours need no bounds check.
type grid struct {
	spots []spot  // by cell, row after row
	start []int32 // cell c holds spots[start[c]:start[c+1]]
	loose []spot  // the hero, first, and bodies too large for a cell
	filed [teams]int

	box        fixed.Rect
	widest     fixed.Length // the largest radius in spots
	perCell    int64        // 2⁴⁰ / the side of a cell
	cols, rows int32

	unsorted []spot
	cells    []int32
}

func (g *grid) hero() *spot { return &g.loose[0] }

func (g *grid) rebuild(bodies []Body, breeds []Breed) {
	g.gather(bodies, breeds)
	g.fit()
	g.cells = resize(g.cells, len(g.unsorted))
	g.start = resize(g.start, int(g.cols*g.rows)+1)
	clear(g.start)
	for i := range g.unsorted {
		col, row := g.cell(g.unsorted[i].pos)
		g.cells[i] = row*g.cols + col
		g.start[g.cells[i]]++
	}
	var sum int32
	for c, n := range g.start {
		sum += n
		g.start[c] = sum
	}
	g.spots = resize(g.spots, len(g.unsorted))
	for i, c := range g.cells {
		g.start[c]--
		g.spots[g.start[c]] = g.unsorted[i]
	}
}

func (g *grid) gather(bodies []Body, breeds []Breed) {
	g.loose = g.loose[:0]
	unsorted, n, horde := resize(g.unsorted, len(bodies)), 0, 0
	low, high, widest := fixed.V(fixed.Far, fixed.Far), fixed.V(-fixed.Far, -fixed.Far), 4*fixed.Px
	for i := range bodies {
		b := &bodies[i]
		if (!b.Alive() || b.Flags&Aloof != 0) && i > 0 {
			continue
		}
		breed, s := &breeds[b.Breed], &unsorted[n]
		s.pos, s.radius, s.slot = b.Pos, breed.Radius, int32(i)
		s.give, s.solid, s.team = breed.give, b.Flags&Phasing == 0, breed.Team
		if i == 0 || s.radius > maxGridRadius {
			if b.Flags&Aloof != 0 {
				s.team = teams // the hero keeps a spot, on a side that nothing looks for
			}
			g.loose = append(g.loose, *s)
			continue
		}
		n, horde = n+1, horde+int(breed.Team)
		low, high = fixed.V(min(low.X, b.Pos.X), min(low.Y, b.Pos.Y)), fixed.V(max(high.X, b.Pos.X), max(high.Y, b.Pos.Y))
		widest = max(widest, s.radius)
	}
	if n == 0 {
		low, high = fixed.Vec{}, fixed.Vec{}
	}
	g.filed = [teams]int{Heroes: n - horde, Horde: horde}
	g.unsorted, g.box, g.widest = unsorted[:n], fixed.Rect{Min: low, Max: high}, widest
}

// fit picks the smallest cell in which touching bodies are always neighbours and the grid not too large.
func (g *grid) fit() {
	most := int64(max(cellsPerBody*len(g.unsorted), minCells))
	g.start = withRoom(g.start, int(most)+1)
	for side := 2 * g.widest; ; side += side / 2 {
		g.perCell = 1 << 40 / int64(side)
		col, row := g.cell(g.box.Max)
		if g.cols, g.rows = col+2, row+2; int64(g.cols)*int64(g.rows) <= most {
			return
		}
	}
}

// cell returns the column and row of a point in the grid's box.
func (g *grid) cell(at fixed.Vec) (col, row int32) {
	return int32(int64(at.X-g.box.Min.X)*g.perCell>>40) + 1, int32(int64(at.Y-g.box.Min.Y)*g.perCell>>40) + 1
}

// sweep walks the spots that may touch a box, a run at a time.
type sweep struct {
	g           *grid
	cell, last  int32 // the first cell of the next row, and of the last
	width       int32
	looseWalked bool
}

// sweep starts a walk over the filed spots near the box, and then all the loose ones.
func (g *grid) sweep(box fixed.Rect) sweep {
	margin := fixed.V(g.widest, g.widest)
	col, row := g.cell(g.box.Clamp(box.Min.Sub(margin)))
	lastCol, lastRow := g.cell(g.box.Clamp(box.Max.Add(margin)))
	return sweep{g: g, cell: row*g.cols + col, last: lastRow*g.cols + col, width: lastCol - col + 1}
}

// sweepTeam is sweep, but spares the cells when none of the team is filed in them.
func (g *grid) sweepTeam(box fixed.Rect, team Team) sweep {
	if g.filed[team] == 0 {
		return sweep{g: g, last: -1}
	}
	return g.sweep(box)
}

func (s *sweep) next() (run []spot, ok bool) {
	if s.cell <= s.last {
		run = s.g.spots[s.g.start[s.cell]:s.g.start[s.cell+s.width]]
		s.cell += s.g.cols
		return run, true
	}
	ok, s.looseWalked = !s.looseWalked, true
	return s.g.loose, ok
}

// resize returns a slice of length n, reusing the memory of s. Its contents are undefined.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
