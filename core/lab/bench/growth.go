package bench

// growthTicks is too short for the crowd to gather, which would make a small room denser than a large one.
const growthTicks = 30

// Point is the horde's tick at one size.
type Point struct {
	Enemies  int     `json:"enemies"`
	MedianUS float64 `json:"median_us"`
}

// Growth times the horde in ever larger rooms, each with a grunt to a tile and an arrow to five.
func Growth() (points []Point) {
	for _, side := range []int32{18, 32, 56, 100, 178} {
		enemies := int(side * side)
		timing := Thread.Measure(newHorde(side, enemies, enemies/5), growthTicks, growthTicks, func() {})
		points = append(points, Point{enemies, timing.MedianUS})
	}
	return points
}
