package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

func isGear(c *card.Card) bool {
	return slices.Contains([]string{"weapon", "gear", "enchantment"}, c.Kind())
}

func sortOfGear(c *card.Card) string {
	if c.Kind() == "enchantment" {
		return "Enchantment"
	}
	return c.Place.String()
}

func weightOf(c *card.Card) (weight fixed.Num) {
	for _, m := range c.Mods {
		if m.Stat == stat.Weight && !m.Scales {
			weight += m.Amount
		}
	}
	return weight
}

func loadOf(s *stat.Sheet) string { return fmt.Sprintf("%v of %v", s[stat.Weight], s[stat.EquipLoad]) }

// measure is one figure of a piece of gear.
type measure struct {
	label, text string
	amount      fixed.Num
	lower       bool // less is better
}

const noMeasure = "–"

// measuredChanges pairs the figures of what two builds have in a place.
func measuredChanges(b, with *run.Build, place card.Place) (facts []ui.Fact) {
	fresh := measuresOf(with, place)
	for i, m := range measuresOf(b, place) {
		if then := fresh[i]; m.text != noMeasure || then.text != noMeasure {
			facts = append(facts, ui.Fact{Label: m.label, Now: m.text, Then: then.text, Same: m.text == then.text, Worse: (then.amount < m.amount) != m.lower})
		}
	}
	return facts
}

// measuresOf returns the same list of figures for whatever is in a place, as it is in this hero's hands.
func measuresOf(b *run.Build, place card.Place) []measure {
	p, s := b.Worn[place], b.Stats()
	var w combat.Weapon
	var hit, rate, reach, weight, sockets fixed.Num
	if p.Card != nil {
		weight = weightOf(p.Card)
	}
	if p.Card != nil && p.Weapon != nil {
		w = *p.Weapon
		hit, rate, sockets = hitWith(&w, &s), rateWith(&w, &s), fixed.Int(int64(b.Sockets(p.Card)))
		reach = fixed.One.MulDiv(fixed.Num(w.ReachWith(&s)), fixed.Num(fixed.Tile))
	}
	all := []measure{{"Damage", tenths(hit), hit, false}, {"Attacks a second", rate.String(), rate, false}, {"Reach in tiles", tenths(reach), reach, false}}
	for _, a := range stat.Attributes {
		all = append(all, measure{a.String() + " grade", w.Grades.Of(a).String(), fixed.Num(w.Grades.Of(a)), false})
	}
	all = append(all,
		measure{"Mana a second", w.Drain.String(), w.Drain, true}, measure{"Weight", weight.String(), weight, true},
		measure{"Enchantments", fmt.Sprintf("%d of %v", len(p.Enchantments), sockets), sockets * fixed.Num(10+len(p.Enchantments)), false})
	for i := range all {
		if all[i].amount == 0 {
			all[i].text = noMeasure
		}
	}
	return all
}

// derivation is a figure that stats come to in the hero's hands.
type derivation struct {
	label string
	slot  combat.Slot
	hit   bool // or else the rate
}

var derived = []derivation{
	{"Ranged hit", combat.Ranged, true}, {"Shots a second", combat.Ranged, false},
	{"Melee hit", combat.Melee, true}, {"Swings a second", combat.Melee, false},
}

func (d derivation) amount(b *run.Build, s *stat.Sheet) fixed.Num {
	switch w := b.Weapon(d.slot); {
	case w == nil:
		return 0
	case d.hit:
		return hitWith(w, s)
	default:
		return rateWith(w, s)
	}
}

func (d derivation) format(amount fixed.Num) string {
	if d.hit {
		return tenths(amount)
	}
	return amount.String()
}

func (d derivation) of(b *run.Build, s *stat.Sheet) string { return d.format(d.amount(b, s)) }

func hitWith(w *combat.Weapon, s *stat.Sheet) fixed.Num {
	return stat.WithStrength(w.Power(s).Percent(s[stat.Damage]), s[stat.Strength])
}

func rateWith(w *combat.Weapon, s *stat.Sheet) fixed.Num {
	return fixed.Int(int64(fixed.Second)).MulDiv(fixed.One, w.Period(s))
}
