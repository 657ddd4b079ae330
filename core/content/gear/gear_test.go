package gear_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"unicode/utf8"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/stat"
)

// weapons returns those that a run can bring.
func weapons() []*card.Card {
	return slices.DeleteFunc(gear.All(), func(c *card.Card) bool { return c.Weapon == nil || gear.ForTraining(c) })
}

// armed completes a scenario with one weapon and no other.
func armed(id, rest string) string {
	held := [...]string{"none", "none"}
	held[content.Card(id).Weapon.Slot] = id
	return fmt.Sprintf(`{"ranged": %q, "melee": %q, %s}`, held[0], held[1], rest)
}

// is compares a value with how it should print.
func is(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: %v, want %s", what, got, want)
	}
}

// story tells, in order, what some sources did: "0:19" is a hit for 19 on the first enemy, "0~2" damage
// over time, "0:stun" a shared status, and "hero+3" a heal.
func story(r *trial.Result, sources ...string) (told []string) {
	for _, e := range r.Events {
		who := fmt.Sprint(e.Target)
		if e.Target == trial.Hero {
			who = "hero"
		}
		switch {
		case !slices.Contains(sources, e.Source):
		case e.Type == trial.Hit && e.DOT:
			told = append(told, fmt.Sprint(who, "~", e.Amount))
		case e.Type == trial.Hit:
			told = append(told, fmt.Sprint(who, ":", e.Amount))
		case e.Type == trial.Heal:
			told = append(told, fmt.Sprint(who, "+", e.Amount))
		case e.Type == trial.Status && e.Target != trial.Hero:
			told = append(told, who+":"+e.Status)
		}
	}
	return told
}

func TestTheArmouryIsWhole(t *testing.T) {
	counts := map[string]int{}
	for _, c := range gear.All() {
		sort := c.Kind()
		if sort != "enchantment" {
			sort += " " + c.Place.Key()
		}
		if counts[sort]++; c.Creed != "" {
			counts[fmt.Sprint(c.Creed, " ", c.Kind())]++
		}
		if c.Creed != "" && c.Rarity < stat.Epic {
			t.Errorf("%s is too common for a creed", c.ID)
		}
		if n := utf8.RuneCountInString(c.Text); n > 105 {
			t.Errorf("%s has a text of %d characters: %s", c.ID, n, c.Text)
		}
	}
	want := map[string]int{"weapon ranged": 19, "weapon melee": 19, "gear offhand": 7, "gear body": 11, "gear charm": 17, "enchantment": 18}
	for _, creed := range []card.Creed{card.Angelic, card.Infernal, card.Order, card.Chaos, card.Ethereal} {
		want[string(creed)+" weapon"], want[string(creed)+" gear"], want[string(creed)+" enchantment"] = 1, 2, 1
	}
	if !maps.Equal(counts, want) {
		t.Errorf("there are %v, want %v", counts, want)
	}
}

func TestEachPoleHasItsWaresAndOrdinaryPieces(t *testing.T) {
	for creed, pole := range map[card.Creed]stat.Stat{card.Angelic: stat.Good, card.Infernal: stat.Evil, card.Order: stat.Lawful, card.Chaos: stat.Chaotic} {
		growing := map[card.Creed]int{}
		for _, c := range gear.All() {
			if slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return m.Per.Stat == pole }) {
				growing[c.Creed]++
			}
		}
		is(t, pole.String(), growing, fmt.Sprintf("map[:2 %s:4]", creed))
	}
}

func TestWeaponsKeepToTheScale(t *testing.T) {
	var grades [combat.Slots]map[string]bool
	basics := [...]*combat.Weapon{gear.Shortbow.Weapon, gear.ArmingSword.Weapon}
	for _, c := range weapons() {
		w := c.Weapon
		if basic := basics[w.Slot].Interval; 10*w.Interval < 6*basic || 10*w.Interval > 18*basic {
			t.Errorf("%s attacks every %d ticks", c.ID, w.Interval)
		}
		givesMana := slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return m.Stat == stat.Mana })
		if givesMana || w.Drain != 0 && (w.Drain < fixed.Of(1.2) || w.Drain > fixed.Of(2.5)) {
			t.Errorf("%s drains %v, and gives mana: %v", c.ID, w.Drain, givesMana)
		}
		if grades[w.Slot] == nil {
			grades[w.Slot] = map[string]bool{}
		}
		for _, a := range stat.Attributes {
			if g := w.Grades.Of(a); g != 0 {
				grades[w.Slot][g.String()], grades[w.Slot][a.String()] = true, true
			}
		}
	}
	for _, slot := range []combat.Slot{combat.Ranged, combat.Melee} {
		is(t, slot.String(), slices.Sorted(maps.Keys(grades[slot])), "[A B C D DEX INT S STR]")
	}
}
