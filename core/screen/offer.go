package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/door"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

const cardGap = 36

// offer lays out three cards: for a level, an orb, a rank or a meal, or from an armory.
type offer struct {
	chooser
	faces   []ui.CardFace
	locked  *ui.CardFace
	actions []*ui.Button // whichever of the dice, skip, banish and salvage the deck has
	banish  *ui.Button
	// banishing makes the next card tapped the one banished.
	banishing bool

	heading, footer canvas.Rect
}

func newOffer(f *fight) *offer {
	o := &offer{chooser: newChooser(f)}
	r, best := f.run, stat.Common
	for i, id := range r.Offer.Cards {
		face := faceOf(&r.Build, content.Card(id))
		o.faces, best = append(o.faces, face), max(best, face.Rarity)
		if face.Tier == 3 {
			best = stat.Legendary
		}
		o.addCard(face.Name, func() { o.pick(i) })
	}
	if r.Offer.Locked != "" {
		o.locked = new(faceOf(&r.Build, content.Card(r.Offer.Locked)))
	}
	sound := "card_show"
	switch r.Offer.Deck {
	case run.Cards:
		sound = "level_up"
		o.addDice(" left", " left")
		skip := o.addChoice("Skip", "+"+inGold(run.SkipGold), ui.Secondary, run.Choice{Verb: run.Skip})
		o.banish = o.buttons.Add("Banish", ui.Warning, o.toggleBanish)
		o.banish.Note, o.banish.Disabled = fmt.Sprint(r.Banishes, " left"), r.Banishes == 0
		o.actions = append(o.actions, skip, o.banish)
	case run.Traits:
		sound = "level_up"
		o.addDice(" Ethereal", " Obsidian")
	case run.Armory:
		o.actions = append(o.actions, o.addSalvage())
	}
	o.addPause()
	o.play(fanfare(best, sound))
	o.buttons.Guard()
	return o
}

// addDice adds the rerolls, with a word after how many dice there are. The rarer waits for its first die.
func (o *offer) addDice(ethereal, obsidian string) {
	plain := o.addChoice("Reroll", fmt.Sprint(o.run.Dice, ethereal), ui.Cool, run.Choice{Verb: run.Reroll})
	plain.Badge, o.actions = canvas.Named(door.Die.Icon.Picture), append(o.actions, plain)
	if o.run.Obsidian > 0 {
		rare := o.addChoice("Rarer", fmt.Sprint(o.run.Obsidian, obsidian), canvas.Violet, run.Choice{Verb: run.RerollRare})
		rare.Badge, o.actions = canvas.Named(door.Obsidian.Icon.Picture), append(o.actions, rare)
	}
}

func (o *offer) back() {
	if o.banishing {
		o.toggleBanish()
	} else {
		o.openPause()
	}
}

func (o *offer) toggleBanish() {
	if o.banishing = !o.banishing; o.banishing {
		o.banish.Label = "Cancel"
	} else {
		o.banish.Label = "Banish"
	}
}

func (o *offer) pick(i int) {
	switch {
	case o.banishing:
		o.choose(run.Choice{Verb: run.Banish, Card: i})
	case o.offer.Deck == run.Armory:
		o.push(newFitting(o.fight, i))
	default:
		o.choose(run.Choice{Verb: run.Take, Card: i})
	}
}

// heights returns what a card and the footer need in a column of a width.
func (o *offer) heights(width float32) (card, footer float32) {
	for i := range o.faces {
		card = max(card, o.faces[i].Height(width))
	}
	if o.locked != nil {
		return card, max(o.locked.LockedHeight(width), 124)
	}
	return card, flowHeight(width, ui.Target+8, o.actions)
}

func (o *offer) room(window ui.View) ui.View {
	card, footer := o.heights(window.Page(680, 0).W)
	return window.Scrolling(float32(len(o.cards))*(card+cardGap) + footer + 190)
}

func (o *offer) layout(v ui.View) {
	n, box := len(o.cards), v.Page(680, 1440)
	card, footer := o.heights(box.W)
	if v.Wide() {
		box = v.Page(1560, 800)
		footer = min(footer, ui.Target+4)
	} else if o.locked != nil && v.Zoom == 1 {
		footer = 124
	}
	if footer > 0 {
		o.footer = box.CutBottom(footer).AtMost(760, footer)
		box.CutBottom(min(cardGap, box.H*0.035))
	}
	flow(o.footer, o.actions)

	if v.Wide() {
		cards := box.CutBottom(min(box.H-120, 420))
		for i, b := range o.cards {
			b.Rect = cards.Column(i, n, 24).AtMost(520, cards.H)
		}
	} else {
		cards := box.CutBottom(min(box.H-118, float32(n)*(card+cardGap)-cardGap))
		for i, b := range o.cards {
			b.Rect = cards.Row(i, n, cardGap)
		}
	}
	box.CutBottom(16)
	o.heading = box
	corner := v.Page(v.Safe.W, v.Safe.H)
	o.pause.Rect = canvas.Rect{X: corner.Right() - v.Target(), Y: corner.Y, W: v.Target(), H: v.Target()}
}

func (o *offer) draw(c *canvas.Canvas) {
	o.dim(c, 0.6+0.33*canvas.Unit(o.age/8))
	for i, b := range o.cards {
		if o.faces[i].Splendid() {
			o.drawHerald(c, b.Rect)
		}
	}
	if !o.paper().notice.covering() {
		o.drawHeading(c)
	}
	drawPause(c, *o.pause)
	if o.locked != nil {
		o.locked.DrawLocked(c, o.footer)
	}
	for i, b := range o.cards {
		late := o.arrival(i)
		box := b.Face().Moved(late*o.view.Full.W, 0)
		if o.view.Wide() {
			box = b.Face().Moved(0, late*o.view.Full.H)
		}
		face := o.faces[i]
		if o.banishing {
			face.Tag = "BANISH?"
		}
		o.drawCard(c, &face, box)
	}
	o.buttons.Draw(c)
}

func (o *offer) headline() (title, note string, color canvas.Color) {
	switch r := o.run; o.offer.Deck {
	case run.Powers:
		if note = "Choose one"; r.Orbs > 1 {
			note += fmt.Sprintf(" · %d more to open", r.Orbs-1)
		}
		return "POWER ORB", note, canvas.Hex(0xd0a0ff)
	case run.Traits:
		return fmt.Sprint("RANK ", r.Ranked+1), fmt.Sprintf("Choose trait %d of %d", r.Ranked+1, run.MaxRank), canvas.Gold
	case run.Food:
		rank, exp, cost := r.Rank()
		if note = "Eat one"; cost > 0 {
			note = fmt.Sprintf("Eat one · %d EXP to Rank %d", cost-exp, rank+1)
		}
		return "A MEAL", note, canvas.Hex(0xffa85a)
	case run.Armory:
		return "ARMORY", "Tap one to compare it", canvas.Silver
	}
	if note = "Choose one"; o.banishing {
		note += " never to see again"
	}
	return fmt.Sprint("LEVEL ", o.run.Level-o.run.Picks+1), note, canvas.Mint
}

func (o *offer) drawHeading(c *canvas.Canvas) {
	title, note, color := o.headline()
	size := ui.Heading.Sized(min(o.heading.H*0.5, 92)).Fit(title, 2*(o.pause.Rect.X-o.heading.Centre().X)-ui.Margin).Size
	at := o.heading.Centre().Up(22)
	c.Sprite(rays, canvas.Pose{At: at, Scale: 1.7, Angle: o.seconds() * 0.1, Tint: color.Mix(canvas.Ember, 0.25).Glow(0.42)})
	c.Text(title, at, ui.Heading.Sized(size*(0.6+0.4*canvas.Overshoot(o.age/12))).In(color))
	if under := at.Up(-size*0.5 - 20); o.view.Narrow() {
		under.Y = max(under.Y, o.pause.Rect.Bottom()+16)
		c.Text(note, under, ui.Body.Aligned(canvas.Centre).Fit(note, o.heading.W))
	} else {
		c.Text(note, under, ui.Body.Aligned(canvas.Centre))
	}
	if o.heading.H > 160 {
		for i, offset := range []canvas.Point{{X: -290, Y: -50}, {X: -255, Y: 60}, {X: 260, Y: -70}, {X: 290, Y: 40}} {
			c.Stamp(spark, at.Add(offset), 0.35+0.2*canvas.Sin(o.seconds()*3+float32(i)*2), canvas.Hex(0xfff0b0))
		}
	}
}

// drawHerald lights the place of a splendid card that is on offer: rays behind it, and as it lands,
// rings and sparks.
func (o *offer) drawHerald(c *canvas.Canvas, box canvas.Rect) {
	const burstTicks = 40
	gold, since := ui.RarityColor(stat.Legendary), o.age-ui.GuardTicks+6
	c.Sprite(rays, canvas.Pose{At: box.Centre(), Scale: 2.8 * canvas.EaseOut(o.age/24), Angle: -o.seconds() * 0.15, Tint: gold.Glow(0.55)})
	if since < 0 || since >= burstTicks || o.game.Settings.ReducedMotion {
		return
	}
	t := canvas.EaseOut(since / burstTicks)
	c.Box(box.Inset(-90*t, -90*t), 30+60*t, gold.Glow(0.5*(1-t)))
	for i := range 24 {
		way := canvas.Polar(float32(i)*2.4, 1)
		edge := box.Clamp(box.Centre().Add(way.Mul(box.W)))
		c.Stamp(spark, edge.Add(way.Mul(t*float32(70+i%4*40))), 0.7*(1-since/burstTicks), canvas.Cream)
	}
}
