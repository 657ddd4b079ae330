package bench

import "testing"

// The benchmarks are for profiling; cinderlab bench gives the figures.
func BenchmarkHorde(b *testing.B) { profile(b, NewHorde(10_000, 2000), WarmUp) }

func BenchmarkWorst(b *testing.B) {
	for _, c := range Worst {
		b.Run(c.Name, func(b *testing.B) {
			w, err := c.New()
			if err != nil {
				b.Fatal(err)
			}
			profile(b, w, c.WarmUp)
		})
	}
}

func profile(b *testing.B, w Workload, warmUp int) {
	b.ReportMetric(Measure(w, warmUp, b.N, func() {}).MedianUS, "median-µs")
	b.ReportMetric(0, "ns/op") // it would count the warm-up
}
