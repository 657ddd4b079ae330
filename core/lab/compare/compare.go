// Package compare measures what a node, a trait or a piece of gear is worth: the bot plays the same seeded fights
// with it and without.
package compare

import (
	"cmp"
	"runtime"
	"sync"

	"cindercrown/core/content/card"
)

// Study says what to compare, and how closely.
type Study struct {
	Cards []*card.Card
	// Every card plays Seeds seeds, at least two. One that then looks like an outlier plays up to Recheck.
	Seeds, Recheck int
	// OnProgress is told how many seeds have been played, of those planned so far.
	OnProgress func(done, planned int)
}

// Run plays the fights on every core. The report is the same however many there are.
func (s Study) Run() (Report, error) {
	l := ledger{scores: map[hero][]score{}, onProgress: s.OnProgress}
	if err := l.measure(s.Cards, s.Seeds); err != nil {
		return Report{}, err
	}
	var suspects []*card.Card
	for i, item := range l.report(s.Cards).Items {
		if item.suspect {
			suspects = append(suspects, s.Cards[i])
		}
	}
	if err := l.measure(suspects, s.Recheck); err != nil {
		return Report{}, err
	}
	return l.report(s.Cards), nil
}

// ledger holds each hero's scores, from seed 1 on.
type ledger struct {
	scores        map[hero][]score
	done, planned int
	onProgress    func(done, planned int)
}

// bout is a score that is yet to be played for.
type bout struct {
	hero hero
	seed int
}

// measure plays what is missing of so many seeds: with each card, without it, and with its parent.
func (l *ledger) measure(cards []*card.Card, seeds int) error {
	var bouts []bout
	for _, c := range cards {
		heroes := []hero{referenceFor(c), heroWith(c)}
		if c.Parent != nil {
			heroes = append(heroes, heroWith(c.Parent))
		}
		for _, h := range heroes {
			for len(l.scores[h]) < seeds {
				l.scores[h] = append(l.scores[h], score{})
				bouts = append(bouts, bout{h, len(l.scores[h])})
			}
		}
	}
	return l.play(bouts)
}

func (l *ledger) play(bouts []bout) error {
	queue, results := make(chan bout, len(bouts)), make(chan error)
	for _, b := range bouts {
		queue <- b
	}
	close(queue)
	var workers sync.WaitGroup
	defer workers.Wait()
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for b := range queue {
				var err error
				l.scores[b.hero][b.seed-1], err = b.hero.score(uint64(b.seed))
				results <- err
			}
		})
	}
	var first error
	l.planned += len(bouts)
	for range bouts {
		first = cmp.Or(first, <-results)
		if l.done++; l.onProgress != nil {
			l.onProgress(l.done, l.planned)
		}
	}
	return first
}
