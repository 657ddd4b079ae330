package class

import (
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	// Focus is what the Ranger builds by standing still.
	Focus   = &Status{Name: "focus", Look: "class_focus", MaxStacks: 4, Mods: []stat.Mod{stat.Plus(stat.Damage, 10)}}
	deadeye = &Status{Name: "deadeye", Mods: []stat.Mod{stat.Plus(stat.Pierce, 2)}}
)

var Ranger = calling{
	Name: "Ranger", Text: "Speaks little, breathes out, and does not miss.",
	Mechanic: "Standing still builds Focus: +{damage_bonus} damage, up to {stacks} times. At full Focus, shots pierce {pierce_bonus} more foes. It fades after {focus} on the move.",
	Stats:    stat.Values{stat.MaxHP: 90, stat.Speed: 158, stat.Range: 11, stat.DEX: 2, stat.EquipLoad: 22},
	Gear:     outfit{card.Bow: gear.Longbow, card.Hand: gear.Dagger, card.Body: gear.LeatherJerkin}, Draws: ranged,
	Triggers: []Trigger{Periodically(Second/4, If{When: Not{Condition: Moving{}}, Do: Each{
		Gain(Focus, 2*Second), If{When: Full{Focus}, Do: Gain(deadeye, 2*Second)},
	}})},
}.declare()
