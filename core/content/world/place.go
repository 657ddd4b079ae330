// Package world declares where runs go and how hard they are: places, gates, world tiers and Cinders.
package world

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/hazard"
)

const (
	// FloorsInPlace is how long a place lasts, but for the Abyss.
	FloorsInPlace = 2
	// DeathFloor is the one that Death ends, and LastFloor the last of a plane.
	DeathFloor, LastFloor = 10, 12
)

// Place is a biome or a plane.
type Place struct {
	ID, Name, Text string
	Look           string
	Cast           enemy.Cast
	Bosses         [FloorsInPlace]*combat.Kind
	Obstacles      *Layout
	Hazards        []*hazard.Hazard
	// Alternate may stand in for it from World Tier 2.
	Alternate *Place
}
