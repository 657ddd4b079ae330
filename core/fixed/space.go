package fixed

import "math"

// Ticks is a span of time, or an instant counted from the start of a fight.
type Ticks int32

// Second is the rate of the simulation.
const Second Ticks = 60

// Seconds is for showing a span.
func (t Ticks) Seconds() Num { return Int(int64(t)) / Num(Second) }

// Length is a distance in the world, in 4096ths of a world pixel.
type Length int32

const (
	pxShift        = 12
	Px      Length = 1 << pxShift
	Tile           = 24 * Px
	// Far bounds every coordinate and reach, so that sums and squared distances cannot overflow.
	Far = 100_000 * Px
)

// Pixels returns the length of n world pixels.
func Pixels(n Num) Length {
	return Length(min(max(n.MulDiv(Num(Px), One), Num(-Far)), Num(Far)))
}

// PerTick turns a speed in pixels a second into the length of one tick's step.
func PerTick(speed Num) Length { return (Pixels(speed) + Length(Second)/2) / Length(Second) }

// Float returns the length in world pixels, for showing it.
func (l Length) Float() float32 { return float32(l) / float32(Px) }

// Sq returns the square, to compare with [Vec.LenSq].
func (l Length) Sq() int64 { return int64(l) * int64(l) }

// Sqrt undoes [Length.Sq]. Of the floating-point functions, the square root alone is exact everywhere.
func Sqrt(square int64) Length { return Length(math.Sqrt(float64(square))) }

// Vec is a point or an offset; y grows downwards. A direction is a Vec of length [Px].
type Vec struct {
	_    struct{} `cbor:",toarray"`
	X, Y Length
}

// Right is the direction of angle zero.
var Right = Vec{X: Px}

// V returns the vector (x, y).
func V(x, y Length) Vec { return Vec{X: x, Y: y} }

func (v Vec) Add(w Vec) Vec     { return V(v.X+w.X, v.Y+w.Y) }
func (v Vec) Sub(w Vec) Vec     { return V(v.X-w.X, v.Y-w.Y) }
func (v Vec) Neg() Vec          { return V(-v.X, -v.Y) }
func (v Vec) IsZero() bool      { return v.X == 0 && v.Y == 0 }
func (v Vec) Dot(w Vec) int64   { return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) }
func (v Vec) Cross(w Vec) int64 { return int64(v.X)*int64(w.Y) - int64(v.Y)*int64(w.X) }
func (v Vec) LenSq() int64      { return v.Dot(v) }
func (v Vec) Len() Length       { return Sqrt(v.LenSq()) }

// Within reports whether w is at most reach from v.
func (v Vec) Within(w Vec, reach Length) bool { return v.Sub(w).LenSq() <= reach.Sq() }

// Times stretches a direction to the given length.
func (v Vec) Times(length Length) Vec {
	return V(Length(int64(v.X)*int64(length)/int64(Px)), Length(int64(v.Y)*int64(length)/int64(Px)))
}

// Along returns how far v reaches in the direction dir.
func (v Vec) Along(dir Vec) Length { return Length(v.Dot(dir) >> pxShift) }

// Beside returns how far v lies to the clockwise side of the direction dir.
func (v Vec) Beside(dir Vec) Length { return Length(dir.Cross(v) >> pxShift) }

// Scaled returns v × num / den. den must not be zero.
func (v Vec) Scaled(num, den Length) Vec {
	// A lone multiplication and division cannot be fused, so they round alike on every CPU.
	k := float64(num) / float64(den)
	return V(Length(float64(v.X)*k), Length(float64(v.Y)*k))
}

// Dir returns the direction of v, or [Right] if it has none.
func (v Vec) Dir() Vec {
	length := v.Len()
	if length == 0 {
		return Right
	}
	if length < Px { // too short for its length to be exact enough
		v = V(v.X*Px, v.Y*Px)
		length = v.Len()
	}
	return V(Length(int64(v.X)*int64(Px)/int64(length)), Length(int64(v.Y)*int64(Px)/int64(length)))
}

// AtMost shortens v to the given length if it is longer.
func (v Vec) AtMost(length Length) Vec {
	if v.LenSq() <= length.Sq() {
		return v
	}
	return v.Scaled(length, v.Len())
}

// Rect is the box between two corners, both included.
type Rect struct {
	_        struct{} `cbor:",toarray"`
	Min, Max Vec
}

// Around returns the square that holds a circle.
func Around(at Vec, radius Length) Rect {
	return Rect{Min: at.Sub(V(radius, radius)), Max: at.Add(V(radius, radius))}
}

// Clamp returns the point of r nearest to v.
func (r Rect) Clamp(v Vec) Vec {
	return V(min(max(v.X, r.Min.X), r.Max.X), min(max(v.Y, r.Min.Y), r.Max.Y))
}

// Holds reports whether v lies in r.
func (r Rect) Holds(v Vec) bool {
	return v.X >= r.Min.X && v.X <= r.Max.X && v.Y >= r.Min.Y && v.Y <= r.Max.Y
}

// Centre returns the middle of r.
func (r Rect) Centre() Vec { return V((r.Min.X+r.Max.X)/2, (r.Min.Y+r.Max.Y)/2) }
