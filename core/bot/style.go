package bot

import (
	"slices"

	"cindercrown/core/content/card"
	"cindercrown/core/content/power"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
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

// A card to the build's taste is worth this many times as much, and this much more.
const tasteFactor, tasteBonus = 2, 6 * fixed.One

// taste returns what a card of some worth is worth to the build. Of its stats it does not hoard
// what does nothing for it, unless that unlocks one of its families.
func (s *style) taste(b *run.Build, c *card.Card, worth fixed.Num) fixed.Num {
	switch {
	case slices.Contains(s.families, c.Family) || s.group != "" && c.Group == s.group || s.unlocks(b, c):
		return worth*tasteFactor + tasteBonus
	case slices.ContainsFunc(s.stats, func(liked stat.Stat) bool { return raises(c, liked) }):
		return worth*tasteFactor + min(worth, tasteBonus)
	}
	return worth
}

// unlocks reports whether a card brings a power of one of the build's families nearer.
func (s *style) unlocks(b *run.Build, c *card.Card) bool {
	return c.Kind() == "power" && slices.ContainsFunc(power.All, func(p *card.Card) bool {
		return slices.Contains(s.families, p.Family) && raises(c, p.Needs.Stat) && b.PowerBonus(p.Needs.Stat) < fixed.Int(p.Needs.Bonus)
	})
}

func raises(c *card.Card, s stat.Stat) bool {
	return slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return m.Stat == s && m.Amount > 0 })
}
