package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// StopTime is how long the Chronomancer's hour holds foes still, and StopReach how far.
const StopTime, StopReach = 2 * Second, 5 * Tile

var (
	wound = &Status{Name: "wound up", Look: "class_clock", MaxStacks: 12}
	// Chimed is borne while the Chronomancer has time stopped.
	Chimed   = &Status{Name: "chimed"}
	timeless = &Status{Name: "timeless", Look: "time_stopped", Flags: combat.Stunned, Mods: []stat.Mod{stat.Plus(stat.Taken, 30)}}
)

var Chronomancer = calling{
	Name: "Chronomancer", Text: "Has seen how this ends, and is in no hurry.", Tier: ethereal,
	Mechanic: "Walking winds your clock. When it strikes {stacks}, foes within {radius} stop for {timeless} and take {damage_taken} more, and your abilities recover {hurry}.",
	Stats:    stat.Values{stat.MaxHP: 85, stat.Mana: 3, stat.ManaRegen: 125, stat.INT: 2, stat.Accuracy: 6},
	Gear:     outfit{card.Bow: gear.FrostStaff, card.Hand: gear.Quarterstaff, card.Body: gear.ApprenticeRobe}, Draws: ranged,
	Triggers: []Trigger{Periodically(Second*2/3, Each{
		If{When: Moving{}, Do: Gain(wound, RestOfWave)},
		If{When: And{Full{wound}, Foes{Count: 1, Within: StopReach}}, Do: Each{
			Clear{Status: wound}, Gain(Chimed, StopTime), Quicken{By: 2 * Second},
			Strike{Shape: Circle(StopReach), Cue: &Cue{Look: "class_chime", Sound: "crown"}, Do: Lay(timeless, StopTime)},
		}},
	})},
}.declare()
