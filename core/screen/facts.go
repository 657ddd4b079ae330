package screen

import (
	"fmt"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// faceOf returns a card with what it would do for this build. Its figures are those of the build with
// the card really added, so that they cannot promise what taking it does not give.
func faceOf(b *run.Build, c *card.Card) ui.CardFace {
	face := ui.CardFace{Card: c, Tag: "NEW", Subtitle: "Boon", Missing: b.Missing(c)}
	switch stacks := b.Stacks(c); {
	case c.MaxStack == 0:
		face.Tag, face.Subtitle = "REWARD", "Taken at once"
	case stacks > 0:
		face.Tag = fmt.Sprintf("STACK %d OF %d", stacks+1, c.MaxStack)
	case b.Highest(c.Ladder) != nil:
		face.Tag = "UPGRADE"
	}
	if c.Family != "" {
		face.Subtitle = "Power · " + c.Family
	}

	if c.Figure.Label != "" {
		fact := ui.Fact{Label: c.Figure.Label, Then: c.Figure.String()}
		if best := b.Highest(c.Ladder); best != nil {
			fact.Now = best.Figure.Amount.String()
		}
		face.Facts = append(face.Facts, fact)
	}
	now, then := b.Stats(), b.With(c).Stats()
	for _, m := range c.Mods {
		face.Facts = append(face.Facts, ui.Fact{Label: label(m.Stat), Now: value(m.Stat, &now), Then: value(m.Stat, &then)})
	}
	for _, d := range derived {
		if before, after := d.of(b, &now), d.of(b, &then); before != after && len(face.Facts) < 2 {
			face.Facts = append(face.Facts, ui.Fact{Label: d.label, Now: before, Then: after})
		}
	}
	return face
}

func label(s stat.Stat) string {
	switch s {
	case stat.ExtraShots:
		return "Arrows"
	case stat.Cleave:
		return "Sword hits"
	}
	return s.String()
}

func value(s stat.Stat, sheet *stat.Sheet) string {
	switch {
	case s == stat.ExtraShots:
		return (sheet[s] + fixed.One).String()
	case s == stat.Cleave && sheet[s] > 0:
		return "All"
	case s == stat.Cleave:
		return "1"
	case s == stat.Speed:
		return fmt.Sprint(sheet[s].Whole())
	}
	return s.Format(sheet[s])
}

// derived are the figures that stats come to in the hero's hands.
var derived = []struct {
	label string
	of    func(*run.Build, *stat.Sheet) string
}{
	{"Arrow hit", hitOf(combat.Ranged)},
	{"Shots a second", rateOf(combat.Ranged)},
	{"Sword hit", hitOf(combat.Melee)},
	{"Swings a second", rateOf(combat.Melee)},
}

func hitOf(slot combat.Slot) func(*run.Build, *stat.Sheet) string {
	return func(b *run.Build, s *stat.Sheet) string {
		hit := stat.WithStrength(b.Weapons[slot].Power(s).Percent(s[stat.Damage]), s[stat.Strength])
		return strings.TrimSuffix(fmt.Sprintf("%.1f", hit.Float()), ".0")
	}
}

func rateOf(slot combat.Slot) func(*run.Build, *stat.Sheet) string {
	return func(b *run.Build, s *stat.Sheet) string {
		return fixed.Int(int64(fixed.Second)).MulDiv(fixed.One, b.Weapons[slot].Period(s)).String()
	}
}

func crownGifts() string {
	var gifts []string
	for _, m := range boon.Crown.Mods {
		gifts = append(gifts, fmt.Sprintf("+%v %v", m.Amount, m.Stat))
	}
	return strings.Join(gifts, " · ")
}
