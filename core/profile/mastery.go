package profile

import (
	"cmp"
	"errors"
	"slices"

	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

// Earning is the mastery that one run's crowns are worth.
type Earning struct {
	Run     uint64 `cbor:"run"`
	Mastery int64  `cbor:"mastery"`
}

// Purchase is one point spent on a perk.
type Purchase struct {
	Perk  string `cbor:"perk"`
	Point int    `cbor:"point"` // the perk's first is 1
	Time  int64  `cbor:"time"`  // in Unix seconds, but always after the purchases known then
}

var (
	earnings = facts[Earning, uint64]{
		key:   func(e Earning) uint64 { return e.Run },
		rank:  func(a, b Earning) int { return cmp.Or(cmp.Compare(a.Mastery, b.Mastery), cmp.Compare(a.Run, b.Run)) },
		limit: 512, // of the least that a run can earn, more than fills the bar for every point
	}
	purchases = facts[Purchase, Purchase]{
		key:   func(p Purchase) Purchase { return Purchase{Perk: p.Perk, Point: p.Point} },
		rank:  func(a, b Purchase) int { return cmp.Compare(b.Time, a.Time) },
		limit: 256, // more than the map holds
	}
)

// MasteryOf returns what a run's crowns are worth.
func MasteryOf(s *run.State) int64 {
	if s.Mode == run.Typed {
		return 0
	}
	return int64(len(s.Felled)) * world.CrownWorth(s.Tier, len(s.Cinders))
}

// Earn records a run's mastery. Of several earnings of one run, the largest stands.
func (p *Profile) Earn(e Earning) {
	if e.Mastery > 0 && !slices.Contains(p.Earnings, e) {
		p.Earnings = earnings.union(p.Earnings, []Earning{e})
	}
}

// Points returns the points earned, and the mastery towards the next.
func (p *Profile) Points() (points int, towards int64) { return mastery.Points(p.Mastery()) }

// Mastery returns what all crowns have been worth.
func (p *Profile) Mastery() (sum int64) {
	for _, e := range p.Earnings {
		sum = fixed.Add(sum, max(e.Mastery, 0))
	}
	return sum
}

// Perks returns the perks owned, repeated for each point. Purchases count from the earliest: where two
// devices took both sides of a choice the later point is free again, and where they spent more than has
// been earned the later purchases wait for the next points.
func (p *Profile) Perks() (owned []string) {
	points, _ := p.Points()
	for _, bought := range slices.Backward(p.Purchases) {
		if len(owned) < points && mastery.CanBuy(owned, bought.Perk) {
			owned = append(owned, bought.Perk)
		}
	}
	return owned
}

// Unspent returns the points that are there to spend.
func (p *Profile) Unspent() int {
	points, _ := p.Points()
	return points - len(p.Perks())
}

// ErrPerk is returned for a perk that cannot be bought.
var ErrPerk = errors.New("that perk cannot be bought")

// Buy spends a point on a perk, for good, at a time in Unix seconds that may be wrong or zero.
func (p *Profile) Buy(perk string, now int64) error {
	owned := p.Perks()
	if p.Unspent() == 0 || !mastery.CanBuy(owned, perk) {
		return ErrPerk
	}
	if len(p.Purchases) > 0 {
		now = max(now, p.Purchases[0].Time+1)
	}
	p.Purchases = purchases.union(p.Purchases, []Purchase{{perk, mastery.NodeOf(perk).Spent(owned) + 1, now}})
	return nil
}
