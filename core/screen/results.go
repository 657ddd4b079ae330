package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// results sums up a run that is over.
type results struct {
	reader
	run    *run.Run
	record bool
	damage []run.Tally
}

func newResults(s *Stage) *results {
	r := &results{reader: reader{page: page{Stage: s}}, run: s.game.Run, damage: s.game.Run.DamageByTree()}
	best, _ := s.game.Profile.Best()
	r.record = best.ID == s.game.RunID && s.game.Profile.RunsPlayed() > 1
	r.buttons.Add("AGAIN", ui.Primary, s.newRun)
	r.buttons.Add("Title", ui.Secondary, r.back)
	r.buttons.Guard()
	return r
}

func (r *results) name() string { return "results" }

func (r *results) back() { r.reset(newTitle(r.Stage)) }

func (r *results) draw(c *canvas.Canvas) {
	title, color := "DEFEATED", canvas.Health
	switch {
	case r.record:
		title, color = "NEW BEST", canvas.Gold
	case r.run.KilledBy == "":
		title, color = "RUN ENDED", canvas.Cream
	}
	r.drawPage(c, title, color, func(c *canvas.Canvas, box *canvas.Rect) {
		if killer := content.Killer(r.run.KilledBy); killer != nil {
			at := entry(c, box, "Slain by "+killer.Name, "", killer.Text, canvas.White)
			render.Portrait(c, killer, at.Up(-44), 88)
		}
		seconds := r.run.Tick / int64(fixed.Second)
		figures(c, box, roundName(&r.run.State), []ui.Fact{
			{Label: "Time", Then: fmt.Sprintf("%d:%02d", seconds/60, seconds%60)},
			{Label: "Level", Then: fmt.Sprint(r.run.Level)},
			{Label: "Kills", Then: amount(r.run.Kills)},
			{Label: "Crowns", Then: fmt.Sprint(r.run.Crowns)},
			{Label: "Gold", Then: amount(r.run.Gold)},
			{Label: "Seed", Then: fmt.Sprint(r.run.Seed)},
		})
		r.drawDamage(c, box)
		r.drawBuild(c, box)
	})
}

func amount(n int64) string { return string(render.AppendAmount(nil, n)) }

func (r *results) drawDamage(c *canvas.Canvas, box *canvas.Rect) {
	if len(r.damage) == 0 {
		return
	}
	inside := section(c, box, "Damage dealt", float32(len(r.damage))*58)
	for i, t := range r.damage {
		line := inside.Row(i, len(r.damage), 0)
		words := line.CutTop(34)
		c.Text(content.Name(t.Source), canvas.Pt(words.X, words.Centre().Y), ui.Small.In(canvas.Cream))
		c.Text(amount(t.Amount), canvas.Pt(words.Right(), words.Centre().Y), ui.Strong.Sized(26).Aligned(canvas.Right))
		ui.Bar(c, line.CutTop(16), canvas.EaseOut(r.age/40)*float32(t.Amount)/float32(r.damage[0].Amount), canvas.Ember)
	}
}

func (r *results) drawBuild(c *canvas.Canvas, box *canvas.Rect) {
	const cell = 100
	cards := inForce(&r.run.Build)
	if len(cards) == 0 {
		return
	}
	columns := int((box.W - 40) / cell)
	rows := (len(cards) + columns - 1) / columns
	inside := section(c, box, "Build", float32(rows)*cell)
	for i, owned := range cards {
		at := inside.Column(i%columns, columns, 0).Row(i/columns, rows, 0).Centre()
		ui.Icon(c, owned.Icon, at, 86, canvas.White)
		if n := r.run.Build.Stacks(owned); n > 1 {
			c.Text(fmt.Sprint("×", n), at.Add(canvas.Pt(-22, 30)), ui.Strong.Sized(26).In(canvas.White))
		}
	}
}
