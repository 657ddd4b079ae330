package screen

import (
	"fmt"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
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

	weapons           []ui.Fact
	class             *article
	attributes, build []*article
	grid              statGrid
}

func newSheet(s *Stage) *sheet {
	r := s.game.Run
	sh := &sheet{reader: reader{page: page{Stage: s}}, run: r, stats: r.Build.Stats(), build: buildArticles(&r.Build)}
	sh.class = &article{name: r.Build.Class.Name, text: r.Build.Class.Mechanic, art: func(c *canvas.Canvas, box canvas.Rect) {
		drawPortrait(c, sh.worn().big, box.Centre(), box.W/2-4)
	}}
	sh.attributes = articlesOf(stat.Attributes[:], sh.attributeArticle)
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

func (sh *sheet) attributeArticle(a stat.Stat) *article {
	color, points := ui.AttributeColor(a), sh.stats[a].String()
	return &article{name: a.String(), text: attributeAtWork(&sh.run.Build, a, sh.stats[a]), color: color, art: func(c *canvas.Canvas, box canvas.Rect) {
		at, radius := box.Centre(), box.W/2
		c.Disc(at, radius, canvas.Ink)
		c.Disc(at, radius-5, color.Shade(0.35))
		c.Ring(at, radius-4, 5, color)
		c.Text(points, at, ui.Strong.Sized(radius).In(canvas.White).Fit(points, 1.45*radius))
	}}
}

func (sh *sheet) drawHero(c *canvas.Canvas, box *canvas.Rect) {
	r := sh.run
	drawArticles(c, box, sh.scroll.Rect, sh.class)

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

	drawArticles(c, box, sh.scroll.Rect, sh.attributes...)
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
