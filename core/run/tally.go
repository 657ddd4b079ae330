package run

import (
	"cmp"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
)

// Tally is the HP that one source has taken from the horde.
type Tally struct {
	Source string `json:"source" cbor:"source"`
	Amount int64  `json:"amount" cbor:"amount"`
}

// Sample is how one round went.
type Sample struct {
	Tick   int64 `json:"tick" cbor:"tick"`   // of the run, at its end
	Ticks  int64 `json:"ticks" cbor:"ticks"` // its length
	Damage int64 `json:"damage" cbor:"damage"`
	Hurt   int64 `json:"hurt" cbor:"hurt"` // the damage that the hero took
	HP     int64 `json:"hp" cbor:"hp"`     // at its lowest
	MaxHP  int64 `json:"max_hp" cbor:"max_hp"`
}

// DamageBySource returns the whole run's tallies, largest first.
func (r *Run) DamageBySource() []Tally {
	tallies := slices.Clone(r.Damage)
	for source, amount := range r.Fight.Dealt {
		if amount != 0 {
			tallies = withTally(tallies, Tally{content.Book().ID(combat.Source(source)), amount})
		}
	}
	return largestFirst(tallies)
}

// DamageByTree is [Run.DamageBySource] with all of a tree's damage under its furthest node.
func (r *Run) DamageByTree() (tallies []Tally) {
	for _, t := range r.DamageBySource() {
		if c := content.Card(t.Source); c != nil {
			t.Source = cmp.Or(r.Build.Highest(c.Ladder), c).ID
		}
		tallies = withTally(tallies, t)
	}
	return largestFirst(tallies)
}

func withTally(tallies []Tally, t Tally) []Tally {
	i := slices.IndexFunc(tallies, func(o Tally) bool { return o.Source == t.Source })
	if i < 0 {
		return append(tallies, t)
	}
	tallies[i].Amount = fixed.Add(tallies[i].Amount, t.Amount)
	return tallies
}

func largestFirst(tallies []Tally) []Tally {
	slices.SortStableFunc(tallies, func(a, b Tally) int { return cmp.Compare(b.Amount, a.Amount) })
	return tallies
}

// bankDamage moves the fight's tallies into the run, where they outlive a change of content.
func (r *Run) bankDamage() {
	sample := Sample{Tick: r.Tick, Ticks: int64(r.Fight.Tick), Hurt: r.Director.Hurt, HP: min(r.Director.Lowest, r.HP), MaxHP: r.Fight.MaxHP(r.Fight.HeroBody())}
	for _, amount := range r.Fight.Dealt {
		sample.Damage = fixed.Add(sample.Damage, amount)
	}
	r.Damage, r.Timeline = r.DamageBySource(), append(r.Timeline, sample)
	clear(r.Fight.Dealt)
}
