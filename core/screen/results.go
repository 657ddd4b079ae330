package screen

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/world"
	"cindercrown/core/input"
	"cindercrown/core/profile"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// fillTicks is how long the crowns take to fill the mastery bar.
const fillTicks = 90

// results sums up a run that is over.
type results struct {
	reader
	run                            *run.Run
	title                          string
	color                          canvas.Color
	side                           canvas.Rect // under the heading, in landscape
	damage                         []run.Tally
	cards                          []*card.Card // but for the traits
	ending, unlocked, nearest, kit []*article
}

func newResults(s *Stage) *results {
	over, p := s.game.Run, &s.game.Profile
	r := &results{reader: reader{page: page{Stage: s}}, run: over, damage: over.DamageByTree(), ending: endingOf(over)}
	r.title, r.color = verdictOf(over.Won(), over.Ending, over.KilledBy)
	if best, _ := p.Best(); best.ID == s.game.RunID && p.RunsPlayed() > 1 && !over.Won() {
		r.title, r.color = "New best", canvas.Gold
	}
	r.unlocked = captioned("Unlocked", unlockArticles(s.game.Unlocked))
	nearest := p.Nearest()
	r.nearest = captioned("Nearest feats", articlesOf(nearest[:min(len(nearest), 3)], func(f *feat.Feat) *article { return featProgress(p, f) }))
	r.sortBuild()
	r.buttons.Add("AGAIN", ui.Primary, r.again)
	r.buttons.Add("Title", ui.Secondary, r.back)
	r.buttons.Guard()
	return r
}

// again replays a typed seed, and otherwise starts an ordinary run.
func (r *results) again() {
	if r.run.Mode == run.Typed {
		r.begin(r.run.Setup)
	} else {
		r.newRun()
	}
}

func endingOf(r *run.Run) (all []*article) {
	if gate := content.Gate(r.Ending); gate != nil && gate != world.Retire {
		all = append(all, &article{art: placeArt(r.Place()), name: "The " + gate.Name + " is yours", text: "You rule the " + r.Place().Name + ".", color: canvas.Gold})
	} else if r.Won() {
		a := &article{art: placeArt(r.Place()), name: "Death is defeated", text: "The win is yours, and so is every crown.", color: canvas.Gold}
		if r.Depth() > 0 {
			a.notes = []string{"You cleared " + countOf(r.Depth(), "floor") + " of the Abyss."}
		}
		all = append(all, a)
	}
	if killer := content.Killer(r.KilledBy); killer != nil {
		a := kindArticle(killer)
		a.name = "Slain by " + killer.Name
		all = append(all, a)
	} else if r.KilledBy != "" {
		all = append(all, &article{name: "Slain by " + content.Name(r.KilledBy), color: canvas.Worse})
	}
	return all
}

// unlockArticles tells of entries of [profile.Profile.Unlocks], with all points of mastery as one.
func unlockArticles(ids []string) []*article {
	var great, feats []*article
	var points int
	for _, id := range ids {
		var tier int
		if _, err := fmt.Sscanf(id, "tier/%d", &tier); err == nil && tier >= 1 && tier <= world.LastTier {
			great = append(great, &article{
				art: placeArt(quests[tier].places[0]), name: fmt.Sprint("World Tier ", tier), text: world.Ladder[tier].Reward + ".",
				notes: []string{"Choose it on the world map."},
			})
		} else if hero := content.Class(id); hero != nil {
			great = append(great, &article{art: heroArt(&hero.Kind), name: hero.Name, aside: "New class", text: hero.Text})
		} else if f := feat.Find(id); f != nil {
			feats = append(feats, featArticle(f))
		} else if strings.HasPrefix(id, "point/") {
			points++
		}
	}
	if points > 0 {
		great = append(great, &article{art: spriteArt(crownSprite), name: countOf(points, "mastery point"), text: "Buy perks under Mastery, on the title."})
	}
	all := slices.Concat(great, feats)
	for _, a := range all {
		a.color = canvas.Better
	}
	return all
}

func (r *results) sortBuild() {
	var gear, traits []*article
	for _, piece := range r.run.Build.Worn {
		if piece.Card != nil {
			a := rarityArticle(piece.Card)
			for _, e := range piece.Enchantments {
				a.notes = append(a.notes, "Enchanted: "+e.Name)
			}
			gear = append(gear, a)
		}
	}
	for _, c := range inForce(&r.run.Build) {
		if c.Kind() == "trait" {
			traits = append(traits, rarityArticle(c))
		} else {
			r.cards = append(r.cards, c)
		}
	}
	r.kit = slices.Concat(captioned("Gear", gear), captioned("Traits", traits))
}

func (r *results) name() string { return "results" }

func (r *results) back() { r.reset(newTitle(r.Stage)) }

func (r *results) update(in *input.State) {
	switch {
	case r.age == 0 && r.run.Ending != "":
		r.play("victory")
	case r.age == 0 && r.run.KilledBy != "" && !r.run.Won():
		r.play("defeat")
	case r.age == fillTicks && len(r.unlocked) > 0:
		r.play("unlock")
	}
	r.reader.update(in)
}

func (r *results) draw(c *canvas.Canvas) {
	r.dim(c, 1)
	r.drawPage(c, strings.ToUpper(r.title), r.color, func(c *canvas.Canvas, box *canvas.Rect) {
		window := r.scroll.Rect
		if !r.view.Wide() {
			r.drawTableau(c, box.CutTop(min(window.H*0.28, 340)))
			box.CutTop(16)
		}
		drawArticles(c, box, window, r.ending...)
		r.drawCrowns(c, box)
		drawArticles(c, box, window, r.unlocked...)
		rank, _, _ := r.run.Rank()
		figures(c, box, r.run.Build.Class.Name+" · "+roundName(&r.run.State), []ui.Fact{
			{Label: "Time", Then: playTime(r.run.Tick)},
			{Label: "Level", Then: fmt.Sprint(r.run.Level)},
			{Label: "Rank", Then: fmt.Sprint(rank)},
			{Label: "Kills", Then: amount(r.run.Kills)},
			{Label: "Gold", Then: amount(r.run.Gold)},
			{Label: "World Tier", Then: fmt.Sprint(r.run.Tier)},
			{Label: "Cinders", Then: fmt.Sprint(len(r.run.Cinders))},
			{Label: "Elites", Then: amount(r.run.Elites)},
		})
		seed := ui.Fact{Label: seedLabel(r.run.Mode), Then: run.FormatSeed(r.run.Seed), Same: true}
		factList(c, box, "", 32, seed)
		drawArticles(c, box, window, r.nearest...)
		if len(r.run.Timeline) > 0 {
			drawChart(c, section(c, box, "Over time", 290), r.run.Timeline, canvas.EaseOut(r.age/40))
		}
		r.drawDamage(c, box)
		r.drawBuild(c, box)
		drawArticles(c, box, window, r.kit...)
	})
	if r.view.Wide() && r.side.H >= 80 {
		r.drawTableau(c, r.side)
	}
}

func (r *results) layout(v ui.View) {
	if r.reader.layout(v); v.Wide() {
		r.heading.CutBottom(buttonGap + 4)
		r.side = r.heading.CutBottom(max(min(r.heading.H-90, 330), 0))
	}
}

// drawTableau shows the hero in triumph, fallen before the killer, or just standing.
func (r *results) drawTableau(c *canvas.Canvas, box canvas.Rect) {
	ui.Frame(c, box, r.color)
	hero, scale := r.worn().big, min(box.H/400, box.W/490)
	feet, killer := canvas.Pt(box.Centre().X, box.Centre().Y+128*scale), content.Killer(r.run.KilledBy)
	if killer != nil && !r.run.Won() {
		c.Stretch(glow, box, canvas.Health.Glow(0.45))
		render.Portrait(c, killer, canvas.Centred(feet.Add(canvas.Pt(56, -120).Mul(scale)), 280*scale, 320*scale))
		fallen := feet.Add(canvas.Pt(-20, -10).Mul(scale))
		c.Stamp(shadow, fallen.Add(canvas.Pt(-70, 34).Mul(scale)), 2*scale, canvas.White)
		c.Sprite(hero, canvas.Pose{At: fallen, Scale: 0.75 * scale, Angle: -math.Pi / 2, Tint: canvas.White.Shade(0.85)})
		return
	}
	if r.run.Won() {
		c.Sprite(rays, canvas.Pose{At: box.Centre(), Scale: min(box.W, box.H) / 480, Angle: r.seconds() * 0.3, Tint: canvas.Gold.Glow(0.8)})
		c.Stretch(glow, box, canvas.Gold.Glow(0.5))
		for _, side := range [...]float32{-1, 1} {
			for i := range 5 { // the ten crowns, in two heaps
				at := canvas.Pt(side*(box.W/scale*0.33+float32(i%3-1)*24+float32(i/3)*12), 14-float32(i/3)*30+float32(i%2)*6)
				c.Sprite(crownSprite, canvas.Pose{At: feet.Add(at.Mul(scale)), Scale: 0.55 * scale, Angle: 0.4 * canvas.Sin(float32(i)*2+side), Tint: canvas.White})
			}
		}
	}
	r.drawFigure(c, hero, feet, scale, canvas.White, r.regalia())
}

// drawCrowns has the run's crowns land one by one, as they fill the mastery bar.
func (r *results) drawCrowns(c *canvas.Canvas, box *canvas.Rect) {
	const height = 64
	crowns, earned, filled := len(r.run.Felled), profile.MasteryOf(&r.run.State), canvas.Unit(r.age/fillTicks)
	inside := section(c, box, "", height+masteryBarHeight)
	line := inside.CutTop(height).Inset(0, 4).Moved(0, -4)
	switch at := canvas.Pt(line.X, line.Centre().Y); {
	case r.run.Mode == run.Typed:
		drawCentred(c, "A typed seed earns nothing.", line, ui.Body)
	case crowns == 0:
		drawCentred(c, "Defeat a boss for a crown, and mastery.", line, ui.Body)
	default:
		gain := fmt.Sprintf("+%d mastery", earned)
		line.CutRight(c.Text(gain, canvas.Pt(line.Right(), at.Y), ui.Strong.In(canvas.Gold).Aligned(canvas.Right)) + 12)
		step := min(height, (line.W-height)/float32(max(crowns-1, 1)))
		for i := range crowns {
			if landed := filled*float32(crowns) - float32(i); landed > 0 {
				side := height * canvas.Overshoot(landed)
				ui.Picture(c, crownSprite, canvas.Centred(at.Add(canvas.Pt(height/2+step*float32(i), 0)), side, side), canvas.White)
			}
		}
	}
	drawMasteryBar(c, inside, max(r.game.Profile.Mastery()-int64(float32(earned)*(1-filled)), 0))
}

func (r *results) drawDamage(c *canvas.Canvas, box *canvas.Rect) {
	if len(r.damage) == 0 {
		return
	}
	inside := section(c, box, "Damage dealt", float32(len(r.damage))*58)
	for i, t := range r.damage {
		line := inside.Row(i, len(r.damage), 0)
		if source := content.Card(t.Source); source != nil {
			ui.Icon(c, source.Icon, canvas.Pt(line.X+26, line.Centre().Y), 52, canvas.White)
		}
		line.CutLeft(66)
		words := line.CutTop(34)
		c.Text(content.Name(t.Source), canvas.Pt(words.X, words.Centre().Y), ui.Small.In(canvas.Cream))
		c.Text(amount(t.Amount), canvas.Pt(words.Right(), words.Centre().Y), ui.Strong.Sized(26).Aligned(canvas.Right))
		ui.Bar(c, line.CutTop(16), canvas.EaseOut(r.age/40)*float32(t.Amount)/float32(r.damage[0].Amount), canvas.Ember)
	}
}

func (r *results) drawBuild(c *canvas.Canvas, box *canvas.Rect) {
	const cell = 100
	if len(r.cards) == 0 {
		return
	}
	columns := int((box.W - 40) / cell)
	rows := rowsOf(len(r.cards), columns)
	inside := section(c, box, "Build", float32(rows)*cell)
	for i, owned := range r.cards {
		at := inside.Column(i%columns, columns, 0).Row(i/columns, rows, 0).Centre()
		ui.Icon(c, owned.Icon, at, 86, canvas.White)
		if n := r.run.Build.Stacks(owned); n > 1 {
			c.Text(fmt.Sprint("×", n), at.Add(canvas.Pt(-22, 30)), ui.Strong.Sized(26).In(canvas.White))
		}
	}
}
