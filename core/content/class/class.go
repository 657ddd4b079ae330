// Package class declares who the hero can be.
package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Class is a kind of hero and the gear that it starts with.
type Class struct {
	combat.Kind
	// Mechanic says, with its numbers, what this class alone does.
	Mechanic string
	Gear     [card.Places]*card.Card
	Tier     int // the world tier that opens it; zero for a class that is open from the start
	// Start is given once, and EachFloor as each later floor begins.
	Start, EachFloor card.Gift
	Draws            []card.Group // the trees that it is offered
}

var hybrid = []card.Group{card.Melee, card.Ranged, card.Global}

// All lists every class that can be played.
var All = []*Class{Wanderer}

var Wanderer = &Class{
	Kind:  hero("class/wanderer", "Wanderer", "A traveller with a bow, a sword and no bad habits."),
	Gear:  [card.Places]*card.Card{gear.Shortbow, gear.ArmingSword},
	Draws: hybrid,
}

// Trainee is the hero of a trial that names no class: base stats and nothing of its own.
var Trainee = &Class{
	Kind:  hero("hero", "Trainee", "The base hero."),
	Gear:  [card.Places]*card.Card{gear.TrainingBow, gear.TrainingSword},
	Draws: hybrid,
}

func hero(id, name, text string) combat.Kind {
	return combat.Kind{
		Item: combat.Item{ID: id}, Name: name, Text: text, Look: "hero_wanderer",
		Stats: stat.Hero, Radius: 8 * fixed.Px, Weight: combat.Heavy,
	}
}
