package main

import (
	"fmt"

	"cindercrown/core/lab/bench"
)

type growthCmd struct{}

func (*growthCmd) Run(c *console) error {
	points := bench.Growth()
	return c.print(points, func(t *table) {
		t.row("ENEMIES", "MEDIAN µs", "ns AN ENEMY")
		for _, p := range points {
			t.row(p.Enemies, fmt.Sprintf("%.0f", p.MedianUS), fmt.Sprintf("%.0f", 1000*p.MedianUS/float64(p.Enemies)))
		}
	})
}
