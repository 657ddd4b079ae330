package combat

import (
	"slices"

	"cindercrown/core/fixed"
)

const (
	// maxSmallRadius is the radius of the largest body that is filed with the crowd.
	maxSmallRadius = 14 * fixed.Px
	// cellsPerBody bounds a layer by the crowd, however far apart its members stand.
	cellsPerBody, minCells = 8, 4096
	// fewLarge is how many large bodies are quicker to walk through than to look up.
	fewLarge = 8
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

// grid files the living by place. The hero and the large have a layer of their own, so that they do
// not widen the crowd's cells.
type grid [2]layer

const small, large = 0, 1

// layer is fitted around its bodies and rebuilt by counting sort each tick, with a ring of empty
// cells so that a body's neighbours need no bounds check.
type layer struct {
	spots []spot  // by cell, row after row
	start []int32 // cell c holds spots[start[c]:start[c+1]]
	sides int     // a bit for each team that is in it

	box        fixed.Rect
	widest     fixed.Length // the largest radius in spots
	perCell    int64        // 2⁴⁰ / the side of a cell; zero if all are in one
	cols, rows int32

	unsorted []spot
	cells    []int32
}

func (g *grid) hero() *spot {
	spots := g[large].spots
	return &spots[slices.IndexFunc(spots, func(s spot) bool { return s.slot == 0 })]
}

func (g *grid) rebuild(bodies []Body, breeds []Breed) {
	g.gather(bodies, breeds)
	g[small].sort()
	if len(g[large].unsorted) > fewLarge {
		g[large].sort()
	} else {
		g[large].heap()
	}
}

func (g *grid) gather(bodies []Body, breeds []Breed) {
	crowd, rest, n := resize(g[small].unsorted, len(bodies)), g[large].unsorted[:0], 0
	for i := range bodies {
		b := &bodies[i]
		if (!b.Alive() || b.Flags&Aloof != 0) && i > 0 {
			continue
		}
		breed, s := &breeds[b.Breed], &crowd[n]
		s.pos, s.radius, s.slot = b.Pos, breed.Radius, int32(i)
		s.give, s.solid, s.team = breed.give, b.Flags&Phasing == 0, breed.Team
		if i > 0 && s.radius <= maxSmallRadius {
			n++
			continue
		}
		if b.Flags&Aloof != 0 {
			s.team = teams // the hero keeps a spot, on a side that nothing looks for
		}
		rest = append(rest, *s)
	}
	g[small].take(crowd[:n])
	g[large].take(rest)
}

// take gives the layer its spots, and measures them.
func (l *layer) take(spots []spot) {
	var low, high fixed.Vec
	if len(spots) > 0 {
		low, high = spots[0].pos, spots[0].pos
	}
	widest, sides := 4*fixed.Px, 0
	for i := range spots {
		s := &spots[i]
		low, high = fixed.V(min(low.X, s.pos.X), min(low.Y, s.pos.Y)), fixed.V(max(high.X, s.pos.X), max(high.Y, s.pos.Y))
		widest, sides = max(widest, s.radius), sides|1<<(s.team&7)
	}
	l.unsorted, l.box, l.widest, l.sides = spots, fixed.Rect{Min: low, Max: high}, widest, sides
}

// heap files all in one cell.
func (l *layer) heap() {
	l.spots, l.start = append(l.spots[:0], l.unsorted...), append(l.start[:0], 0, int32(len(l.unsorted)))
	l.perCell, l.cols = 0, 1
}

func (l *layer) sort() {
	l.fit()
	unsorted := l.unsorted
	cells, start, spots := resize(l.cells, len(unsorted)), resize(l.start, int(l.cols*l.rows)+1), resize(l.spots, len(unsorted))
	clear(start)
	for i := range unsorted {
		col, row := l.cell(unsorted[i].pos)
		cells[i] = row*l.cols + col
		start[cells[i]]++
	}
	var sum int32
	for c, n := range start {
		sum += n
		start[c] = sum
	}
	for i, c := range cells {
		start[c]--
		spots[start[c]] = unsorted[i]
	}
	l.cells, l.start, l.spots = cells, start, spots
}

// fit picks the smallest cell in which touching bodies are always neighbours and the layer not too large.
func (l *layer) fit() {
	most := int64(max(cellsPerBody*len(l.unsorted), minCells))
	l.start = withRoom(l.start, int(most)+1)
	for side := 2 * l.widest; ; side += side / 2 {
		l.perCell = 1 << 40 / int64(side)
		col, row := l.cell(l.box.Max)
		if l.cols, l.rows = col+2, row+2; int64(l.cols)*int64(l.rows) <= most {
			return
		}
	}
}

// cell returns the column and row of a point in the layer's box.
func (l *layer) cell(at fixed.Vec) (col, row int32) {
	return int32(int64(at.X-l.box.Min.X)*l.perCell>>40) + 1, int32(int64(at.Y-l.box.Min.Y)*l.perCell>>40) + 1
}

// sweep walks the spots that may touch a box, a row at a time. The zero sweep is over.
type sweep struct {
	cell, end int32 // the first cell of the next row, and one past that of the last
	width     int32
}

func (l *layer) sweep(box fixed.Rect) sweep {
	low := fixed.V(max(box.Min.X-l.widest, l.box.Min.X), max(box.Min.Y-l.widest, l.box.Min.Y))
	high := fixed.V(min(box.Max.X+l.widest, l.box.Max.X), min(box.Max.Y+l.widest, l.box.Max.Y))
	switch {
	case low.X > high.X || low.Y > high.Y:
		return sweep{}
	case l.perCell == 0:
		return sweep{end: 1, width: 1}
	}
	col, row := l.cell(low)
	lastCol, lastRow := l.cell(high)
	return sweep{cell: row*l.cols + col, end: lastRow*l.cols + col + 1, width: lastCol - col + 1}
}

// sweepTeam is sweep, but spares the cells when none of the team is filed in them.
func (l *layer) sweepTeam(box fixed.Rect, team Team) sweep {
	if l.sides&(1<<team) == 0 {
		return sweep{}
	}
	return l.sweep(box)
}

func (s *sweep) more() bool { return s.cell < s.end }

func (l *layer) next(s *sweep) []spot {
	run := l.spots[l.start[s.cell]:l.start[s.cell+s.width]]
	s.cell += l.cols
	return run
}

// resize returns a slice of length n, reusing the memory of s. Its contents are undefined.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
