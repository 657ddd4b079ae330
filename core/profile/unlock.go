package profile

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
)

// Deeds returns how many of a tier's deeds have been done.
func (p *Profile) Deeds(tier int) (done int) {
	for _, m := range p.Marks {
		if m.Value > 0 && slices.ContainsFunc(world.Ladder[tier].Deeds, func(deed string) bool {
			return m.Key == deed || strings.HasSuffix(deed, "/") && strings.HasPrefix(m.Key, deed)
		}) {
			done++
		}
	}
	return done
}

// Tiers returns the world tiers reached.
func (p *Profile) Tiers() (reached world.Tiers) {
	for tier := 1; tier <= world.LastTier; tier++ {
		if p.Deeds(tier) >= world.Ladder[tier].Count {
			reached |= 1 << tier
		}
	}
	return reached
}

// CanPlay reports whether a class is open.
func (p *Profile) CanPlay(c *class.Class) bool { return c.Tier == 0 || p.Tiers().Has(c.Tier) }

// Unlocks names all that has been opened: "tier/2", a class's or a feat's id, "point/7".
func (p *Profile) Unlocks() (all []string) {
	for tier, reached := 2, p.Tiers(); tier <= world.LastTier; tier++ {
		if reached.Has(tier) {
			all = append(all, fmt.Sprint("tier/", tier))
		}
	}
	for _, c := range class.All {
		if c.Tier > 0 && p.CanPlay(c) {
			all = append(all, c.ID)
		}
	}
	for _, f := range feat.All {
		if p.Done(f) {
			all = append(all, f.ID)
		}
	}
	points, _ := p.Points()
	for point := range points {
		all = append(all, fmt.Sprint("point/", point+1))
	}
	return all
}

// Wishes are what the player has chosen for the next run.
type Wishes struct {
	Class   string   `cbor:"class"`
	Tier    int      `cbor:"tier"`
	Cinders []string `cbor:"cinders"`
	Off     []string `cbor:"off"` // perks that are owned but switched off
}

// Hero returns the class that is wished for if it is open, and otherwise the Wanderer.
func (p *Profile) Hero(w Wishes) *class.Class {
	if c := content.Class(w.Class); c != nil && p.CanPlay(c) {
		return c
	}
	return class.Wanderer
}

// Setup returns the run that the wishes ask for, as far as the profile allows it.
func (p *Profile) Setup(seed uint64, w Wishes) run.Setup {
	s := run.Plain(seed, p.Hero(w).ID)
	if s.Reached = p.Tiers(); w.Tier > 0 && s.Reached.Has(w.Tier) {
		s.Tier = w.Tier
	}
	for _, c := range world.Cinders {
		if slices.Contains(w.Cinders, c.ID) {
			s.Cinders = append(s.Cinders, c.ID)
		}
	}
	s.Withheld = p.Withheld()
	s.Perks = slices.DeleteFunc(p.Perks(), func(id string) bool { return slices.Contains(w.Off, id) })
	return s
}
