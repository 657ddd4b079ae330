package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// faceOf returns a card with what it would do for this build. Its figures are those of the build with
// the card really added, so that they cannot promise what taking it does not give.
func faceOf(b *run.Build, c *card.Card) ui.CardFace {
	face := ui.CardFace{Card: c, Tag: "NEW", Subtitle: "Boon", Missing: b.Missing(c)}
	if c.Tier > 0 {
		return abilityFace(c)
	}
	if len(b.Fits(c)) > 0 {
		return face
	}
	switch stacks := b.Stacks(c); {
	case c.Empowers != nil:
		node := cmp.Or(b.Highest(c.Empowers.Ladder), c.Empowers)
		shown := *c
		shown.Name, shown.Icon = node.Name, node.Icon
		face.Card, face.Tag, face.Subtitle = &shown, fmt.Sprintf("EMPOWER %d OF %d", stacks+1, c.MaxStack), c.Empowers.Name
		effect := func(times int) string { return fmt.Sprintf("%d%%", 100+times*combat.BoostPercent) }
		face.Facts = []ui.Fact{{Label: "Effect", Now: effect(stacks), Then: effect(stacks + 1)}}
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

// abilityFace shows a node's figures beside its parent's, those that change first.
func abilityFace(c *card.Card) ui.CardFace {
	face := ui.CardFace{Card: c, Tag: [...]string{1: "NEW", 2: "UPGRADE", 3: "SIGNATURE"}[c.Tier], Subtitle: groupName(c.Group) + " ability"}
	var before []card.Figure
	if c.Parent != nil {
		before = figure.Of(&c.Parent.Item)
	}
	var unchanged []ui.Fact
	var labels []string
	for _, f := range slices.Concat(newReach(c, before), c.Figures) {
		if f.Key == "cooldown" && c.Parent == nil {
			face.Subtitle += " · every " + f.String()
			continue
		}
		if slices.Contains(labels, f.Label) { // the text tells two damages apart, and a label cannot
			continue
		}
		labels = append(labels, f.Label)
		fact := ui.Fact{Label: f.Label, Then: f.String(), Same: c.Parent == nil}
		if i := slices.IndexFunc(before, func(o card.Figure) bool { return o.Key == f.Key && o.Label == f.Label }); i >= 0 {
			if before[i].Amount == f.Amount {
				fact.Same = true
				unchanged = append(unchanged, fact)
				continue
			}
			fact.Now, fact.Worse = before[i].Amount.String(), (f.Amount < before[i].Amount) != f.Lower
		}
		at := len(face.Facts)
		if f.Key == "cooldown" { // a change to it must not be crowded out
			at = min(at, 1)
		}
		face.Facts = slices.Insert(face.Facts, at, fact)
	}
	face.Facts = append(face.Facts, unchanged...)
	return face
}

// newReach returns the area or number of targets that a branch gains, if its text does not name it.
// Without it, a branch that trades damage for reach would show only its losses.
func newReach(c *card.Card, before []card.Figure) []card.Figure {
	for _, f := range figure.Of(&c.Item) {
		has := func(o card.Figure) bool { return o.Key == f.Key }
		if c.Parent != nil && slices.Contains([]string{"radius", "length", "targets"}, f.Key) &&
			!slices.ContainsFunc(before, has) && !slices.ContainsFunc(c.Figures, has) {
			return []card.Figure{f}
		}
	}
	return nil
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
		hit := stat.WithStrength(b.Weapon(slot).Power(s).Percent(s[stat.Damage]), s[stat.Strength])
		return strings.TrimSuffix(fmt.Sprintf("%.1f", hit.Float()), ".0")
	}
}

func rateOf(slot combat.Slot) func(*run.Build, *stat.Sheet) string {
	return func(b *run.Build, s *stat.Sheet) string {
		return fixed.Int(int64(fixed.Second)).MulDiv(fixed.One, b.Weapon(slot).Period(s)).String()
	}
}

func crownGifts() string {
	var gifts []string
	for _, m := range boon.Crown.Mods {
		gifts = append(gifts, fmt.Sprintf("+%v %v", m.Amount, m.Stat))
	}
	return strings.Join(gifts, " · ")
}
