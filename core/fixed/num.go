// Package fixed is the simulation's arithmetic: numbers, lengths, angles and random streams that
// give the same bits on every CPU.
package fixed

import (
	"math"
	"math/bits"
	"strconv"
)

// Num is a decimal with six places. Its arithmetic saturates and never wraps.
type Num int64

const (
	One    Num = 1_000_000
	MaxNum Num = math.MaxInt64
)

// Int returns the whole number n.
func Int(n int64) Num {
	const most = int64(MaxNum / One)
	return Num(min(max(n, -most), most)) * One
}

// Of returns the Num nearest to a declared or typed figure.
func Of(x float64) Num {
	const most = float64(MaxNum / One)
	return Num(math.Round(min(max(x, -most), most) * float64(One)))
}

// Whole drops the fraction.
func (a Num) Whole() int64 { return int64(a / One) }

// Float is for showing a Num, never for computing with it.
func (a Num) Float() float64 { return float64(a) / float64(One) }

// String writes at most two decimals and no trailing zeros.
func (a Num) String() string {
	return strconv.FormatFloat(float64(int64(math.Round(a.Float()*100)))/100, 'f', -1, 64)
}

// Add returns a + b.
func Add[T ~int64](a, b T) T {
	sum := a + b
	switch {
	case b > 0 && sum < a:
		return math.MaxInt64
	case b < 0 && sum > a:
		return -math.MaxInt64
	}
	return sum
}

// MulDiv returns a × b / c, rounded towards zero, with no overflow in between. c must be positive.
func (a Num) MulDiv(b, c Num) Num {
	hi, lo := bits.Mul64(magnitude(a), magnitude(b))
	result := MaxNum
	if hi < uint64(c) {
		quotient, _ := bits.Div64(hi, lo, uint64(c))
		result = Num(min(quotient, math.MaxInt64))
	}
	if (a < 0) != (b < 0) {
		return -result
	}
	return result
}

// MulDivUp is [Num.MulDiv] rounded up, for numbers that are not negative.
func (a Num) MulDivUp(b, c Num) Num {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	if bits.Rem64(hi, lo, uint64(c)) == 0 {
		return a.MulDiv(b, c)
	}
	return Add(a.MulDiv(b, c), 1)
}

// Mul returns a × b.
func (a Num) Mul(b Num) Num { return a.MulDiv(b, One) }

// Percent returns p percent of a.
func (a Num) Percent(p Num) Num {
	if p == 100*One {
		return a
	}
	return a.percent(p)
}

// percent is [Num.MulDiv] by a constant, as long division in two digits. The compiler turns each into a
// multiplication, where a phone's CPU would divide 128 bits in software.
func (a Num) percent(p Num) Num {
	const whole = uint64(100 * One)
	hi, lo := bits.Mul64(uint64(a), uint64(p))
	if a|p < 0 || hi >= whole/2 {
		return a.MulDiv(p, 100*One)
	}
	if hi == 0 {
		return Num(lo / whole)
	}
	upper := hi<<32 | lo>>32
	return Num(upper/whole<<32 | (upper%whole<<32|lo&math.MaxUint32)/whole)
}

func magnitude(a Num) uint64 {
	if a < 0 {
		return uint64(-a)
	}
	return uint64(a)
}
