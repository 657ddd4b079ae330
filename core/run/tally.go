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
	Source string `cbor:"source"`
	Amount int64  `cbor:"amount"`
}

// DamageBySource returns the whole run's tallies, largest first.
func (r *Run) DamageBySource() []Tally {
	tallies := slices.Clone(r.Damage)
	for source, amount := range r.Fight.Dealt {
		if amount == 0 {
			continue
		}
		id := content.Book().ID(combat.Source(source))
		if i := slices.IndexFunc(tallies, func(t Tally) bool { return t.Source == id }); i >= 0 {
			tallies[i].Amount = fixed.Add(tallies[i].Amount, amount)
		} else {
			tallies = append(tallies, Tally{id, amount})
		}
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return cmp.Compare(b.Amount, a.Amount) })
	return tallies
}

// bankDamage moves the fight's tallies into the run, where they outlive a change of content.
func (r *Run) bankDamage() {
	r.Damage = r.DamageBySource()
	clear(r.Fight.Dealt)
}
