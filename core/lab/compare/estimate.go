package compare

import (
	"math"
	"slices"
)

// Estimate is a mean and its standard error, in percent of what the hero does without the card.
type Estimate struct {
	Mean  float64 `json:"mean"`
	Error float64 `json:"error"`
}

// Change is the mean paired difference that a card makes.
type Change struct {
	Crowd Estimate `json:"crowd"`
	Boss  Estimate `json:"boss"`
	Taken Estimate `json:"taken"`
	Worth Estimate `json:"worth"`
}

// What each change counts for in a card's worth. The two of damage add up to one. Damage taken counts for
// half, since killing sooner lowers it too.
const crowdWeight, bossWeight, takenWeight = 0.7, 0.3, -0.5

// change compares two heroes on the seeds that both have played, in percent of the reference's means on those seeds.
func change(from, to, reference []score) Change {
	seeds := min(len(from), len(to))
	percents := func(of func(score) float64) []float64 {
		var sum float64
		for _, s := range reference[:seeds] {
			sum += of(s)
		}
		differences := make([]float64, seeds)
		for i := range differences {
			if sum > 0 {
				differences[i] = 100 * (of(to[i]) - of(from[i])) * float64(seeds) / sum
			}
		}
		return differences
	}
	crowd := percents(func(s score) float64 { return s.crowd })
	boss := percents(func(s score) float64 { return s.boss })
	taken := percents(func(s score) float64 { return s.taken })
	worth := make([]float64, seeds)
	for i := range worth {
		worth[i] = crowdWeight*crowd[i] + bossWeight*boss[i] + takenWeight*taken[i]
	}
	return Change{estimate(crowd), estimate(boss), estimate(taken), estimate(worth)}
}

func estimate(samples []float64) Estimate {
	var sum, squares float64
	n := float64(len(samples))
	for _, x := range samples {
		sum += x
	}
	for _, x := range samples {
		squares += (x - sum/n) * (x - sum/n)
	}
	return Estimate{sum / n, math.Sqrt(squares / (n - 1) / n)}
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
