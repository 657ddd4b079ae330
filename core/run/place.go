package run

import (
	"fmt"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

const alternateChance = 50 * fixed.One

// abyssHazards is how many percent more hazards each floor of the Abyss brings. No build kills them.
const abyssHazards = 50

// Place returns where this floor is.
func (s *State) Place() *world.Place {
	if s.Floor() > world.DeathFloor {
		return content.Gate(s.Gate).To
	}
	index := (s.Floor() - 1) / world.FloorsInPlace
	rand := fixed.Stream(s.Seed, "place", int64(index))
	if biome := world.Biomes[index]; !s.Opens(world.AlternateTier) || !rand.Chance(alternateChance) {
		return biome
	}
	return world.Biomes[index].Alternate
}

// Boss returns who ends this floor.
func (s *State) Boss() *combat.Kind { return s.Place().Bosses[(s.Floor()-1)%world.FloorsInPlace] }

// Depth returns how many floors of the Abyss have been cleared.
func (s *State) Depth() int {
	if s.Place() != world.Abyss {
		return 0
	}
	return max(len(s.Felled)-world.DeathFloor, 0)
}

// Won reports whether Death has fallen. Nothing that comes after takes the win away.
func (s *State) Won() bool {
	return len(s.Felled) >= world.DeathFloor && s.Felled[world.DeathFloor-1] == boss.Death.ID
}

// Hardship returns what the tier, the Cinders and the depth add to the run.
func (s *State) Hardship() world.Hardship {
	return s.hardship().Plus(world.Hardship{Hazards: abyssHazards * s.Depth()})
}

// Barred says what keeps a gate shut, or is empty if it is open.
func (s *State) Barred(g *world.Gate) string {
	switch {
	case !s.Opens(g.Needs.Tier):
		return fmt.Sprint("Needs World Tier ", g.Needs.Tier)
	case g.Good > 0 && s.Good < g.Good:
		return fmt.Sprintf("Needs Good %d (you have %d)", g.Good, max(s.Good, 0))
	case g.Good < 0 && s.Good > g.Good:
		return fmt.Sprintf("Needs Evil %d (you have %d)", -g.Good, max(-s.Good, 0))
	}
	return ""
}

// gates returns the ways on from this floor's boss, or none if the run simply goes on.
func (s *State) gates() []*card.Card {
	place := s.Place()
	switch floor := s.Floor(); {
	case floor == world.DeathFloor:
		open := []*card.Card{world.Retire.Card}
		for _, g := range world.BeyondDeath {
			if s.Barred(g) == "" {
				open = append(open, g.Card)
			}
		}
		return open
	case place == world.Shadow && (floor == world.LastFloor || !s.Opens(world.EtherealTier)):
		return []*card.Card{world.Retire.Card}
	case place == world.Hells && floor == world.LastFloor:
		return []*card.Card{world.AshThrone.Card}
	case place == world.Heavens && floor == world.LastFloor:
		return []*card.Card{world.DawnThrone.Card}
	}
	return nil
}

func (r *Run) pass(g *world.Gate) {
	if g.To != nil {
		r.Gate = g.ID
		return
	}
	r.Ending = g.ID
	r.end()
}
