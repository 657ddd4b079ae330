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
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

var statGroups = []struct {
	caption string
	stats   []stat.Stat
}{
	{"Offence", []stat.Stat{
		stat.Strength, stat.Agility, stat.Damage, stat.AttackSpeed, stat.SwordSpeed,
		stat.Crit, stat.CritDamage, stat.Piercing, stat.Accuracy, stat.Cleave,
	}},
	{"Arrows", []stat.Stat{stat.ExtraShots, stat.Range, stat.ShotSpeed, stat.Pierce, stat.Bounce, stat.Homing}},
	{"Defence", []stat.Stat{
		stat.MaxHP, stat.Shield, stat.Armor, stat.Plating, stat.Dodge, stat.Block, stat.Regen, stat.Lifesteal, stat.Stamina,
	}},
	{"Fortune", []stat.Stat{stat.Speed, stat.Cooldown, stat.Luck, stat.XPGain, stat.PickupRange}},
}

// sheet shows the hero's stats, in green where the run has raised them, and all that they have taken.
type sheet struct {
	reader
	run     *run.Run
	weapons []ui.Fact
	groups  [][]ui.Fact
	cards   []*card.Card
}

func newSheet(s *Stage) *sheet {
	sh := &sheet{reader: reader{page: page{Stage: s}}, run: s.game.Run, cards: inForce(&s.game.Run.Build)}
	sh.buttons.Add("Back", ui.Secondary, s.pop)
	build, fresh := &sh.run.Build, run.NewBuild(sh.run.Build.Class)
	now, start := build.Stats(), fresh.Stats()
	for _, d := range derived {
		sh.weapons = append(sh.weapons, ui.Fact{Label: d.label, Now: d.of(&fresh, &start), Then: d.of(build, &now)})
	}
	for _, group := range statGroups {
		var facts []ui.Fact
		for _, st := range group.stats {
			facts = append(facts, ui.Fact{Label: label(st), Now: value(st, &start), Then: value(st, &now)})
		}
		sh.groups = append(sh.groups, facts)
	}
	return sh
}

func (sh *sheet) name() string { return "sheet" }

func (sh *sheet) draw(c *canvas.Canvas) {
	sh.drawPage(c, "CHARACTER", canvas.Gold, func(c *canvas.Canvas, box *canvas.Rect) {
		r := sh.run
		about := fmt.Sprintf("%d of %d HP · %d of %v XP to the next level", r.HP, r.Fight.MaxHP(r.Fight.HeroBody()), r.XP.Whole(), run.XPToLeave(r.Level))
		drawPortrait(c, sh.worn().big, entry(c, box, r.Build.Class.Name, fmt.Sprint("Level ", r.Level), about, canvas.White), 44)
		figures(c, box, "Weapons", sh.weapons)
		for i, group := range statGroups {
			figures(c, box, group.caption, sh.groups[i])
		}
		for _, owned := range sh.cards {
			at := entry(c, box, owned.Name, stackNote(&r.Build, owned), owned.Text, ui.RarityColor(owned.Rarity))
			ui.Icon(c, owned.Icon, at, 88, canvas.White)
		}
	})
}

func stackNote(b *run.Build, c *card.Card) string {
	switch {
	case c.Tier > 0:
		if empowers := b.Stacks(content.EmpowerOf(c)); empowers > 0 {
			return fmt.Sprintf("Tier %d · +%d%%", c.Tier, empowers*combat.BoostPercent)
		}
		return fmt.Sprint("Tier ", c.Tier)
	case c.MaxStack == 0:
		return fmt.Sprint("×", b.Stacks(c))
	}
	return fmt.Sprintf("%d of %d", b.Stacks(c), c.MaxStack)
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
