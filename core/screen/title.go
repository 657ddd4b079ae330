package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/input"
	"cindercrown/core/profile"
	"cindercrown/core/ui"
)

// errand is a screen that the title leads to once it has come to matter.
type errand struct {
	name    string
	art     illustration
	matters func(*profile.Profile) bool
	open    func(*Stage)
}

func hasPlayed(p *profile.Profile) bool { return len(p.Runs) > 0 }
func hasCrown(p *profile.Profile) bool  { return p.Mastery() > 0 }

func hasPoint(p *profile.Profile) bool {
	points, _ := p.Points()
	return points > 0
}

// errands returns them all. The first stands beside the main button, and the rest in a row above it.
func errands() []errand {
	return []errand{
		{"Daily", iconArt(glyphIn("time_watch", card.Frost)), hasPlayed, (*Stage).offerDaily},
		{"World", iconArt(pictureIn("map_keep", card.Shadow)), hasCrown, func(s *Stage) { s.push(newWorldMap(s)) }},
		{"Mastery", iconArt(pictureIn("big_pickup_crown", card.Storm)), hasCrown, func(s *Stage) { s.push(newMasteryMap(s)) }},
		{"Cinders", iconArt(glyphIn("flame", card.Fire)), hasPoint, func(s *Stage) { s.push(newCinders(s)) }},
		{"Feats", iconArt(glyphIn("mark_trophy", card.Holy)), hasPlayed, func(s *Stage) { s.push(newFeats(s)) }},
		{"History", iconArt(glyphIn("hourglass", card.Venom)), hasPlayed, func(s *Stage) { s.push(newHistory(s)) }},
	}
}

// title is where the game opens between runs.
type title struct {
	page
	poster    poster
	note      canvas.Rect
	small     []*ui.Button // the row under the main button
	hero      *ui.Button
	supporter *ui.Button // nil in a build without a store
	errands   []errand
	emblems   []*ui.Button // in the order of errands; nil for one that waits
}

func newTitle(s *Stage) *title {
	t := &title{page: page{Stage: s}, errands: errands()}
	if t.paper().atFoot = true; s.game.InRun() {
		t.buttons.Add("CONTINUE", ui.Primary, func() {
			s.resume()
			s.Pause()
		})
		t.buttons.Add("New run", ui.Secondary, func() { s.askToStart(s.newRun) })
	} else {
		t.buttons.Add("PLAY", ui.Primary, s.newRun)
		t.buttons.Add("How to play", ui.Secondary, func() { s.push(newHelp(s)) })
	}
	t.buttons.Add("Codex", ui.Secondary, func() { s.push(newCodex(s, card.Melee)) })
	t.buttons.Add("Settings", ui.Secondary, func() { s.push(newSettings(s)) })
	t.small = t.buttons.Buttons[1:]
	t.hero = t.buttons.Add("Hero", canvas.Color{}, func() { s.push(newHeroes(s)) })
	if s.store() != nil {
		t.supporter = t.buttons.Add("Supporter", canvas.Color{}, func() { s.push(newSupporter(s)) })
	}
	t.emblems = make([]*ui.Button, len(t.errands))
	t.admit()
	return t
}

// admit adds the errands that have come to matter, which a sync or an import can bring about at any time.
func (t *title) admit() (added bool) {
	for i, e := range t.errands {
		if t.emblems[i] == nil && e.matters(&t.game.Profile) {
			t.emblems[i], added = t.buttons.Add(e.name, canvas.Color{}, func() { e.open(t.Stage) }), true
		}
	}
	return added
}

func (t *title) name() string { return "title" }

func (t *title) back() {}

func (t *title) update(in *input.State) {
	if t.admit() {
		t.fit(t)
	}
	t.page.update(in)
}

func (t *title) room(window ui.View) ui.View {
	switch {
	case window.Zoom == 1:
		return window.Unrolled()
	case window.Wide() && window.Safe.W >= 900:
		return window.AtLeast(88 + t.menuHeight(520))
	}
	return window.Column().AtLeast(380 + t.menuHeight(window.Page(640, 0).W))
}

const titleEmblem = 124

// above returns the errands that stand above the main button, and how many fit in a row of a width.
func (t *title) above(width float32) (buttons []*ui.Button, columns int) {
	return slices.DeleteFunc(slices.Clone(t.emblems[1:]), func(b *ui.Button) bool { return b == nil }), min(int(width/98), len(t.errands)-1)
}

func (t *title) menuHeight(width float32) float32 {
	above, columns := t.above(width)
	return flowHeight(width, ui.Target, t.small) + buttonGap + float32(1+rowsOf(len(above), columns))*titleEmblem
}

func (t *title) layout(v ui.View) {
	box := v.Safe.Inset(2*ui.Margin, ui.Margin)
	if v.Zoom > 1 {
		box = v.Page(v.Safe.W, v.Safe.H)
	}
	if t.supporter != nil {
		t.supporter.Rect = canvas.Rect{X: v.Safe.X + ui.Margin, Y: box.Y, W: ui.Target + 16, H: ui.Target + 20}
	}
	if v.Wide() {
		box = box.AtMost(1700, 900)
		t.poster.scene = box.CutLeft(min(box.W*0.55, box.W-540)) // three small buttons need this much
		box = box.AtMost(600, 760)
	} else {
		box = box.AtMost(640, box.H)
		box.CutBottom(min(box.H*0.02, 30))
	}
	footer(&box, ui.Target, t.small...)
	box.CutBottom(buttonGap)
	main := box.CutBottom(titleEmblem)
	t.hero.Rect = main.CutLeft(min(ui.Target+12, box.W*0.22))
	if main.CutLeft(12); t.emblems[0] != nil {
		t.emblems[0].Rect = main.CutRight(t.hero.Rect.W)
		main.CutRight(12)
	}
	t.buttons.Buttons[0].Rect = main
	if above, columns := t.above(box.W); len(above) > 0 {
		box.CutBottom(12)
		buttonGrid(box.CutBottom(float32(rowsOf(len(above), columns))*titleEmblem), columns, 2, above)
	}
	if v.Wide() {
		t.poster.logo, t.note = box, t.poster.scene.CutBottom(38)
	} else {
		t.note = box.CutBottom(56)
		t.poster.logo, t.poster.scene = box.CutTop(box.H*0.35), box.Inset(-2*ui.Margin, 0)
	}
}

// shownHero is the hero whom the main button plays.
func (t *title) shownHero() *class.Class {
	if t.game.InRun() {
		return t.game.Run.Build.Class
	}
	return t.chosenHero()
}

func (t *title) draw(c *canvas.Canvas) {
	t.poster.class, t.poster.hero, t.poster.regalia, t.poster.banner = t.shownHero(), t.lookOf(t.shownHero()).big, t.regalia(), t.Supported()
	t.poster.draw(c, t.view.Full, t.seconds())
	if t.top() != screen(t) {
		return
	}
	if t.poster.banner {
		t.poster.drawBanner(c)
	}
	if t.supporter != nil {
		at := t.supporter.Face().Centre().Up(10)
		drawPortrait(c, looks[1].big, at, 46)
		ui.Pill(c, "Pack", at.Up(-50), canvas.Style{Size: ui.SmallText, Bold: true, Color: canvas.Gold}, canvas.Ink)
	}
	setup := t.wishedSetup(0)
	if note := t.noteText(setup.Tier, len(setup.Cinders)); note != "" {
		lines := ui.Small.Wrap(note, t.note.W-40)
		for i, line := range lines {
			ui.Pill(c, line, t.note.Centre().Up(36*float32(len(lines)-1-i)), ui.Small.In(canvas.Cream), canvas.Ink.Fade(0.75))
		}
	}
	style := ui.Strong.Sized(ui.SmallText)
	drawEmblem(c, heroArt(&t.chosenHero().Kind), "Hero", t.hero.Face(), style, 1)
	for i, b := range t.emblems {
		if b == nil {
			continue
		}
		picture := drawEmblem(c, t.errands[i].art, b.Label, b.Face(), style, 1)
		if points := t.game.Profile.Unspent(); b.Label == "Mastery" && points > 0 {
			ui.Tag(c, fmt.Sprint(points), canvas.Pt(picture.Right()-10, picture.Y+14), canvas.Better)
		}
	}
	t.buttons.Draw(c)
}

func (t *title) noteText(tier, cinders int) string {
	if t.game.InRun() {
		return fmt.Sprintf("%s · Level %d", roundName(&t.game.Run.State), t.game.Run.Level)
	}
	best, ok := t.game.Profile.Best()
	switch {
	case tier > 1 || cinders > 0:
		return t.chosenHero().Name + " · " + stakesOf(tier, cinders)
	case ok:
		return fmt.Sprintf("Best: floor %d, wave %d", best.Floor, best.Wave)
	}
	return ""
}
