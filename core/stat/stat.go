// Package stat holds the stats of a combatant, the modifiers that change them, their caps, and the
// formulas that turn them into damage, speed and odds.
package stat

import "cindercrown/core/fixed"

// Stat names one number on a [Sheet].
type Stat uint8

const (
	MaxHP Stat = iota
	Strength
	Agility
	Crit
	CritDamage
	Luck
	Speed
	Range
	Armor
	Dodge
	Piercing
	Accuracy
	Damage
	Regen
	Lifesteal
	STR
	DEX
	INT
	Plating
	Block
	Shield
	Mana
	Gold
	Stamina
	LuckyHit
	Suppression
	AttackSpeed
	SwordSpeed
	Cleave
	ExtraShots
	ShotSpeed
	Pierce
	Bounce
	Homing
	PickupRange
	XPGain
	Cooldown
	Reach
	Taken
	Blindness
	Count
)

// Endless is the cap of [Pierce], and means that a shot is never stopped by a body.
const Endless = 1000

type info struct {
	key, name, unit string
	least, most     int64
}

// Bounds that no rule of the game sets are there to keep the arithmetic in range.
const vast, large = 1_000_000_000_000, 1_000_000

var infos = [Count]info{
	MaxHP:       {"max_hp", "Max HP", "", 1, vast},
	Strength:    {"strength", "Strength", "", 1, 500},
	Agility:     {"agility", "Agility", "", 0, 500},
	Crit:        {"crit", "Critical", "%", 0, 100},
	CritDamage:  {"crit_damage", "Crit damage", "%", 0, vast},
	Luck:        {"luck", "Luck", "%", 0, large},
	Speed:       {"speed", "Speed", "", 0, 6000},
	Range:       {"range", "Range", " tiles", 0, 1000},
	Armor:       {"armor", "Armor", "%", 0, 100},
	Dodge:       {"dodge", "Dodge", "%", 0, 100},
	Piercing:    {"piercing", "Piercing", "", 0, large},
	Accuracy:    {"accuracy", "Accuracy", "", 0, large},
	Damage:      {"damage", "Damage", "%", 0, vast},
	Regen:       {"regen", "Regen", "/s", 0, vast},
	Lifesteal:   {"lifesteal", "Lifesteal", "%", 0, large},
	STR:         {"str", "STR", "", 0, 10_000},
	DEX:         {"dex", "DEX", "", 0, 10_000},
	INT:         {"int", "INT", "", 0, 10_000},
	Plating:     {"plating", "Plating", "", 0, vast},
	Block:       {"block", "Block", "%", 0, 100},
	Shield:      {"shield", "Shield", "", 0, vast},
	Mana:        {"mana", "Mana", "", 0, large},
	Gold:        {"gold", "Gold", "", 0, vast},
	Stamina:     {"stamina", "Stamina", "", 0, 100},
	LuckyHit:    {"lucky_hit", "Lucky hit", "%", 0, 100},
	Suppression: {"suppression", "Suppression", "%", 0, 100},
	AttackSpeed: {"attack_speed", "Attack speed", "%", 1, 20_000},
	SwordSpeed:  {"sword_speed", "Sword speed", "%", 1, 1000},
	Cleave:      {"cleave", "Cleave", "", 0, 1},
	ExtraShots:  {"extra_shots", "Extra arrows", "", 0, 23},
	ShotSpeed:   {"shot_speed", "Arrow speed", "%", 10, 1000},
	Pierce:      {"pierce", "Pierce", "", 0, Endless},
	Bounce:      {"bounce", "Bounces", "", 0, 1000},
	Homing:      {"homing", "Homing", "°/s", 0, 5400},
	PickupRange: {"pickup_range", "Pickup range", "", 0, 10_000},
	XPGain:      {"xp_gain", "XP gain", "%", 0, large},
	Cooldown:    {"cooldown_reduction", "Recovery", "%", 0, 80},
	Reach:       {"reach", "Sword reach", "%", 10, 1000},
	Taken:       {"damage_taken", "Damage taken", "%", 10, large},
	Blindness:   {"blindness", "Miss chance", "%", 0, 80}, // or empowered smoke would stop every blow
}

// Key is the stat's name in files.
func (s Stat) Key() string { return infos[s].key }

// String is the stat's name for players.
func (s Stat) String() string { return infos[s].name }

// Format writes a value of the stat with its unit.
func (s Stat) Format(v fixed.Num) string {
	if s == Pierce && v >= Endless*fixed.One {
		return "All"
	}
	return v.String() + infos[s].unit
}

// Cap returns the highest value that counts.
func (s Stat) Cap() fixed.Num { return fixed.Num(infos[s].most) * fixed.One }

// Clamp holds v between the stat's floor and its cap.
func (s Stat) Clamp(v fixed.Num) fixed.Num {
	return min(max(v, fixed.Num(infos[s].least)*fixed.One), s.Cap())
}
