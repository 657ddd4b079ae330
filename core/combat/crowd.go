package combat

import "cindercrown/core/fixed"

const (
	// maxShove is the furthest that the crowd moves a body in one tick.
	maxShove = 4 * fixed.Px
	// maxNeighbours bounds the work for a body in a heap, which then comes apart over a few ticks.
	maxNeighbours = 24
	pairBatch     = 1024
	// firmness is the sixteenths of an overlap that one tick undoes. With six neighbours all pushing,
	// more than half would overshoot, and a packed crowd would shiver.
	firmness = 8
	// jam is the press at which a body cannot walk at all. If those inside a crowd walked on, their
	// pushes would add up towards its middle and crush it into a heap.
	jam = 4 * fixed.Px
)

// crowd pushes overlapping bodies apart.
type crowd struct {
	shoves []shove // by slot
	pairs  [pairBatch]pair
}

// shove is what the crowd does to one body in a tick.
type shove struct {
	by    fixed.Vec    // the sum of the pushes on it
	press fixed.Length // the sum of their lengths
}

func (s *shove) add(x, y, length fixed.Length) {
	s.by.X, s.by.Y, s.press = s.by.X+x, s.by.Y+y, s.press+length
}

// hamper returns what is left of a body's walk under the press of its neighbours.
func (s *shove) hamper(step fixed.Vec) fixed.Vec {
	free := int64(max(jam-s.press, 0))
	return fixed.V(fixed.Length(int64(step.X)*free/int64(jam)), fixed.Length(int64(step.Y)*free/int64(jam)))
}

type pair struct{ a, b int32 }

// separate works out this tick's shoves.
func (c *crowd) separate(g *grid, slots int) {
	c.shoves = resize(c.shoves, slots)
	clear(c.shoves)
	c.partSmall(&g[small])
	for i := range g[large].spots {
		for l := range g {
			c.partLarge(&g[large].spots[i], &g[l], l == large)
		}
	}
}

// partSmall lists the overlaps first and parts them after, which leaves neither loop a branch that the
// CPU cannot predict. Those are most of the cost of a dense crowd.
func (c *crowd) partSmall(g *layer) {
	spots, start, touching := g.spots, g.start, (2 * g.widest).Sq()
	n := 0
	for i := range int32(len(spots)) {
		if n > pairBatch-2*maxNeighbours-1 {
			c.partAll(spots, n)
			n = 0
		}
		at := spots[i].pos
		col, row := g.cell(at)
		cell := row*g.cols + col
		// Each pair is met once: the rest of this cell and the next, then three cells of the row below.
		beside := min(start[cell+2]-i-1, maxNeighbours)
		below := start[cell+g.cols-1]
		total := beside + min(start[cell+g.cols+2]-below, maxNeighbours)
		for k := range total {
			j := below - beside + k
			if k < beside {
				j = i + 1 + k
			}
			c.pairs[n%pairBatch] = pair{i, j}
			n += int(uint64(spots[j].pos.Sub(at).LenSq()-touching) >> 63)
		}
	}
	c.partAll(spots, n)
}

// partLarge parts a large body from those of a layer. In its own layer, it meets those of lower slots.
func (c *crowd) partLarge(a *spot, l *layer, own bool) {
	for walk := l.sweep(fixed.Around(a.pos, a.radius)); walk.more(); {
		run := l.next(&walk)
		for i := range run {
			b := &run[i]
			beside := a.slot == 0 && b.team == Heroes || b.slot == 0 && a.team == Heroes // allies are never in the hero's way
			if a.pos.Within(b.pos, a.radius+b.radius) && !beside && (!own || b.slot < a.slot) {
				c.part(a, b)
			}
		}
	}
}

func (c *crowd) partAll(spots []spot, n int) {
	for _, p := range c.pairs[:n] {
		c.part(&spots[p.a], &spots[p.b])
	}
}

func (c *crowd) part(a, b *spot) {
	give := fixed.Length(a.give) + fixed.Length(b.give)
	if give == 0 || !a.solid || !b.solid {
		return
	}
	gap := b.pos.Sub(a.pos)
	if gap.IsZero() {
		gap = fixed.Angle(a.slot * 2203).Dir() // any way will do, but not the same for all
	}
	distance := gap.Len() + 1
	overlap := min(max(a.radius+b.radius-distance, 0), 2*maxShove)
	push := overlap * firmness / 16 / give // for each point of give
	share := gap.Scaled(push, distance)
	ofA, ofB := fixed.Length(a.give), fixed.Length(b.give)
	c.shoves[a.slot].add(-share.X*ofA, -share.Y*ofA, push*ofA)
	c.shoves[b.slot].add(share.X*ofB, share.Y*ofB, push*ofB)
}
