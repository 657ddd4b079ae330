// Package feat declares what a single run can achieve, and what each achievement unlocks.
package feat

import (
	"slices"
	"strconv"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
)

// The marks that feats ask for, beside the deeds of package world.
const (
	Depth        = "depth" // floors of the Abyss cleared
	Level        = "level"
	Rank         = "rank"
	Kills        = "kills"
	Elites       = "elites"
	Gold         = "gold" // held at once
	Spent        = "spent"
	STR          = "str"
	DEX          = "dex"
	INT          = "int"
	Agility      = "agility"
	Signatures   = "signatures"
	Powers       = "powers"
	Enchantments = "enchantments"
	Drinks       = "drinks"
	Good         = "good"
	Evil         = "evil"
	Lawful       = "lawful"
	Chaotic      = "chaotic"
	CindersWon   = "cinders-won" // lit when Death fell
	TierWon      = "tier-won"
)

// Feat is done once any one run has brought a mark to Need.
type Feat struct {
	ID, Name, Goal string
	Icon           card.Icon
	Mark           string
	Need           int64
	Reward
}

// Reward is a piece of gear, which no run finds until the feat is done, or else a look.
type Reward struct {
	Gear string // its id
	Look *Look
}

// Find returns the feat with this id, or nil.
func Find(id string) *Feat {
	if i := slices.IndexFunc(All, func(f *Feat) bool { return f.ID == id }); i >= 0 {
		return All[i]
	}
	return nil
}

// Wearing returns the feats whose looks are worn in one place.
func Wearing(wear Wear) []*Feat {
	return slices.DeleteFunc(slices.Clone(All), func(f *Feat) bool { return f.Look == nil || f.Look.Wear != wear })
}

// reach declares a feat whose goal has its threshold written into {n}.
func reach(name, goal, mark string, need int64, glyph string, element card.Element, reward Reward) *Feat {
	return &Feat{
		ID: card.ID("feat", name), Name: name, Goal: strings.ReplaceAll(goal, "{n}", strconv.FormatInt(need, 10)),
		Icon: card.Icon{Glyph: glyph, Element: element}, Mark: mark, Need: need, Reward: reward,
	}
}

func slay(name, article string, boss *combat.Kind, glyph string, element card.Element, reward Reward) *Feat {
	return reach(name, "Defeat "+article+boss.Name+".", boss.ID, 1, glyph, element, reward)
}

func winAs(name string, c *class.Class, glyph string, element card.Element, reward Reward) *Feat {
	return reach(name, "Defeat Death as the "+c.Name+".", world.WinDeed+c.ID, 1, glyph, element, reward)
}

func weapon(name string) Reward   { return Reward{Gear: card.ID("weapon", name)} }
func wearable(name string) Reward { return Reward{Gear: card.ID("gear", name)} }
