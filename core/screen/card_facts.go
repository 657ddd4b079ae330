package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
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
	switch stacks := b.Stacks(c); {
	case isGear(c):
		return gearFace(b, c)
	case c.Kind() == "trait":
		face.Tag, face.TagColor, face.Subtitle = traitGroup(b, c)
	case c.Kind() == "food":
		face.Tag, face.Subtitle, face.AllFacts = "+1 EXP", "Food", true
	case c.Kind() == "booze":
		face.Tag, face.Subtitle, face.AllFacts = strings.ToUpper(tipsinessOf(b)), "It lasts the run", true
	case c.Kind() == "ware":
		face.Tag, face.Subtitle = "WARE", "Taken at once"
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
		if m.Highest {
			m.Stat = now.HighestAttribute()
		}
		face.Facts = append(face.Facts, changeOf(m.Stat, &now, &then))
	}
	for _, d := range derived {
		before, after := d.amount(b, &now), d.amount(b, &then)
		if d.format(before) != d.format(after) && (len(face.Facts) < 2 || face.AllFacts && d.hit) {
			face.Facts = append(face.Facts, ui.Fact{Label: d.label, Now: d.format(before), Then: d.format(after), Worse: after < before})
		}
	}
	return face
}

// traitGroup names the group that a trait is of, in its colour, and says what that means.
func traitGroup(b *run.Build, c *card.Card) (tag string, color canvas.Color, meaning string) {
	switch c.Group {
	case card.OfClass:
		return strings.ToUpper(b.Class.Name) + " TRAIT", canvas.Gold, "Only for your class"
	case card.Conditional:
		return "GEAR TRAIT", canvas.Silver, fmt.Sprint("Needs ", c.Needs.Kit)
	}
	a := stat.Attributes[slices.Index([]card.Group{card.STR, card.DEX, card.INT}, c.Group)]
	return a.String() + " TRAIT", ui.AttributeColor(a), "It lasts the run"
}

// gearFace shows the main figures of a piece beside those of what it would replace.
func gearFace(b *run.Build, c *card.Card) ui.CardFace {
	face := ui.CardFace{Card: c, Tag: strings.ToUpper(sortOfGear(c)), Subtitle: "For a weapon of yours"}
	if c.Kind() == "enchantment" {
		return face
	}
	if face.Subtitle = "You wear nothing there"; b.Worn[c.Place].Card != nil {
		face.Subtitle = "In place of " + b.Worn[c.Place].Name
	}
	with := b.Wearing(run.Piece{Card: c}, c.Place)
	if face.Facts = measuredChanges(b, with, c.Place); c.Weapon == nil {
		now, then := b.Stats(), with.Stats()
		face.Facts = append(changedStats(&now, &then), changeOf(stat.Weight, &now, &then))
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
