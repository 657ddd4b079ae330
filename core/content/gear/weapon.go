// Package gear declares what the hero holds.
package gear

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// Weapons lists every weapon.
var Weapons = []*combat.Weapon{Shortbow, ArmingSword, TrainingBow, TrainingSword}

var (
	loose = Shoot{
		Missile: &Missile{Look: "arrow", Speed: 10 * Px, Radius: 3 * Px, Damage: 100 * Percent},
		Cue:     &Cue{Sound: "bow"},
	}
	slash = &Cue{Look: "slash", Sound: "sword"}
)

var Shortbow = &combat.Weapon{
	Item: Item{ID: "weapon/shortbow"}, Name: "Shortbow", Look: "weapon_bow",
	Text: "A quick, light bow that shoots at the nearest foe in range.",
	Slot: combat.Ranged, Damage: 14, Interval: Second / 3, Grades: stat.Grades{DEX: stat.GradeC},
	Attack: loose,
}

var ArmingSword = &combat.Weapon{
	Item: Item{ID: "weapon/arming-sword"}, Name: "Arming Sword", Look: "weapon_sword",
	Text: "A plain blade that cuts whoever comes close and knocks them back.",
	Slot: combat.Melee, Damage: 26, Interval: Second / 2, Reach: 48 * Px, Grades: stat.Grades{STR: stat.GradeC},
	Attack: Swing{Cue: slash, Do: Hit{Damage: 100 * Percent, Then: Push{Distance: 16 * Px}}},
}

// The training weapons have round numbers, for measuring. They never drop in a run.
var (
	TrainingBow = &combat.Weapon{
		Item: Item{ID: "weapon/training-bow"}, Name: "Training Bow", Look: "weapon_bow",
		Text: "A bow for the practice range: the same hit, once a second.",
		Slot: combat.Ranged, Damage: 100, Interval: Second,
		Attack: loose,
	}
	TrainingSword = &combat.Weapon{
		Item: Item{ID: "weapon/training-sword"}, Name: "Training Sword", Look: "weapon_sword",
		Text: "A sword for the practice yard: the same hit, once a second.",
		Slot: combat.Melee, Damage: 100, Interval: Second, Reach: 48 * Px,
		Attack: Swing{Cue: slash, Do: Damage(100)},
	}
)
