package combat

import "cindercrown/core/fixed"

const (
	unreached = int32(1 << 30)
	fullLight = 1 << 12
	// A tile with this much light has a clear way to the hero.
	clearLight = fullLight * 7 / 8
)

// flow leads the whole horde around obstacles to the hero. It depends on nothing but the terrain and
// the hero's tile, and is worked out again only when that changes.
type flow struct {
	goal  int32   // the hero's tile + 1
	steps []int32 // from each tile to the goal
	light []int32 // how much of the goal each tile sees
	queue []int32
	open  bool // nothing is in anybody's way
}

func (w *flow) leadTo(t *Terrain, hero fixed.Vec) {
	if t.Cols == 0 {
		w.open = true
		return
	}
	col, row := tileOf(hero)
	if goal := row*t.Cols + col + 1; goal != w.goal {
		w.goal = goal
		if w.open = w.shine(t, col, row); !w.open {
			w.flood(t, col, row)
		}
	}
}

// shine spreads light from the goal, each tile mixing that of the two tiles between it and the goal,
// so that obstacles cast shadows. It reports whether there is no shadow at all.
func (w *flow) shine(t *Terrain, goalCol, goalRow int32) (open bool) {
	w.light, open = resize(w.light, len(t.Tiles)), true
	for _, quadrant := range neighbours[4:] {
		across, down := quadrant.col, quadrant.row*t.Cols
		for dy, row := int32(0), goalRow; row >= 0 && row < t.Rows; dy, row = dy+1, row+quadrant.row {
			for dx, col := int32(0), goalCol; col >= 0 && col < t.Cols; dx, col = dx+1, col+across {
				i := row*t.Cols + col
				switch {
				case t.Tiles[i] != Floor:
					w.light[i], open = 0, false
				case open || dx == 0 && dy == 0:
					w.light[i] = fullLight
				case dy == 0:
					w.light[i] = w.light[i-across]
				case dx == 0:
					w.light[i] = w.light[i-down]
				case dx >= dy:
					w.light[i] = ((dx-dy)*w.light[i-across] + dy*w.light[i-across-down]) / dx
				default:
					w.light[i] = ((dy-dx)*w.light[i-down] + dx*w.light[i-across-down]) / dy
				}
			}
		}
	}
	return open
}

func (w *flow) flood(t *Terrain, goalCol, goalRow int32) {
	steps, queue := resize(w.steps, len(t.Tiles)), resize(w.queue, len(t.Tiles))[:1]
	for i := range steps {
		steps[i] = unreached
	}
	queue[0] = goalRow*t.Cols + goalCol
	steps[queue[0]] = 0
	for head := 0; head < len(queue); head++ {
		i := queue[head]
		blocked, further := t.blocked[i], steps[i]+1
		for _, n := range neighbours[:4] {
			if j := i + n.row*t.Cols + n.col; blocked&n.passes == 0 && steps[j] == unreached {
				steps[j], queue = further, append(queue, j)
			}
		}
	}
	w.steps, w.queue = steps, queue
}

// detour returns the point to walk to next, if the straight way to the hero is blocked.
func (w *flow) detour(t *Terrain, from fixed.Vec) (waypoint fixed.Vec, blocked bool) {
	if w.open {
		return waypoint, false
	}
	return w.nextTile(t, from)
}

func (w *flow) nextTile(t *Terrain, from fixed.Vec) (waypoint fixed.Vec, blocked bool) {
	col, row := tileOf(from)
	i := row*t.Cols + col
	if w.light[i] >= clearLight {
		return waypoint, false
	}
	fewest := w.steps[i]
	for _, n := range &neighbours {
		if t.blocked[i]&n.passes == 0 {
			if steps := w.steps[i+n.row*t.Cols+n.col]; steps < fewest {
				fewest, waypoint, blocked = steps, TileCentre(col+n.col, row+n.row), true
			}
		}
	}
	return waypoint, blocked
}
