package combat

import (
	"slices"

	"cindercrown/core/fixed"
)

// Searches use the grid of the tick in progress, so they are for effects and not for use between ticks.

// Search describes whom [Fight.Nearest] looks for.
type Search struct {
	From    fixed.Vec
	Reach   fixed.Length // to the body's edge
	Team    Team
	InSight bool // with no wall in between
	Except  *Memory
	Ahead   fixed.Vec // if set, a direction that the body must lie within 45° of
}

// accepts applies what a search asks besides reach and team.
func (f *Fight) accepts(s *Search, b *Body, at fixed.Vec) bool {
	if way := at.Sub(s.From); !s.Ahead.IsZero() && way.Along(s.Ahead) < max(way.Beside(s.Ahead), -way.Beside(s.Ahead)) {
		return false
	}
	return b.Alive() && (s.Except == nil || !s.Except.has(b.Self)) && (!s.InSight || f.Terrain.InSight(s.From, at))
}

// Choose returns the body with the highest score among those that a search finds, or nil.
func (f *Fight) Choose(s Search, score func(*Body) int64) *Body {
	var best *Body
	var most int64
	f.Each(Area{Shape: Shape{Reach: s.Reach}, At: s.From}, s.Team, func(b *Body) {
		if points := score(b); (best == nil || points > most) && f.accepts(&s, b, b.Pos) {
			best, most = b, points
		}
	})
	return best
}

// Count returns how many living bodies of a team touch an area.
func (f *Fight) Count(area Area, team Team) int {
	n := 0
	f.Each(area, team, func(*Body) { n++ })
	return n
}

// Nearest returns the living body whose centre is nearest, or nil.
func (f *Fight) Nearest(s Search) *Body {
	var best *Body
	bestSq := fixed.Far.Sq()
	// Looking nearby first keeps the cost of a dense crowd small.
	for radius := min(fixed.Tile, s.Reach); ; radius = min(2*radius, s.Reach) {
		for n := range f.grid {
			l := &f.grid[n]
			for walk := l.sweepTeam(fixed.Around(s.From, radius), s.Team); walk.more(); {
				run := l.next(&walk)
				for i := range run {
					o := &run[i]
					sq := o.pos.Sub(s.From).LenSq()
					if sq >= bestSq || sq > (s.Reach+o.radius).Sq() || o.team != s.Team {
						continue
					}
					if b := &f.Bodies[o.slot]; f.accepts(&s, b, o.pos) {
						best, bestSq = b, sq
					}
				}
			}
		}
		if radius == s.Reach || bestSq <= radius.Sq() {
			return best
		}
	}
}

// Each calls visit for every living body of a team that touches the area.
func (f *Fight) Each(area Area, team Team, visit func(*Body)) {
	box := area.bounds()
	for n := range f.grid {
		l := &f.grid[n]
		for walk := l.sweepTeam(box, team); walk.more(); {
			run := l.next(&walk)
			for i := range run {
				if o := &run[i]; o.team == team && area.Touches(o.pos, o.radius) && f.Bodies[o.slot].Alive() {
					visit(&f.Bodies[o.slot])
				}
			}
		}
	}
}

// Memory is the last few bodies that a shot or a zone has met.
type Memory struct {
	_ struct{} `cbor:",toarray"`

	Count uint32
	Last  [8]uint32 // each a slot and the low bits of its generation
}

func (h Handle) brief() uint32 { return uint32(h.Slot)<<8 | h.Gen&0xff }

// Add remembers a body, in place of the oldest.
func (m *Memory) Add(h Handle) {
	m.Last[m.Count%uint32(len(m.Last))] = h.brief()
	m.Count++
}

func (m *Memory) has(h Handle) bool {
	return slices.Contains(m.Last[:min(m.Count, uint32(len(m.Last)))], h.brief())
}

func (m *Memory) overflowed() bool { return m.Count > uint32(len(m.Last)) }
