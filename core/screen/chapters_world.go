package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/hazard"
	"cindercrown/core/content/world"
)

func kindArticle(k *combat.Kind, notes ...string) *article {
	return &article{art: creatureArt(k), name: k.Name, text: k.Text, notes: notes, color: canvas.Worse}
}

// foundIn names the places that have something, if any do.
func foundIn(has func(*world.Place) bool) string {
	var names []string
	for _, p := range world.Places {
		if has(p) {
			names = append(names, p.Name)
		}
	}
	return strings.Join(names, ", ")
}

func foeArticle(k *combat.Kind) *article {
	return kindArticle(k, foundIn(func(p *world.Place) bool {
		return slices.ContainsFunc(p.Cast, func(r enemy.Role) bool { return r.Kind == k })
	}))
}

// firstFloor returns the floor on which a place starts.
func firstFloor(p *world.Place) int {
	if i := slices.IndexFunc(world.Biomes, func(b *world.Place) bool { return b == p || b.Alternate == p }); i >= 0 {
		return i*world.FloorsInPlace + 1
	}
	return world.DeathFloor + 1
}

func bossArticles() (all []*article) {
	var told []*combat.Kind
	for _, p := range world.Places {
		for i, boss := range p.Bosses {
			if !slices.Contains(told, boss) {
				a := kindArticle(boss, foundIn(func(p *world.Place) bool { return p.Bosses[i] == boss }))
				a.aside = fmt.Sprint("Floor ", firstFloor(p)+i)
				all, told = append(all, a), append(told, boss)
			}
		}
	}
	return all
}

func hazardArticles() (all []*article) {
	var told []*hazard.Hazard
	for _, p := range world.Places {
		for _, h := range p.Hazards {
			if !slices.Contains(told, h) {
				where := foundIn(func(p *world.Place) bool { return slices.Contains(p.Hazards, h) })
				all, told = append(all, kindArticle(h.Kind, where)), append(told, h)
			}
		}
	}
	return all
}

func placeArticle(p *world.Place) *article {
	a := &article{art: placeArt(p), name: p.Name, text: p.Text, color: canvas.Gold}
	if a.aside = fmt.Sprintf("Floors %d–%d", firstFloor(p), firstFloor(p)+1); p == world.Abyss {
		a.aside = "Endless"
	}
	for _, biome := range world.Biomes {
		if biome.Alternate == p {
			a.art = spriteArt(canvas.Named("prop_" + p.Look + "_lamp"))
			a.notes = append(a.notes, fmt.Sprintf("May stand in for %s, from World Tier %d.", biome.Name, world.AlternateTier))
		}
	}
	for _, gate := range world.BeyondDeath {
		if gate.To == p {
			a.notes = append(a.notes, fmt.Sprintf("Behind Death, from World Tier %d. %s", gate.Needs.Tier, poleNeeded(gate)))
		}
	}
	var foes, hazards []string
	for _, role := range p.Cast {
		foes = append(foes, role.Kind.Name)
	}
	for _, h := range p.Hazards {
		hazards = append(hazards, h.Kind.Name)
	}
	a.notes = append(a.notes, "Foes: "+strings.Join(foes, ", ")+".", "Hazards: "+strings.Join(hazards, ", ")+".")
	return a
}

func poleNeeded(g *world.Gate) string {
	switch {
	case g.Good > 0:
		return fmt.Sprintf("Needs Good %d.", g.Good)
	case g.Good < 0:
		return fmt.Sprintf("Needs Evil %d.", -g.Good)
	}
	return ""
}

func eventArticle(c *card.Card) *article {
	a := bareArticle(c)
	if c.Needs.Tier > 1 {
		a.aside = fmt.Sprint("World Tier ", c.Needs.Tier)
	}
	for _, answer := range c.Branches {
		a.notes = append(a.notes, "• "+answer.Name+": "+answer.Text)
		for _, outcome := range answer.Branches {
			a.notes = append(a.notes, fmt.Sprintf("1 in %d: %s", len(answer.Branches), outcome.Text))
		}
	}
	return a
}
