package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// The sheet's tabs.
const (
	heroTab = iota
	buildTab
	statsTab
)

// sheet is the hero in three tabs: who they are, all that they have taken, and their stats.
type sheet struct {
	reader
	run   *run.Run
	stats stat.Sheet
	tabs  []*ui.Button
	tab   int

	weapons []ui.Fact
	shelves []shelf
	grid    statGrid
}

// shelf is a list of things that the hero has, under a caption.
type shelf struct {
	caption string
	held    []holding
}

type holding struct {
	*card.Card
	aside, text string
	asleep      bool
}

func newSheet(s *Stage) *sheet {
	r := s.game.Run
	sh := &sheet{reader: reader{page: page{Stage: s}}, run: r, stats: r.Build.Stats(), shelves: shelvesOf(&r.Build)}
	sh.buttons.Add("Back", ui.Secondary, s.pop)
	for i, label := range []string{"Hero", "Build", "Stats"} {
		sh.tabs = append(sh.tabs, sh.buttons.Add(label, ui.Secondary, func() {
			sh.tab, sh.scroll = i, ui.Scroll{}
			sh.fit(sh)
			sh.buttons.Focus(sh.tabs[i])
		}))
	}
	fresh := run.NewBuild(r.Build.Class)
	start := fresh.Stats()
	for _, d := range derived {
		sh.weapons = append(sh.weapons, ui.Fact{Label: d.label, Now: d.of(&fresh, &start), Then: d.of(&r.Build, &sh.stats)})
	}
	sh.grid = statGrid{sheet: sh, start: start, now: *r.Fight.Stats(r.Fight.HeroBody())}
	return sh
}

func (sh *sheet) name() string { return "sheet" }

func (sh *sheet) room(window ui.View) ui.View {
	if sh.tab != statsTab {
		return window
	}
	return window.Scrolling(sh.grid.height(window.Page(760, 0).W-8) + 300)
}

func (sh *sheet) layout(v ui.View) {
	sh.buttons.Keep(1 + len(sh.tabs))
	sh.reader.layout(v)
	if lightTab(sh.tabs, sh.tab); sh.tab == statsTab {
		sh.grid.layout(sh.scroll.Rect)
	}
}

func (sh *sheet) draw(c *canvas.Canvas) {
	sh.drawPage(c, "CHARACTER", canvas.Gold, [...]func(*canvas.Canvas, *canvas.Rect){sh.drawHero, sh.drawBuild, sh.grid.draw}[sh.tab])
}

func (sh *sheet) drawHero(c *canvas.Canvas, box *canvas.Rect) {
	r := sh.run
	drawPortrait(c, sh.likeness(sh.run), entry(c, box, r.Build.Class.Name, "", r.Build.Class.Mechanic, canvas.White), 44)

	most, toLeave := r.Fight.MaxHP(r.Fight.HeroBody()), run.XPToLeave(r.Level)
	rank, exp, cost := r.Rank()
	rankShare, toRank := float32(1), "The highest"
	if cost > 0 {
		rankShare, toRank = float32(exp)/float32(cost), fmt.Sprintf("%d of %d EXP, from food", exp, cost)
	}
	health := fmt.Sprintf("%d of %d HP", r.HP, most)
	if r.Soul > 0 {
		health += fmt.Sprintf(", %d in soul hearts", r.Soul)
	}
	meters := section(c, box, "", 3*meterHeight(box.W-40))
	drawMeter(c, &meters, "Health", health, float32(r.HP)/float32(most), canvas.Health)
	drawMeter(c, &meters, fmt.Sprint("Level ", r.Level), fmt.Sprintf("%d of %v XP, from gems", r.XP.Whole(), toLeave), shareOf(r.XP, toLeave), canvas.Mint)
	drawMeter(c, &meters, fmt.Sprint("Rank ", rank), toRank, rankShare, canvas.Gold)

	for _, a := range stat.Attributes {
		color := ui.AttributeColor(a)
		at := entry(c, box, a.String(), "", attributeAtWork(&r.Build, a, sh.stats[a]), color)
		c.Disc(at, 46, canvas.Ink)
		c.Disc(at, 41, color.Shade(0.35))
		c.Ring(at, 42, 5, color)
		points := sh.stats[a].String()
		c.Text(points, at, ui.Strong.Sized(44).In(canvas.White).Fit(points, 66))
	}
	drawAlignment(c, section(c, box, "Alignment", alignmentHeight), r.Good, r.Lawful)
	figures(c, box, "Weapons", sh.weapons)
	figures(c, box, "Carried", []ui.Fact{
		{Label: "Gold", Then: fmt.Sprint(r.Gold)}, {Label: "Crowns", Then: fmt.Sprint(r.Crowns)},
		{Label: "Ethereal Dice", Then: fmt.Sprint(r.Dice)}, {Label: "Obsidian Dice", Then: fmt.Sprint(r.Obsidian)},
		{Label: "Banishes", Then: fmt.Sprint(r.Banishes)}, {Label: "Load", Then: loadOf(&sh.stats)},
	})
}

// meterHeight has a line more where a note must go under its name.
func meterHeight(width float32) float32 {
	if width < 500 {
		return 92
	}
	return 62
}

// drawMeter cuts a named bar from the top of a box.
func drawMeter(c *canvas.Canvas, box *canvas.Rect, name, note string, share float32, color canvas.Color) {
	meter := box.CutTop(meterHeight(box.W))
	words := meter.CutTop(meter.H - 26)
	c.Text(name, canvas.Pt(words.X, words.Y+18), ui.Strong.Sized(28).Aligned(canvas.Left))
	c.Text(note, canvas.Pt(words.Right(), words.Bottom()-18), ui.Small.Aligned(canvas.Right))
	ui.Bar(c, meter.Inset(0, 7).Moved(0, -3), share, color)
}

// attributeAtWork says what some points of an attribute are doing for each weapon, and besides.
func attributeAtWork(b *run.Build, a stat.Stat, points fixed.Num) string {
	var parts, besides []string
	for slot := range combat.Slots {
		if w := b.Weapon(slot); w != nil && w.Grades.Of(a) > 0 {
			grade := w.Grades.Of(a)
			parts = append(parts, fmt.Sprintf("%s, grade %v: +%v%% damage (soft cap at %d).", b.Worn[slot].Name, grade, grade.Bonus(points), uint8(grade)))
		}
	}
	if parts == nil {
		parts = append(parts, "No weapon of yours has a grade in it.")
	}
	for _, m := range stat.Boons(a, points) {
		switch name := strings.ToLower(m.Stat.String()); {
		case m.Scales:
			besides = append(besides, fmt.Sprintf("%s +%v%%", name, m.Amount-100*fixed.One))
		case m != stat.Mod{}:
			besides = append(besides, name+" +"+m.Stat.Format(m.Amount))
		}
	}
	return fmt.Sprintf("%s Also %s.", strings.Join(parts, " "), strings.Join(besides, " and "))
}

func (sh *sheet) drawBuild(c *canvas.Canvas, box *canvas.Rect) {
	for _, s := range sh.shelves {
		drawCaption(c, box, s.caption)
		for _, h := range s.held {
			color, tint := ui.RarityColor(h.Rarity), canvas.White
			if h.asleep {
				color, tint = canvas.Worse, tint.Shade(0.45)
			}
			at := entry(c, box, h.Name, h.aside, h.text, color)
			ui.Icon(c, h.Icon, at, 88, tint)
			ui.IconPips(c, h.Rarity, at, 88)
		}
	}
}

// shelvesOf sorts all that the hero has, and leaves out the shelves that are bare.
func shelvesOf(b *run.Build) []shelf {
	const gear, traits, drinks, rest = 0, 1, 4, 6
	shelves := []shelf{
		{caption: "Gear"}, {caption: "Traits"}, {caption: "Abilities"}, {caption: "Powers and boons"}, {caption: "Drinks · " + tipsinessOf(b)},
		{caption: "Food"}, {caption: "Deeds and rewards"}, {caption: "Perks"}, {caption: "Cinders"},
	}
	byKind := map[string]int{"trait": traits, "ability": 2, "passive": 2, "power": 3, "boon": 3, "booze": drinks, "food": 5, "perk": 7, "cinder": 8}
	for place, p := range b.Worn {
		if p.Card == nil {
			continue
		}
		shelves[gear].held = append(shelves[gear].held, holding{Card: p.Card, text: card.Place(place).String() + ". " + p.Text})
		for _, e := range p.Enchantments {
			shelves[gear].held = append(shelves[gear].held, holding{Card: e, text: fmt.Sprintf("On the %s. %s", p.Name, e.Text)})
		}
	}
	for _, c := range inForce(b) {
		h, on := holding{Card: c, aside: stackNote(b, c), text: c.Text, asleep: b.Asleep(c)}, &shelves[cmp.Or(byKind[c.Kind()], rest)]
		if h.asleep {
			h.aside, h.text = "Asleep", fmt.Sprintf("It needs %v. %s", c.Needs.Kit, c.Text)
		}
		on.held = append(on.held, h)
	}
	return slices.DeleteFunc(shelves, func(s shelf) bool { return len(s.held) == 0 })
}

func stackNote(b *run.Build, c *card.Card) string {
	switch {
	case c.Tier > 0:
		if empowers := b.Stacks(content.EmpowerOf(c)); empowers > 0 {
			return fmt.Sprintf("Tier %d · +%d%%", c.Tier, empowers*combat.BoostPercent)
		}
		return fmt.Sprint("Tier ", c.Tier)
	case c.MaxStack > 1:
		return fmt.Sprintf("%d of %d", b.Stacks(c), c.MaxStack)
	case b.Stacks(c) > 1:
		return fmt.Sprint("×", b.Stacks(c))
	}
	return ""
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
