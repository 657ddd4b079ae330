package fixed

import "math/bits"

// Rand is a SplitMix64 stream. Its whole state is this number, so it is saved like any other.
type Rand uint64

// Stream returns the stream that a seed gives to one purpose. Streams of different purposes or
// keys are independent: drawing from one never moves another.
func Stream(seed uint64, purpose string, keys ...int64) Rand {
	r := Rand(seed)
	for i := range len(purpose) {
		r = Rand(r.Uint64() ^ uint64(purpose[i]))
	}
	for _, key := range keys {
		r = Rand(r.Uint64() ^ uint64(key))
	}
	return r
}

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number in [0, n).
func Below[T ~int | ~int32 | ~int64](r *Rand, n T) T {
	hi, _ := bits.Mul64(r.Uint64(), uint64(n))
	return T(hi)
}

// Between returns a number in [low, high].
func Between[T ~int | ~int32 | ~int64](r *Rand, low, high T) T { return low + Below(r, high-low+1) }

// Chance is true with the given percentage. A percentage of zero draws nothing.
func (r *Rand) Chance(percent Num) bool { return percent > 0 && Below(r, 100*One) < percent }

// Dir returns a direction.
func (r *Rand) Dir() Vec { return Below(r, FullTurn).Dir() }

// In returns a point of the box.
func (r *Rand) In(box Rect) Vec {
	return V(Between(r, box.Min.X, box.Max.X), Between(r, box.Min.Y, box.Max.Y))
}

// Pick returns an index with the chance of its weight, or -1 if no weight is positive.
func (r *Rand) Pick(weights []Num) int {
	var total Num
	for _, w := range weights {
		total = Add(total, max(w, 0))
	}
	roll := Below(r, total)
	for i, w := range weights {
		if roll -= max(w, 0); roll < 0 {
			return i
		}
	}
	return -1
}
