package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/event"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/food"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/glossary"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/power"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// chapter is a page of the codex.
type chapter struct {
	name     string
	icon     card.Icon
	articles func() []*article
}

func (ch chapter) title() string { return strings.ToUpper(ch.name) }

func (ch chapter) open(s *Stage) screen { return newLeaflet(s, "chapter", ch.title(), ch.articles()) }

var chapters = []chapter{
	{"Powers", glyphIn("burst", card.Shadow), powerArticles},
	{"Boons", glyphIn("gem", card.Venom), func() []*article { return articlesOf(boon.All, stackingArticle) }},
	{"Classes", glyphIn("helm", card.Frost), func() []*article { return articlesOf(class.All, classArticle) }},
	{"STR traits", glyphIn("fist", card.Blood), traitsOf(card.STR)},
	{"DEX traits", glyphIn("bow", card.Venom), traitsOf(card.DEX)},
	{"INT traits", glyphIn("eye", card.Frost), traitsOf(card.INT)},
	{"Class traits", glyphIn("shield_star", card.Holy), traitsOf(card.OfClass)},
	{"Gear traits", glyphIn("swords", card.Steel), traitsOf(card.Conditional)},
	{"Weapons", pictureIn(gear.Longsword.Icon.Picture, card.Steel), gearOf("weapon")},
	{"Enchantments", glyphIn("critical_hammer", card.Shadow), gearOf("enchantment")},
	{"Gear", pictureIn(gear.PlateMail.Icon.Picture, card.Steel), gearOf("gear")},
	{"Food", food.Plain[2].Icon, func() []*article {
		return slices.Concat(captioned("Floors 1 to 10", articlesOf(food.Plain, rarityArticle)), captioned("Beyond Death", articlesOf(food.Golden, rarityArticle)))
	}},
	{"Drinks", food.Booze[1].Icon, func() []*article {
		return captioned("Sold in taverns, and they last the run", articlesOf(append(slices.Clone(food.Booze), food.Cheese), bareArticle))
	}},
	{"Enemies", glyphIn("axe", card.Venom), func() []*article {
		return articlesOf(slices.DeleteFunc(slices.Clone(enemy.All), func(k *combat.Kind) bool { return k == enemy.Dummy }), foeArticle)
	}},
	{"Affixes", glyphIn("fang", card.Blood), func() []*article {
		return captioned("Elites carry these", articlesOf(enemy.Affixes, func(a enemy.Affix) *article {
			return &article{name: a.Name, text: a.Text, color: canvas.Worse}
		}))
	}},
	{"Bosses", glyphIn("skull", card.Blood), bossArticles},
	{"Places", pictureIn("map_keep", card.Shadow), func() []*article { return articlesOf(world.Places, placeArticle) }},
	{"Hazards", glyphIn("trap", card.Fire), hazardArticles},
	{"Events", glyphIn("teleport_door", card.Storm), func() []*article { return articlesOf(append(slices.Clone(event.All), event.Mercy), eventArticle) }},
	{"Cinders", glyphIn("flame", card.Fire), func() []*article {
		return articlesOf(world.Cinders, func(c *world.Cinder) *article { return bareArticle(c.Card) })
	}},
	{"Perks", pictureIn("big_pickup_crown", card.Storm), perkArticles},
	{"Feats", glyphIn("mark_trophy", card.Holy), func() []*article { return articlesOf(feat.All, featArticle) }},
	{"Glossary", glyphIn("heart", card.Blood), func() []*article { return append(statArticles(), termArticles()...) }},
}

func stackingArticle(c *card.Card) *article {
	a := rarityArticle(c)
	if c.MaxStack > 1 {
		a.notes = append(a.notes, fmt.Sprintf("Stacks %d times.", c.MaxStack))
	}
	if c.Needs.Bonus > 0 {
		a.notes = append(a.notes, fmt.Sprintf("Needs +%d %v from powers.", c.Needs.Bonus, c.Needs.Stat))
	}
	if c.Needs.Card != nil {
		a.notes = append(a.notes, "Needs "+c.Needs.Card.Name+".")
	}
	return a
}

func powerArticles() []*article {
	all := articlesOf(power.All, stackingArticle)
	for i, c := range power.All {
		if i == 0 || c.Family != power.All[i-1].Family {
			all[i].caption = c.Family
		}
	}
	return all
}

func classArticle(c *class.Class) *article {
	var gear []string
	for _, piece := range c.Gear {
		if piece != nil {
			gear = append(gear, piece.Name)
		}
	}
	a := &article{art: heroArt(&c.Kind), name: c.Name, text: c.Mechanic, color: canvas.Gold}
	a.notes = []string{"Starts with: " + strings.Join(gear, ", ") + ".", poolOf(c)}
	if c.Tier > 0 {
		a.aside = fmt.Sprint("World Tier ", c.Tier)
	}
	return a
}

func traitsOf(group card.Group) func() []*article {
	return func() (all []*article) {
		for _, c := range content.Traits {
			if c.Group != group {
				continue
			}
			a := rarityArticle(c)
			if hero := content.Class(c.Needs.Class); hero != nil {
				a.notes = append(a.notes, "Only for the "+hero.Name+".")
			}
			if c.Needs.Kit != 0 {
				a.notes = append(a.notes, fmt.Sprintf("Needs %v.", c.Needs.Kit))
			}
			all = append(all, a)
		}
		return all
	}
}

func gearOf(kind string) func() []*article {
	return func() (all []*article) {
		last := card.Places
		for _, c := range content.Gear {
			if c.Kind() != kind || gear.ForTraining(c) {
				continue
			}
			a := gearArticle(c)
			if c.Place != last && kind != "enchantment" {
				a.caption, last = c.Place.String(), c.Place
			}
			all = append(all, a)
		}
		return all
	}
}

func gearArticle(c *card.Card) *article {
	a := rarityArticle(c)
	var facts []string
	if w := c.Weapon; w != nil {
		rate := float64(fixed.Second) / float64(w.Interval)
		a.notes = append(a.notes, fmt.Sprintf("%d damage · %.2g a second", w.Damage, rate))
		for _, attribute := range stat.Attributes {
			if grade := w.Grades.Of(attribute); grade != 0 {
				facts = append(facts, fmt.Sprint(attribute, " ", grade))
			}
		}
		if facts = append(facts, countOf(c.Sockets, "slot")); w.Drain > 0 {
			a.notes = append(a.notes, fmt.Sprintf("Drains %v mana a second", w.Drain))
		}
	}
	if weight := weightOf(c); weight > 0 {
		facts = append(facts, fmt.Sprint("Weight ", weight))
	}
	if c.Kind() == "enchantment" && c.Kit != 0 {
		facts = append(facts, "For "+strings.ReplaceAll(c.Kit.String(), " and ", " or "))
	}
	a.notes = append(a.notes, strings.Join(facts, " · "))
	if c.Creed != "" {
		a.notes = append(a.notes, "Only the "+groupName(card.Group(c.Creed))+" merchant sells it.")
	}
	for _, f := range feat.All {
		if f.Gear == c.ID {
			a.notes = append(a.notes, "Unlocked by a feat: "+f.Goal)
		}
	}
	return a
}

func perkArticles() (all []*article) {
	for _, n := range mastery.Nodes {
		for _, perk := range n.Perks {
			a := bareArticle(perk)
			if a.aside = perkSort(n); n.After == nil {
				a.caption = n.Branch.String() + ": " + n.Branch.Focus()
			}
			all = append(all, a)
		}
	}
	return all
}

func statArticles() (all []*article) {
	for _, group := range statGroups {
		all = append(all, captioned(group.caption, articlesOf(group.stats, func(s stat.Stat) *article {
			return &article{name: statLabel(s), aside: "Base " + statValue(s, &stat.Hero), text: glossary.Stat(s).Text}
		}))...)
	}
	return all
}

// termArticles has all of the glossary that the sheet's stats leave out.
func termArticles() []*article {
	return slices.Concat(
		captioned("Alignment", articlesOf([]stat.Stat{stat.Good, stat.Evil, stat.Lawful, stat.Chaotic}, func(s stat.Stat) *article { return entryArticle(glossary.Stat(s)) })),
		captioned("Statuses", articlesOf(glossary.Statuses, entryArticle)), captioned("Terms", articlesOf(glossary.Terms, entryArticle)))
}
