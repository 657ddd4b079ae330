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
	EquipLoad
	Weight
	ManaRegen
	ManaRefund
	CompanionDamage
	TriggerDamage
	NonCritDamage
	// The damage of each type, in the order of the types.
	PhysicalDamage
	FireDamage
	FrostDamage
	LightningDamage
	PoisonDamage
	HolyDamage
	VoidDamage
	Healing
	GoldGain
	Prices
	Tolerance
	Sockets
	// Steps of alignment, from 0 to 4.
	Good
	Evil
	Lawful
	Chaotic
	Count
)

// Endless is the cap of [Pierce], and means that a shot is never stopped by a body.
const Endless = 1000

// Pole is the furthest step of an alignment.
const Pole = 4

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

	EquipLoad:       {"equip_load", "Equip load", "", 0, large},
	Weight:          {"weight", "Weight", "", 0, large},
	ManaRegen:       {"mana_regen", "Mana regen", "%", 0, large},
	ManaRefund:      {"mana_refund", "Mana refund", "%", 0, 100},
	CompanionDamage: {"companion_damage", "Companion damage", "%", 0, vast},
	TriggerDamage:   {"trigger_damage", "Trigger damage", "%", 0, vast},
	NonCritDamage:   {"non_crit_damage", "Non-crit damage", "%", 0, vast},
	PhysicalDamage:  {"physical_damage", "Physical damage", "%", 0, vast},
	FireDamage:      {"fire_damage", "Fire damage", "%", 0, vast},
	FrostDamage:     {"frost_damage", "Frost damage", "%", 0, vast},
	LightningDamage: {"lightning_damage", "Lightning damage", "%", 0, vast},
	PoisonDamage:    {"poison_damage", "Poison damage", "%", 0, vast},
	HolyDamage:      {"holy_damage", "Holy damage", "%", 0, vast},
	VoidDamage:      {"void_damage", "Void damage", "%", 0, vast},
	Healing:         {"healing", "Healing", "%", 0, 1000},
	GoldGain:        {"gold_gain", "Gold gain", "%", 0, large},
	Prices:          {"prices", "Prices", "%", 25, 1000},
	Tolerance:       {"tolerance", "Tipsiness limit", "", 0, 100},
	Sockets:         {"sockets", "Extra enchantment slots", "", 0, 2},
	Good:            {"good", "Good", "", 0, Pole},
	Evil:            {"evil", "Evil", "", 0, Pole},
	Lawful:          {"lawful", "Lawful", "", 0, Pole},
	Chaotic:         {"chaotic", "Chaotic", "", 0, Pole},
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
