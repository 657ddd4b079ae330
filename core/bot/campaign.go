package bot

import (
	"slices"

	"cindercrown/core/content/class"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/profile"
)

// perks is how the bot spends its points, in order.
var perks = []string{
	"whetted", "hardy", "whetted", "hardy", "scholar", "drilled", "whetted", "hardy", "drilled", "toughness",
	"whetted", "hardy", "drilled", "head-start", "first-spark", "whetted", "hardy", "drilled", "toughness", "toughness",
	"fortune", "fortune", "herbalist", "deep-lungs", "scholar", "scholar", "keen", "armor-breaker", "armor-breaker", "fortune",
}

// FullMastery returns the perks of a bot that has spent every point.
func FullMastery() (ids []string) {
	for _, perk := range perks {
		ids = append(ids, "perk/"+perk)
	}
	return ids
}

// NextPerk returns the perk that the bot would add to those that a profile owns.
func NextPerk(p *profile.Profile) string {
	owned := p.Perks()
	wanted := FullMastery()
	for _, id := range owned {
		if i := slices.Index(wanted, id); i >= 0 {
			wanted = slices.Delete(wanted, i, i+1)
		}
	}
	for _, c := range mastery.Cards() { // for a profile that somebody else began
		wanted = append(wanted, c.ID)
	}
	return wanted[slices.IndexFunc(wanted, func(id string) bool { return mastery.CanBuy(owned, id) })]
}

// Plan returns the run that brings a profile nearer to the Abyss, on the lowest tier that will do, and
// the gate to make for.
func Plan(p *profile.Profile) (w profile.Wishes, gate string) {
	reached, beyond := p.Tiers(), world.BeyondDeath
	switch {
	case !reached.Has(world.ShadowTier):
		w.Tier = 1
	case !reached.Has(world.EtherealTier):
		w.Tier, gate = world.ShadowTier, beyond[0].ID
	case !reached.Has(world.PlanesTier):
		w.Tier, gate = world.EtherealTier, beyond[0].ID
	case p.Mark(world.AshThrone.ID) == 0:
		w.Tier, gate = world.PlanesTier, beyond[1].ID
	case p.Mark(world.DawnThrone.ID) == 0:
		w.Tier, gate = world.PlanesTier, beyond[2].ID
	default:
		w.Tier, gate = world.AbyssTier, beyond[3].ID
	}
	// It takes the open classes in turn, and while it needs wins, those that have none.
	open := slices.DeleteFunc(slices.Clone(class.All), func(c *class.Class) bool {
		_, won := p.BestCinders(c.ID)
		return !p.CanPlay(c) || won && w.Tier == 1
	})
	w.Class = open[p.RunsPlayed()%len(open)].ID
	return w, gate
}
