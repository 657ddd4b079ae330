package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/ui"
)

// title is where the game opens between runs.
type title struct {
	page
	poster    poster
	note      canvas.Point
	small     []*ui.Button // the row under the main button
	supporter *ui.Button   // nil in a build without a store
}

func newTitle(s *Stage) *title {
	t := &title{page: page{Stage: s}}
	if s.game.InRun() {
		t.buttons.Add("CONTINUE", ui.Primary, func() {
			s.resume()
			s.Pause()
		})
		t.buttons.Add("New run", ui.Secondary, func() {
			s.push(newDialog(s, "Start a new run?", "The run that you are in will end here.",
				option{"Keep it", ui.Secondary, nil}, option{"New run", ui.Warning, s.newRun}))
		})
	} else {
		t.buttons.Add("PLAY", ui.Primary, s.newRun)
		t.buttons.Add("How to play", ui.Secondary, func() { s.push(newHelp(s)) })
	}
	t.buttons.Add("Codex", ui.Secondary, func() { s.push(newCodex(s, card.Melee)) })
	t.buttons.Add("Settings", ui.Secondary, func() { s.push(newSettings(s)) })
	t.small = t.buttons.Buttons[1:]
	if s.store() != nil {
		t.supporter = t.buttons.Add("Supporter", canvas.Color{}, func() { s.push(newSupporter(s)) })
	}
	return t
}

func (t *title) name() string { return "title" }

func (t *title) back() {}

func (t *title) layout(v ui.View) {
	box := v.Safe.Inset(2*ui.Margin, ui.Margin)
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
	row(box.CutBottom(ui.Target), t.small...)
	box.CutBottom(buttonGap)
	t.buttons.Buttons[0].Rect = box.CutBottom(124).AtMost(460, 124)
	t.note = box.CutBottom(56).Centre()
	if v.Wide() {
		t.poster.logo = box
	} else {
		t.poster.logo, t.poster.scene = box.CutTop(box.H*0.35), box.Inset(-2*ui.Margin, 0)
	}
}

func (t *title) draw(c *canvas.Canvas) {
	t.poster.hero, t.poster.banner = t.worn().big, t.Supported()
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
		ui.Pill(c, "Looks", at.Up(-50), canvas.Style{Size: ui.SmallText, Bold: true, Color: canvas.Gold}, canvas.Ink)
	}
	if note := t.noteText(); note != "" {
		ui.Pill(c, note, t.note, ui.Small.In(canvas.Cream), canvas.Ink.Fade(0.75))
	}
	t.buttons.Draw(c)
}

func (t *title) noteText() string {
	if t.game.InRun() {
		return fmt.Sprintf("%s · Level %d", roundName(&t.game.Run.State), t.game.Run.Level)
	}
	if best, ok := t.game.Profile.Best(); ok {
		return fmt.Sprintf("Best: floor %d, wave %d", best.Floor, best.Wave)
	}
	return ""
}
