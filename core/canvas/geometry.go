package canvas

import "math"

// Point is a place or an offset; y grows downwards.
type Point struct{ X, Y float32 }

// Pt returns the point (x, y).
func Pt(x, y float32) Point { return Point{x, y} }

// Polar returns the offset of the given length at an angle, in radians clockwise from the right.
func Polar(angle, length float32) Point {
	sin, cos := math.Sincos(float64(angle))
	return Point{float32(cos) * length, float32(sin) * length}
}

func (p Point) Add(q Point) Point   { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }
func (p Point) Len() float32        { return float32(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }
func (p Point) Angle() float32      { return float32(math.Atan2(float64(p.Y), float64(p.X))) }

// Up returns the point raised by a height.
func (p Point) Up(height float32) Point { return Point{p.X, p.Y - height} }

// Lerp returns the point a share t of the way to q.
func (p Point) Lerp(q Point, t float32) Point { return p.Add(q.Sub(p).Mul(t)) }

// AtMost shortens an offset to the given length if it is longer.
func (p Point) AtMost(length float32) Point {
	if l := p.Len(); l > length {
		return p.Mul(length / l)
	}
	return p
}

// Rect is a box by its top left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// Centred returns the box of a size around a point.
func Centred(at Point, w, h float32) Rect { return Rect{at.X - w/2, at.Y - h/2, w, h} }

func (r Rect) Right() float32  { return r.X + r.W }
func (r Rect) Bottom() float32 { return r.Y + r.H }
func (r Rect) Centre() Point   { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Holds reports whether the point lies in the box.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether two boxes share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Clamp returns the point of the box nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom())}
}

// Inset shrinks the box on every side, or grows it by a negative margin.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved shifts the box.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Scaled multiplies the box's place and size.
func (r Rect) Scaled(k float32) Rect { return Rect{r.X * k, r.Y * k, r.W * k, r.H * k} }

// AtMost shrinks the box about its centre to no more than a size.
func (r Rect) AtMost(w, h float32) Rect { return Centred(r.Centre(), min(r.W, w), min(r.H, h)) }

// The Cut methods take a strip off one side of the box and return it.

func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns the i-th of n equal columns with gaps between.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W - gap*float32(n-1)) / float32(n)
	return Rect{r.X + float32(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the i-th of n equal rows with gaps between.
func (r Rect) Row(i, n int, gap float32) Rect {
	h := (r.H - gap*float32(n-1)) / float32(n)
	return Rect{r.X, r.Y + float32(i)*(h+gap), r.W, h}
}

// Sin is math.Sin for the float32 that pictures are made of.
func Sin(x float32) float32 { return float32(math.Sin(float64(x))) }

// Unit holds x between 0 and 1.
func Unit(x float32) float32 { return min(max(x, 0), 1) }

// Fraction returns what x has beyond its whole part.
func Fraction(x float32) float32 { return x - float32(int(x)) }

// EaseOut starts fast and settles gently as t goes from 0 to 1.
func EaseOut(t float32) float32 {
	t = 1 - Unit(t)
	return 1 - t*t*t
}

// Overshoot is EaseOut, passing 1 by a tenth on the way.
func Overshoot(t float32) float32 {
	t = Unit(t) - 1
	return 1 + t*t*(2.7*t+1.7)
}
