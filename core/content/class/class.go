// Package class declares who the hero can be.
package class

import (
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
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
	// EachFloor is given as each floor after the first begins.
	EachFloor card.Gift
	Draws     []card.Group // the trees that it is offered
}

var (
	hybrid = []card.Group{card.Melee, card.Ranged, card.Global}
	melee  = []card.Group{card.Melee, card.Global}
	ranged = []card.Group{card.Ranged, card.Global}
)

// The world tiers that open the later classes.
const ethereal, infernal, angelic = 4, 6, 7

// All lists every class that can be played.
var All = []*Class{Wanderer, Knight, Ranger, Mage, Thief, Berserker, Wraith, Chronomancer, Warlock, Hellknight, Paladin, Seraph}

var Wanderer = calling{
	Name: "Wanderer", Text: "A traveller with a bow, a sword and no bad habits.",
	Mechanic:  "Finds an Ethereal Die on reaching each new floor, to reroll a level's cards or a rank's traits.",
	Gear:      outfit{gear.Shortbow, gear.ArmingSword},
	EachFloor: card.Gift{Dice: 1}, Draws: hybrid,
}.declare()

// Trainee is the hero of a trial that names no class: base stats and nothing of its own.
var Trainee = &Class{
	Kind:  hero(combat.Item{ID: "hero"}, "Trainee", "The base hero.", Wanderer.Look, stat.Hero),
	Gear:  outfit{gear.TrainingBow, gear.TrainingSword},
	Draws: hybrid,
}

type outfit = [card.Places]*card.Card

// calling is how a class is written. Its mechanic names its numbers as an ability's text does.
type calling struct {
	Name, Text, Mechanic string
	Tier                 int
	Stats                stat.Values // where it differs from the base hero
	Gear                 outfit
	Draws                []card.Group
	EachFloor            card.Gift
	Mods                 []stat.Mod
	Triggers             []combat.Trigger
}

func (c calling) declare() *Class {
	rule := figure.Card("class", card.Card{Item: combat.Item{Mods: c.Mods, Triggers: c.Triggers}, Name: c.Name, Text: c.Mechanic})
	return &Class{
		Kind:     hero(rule.Item, c.Name, c.Text, "hero_"+strings.ToLower(c.Name), stat.Hero.With(c.Stats)),
		Mechanic: rule.Text, Gear: c.Gear, Tier: c.Tier, EachFloor: c.EachFloor, Draws: c.Draws,
	}
}

func hero(nature combat.Item, name, text, look string, stats stat.Sheet) combat.Kind {
	return combat.Kind{Item: nature, Name: name, Text: text, Look: look, Stats: stats, Radius: 8 * fixed.Px, Weight: combat.Heavy}
}
