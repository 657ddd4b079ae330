package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/feat"
	"cindercrown/core/profile"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

// newFeats lists the feats that are left, nearest first, and then those that are done.
func newFeats(s *Stage) *leaflet {
	p := &s.game.Profile
	var left, done []*article
	for _, f := range p.Nearest() {
		left = append(left, featProgress(p, f))
	}
	for _, f := range feat.All {
		if p.Done(f) {
			done = append(done, featProgress(p, f))
		}
	}
	articles := slices.Concat(
		captioned(fmt.Sprintf("%d to do, each in a single run", len(left)), left),
		captioned(fmt.Sprintf("%d of %d done", len(done), len(feat.All)), done))
	return newLeaflet(s, "feats", "FEATS", articles, option{"Looks", ui.Cool, func() { s.push(newWardrobe(s)) }})
}

// featArticle shows a feat by what it unlocks.
func featArticle(f *feat.Feat) *article {
	a := &article{name: f.Name, text: f.Goal}
	var prize illustration
	if f.Look != nil {
		prize, a.notes = spriteArt(render.LookSprite(f.Look)), []string{f.Look.Wear.String() + ": " + f.Look.Name}
	} else {
		piece := content.Card(f.Gear)
		prize, a.notes = iconArt(piece.Icon), []string{piece.Name + " joins the loot"}
	}
	a.art = func(c *canvas.Canvas, box canvas.Rect) {
		prize(c, box)
		ui.Icon(c, f.Icon, canvas.Pt(box.Right()-12, box.Bottom()-12), 40, canvas.White)
	}
	return a
}

func featProgress(p *profile.Profile, f *feat.Feat) *article {
	a := featArticle(f)
	if p.Done(f) {
		a.aside, a.color = "Done", canvas.Gold
	} else {
		a.tally, a.share = fmt.Sprintf("%d / %d", p.Progress(f), f.Need), float32(p.Progress(f))/float32(f.Need)
	}
	return a
}
