package screen

import (
	"cmp"
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// shelf is a list of things that the hero has, under a caption.
type shelf struct {
	caption string
	held    []holding
}

type holding struct {
	*card.Card
	aside, text string
	asleep      bool
}

func (sh *sheet) drawBuild(c *canvas.Canvas, box *canvas.Rect) {
	drawArticles(c, box, sh.scroll.Rect, sh.build...)
}

func (h holding) article() *article {
	color, tint := ui.RarityColor(h.Rarity), canvas.White
	if h.asleep {
		color, tint = canvas.Worse, tint.Shade(0.45)
	}
	return &article{name: h.Name, aside: h.aside, text: h.text, color: color, art: func(c *canvas.Canvas, box canvas.Rect) {
		ui.Icon(c, h.Icon, box.Centre(), box.W, tint)
		ui.IconPips(c, h.Rarity, box.Centre(), box.W)
	}}
}

func buildArticles(b *run.Build) (all []*article) {
	for _, s := range shelvesOf(b) {
		all = append(all, captioned(s.caption, articlesOf(s.held, holding.article))...)
	}
	return all
}

// shelvesOf sorts all that the hero has.
func shelvesOf(b *run.Build) []shelf {
	const gear, traits, drinks, rest = 0, 1, 4, 6
	shelves := []shelf{
		{caption: "Gear"}, {caption: "Traits"}, {caption: "Abilities"}, {caption: "Powers and boons"}, {caption: "Drinks · " + tipsinessOf(b)},
		{caption: "Food"}, {caption: "Deeds and rewards"}, {caption: "Perks"}, {caption: "Cinders"},
	}
	byKind := map[string]int{"trait": traits, "ability": 2, "passive": 2, "power": 3, "boon": 3, "booze": drinks, "food": 5, "perk": 7, "cinder": 8}
	for place, p := range b.Worn {
		if p.Card == nil {
			continue
		}
		shelves[gear].held = append(shelves[gear].held, holding{Card: p.Card, text: card.Place(place).String() + ". " + p.Text})
		for _, e := range p.Enchantments {
			shelves[gear].held = append(shelves[gear].held, holding{Card: e, text: fmt.Sprintf("On the %s. %s", p.Name, e.Text)})
		}
	}
	for _, c := range inForce(b) {
		h, on := holding{Card: c, aside: stackNote(b, c), text: c.Text, asleep: b.Asleep(c)}, &shelves[cmp.Or(byKind[c.Kind()], rest)]
		if h.asleep {
			h.aside, h.text = "Asleep", fmt.Sprintf("It needs %v. %s", c.Needs.Kit, c.Text)
		}
		on.held = append(on.held, h)
	}
	return shelves
}

func stackNote(b *run.Build, c *card.Card) string {
	switch {
	case c.Tier > 0:
		if empowers := b.Stacks(content.EmpowerOf(c)); empowers > 0 {
			return fmt.Sprintf("Tier %d · +%d%%", c.Tier, empowers*combat.BoostPercent)
		}
		return fmt.Sprint("Tier ", c.Tier)
	case c.MaxStack > 1:
		return fmt.Sprintf("%d of %d", b.Stacks(c), c.MaxStack)
	case b.Stacks(c) > 1:
		return fmt.Sprint("×", b.Stacks(c))
	}
	return ""
}

// inForce lists each card once, and of a tree or ladder only the best: abilities first, then by
// rarity. An Empower is part of its ability.
func inForce(b *run.Build) []*card.Card {
	var once []*card.Card
	for _, c := range b.Cards {
		if c.Empowers == nil && cmp.Or(b.Highest(c.Ladder), c) == c && !slices.Contains(once, c) {
			once = append(once, c)
		}
	}
	slices.SortStableFunc(once, func(a, b *card.Card) int {
		return cmp.Or(min(b.Tier, 1)-min(a.Tier, 1), int(b.Rarity)-int(a.Rarity))
	})
	return once
}
