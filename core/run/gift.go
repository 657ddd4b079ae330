package run

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Worn is a piece of gear as it is saved. An empty id is an empty place.
type Worn struct {
	ID           string   `cbor:"id"`
	Enchantments []string `cbor:"enchantments"`
}

// lasts reports whether a card stays with the hero once it is taken.
func lasts(c *card.Card) bool { return len(c.Mods) > 0 || len(c.Triggers) > 0 || c.MaxStack > 0 }

func (r *Run) take(c *card.Card) {
	if c.Group == card.Passive && c.Tier == 1 {
		r.Planted = append(r.Planted, Planting{c.ID, r.pickLevel()})
	}
	if lasts(c) {
		r.Owned, r.Build.Cards = append(r.Owned, c.ID), append(r.Build.Cards, c)
		r.equip()
	}
	r.give(c.ID, c.Gift)
}

// acquire takes a card, or if it is gear wears it in one of the places that it fits.
func (r *Run) acquire(p Piece, fit int) {
	places := r.Build.Fits(p.Card)
	if len(places) == 0 {
		r.take(p.Card)
		return
	}
	hero := r.Fight.HeroBody()
	hp, full := hero.HP, r.Fight.MaxHP(hero)
	r.Build = *r.Build.Wearing(p, places[fit])
	// The hero keeps the same share of health, so that changing gear neither heals nor wounds.
	if r.equip(); hero.Alive() {
		hero.HP = max(int64(fixed.Num(hp).MulDiv(fixed.Num(r.Fight.MaxHP(hero)), fixed.Num(full))), 1)
	}
}

// give is the one way in which a gift is paid. A cost in health never kills.
func (r *Run) give(source string, g card.Gift) {
	r.Gold = max(r.Gold+g.Gold, 0)
	r.Dice, r.Obsidian, r.Banishes = r.Dice+g.Dice, r.Obsidian+g.Obsidian, r.Banishes+g.Banishes
	r.EXP, r.Level, r.Picks = r.EXP+g.EXP, r.Level+g.Levels, r.Picks+g.Levels
	r.Orbs, r.Chests, r.Meals, r.Hunters = r.Orbs+g.Orbs, r.Chests+g.Chests, r.Meals+g.Meals, r.Hunters+g.Hunters
	r.Fight.HeroBody().Soul += g.SoulHearts * combat.HeartHP
	if g.Good != 0 || g.Lawful != 0 {
		r.Good, r.Lawful = min(max(r.Good+g.Good, -stat.Pole), stat.Pole), min(max(r.Lawful+g.Lawful, -stat.Pole), stat.Pole)
		r.equip()
	}
	r.heal(source, g.HealPercent)
	r.settle()
}

func (r *Run) heal(source string, percent int64) {
	hero := r.Fight.HeroBody()
	amount := fixed.Int(r.Fight.MaxHP(hero)).Percent(fixed.Int(max(percent, -percent))).Whole()
	if percent < 0 {
		hero.HP -= min(amount, hero.HP-1)
	} else {
		r.Fight.Heal(content.Book().Source(source), hero, amount)
	}
}

// equip brings the fight and the saved state into line with the build.
func (r *Run) equip() {
	r.inform()
	for place, p := range r.Build.Worn {
		if r.Worn[place] = (Worn{}); p.Card != nil {
			r.Worn[place] = Worn{p.ID, idsOf(p.Enchantments)}
		}
	}
	r.Fight.Equip(r.Build.Loadout())
}

// inform tells the build what it depends on of the run.
func (r *Run) inform() {
	b := &r.Build
	b.Manual, b.Planted = r.Manual, r.Planted
	b.Base[stat.Gold] = fixed.Int(r.Gold)
	b.Base[stat.Good], b.Base[stat.Evil] = fixed.Int(int64(max(r.Good, 0))), fixed.Int(int64(max(-r.Good, 0)))
	b.Base[stat.Lawful], b.Base[stat.Chaotic] = fixed.Int(int64(max(r.Lawful, 0))), fixed.Int(int64(max(-r.Lawful, 0)))
}

// settle ends a tick or a choice: the run notes the hero's health, and the fight the hero's gold.
func (r *Run) settle() {
	r.inform()
	r.Fight.SetGold(r.Gold)
	hero := r.Fight.HeroBody()
	r.HP, r.Soul = hero.HP, hero.Soul
}

// rebuild makes the build from the saved state.
func (r *Run) rebuild() {
	r.Build = NewBuild(content.Class(r.Class))
	r.Build.Level, r.Build.Cards = r.pickLevel(), cardsOf(slices.Concat(r.Perks, r.Cinders, r.Owned))
	for place, worn := range r.Worn {
		r.Build.Worn[place] = Piece{content.Card(worn.ID), cardsOf(worn.Enchantments)}
	}
	r.inform()
}

// StartingGear returns what the run's class sets out in.
func (s *Setup) StartingGear() (worn [card.Places]Worn) {
	for place, c := range content.Class(s.Class).Gear {
		if c != nil {
			worn[place].ID = c.ID
		}
	}
	return worn
}
