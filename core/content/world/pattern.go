package world

import "cindercrown/core/fixed"

// Spot is a tile, counted from the middle of the arena.
type Spot struct{ Col, Row int32 }

// Pattern offers spots, in an arena of so many columns and rows, to put, which tells whether an
// obstacle fitted there.
type Pattern interface {
	Offer(cols, rows int32, rand *fixed.Rand, put func(Spot) bool)
}

// Strewn is at random, one to so many tiles.
type Strewn struct{ Per int32 }

func (s Strewn) Offer(cols, rows int32, rand *fixed.Rand, put func(Spot) bool) {
	wanted := cols * rows / s.Per
	for tries := 40 * wanted; wanted > 0 && tries > 0; tries-- {
		if put(Spot{fixed.Below(rand, cols) - cols/2, fixed.Below(rand, rows) - rows/2}) {
			wanted--
		}
	}
}

// Rows is a grid about the middle, of which a percentage is filled.
type Rows struct {
	Across, Down int32
	Filled       int64
	Staggered    bool
}

func (g Rows) Offer(cols, rows int32, rand *fixed.Rand, put func(Spot) bool) {
	for j := -rows / g.Down; j <= rows/g.Down; j++ {
		for i := -cols / g.Across; i <= cols/g.Across; i++ {
			spot := Spot{i*g.Across - g.Across/2, j*g.Down - g.Down/2}
			if g.Staggered && j%2 != 0 {
				spot.Col += g.Across / 2
			}
			if rand.Chance(fixed.Int(g.Filled)) {
				put(spot)
			}
		}
	}
}

// Rings are circles about the middle, with spots some tiles apart along each.
type Rings struct{ First, Step, Apart int32 }

func (r Rings) Offer(cols, rows int32, rand *fixed.Rand, put func(Spot) bool) {
	for radius := r.First; radius < max(cols, rows)*2/3; radius += r.Step {
		count := fixed.Angle(radius * 22 / 7 / r.Apart * 2) // even, so that a mirror keeps the ring
		first := fixed.FullTurn/4 + fixed.Below(rand, fixed.Angle(2))*fixed.FullTurn/count/2
		for n := range count {
			put(polar(first+fixed.FullTurn*n/count, radius))
		}
	}
}

// Spiral is arms that wind out from the middle.
type Spiral struct{ Arms fixed.Angle }

func (s Spiral) Offer(cols, rows int32, rand *fixed.Rand, put func(Spot) bool) {
	first := fixed.Below(rand, fixed.FullTurn)
	for radius := range max(cols, rows) * 2 / 3 {
		for arm := range s.Arms {
			put(polar(first+fixed.FullTurn*arm/s.Arms+fixed.Angle(radius)*7*fixed.Degree, radius))
		}
	}
}

func polar(angle fixed.Angle, radius int32) Spot {
	const margin = 100 // keeps the division away from zero, where it would round the other way
	at := angle.Dir().Times(fixed.Length(radius) * fixed.Tile)
	return Spot{int32((at.X+margin*fixed.Tile)/fixed.Tile) - margin, int32((at.Y+margin*fixed.Tile)/fixed.Tile) - margin}
}
