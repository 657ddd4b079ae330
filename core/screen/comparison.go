package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// comparison is all that would come of wearing a piece in one place.
type comparison struct {
	place       card.Place
	worn, piece run.Piece
	rows        []ui.Fact // of what is in the place, now and then
	stats       []ui.Fact // of the hero, those that change
	notes       []remark
	load        ui.Fact
	loadShare   float32
	perSecond   [2]ui.Fact // against one foe, and a crowd
	gain        [2]string
}

// remark is a consequence that no figure shows.
type remark struct {
	text  string
	color canvas.Color
}

func isGear(c *card.Card) bool {
	return slices.Contains([]string{"weapon", "gear", "enchantment"}, c.Kind())
}

func sortOfGear(c *card.Card) string {
	if c.Kind() == "enchantment" {
		return "Enchantment"
	}
	return c.Place.String()
}

// compareGear takes the milliseconds of a gauge. before is the build's own.
func compareGear(b *run.Build, before run.PerSecond, wave int, piece run.Piece, place card.Place) *comparison {
	with := b.Wearing(piece, place)
	now, then, after := b.Stats(), with.Stats(), with.Gauge(wave)
	cm := &comparison{place: place, worn: b.Worn[place], piece: piece, notes: remarksOn(b, with, piece, place)}

	cm.rows = measuredChanges(b, with, place)
	cm.stats = changedStats(&now, &then)
	cm.load = ui.Fact{Label: "Load", Now: loadOf(&now), Then: loadOf(&then), Same: then.Pace() == now.Pace(), Worse: then.Pace() < now.Pace()}
	cm.loadShare = shareOf(then[stat.Weight], then[stat.EquipLoad])
	for i, pair := range [...][2]fixed.Num{{before.Single, after.Single}, {before.Crowd, after.Crowd}} {
		from, to := roundedAmount(pair[0]), roundedAmount(pair[1])
		cm.perSecond[i] = ui.Fact{Label: [...]string{"One foe", "A crowd"}[i], Now: from, Then: to, Same: from == to, Worse: pair[1] < pair[0]}
		if from != to && pair[0] > 0 {
			cm.gain[i] = strings.Replace(fmt.Sprintf("%+.0f%%", 100*(pair[1].Float()/pair[0].Float()-1)), "-", "−", 1)
		}
	}
	return cm
}

// changedStats leaves out the weight, which has a line of its own.
func changedStats(now, then *stat.Sheet) (facts []ui.Fact) {
	for s := range stat.Count {
		if now[s] != then[s] && s != stat.Weight {
			facts = append(facts, changeOf(s, now, then))
		}
	}
	return facts
}

func roundedAmount(n fixed.Num) string {
	return string(render.AppendAmount(nil, (n + fixed.One/2).Whole()))
}

func loadOf(s *stat.Sheet) string { return fmt.Sprintf("%v of %v", s[stat.Weight], s[stat.EquipLoad]) }

// remarksOn lists the overload, the enchantment pushed out, and the traits that fall asleep or wake.
func remarksOn(b, with *run.Build, piece run.Piece, place card.Place) (notes []remark) {
	if then := with.Stats(); then[stat.Weight] > then[stat.EquipLoad] {
		notes = append(notes, remark{overload(&then), canvas.Worse})
	}
	for _, e := range b.Worn[place].Enchantments {
		switch {
		case slices.Contains(with.Worn[place].Enchantments, e):
		case piece.Kind() == "enchantment":
			notes = append(notes, remark{fmt.Sprintf("No slot is free: it pushes out %s.", e.Name), canvas.Worse})
		default:
			notes = append(notes, remark{fmt.Sprintf("%s is lost with the old weapon.", e.Name), canvas.Worse})
		}
	}
	for _, t := range b.OfKind("trait") {
		switch was, is := b.Asleep(t), with.Asleep(t); {
		case is && !was:
			notes = append(notes, remark{fmt.Sprintf("%s falls asleep: it needs %v.", t.Name, t.Needs.Kit), canvas.Worse})
		case was && !is:
			notes = append(notes, remark{t.Name + " wakes.", canvas.Better})
		}
	}
	return notes
}

func overload(s *stat.Sheet) string {
	return fmt.Sprintf("Too heavy by %v: you walk and roll %v%% slower.", s[stat.Weight]-s[stat.EquipLoad], 100*fixed.One-s.Pace())
}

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

func weightOf(c *card.Card) (weight fixed.Num) {
	for _, m := range c.Mods {
		if m.Stat == stat.Weight && !m.Scales {
			weight += m.Amount
		}
	}
	return weight
}
