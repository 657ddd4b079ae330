package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	loose = Shoot{
		Missile: &Missile{Look: "arrow", Speed: 10 * Px, Radius: 3 * Px, Damage: 100 * Percent},
		Cue:     &Cue{Sound: "bow"},
	}
	slash     = &Cue{Look: "slash", Sound: "sword"}
	bowIcon   = card.Icon{Glyph: "bow", Element: card.Steel}
	swordIcon = card.Icon{Glyph: "sword", Element: card.Steel}
)

var Shortbow = weapon(piece{
	Name: "Shortbow", Text: "A quick, light bow that shoots at the nearest foe in range.", Icon: bowIcon, Weight: 3,
}, combat.Weapon{
	Look: "weapon_bow", Slot: combat.Ranged, Damage: 14, Interval: Second / 3, Grades: stat.Grades{DEX: stat.GradeC},
	Attack: loose,
})

var ArmingSword = weapon(piece{
	Name: "Arming Sword", Text: "A plain blade that cuts whoever comes close and knocks them back.", Icon: swordIcon, Weight: 5,
}, combat.Weapon{
	Look: "weapon_sword", Slot: combat.Melee, Damage: 26, Interval: Second / 2, Reach: 48 * Px, Grades: stat.Grades{STR: stat.GradeC},
	Attack: Swing{Cue: slash, Do: Hit{Damage: 100 * Percent, Then: Push{Distance: 16 * Px}}},
})

// The training weapons have round numbers, for measuring, and the most sockets.
var (
	TrainingBow = weapon(piece{
		Name: "Training Bow", Text: "A bow for the practice range: the same hit, once a second.", Icon: bowIcon, Rarity: stat.Legendary,
	}, combat.Weapon{Look: "weapon_bow", Slot: combat.Ranged, Damage: 100, Interval: Second, Attack: loose})

	TrainingSword = weapon(piece{
		Name: "Training Sword", Text: "A sword for the practice yard: the same hit, once a second.", Icon: swordIcon, Rarity: stat.Legendary,
	}, combat.Weapon{Look: "weapon_sword", Slot: combat.Melee, Damage: 100, Interval: Second, Reach: 48 * Px, Attack: Swing{Cue: slash, Do: Damage(100)}})
)
