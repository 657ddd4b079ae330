package effect

import (
	"slices"

	"cindercrown/core/combat"
)

// The words that take a whole bundle at once: see [combat.Bundler]. A word that is missing here is
// slower in the busiest fights, and never wrong.

// These count every cast of the bundle.

func (h Hit) Bundles() bool   { return combat.Bundles(h.Then) }
func (s Spend) Bundles() bool { return combat.Bundles(s.Do) }
func (Afflict) Bundles() bool { return true }
func (Store) Bundles() bool   { return true }
func (Leech) Bundles() bool   { return true }
func (Mend) Bundles() bool    { return true }
func (Infuse) Bundles() bool  { return true }

// These come to the same, done once or many times in a tick.

func (Show) Bundles() bool     { return true }
func (Push) Bundles() bool     { return true }
func (Execute) Bundles() bool  { return true }
func (Slay) Bundles() bool     { return true }
func (Release) Bundles() bool  { return true }
func (Throttle) Bundles() bool { return true }

// These only pass the bundle on.

func (s Self) Bundles() bool     { return combat.Bundles(s.Do) }
func (s Strike) Bundles() bool   { return combat.Bundles(s.Do) }
func (ch Chain) Bundles() bool   { return combat.Bundles(ch.Do) }
func (s Scaled) Bundles() bool   { return combat.Bundles(s.Do) }
func (o OfAmount) Bundles() bool { return combat.Bundles(o.Do) }
func (o OneOf) Bundles() bool    { return Each(o).Bundles() }

func (e Each) Bundles() bool {
	return !slices.ContainsFunc(e, func(one Effect) bool { return !combat.Bundles(one) })
}
