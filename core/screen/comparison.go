package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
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
