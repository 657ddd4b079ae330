package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// heroes is where the class is chosen. A locked one can be looked at.
type heroes struct {
	page
	seen         *class.Class
	faces        []*ui.Button // in the order of class.All
	start, close *ui.Button
	showcase     canvas.Rect
	about        articleList
}

func newHeroes(s *Stage) *heroes {
	h := &heroes{page: page{Stage: s}}
	for _, c := range class.All {
		h.faces = append(h.faces, h.buttons.Add(c.Name, canvas.Color{}, func() {
			if h.see(c); s.game.Profile.CanPlay(c) {
				s.game.Wishes.Class = c.ID
				s.game.Save()
			}
		}))
	}
	h.start = h.buttons.Add("PLAY", ui.Primary, func() { s.askToStart(s.newRun) })
	h.close = h.buttons.Add("Back", ui.Secondary, s.pop)
	h.see(s.chosenHero())
	h.buttons.Focus(h.faces[slices.Index(class.All, h.seen)])
	return h
}

func (h *heroes) name() string { return "heroes" }

func (h *heroes) see(hero *class.Class) {
	h.seen, h.age, h.start.Disabled = hero, 0, !h.game.Profile.CanPlay(hero)
	var all []*article
	if h.start.Disabled {
		all = append(all, &article{
			art: spriteArt(padlock), name: fmt.Sprint("Opens at World Tier ", hero.Tier), text: world.Ladder[hero.Tier].Goal + ".", color: canvas.Worse,
		})
	}
	all = append(all, &article{name: "Only the " + hero.Name, text: hero.Mechanic, notes: []string{poolOf(hero)}, color: canvas.Gold},
		&article{name: "Stats", facts: startingStats(hero)})
	var gear, traits []*article
	for _, piece := range hero.Gear {
		if piece != nil {
			gear = append(gear, gearArticle(piece))
		}
	}
	for _, t := range content.Traits {
		if t.Needs.Class == hero.ID {
			traits = append(traits, rarityArticle(t))
		}
	}
	h.about.show(slices.Concat(all, captioned("Starting gear", gear), captioned("Traits of its own", traits))...)
}

func poolOf(hero *class.Class) string {
	var pools []string
	for _, g := range hero.Draws {
		pools = append(pools, string(g))
	}
	return "Draws " + strings.Join(pools, ", ") + " and passive abilities."
}

// startingStats lists the main stats with the starting gear on, and the lesser ones that are not zero,
// beside the base hero's.
func startingStats(hero *class.Class) (facts []ui.Fact) {
	build := run.NewBuild(hero)
	sheet := build.Stats()
	for _, s := range []stat.Stat{stat.MaxHP, stat.Armor, stat.Dodge, stat.Crit, stat.Speed, stat.Stamina, stat.Block, stat.Plating, stat.Mana, stat.STR, stat.DEX, stat.INT} {
		if sheet[s] != 0 {
			facts = append(facts, ui.Fact{Label: statLabel(s), Then: statValue(s, &sheet), Same: sheet[s] == stat.Hero[s], Worse: sheet[s] < stat.Hero[s]})
		}
	}
	return facts
}

func (h *heroes) room(window ui.View) ui.View { return window.Scrolling(1240) }

func (h *heroes) layout(v ui.View) {
	box := v.Page(760, 1560)
	if v.Wide() {
		h.about.Rect = v.Page(1500, 900)
		box = h.about.Rect.CutLeft(max(h.about.Rect.W*0.48, 600))
		h.about.Rect.CutLeft(buttonGap)
	}
	row(box.CutBottom(ui.Target), h.start, h.close)
	box.CutBottom(14)
	if height := min(box.W/3, 232); v.Zoom > 1 && !v.Wide() { // a page that scrolls starts with its choice
		buttonGrid(box.CutTop(height), 6, 2, h.faces)
		box.CutTop(14)
	} else {
		buttonGrid(box.CutBottom(height), 6, 2, h.faces)
		box.CutBottom(14)
	}
	if h.showcase = box; !v.Wide() {
		h.showcase = box.CutTop(min(box.H*0.4*v.Zoom, 420))
		box.CutTop(16)
		h.about.Rect = box
	}
}

func (h *heroes) update(in *input.State) {
	h.about.Update(in)
	h.page.update(in)
}

func (h *heroes) draw(c *canvas.Canvas) {
	h.dim(c, 1)
	h.drawShowcase(c)
	h.about.draw(c)
	for i, b := range h.faces {
		hero, at := class.All[i], b.Face().Centre()
		radius := min(b.Rect.W, b.Rect.H) * 0.42
		if hero == h.seen {
			c.Stamp(glow, at, 1.6, canvas.Gold.Glow(0.8))
			c.Disc(at, radius+9, canvas.White)
		}
		drawPortrait(c, bigHero(&hero.Kind), at, radius)
		if _, won := h.game.Profile.BestCinders(hero.ID); won {
			ui.Picture(c, crownSprite, canvas.Centred(at.Add(canvas.Pt(radius, -radius).Mul(0.72)), radius, radius), canvas.White)
		}
		if !h.game.Profile.CanPlay(hero) {
			c.Disc(at, radius+2, canvas.Ink.Fade(0.62))
			ui.Picture(c, padlock, canvas.Centred(at.Add(canvas.Pt(radius, radius).Mul(0.62)), radius, radius), canvas.White)
		}
	}
	h.buttons.Draw(c)
}

func (h *heroes) drawShowcase(c *canvas.Canvas) {
	box := h.showcase
	ui.Frame(c, box, canvas.Hex(0x4a78b8))
	var figure canvas.Rect
	if h.view.Narrow() {
		figure = box.CutTop(box.H - 152 - articleText.Height(h.seen.Text, box.W-48))
		box.CutLeft(14)
	} else {
		figure = box.CutLeft(min(box.W*0.46, box.H*1.1))
	}
	sprite, tint := h.lookOf(h.seen).big, canvas.White
	if h.start.Disabled {
		sprite, tint = bigHero(&h.seen.Kind), tint.Shade(0.45)
	}
	scale := min(figure.H/270, figure.W/215) * (0.9 + 0.1*canvas.Overshoot(h.age/14))
	feet := figure.Centre().Up(-figure.H * 0.39)
	c.Sprite(rays, canvas.Pose{At: figure.Centre(), Scale: min(figure.W, figure.H) / 520, Angle: h.seconds() * 0.2, Tint: canvas.Friend.Glow(0.35)})
	h.drawFigure(c, sprite, feet, scale, tint, render.Regalia{})

	box = box.Inset(10, 16)
	box.CutRight(10)
	lines := articleText.Wrap(h.seen.Text, box.W)
	box = box.AtMost(box.W, 120+float32(len(lines))*articleText.Leading())
	c.Text(h.seen.Name, canvas.Pt(box.X, box.CutTop(64).Centre().Y), ui.Heading.Sized(54).Aligned(canvas.Left).Fit(h.seen.Name, box.W))
	box.CutTop(c.Lines(lines, box, articleText) + 8)
	best, style := "No win yet", ui.Small
	if cinders, won := h.game.Profile.BestCinders(h.seen.ID); won {
		best, style = "Best win: "+countOf(cinders, "Cinder"), articleName.Sized(26).In(canvas.Ember)
	}
	c.Text(best, canvas.Pt(box.X, box.Centre().Y), style)
}
