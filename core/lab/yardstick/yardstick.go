// Package yardstick is the bare minimum of a horde tick: chase, separation and arrow hits, with no
// game rules at all. It stands for the limit that the real simulation is measured against.
package yardstick

import (
	"math"
	"math/rand/v2"
)

const (
	one    = 256 // fixed-point units to a world px
	arena  = 2400 * one
	radius = 8 * one
	shift  = 12 // cells of 16 px
	cols   = arena>>shift + 3
)

type body struct{ x, y, hp int32 }
type arrow struct{ x, y, vx, vy, life int32 }

// Horde is the workload.
type Horde struct {
	rng          *rand.Rand
	bodies, next []body
	arrows       []arrow
	start        []int32
	hx, hy       int32
	hits         int
}

func cell(x, y int32) int32 { return (y>>shift+1)*cols + x>>shift + 1 }
func clamp(v int32) int32   { return min(max(v, 0), arena-1) }

func (h *Horde) spawn() body {
	return body{h.rng.Int32N(arena), h.rng.Int32N(arena), 3}
}

func (h *Horde) chaseAndSort() {
	clear(h.start)
	for i := range h.bodies {
		b := &h.bodies[i]
		if b.hp <= 0 {
			*b = h.spawn()
		}
		dx, dy := float32(h.hx-b.x), float32(h.hy-b.y)
		k := one / (float32(math.Sqrt(float64(dx*dx+dy*dy))) + 1)
		b.x, b.y = clamp(b.x+int32(dx*k)), clamp(b.y+int32(dy*k))
		h.start[cell(b.x, b.y)]++
	}
	var sum int32
	for c, n := range h.start {
		sum += n
		h.start[c] = sum
	}
	for _, b := range h.bodies {
		c := cell(b.x, b.y)
		h.start[c]--
		h.next[h.start[c]] = b
	}
	h.bodies, h.next = h.next, h.bodies
}

func push(a *body, others []body) {
	for j := range others {
		b := &others[j]
		dx, dy := b.x-a.x, b.y-a.y
		if d2 := dx*dx + dy*dy; d2 < 4*radius*radius {
			d := float32(math.Sqrt(float64(d2))) + 1
			k := (2*radius - d) / (2 * d)
			px, py := int32(float32(dx)*k), int32(float32(dy)*k)
			a.x, a.y, b.x, b.y = a.x-px, a.y-py, b.x+px, b.y+py
		}
	}
}

func (h *Horde) separate() {
	for c := cols; c < cols*(cols-1)-1; c++ {
		for i := h.start[c]; i < h.start[c+1]; i++ {
			push(&h.bodies[i], h.bodies[i+1:h.start[c+2]])
			push(&h.bodies[i], h.bodies[h.start[c+cols-1]:h.start[c+cols+2]])
		}
	}
}

func (h *Horde) fly() {
	for i := range h.arrows {
		a := &h.arrows[i]
		a.x, a.y, a.life = a.x+a.vx, a.y+a.vy, a.life-1
		if a.life <= 0 || a.x != clamp(a.x) || a.y != clamp(a.y) {
			s, c := math.Sincos(h.rng.Float64() * 2 * math.Pi)
			*a = arrow{h.rng.Int32N(arena), h.rng.Int32N(arena), int32(c * 10 * one), int32(s * 10 * one), 24}
		}
		c := cell(a.x, a.y)
	rows:
		for row := c - cols; row <= c+cols; row += cols {
			for j := h.start[row-1]; j < h.start[row+2]; j++ {
				b := &h.bodies[j]
				if dx, dy := b.x-a.x, b.y-a.y; dx*dx+dy*dy < radius*radius {
					b.hp, a.life = b.hp-1, 0
					h.hits++
					break rows
				}
			}
		}
	}
}

// New returns a horde that is yet to take its first tick.
func New(enemies, arrows int) *Horde {
	return &Horde{
		rng: rand.New(rand.NewPCG(1, 2)), bodies: make([]body, enemies), next: make([]body, enemies),
		arrows: make([]arrow, arrows), start: make([]int32, cols*cols+2),
	}
}

// Prepare puts the hero where it is in a tick.
func (h *Horde) Prepare(tick int) {
	s, c := math.Sincos(float64(tick) / 240)
	h.hx, h.hy = arena/2+int32(c*600*one), arena/2+int32(s*600*one)
	h.hits = 0
}

// Step is one tick.
func (h *Horde) Step() {
	h.chaseAndSort()
	h.separate()
	h.fly()
}

// Hits counts those of the last tick.
func (h *Horde) Hits() int { return h.hits }
