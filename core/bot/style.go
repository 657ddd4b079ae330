package bot

import (
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

// style is a build: how the bot fights, and what it has a taste for.
type style struct {
	name   string
	idle   bool // never moves
	random bool // takes any card
	melee  bool // fights within its sword's reach
	// Cards that change one of these stats, or are of one of these families or this group, come first.
	stats    []stat.Stat
	families []string
	group    card.Group
}

var styles = []style{
	{name: "smart"},
	{name: "random", random: true},
	{name: "glass-cannon", stats: []stat.Stat{stat.Agility, stat.AttackSpeed, stat.Crit, stat.CritDamage, stat.Damage}},
	{name: "tank", stats: []stat.Stat{stat.MaxHP, stat.Armor, stat.Dodge, stat.Regen}},
	{name: "arrow-master", stats: []stat.Stat{stat.ExtraShots, stat.Pierce, stat.Bounce}, families: []string{"Explosion"}, group: card.Ranged},
	{
		name: "melee-berserker", melee: true, group: card.Melee,
		stats: []stat.Stat{stat.Cleave, stat.SwordSpeed, stat.Lifesteal, stat.Dodge}, families: []string{"Riposte"},
	},
	{name: "assassin", stats: []stat.Stat{stat.Crit, stat.Accuracy, stat.Strength}, families: []string{"Vorpal", "Execute"}},
	{name: "idle", idle: true},
}

// Builds names the ways in which the bot can play. The first is the default.
var Builds = func() []string {
	names := make([]string, len(styles))
	for i, s := range styles {
		names[i] = s.name
	}
	return names
}()
