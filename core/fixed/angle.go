package fixed

// Angle is a turn, clockwise on the screen, in 16ths of a degree.
type Angle int32

const (
	Degree   Angle = 16
	FullTurn       = 360 * Degree
	quarter        = FullTurn / 4
)

// sines holds a quarter wave, summed from the Taylor series in integers because math.Sin differs
// between CPUs.
var sines = func() (table [quarter + 1]int16) {
	const shift, halfPi = 30, 1686629713 // π/2 × 2³⁰
	for a := range table {
		x := int64(a) * halfPi / int64(quarter)
		sum, term := x, x
		for n := int64(2); n <= 14; n += 2 {
			term = -(term * x >> shift) * x >> shift / (n * (n + 1))
			sum += term
		}
		table[a] = int16((sum + 1<<(shift-pxShift-1)) >> (shift - pxShift))
	}
	return table
}()

// Dir returns the direction at angle a from [Right].
func (a Angle) Dir() Vec {
	a = (a%FullTurn + FullTurn) % FullTurn
	sin, cos := Length(sines[a%quarter]), Length(sines[quarter-a%quarter])
	switch a / quarter {
	case 0:
		return V(cos, sin)
	case 1:
		return V(-sin, cos)
	case 2:
		return V(-cos, -sin)
	default:
		return V(sin, -cos)
	}
}

// Turned returns v rotated by a.
func (v Vec) Turned(a Angle) Vec {
	if a == 0 {
		return v
	}
	dir := a.Dir()
	return dir.Times(v.X).Add(V(-dir.Y, dir.X).Times(v.Y))
}

// Towards turns the direction v to the direction goal, by at most limit (up to a quarter turn).
func (v Vec) Towards(goal Vec, limit Angle) Vec {
	side, most := goal.Beside(v), min(limit, quarter).Dir().Y
	switch {
	case goal.Dot(v) > 0 && max(side, -side) <= most:
		return goal
	case side < 0:
		limit = -limit
	}
	return v.Turned(limit).Dir()
}
