package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/glossary"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// statPage says what one stat does, how near its cap it is, and where it comes from.
type statPage struct {
	reader
	stat         stat.Stat
	value, limit string
	share        float32
	sources      []ui.Fact
}

func newStatPage(s *Stage, n stat.Stat, now *stat.Sheet) *statPage {
	p := &statPage{reader: reader{page: page{Stage: s}}, stat: n, value: statValue(n, now), limit: "No cap within reach"}
	p.buttons.Add("Back", ui.Secondary, s.pop)
	if most := n.Cap(); capped(n) {
		p.share, p.limit = shareOf(now[n], most), fmt.Sprintf("%v below the cap of %s", most-now[n], n.Format(most))
		if now[n] == most {
			p.limit = "At the cap"
		}
	}
	p.sources = sourcesOf(&s.game.Run.Build, n, now[n])
	p.buttons.Guard()
	return p
}

func (p *statPage) name() string { return "stat" }

func (p *statPage) draw(c *canvas.Canvas) {
	p.drawPage(c, statLabel(p.stat), canvas.Gold, func(c *canvas.Canvas, box *canvas.Rect) {
		lines := ui.Body.Wrap(glossary.Stat(p.stat).Text, box.W-40)
		about := section(c, box, "", 150+float32(len(lines))*ui.Body.Leading())
		c.Text(p.value, about.CutTop(76).Centre(), ui.Heading.In(canvas.White).Fit(p.value, about.W))
		if bar := about.CutTop(26); capped(p.stat) {
			ui.Bar(c, bar.Inset(0, 4), p.share, canvas.Gold)
		}
		c.Text(p.limit, about.CutTop(48).Centre().Up(4), ui.Small.Aligned(canvas.Centre))
		c.Lines(lines, about, ui.Body.Aligned(canvas.Centre))

		factList(c, box, "Where it comes from", 44, p.sources...)
	})
}

// sourcesOf lists what a stat is made of, adding up to what it is in the fight now.
func sourcesOf(b *run.Build, s stat.Stat, now fixed.Num) []ui.Fact {
	type source struct {
		name   string
		amount fixed.Num
	}
	var sources []source
	add := func(name string, amount fixed.Num) {
		if i := slices.IndexFunc(sources, func(o source) bool { return o.name == name }); i >= 0 {
			sources[i].amount += amount
		} else if amount != 0 {
			sources = append(sources, source{name, amount})
		}
	}
	for _, share := range b.Loadout().Shares(s) {
		switch {
		case share.Item != nil:
			add(content.Name(share.Item.ID), share.Amount)
		case share.Cause == s && share.Amount < 0:
			add("Over the cap", share.Amount)
		case share.Cause == s:
			add("Under the least", share.Amount)
		case share.Cause == stat.Weight:
			add("Too heavy a load", share.Amount)
		default:
			add(share.Cause.String(), share.Amount)
		}
	}
	add("Effects on you now", now-b.Stats()[s])

	facts := []ui.Fact{{Label: b.Class.Name + "’s base", Then: statValue(s, &b.Base), Same: true}}
	for _, o := range sources {
		sign := "+"
		if o.amount < 0 {
			sign = "−"
		}
		facts = append(facts, ui.Fact{Label: o.name, Then: fmt.Sprint(sign, s.Format(max(o.amount, -o.amount))), Worse: (o.amount < 0) != lessIsBetter(s)})
	}
	return facts
}
