// Package catalog lists the game's content as the lab prints it, and turns typed ids into real ones.
package catalog

import (
	"slices"
	"strings"
	"sync"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/world"
	"cindercrown/core/stat"
)

// Kinds lists every first part that an id may have.
var Kinds = []string{
	"power", "boon", "reward", "ability", "passive", "empower", "food", "class", "trait", "weapon", "gear",
	"enchantment", "booze", "enemy", "boss", "event", "cinder", "perk", "door", "ware", "gate", "mercy", "option", "place", "feat",
}

// Entry is one thing in the game. Fields that do not apply to it are left out.
type Entry struct {
	ID       string            `json:"id"`
	Name     string            `json:"name"`
	Text     string            `json:"text"`
	Rarity   string            `json:"rarity,omitempty"`
	MaxStack int               `json:"max_stack,omitempty"`
	Parent   string            `json:"parent,omitempty"`
	Tier     int               `json:"tier,omitempty"`
	Group    string            `json:"group,omitempty"`
	Cooldown float64           `json:"cooldown,omitempty"` // in seconds
	Family   string            `json:"family,omitempty"`
	Needs    *Needs            `json:"needs,omitempty"`
	Slot     string            `json:"slot,omitempty"`
	Grades   map[string]string `json:"grades,omitzero"`
	Sockets  int               `json:"enchantment_slots,omitempty"`
	Drain    float64           `json:"mana_drain,omitempty"` // in a second of attacking
}

// Needs is a prerequisite: another card, a bonus to a stat from powers alone, a class, gear or a world tier.
type Needs struct {
	ID    string `json:"id,omitempty"`
	Stat  string `json:"stat,omitempty"`
	Bonus int64  `json:"bonus,omitempty"`
	Class string `json:"class,omitempty"`
	Gear  string `json:"gear,omitempty"`
	Tier  int    `json:"world_tier,omitempty"`
}

// Kind returns the first part of the entry's id.
func (e Entry) Kind() string {
	kind, _, _ := strings.Cut(e.ID, "/")
	return kind
}

// List returns the entries of the given kinds, or with none given all there are.
func List(kinds ...string) []Entry {
	return slices.DeleteFunc(slices.Clone(all()), func(e Entry) bool {
		return len(kinds) > 0 && !slices.Contains(kinds, e.Kind())
	})
}

var all = sync.OnceValue(func() (entries []Entry) {
	for _, c := range content.Cards {
		entries = append(entries, ofCard(c))
	}
	for _, c := range class.All {
		e := Entry{ID: c.ID, Name: c.Name, Text: c.Text + " " + c.Mechanic}
		if c.Tier > 0 {
			e.Needs = &Needs{Tier: c.Tier}
		}
		entries = append(entries, e)
	}
	for _, p := range world.Places {
		entries = append(entries, Entry{ID: p.ID, Name: p.Name, Text: p.Text})
	}
	for _, f := range feat.All {
		entries = append(entries, Entry{ID: f.ID, Name: f.Name, Text: f.Goal})
	}
	for _, k := range content.Enemies {
		entries = append(entries, Entry{ID: k.ID, Name: k.Name, Text: k.Text})
	}
	return entries
})

func ofCard(c *card.Card) Entry {
	e := Entry{
		ID: c.ID, Name: c.Name, Text: c.Text,
		Rarity: strings.ToLower(c.Rarity.String()), MaxStack: c.MaxStack, Family: c.Family,
		Tier: c.Tier, Group: string(c.Group),
	}
	if c.Group == card.Passive {
		e.Group = ""
	}
	if c.Kind() == "weapon" || c.Kind() == "gear" {
		e.describeGear(c)
	}
	if c.Parent != nil {
		e.Parent = c.Parent.ID
	}
	if c.Active != nil {
		e.Cooldown = c.Active.Cooldown.Seconds().Float()
	}
	if c.Needs == (card.Needs{}) {
		return e
	}
	e.Needs = &Needs{Bonus: c.Needs.Bonus, Class: c.Needs.Class, Gear: c.Needs.Kit.String(), Tier: c.Needs.Tier}
	if c.Needs.Bonus > 0 {
		e.Needs.Stat = c.Needs.Stat.Key()
	}
	if c.Needs.Card != nil {
		e.Needs.ID = c.Needs.Card.ID
	}
	return e
}

func (e *Entry) describeGear(c *card.Card) {
	e.Slot, e.Sockets = c.Place.Key(), c.Sockets
	if c.Weapon == nil {
		return
	}
	e.Grades = map[string]string{}
	for _, a := range stat.Attributes {
		if grade := c.Weapon.Grades.Of(a); grade != 0 {
			e.Grades[a.Key()] = grade.String()
		}
	}
	e.Drain = c.Weapon.Drain.Float()
}
