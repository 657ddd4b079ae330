package bench

import (
	"cmp"
	"math"
	"slices"
	"time"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/run"
)

const (
	// NodeLimit is how many times the plain tick a node may make it cost.
	NodeLimit = 2
	// Costliest is how many nodes are worth a closer look.
	Costliest = 10

	// Every node is played firstRounds times, and those that would be reported until they have had all.
	firstRounds, allRounds = 2, 5
)

// NodeCost is the mean tick of a siege in which the hero has one node.
type NodeCost struct {
	ID     string  `json:"id"`
	MeanUS float64 `json:"mean_us"`
	Ratio  float64 `json:"ratio"` // to the same ticks without the node
	Casts  int     `json:"casts"`
}

// Nodes times each node against a crowd, calling onNode after each, and returns the mean tick
// without any and the costs, the highest first.
func Nodes(nodes []*card.Card, enemies, ticks int, onNode func()) (plainUS float64, costs []NodeCost, err error) {
	warm := newSiege(run.NewBuild(class.Wanderer), enemies)
	for tick := range WarmUp {
		warm.Prepare(tick)
		warm.Step()
	}
	saved := codec.Encode(&warm.fight.State)
	bring := func(s *series, rounds int) {
		for s.rounds < rounds && err == nil {
			err = s.play(*warm, saved)
		}
	}

	plain, all := newSeries(nil, ticks), make([]*series, len(nodes))
	bring(plain, allRounds)
	for i, node := range nodes {
		all[i] = newSeries(node, ticks)
		bring(all[i], firstRounds)
		onNode()
	}
	bring(plain, 2*allRounds)
	for err == nil {
		slices.SortStableFunc(all, func(a, b *series) int { return cmp.Compare(b.meanUS(), a.meanUS()) })
		i := slices.IndexFunc(all, func(s *series) bool { return s.rounds < allRounds })
		if i < 0 || i >= Costliest && all[i].meanUS() <= NodeLimit*plain.meanUS() {
			break
		}
		bring(all[i], allRounds)
	}
	for _, s := range all {
		costs = append(costs, NodeCost{s.node.ID, s.meanUS(), s.meanUS() / plain.meanUS(), s.casts})
	}
	return plain.meanUS(), costs, err
}

// series is one window of ticks, played again and again. Each round does the very same work, so the
// least time of each tick is its cost with the rest of the machine taken out.
type series struct {
	node          *card.Card // nil for none
	least         []time.Duration
	rounds, casts int
}

func newSeries(node *card.Card, ticks int) *series {
	return &series{node: node, least: slices.Repeat([]time.Duration{math.MaxInt64}, ticks)}
}

func (s *series) meanUS() float64 {
	var sum time.Duration
	for _, took := range s.least {
		sum += took
	}
	return float64(sum) / float64(time.Microsecond) / float64(len(s.least))
}

func (s *series) play(from siege, saved []byte) error {
	var state combat.State
	if err := codec.Decode(saved, &state); err != nil {
		return err
	}
	f, err := combat.Restore(content.Book(), state)
	if err != nil {
		return err
	}
	b := run.NewBuild(class.Wanderer)
	if b.Base = unkillable(b.Base); s.node != nil {
		b.Cards = s.node.Path()
	}
	f.Equip(b.Loadout())
	from.fight, s.rounds, s.casts = f, s.rounds+1, 0
	for tick := range s.least {
		in := from.invite(tick)
		begin := time.Now()
		f.Step(in)
		s.least[tick] = min(s.least[tick], time.Since(begin))
		for i := range f.Events {
			if f.Events[i].Type == combat.Casted {
				s.casts++
			}
		}
	}
	return nil
}
