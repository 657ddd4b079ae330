package screen

import (
	"fmt"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

var rays = canvas.Named("ui_rays")

const cardGap = 36

// offer lays out three cards, for a level or for an orb.
type offer struct {
	page
	fight   *fight
	faces   []ui.CardFace
	locked  *ui.CardFace
	cards   []*ui.Button
	actions []*ui.Button // reroll, skip and banish, for a level
	banish  *ui.Button
	pause   *ui.Button
	// banishing makes the next card tapped the one banished.
	banishing bool

	heading, footer canvas.Rect
}

func newOffer(f *fight) *offer {
	o := &offer{page: page{Stage: f.Stage}, fight: f}
	r, best := f.run, stat.Common
	for i, id := range r.Offer.Cards {
		face := faceOf(&r.Build, content.Card(id))
		o.faces, best = append(o.faces, face), max(best, face.Rarity)
		if face.Tier == 3 {
			best = stat.Legendary
		}
		o.cards = append(o.cards, o.buttons.Add(face.Name, canvas.Color{}, func() { o.pick(i) }))
	}
	if r.Offer.Locked != "" {
		o.locked = new(faceOf(&r.Build, content.Card(r.Offer.Locked)))
	}
	if r.Offer.Deck == run.Cards {
		reroll := o.buttons.Add("Reroll", ui.Cool, func() { o.choose(run.Choice{Verb: run.Reroll}) })
		skip := o.buttons.Add("Skip", ui.Secondary, func() { o.choose(run.Choice{Verb: run.Skip}) })
		o.banish = o.buttons.Add("Banish", ui.Warning, o.toggleBanish)
		reroll.Note, reroll.Disabled = fmt.Sprint(r.Dice, " left"), !r.Can(run.Choice{Verb: run.Reroll})
		skip.Note = fmt.Sprintf("+%d gold", run.SkipGold)
		o.banish.Note, o.banish.Disabled = fmt.Sprint(r.Banishes, " left"), r.Banishes == 0
		o.actions = []*ui.Button{reroll, skip, o.banish}
	} else if r.Can(run.Choice{Verb: run.Skip}) {
		o.actions = []*ui.Button{o.buttons.Add("Skip", ui.Secondary, func() { o.choose(run.Choice{Verb: run.Skip}) })}
	}
	o.pause = o.buttons.Add("Pause", canvas.Color{}, o.openPause)
	switch {
	case best >= stat.Epic:
		o.play("card_rare")
	case r.Offer.Deck == run.Cards:
		o.play("level_up")
	default:
		o.play("card_show")
	}
	o.buttons.Guard()
	return o
}

func (o *offer) name() string { return string(o.fight.run.Offer.Deck) }

func (o *offer) back() {
	if o.banishing {
		o.toggleBanish()
	} else {
		o.openPause()
	}
}

func (o *offer) openPause() { o.push(newPause(o.Stage)) }

func (o *offer) toggleBanish() {
	if o.banishing = !o.banishing; o.banishing {
		o.banish.Label = "Cancel"
	} else {
		o.banish.Label = "Banish"
	}
}

func (o *offer) pick(i int) {
	if o.banishing {
		o.choose(run.Choice{Verb: run.Banish, Card: i})
		return
	}
	o.play("card_pick")
	if o.faces[i].Gift.HealPercent > 0 {
		o.play("heal")
	}
	o.fight.scene.Cheer(ui.RarityColor(o.faces[i].Rarity))
	o.choose(run.Choice{Verb: run.Take, Card: i})
}

func (o *offer) choose(c run.Choice) {
	if o.game.Choose(c) != nil {
		o.play("denied")
		return
	}
	o.pop()
	o.fight.openOffer()
}

func (o *offer) update(in *input.State) {
	for i, key := range []input.Action{input.First, input.Second, input.Third} {
		if in.Pressed&key != 0 && i < len(o.cards) && !o.buttons.Guarded() {
			o.buttons.Activate(o.cards[i])
			return
		}
	}
	switch {
	case in.Pressed&input.Pause != 0:
		o.openPause()
	case in.Pressed&input.Sheet != 0:
		o.push(newSheet(o.Stage))
	default:
		o.page.update(in)
	}
}

func (o *offer) layout(v ui.View) {
	n := len(o.cards)
	var footer float32
	switch {
	case o.locked != nil:
		footer = 124
	case o.actions != nil:
		footer = ui.Target + 8
	}
	box := v.Page(680, 1440)
	if v.Wide() {
		box = v.Page(1560, 800)
		footer = min(footer, ui.Target+4)
	}
	if footer > 0 {
		o.footer = box.CutBottom(footer).AtMost(760, footer)
		box.CutBottom(min(cardGap, box.H*0.035))
	}
	row(o.footer, o.actions...)

	if n > run.OfferSize {
		cards, columns := box.CutBottom(box.H-100), 2
		if v.Wide() {
			columns = 3
		}
		for i, b := range o.cards {
			b.Rect = cards.Column(i%columns, columns, 24).Row(i/columns, (n+columns-1)/columns, 24)
		}
	} else if v.Wide() {
		cards := box.CutBottom(min(box.H-120, 420))
		for i, b := range o.cards {
			b.Rect = cards.Column(i, n, 24).AtMost(520, cards.H)
		}
	} else {
		cards := box.CutBottom(min(box.H-118, float32(n)*(312+cardGap)-cardGap))
		for i, b := range o.cards {
			b.Rect = cards.Row(i, n, cardGap)
		}
	}
	box.CutBottom(16)
	o.heading = box
	o.pause.Rect = canvas.Rect{X: v.Safe.Right() - ui.Margin - ui.Target, Y: v.Safe.Y + ui.Margin, W: ui.Target, H: ui.Target}
}

func (o *offer) draw(c *canvas.Canvas) {
	o.dim(c, 0.6+0.33*canvas.Unit(o.age/8))
	o.drawHeading(c)
	drawPause(c, *o.pause)
	if o.locked != nil {
		o.locked.DrawLocked(c, o.footer)
	}
	for i, b := range o.cards {
		// The cards fly in while the menu ignores touches, so that the wait reads as theirs.
		late := 1 - canvas.EaseOut((o.age-2*float32(i))/(ui.GuardTicks-4))
		box := b.Face().Moved(late*o.view.Full.W, 0)
		if o.view.Wide() {
			box = b.Face().Moved(0, late*o.view.Full.H)
		}
		face := o.faces[i]
		if o.banishing {
			face.Tag = "BANISH?"
		}
		face.Draw(c, box, o.seconds())
	}
	o.buttons.Draw(c)
}

func (o *offer) drawHeading(c *canvas.Canvas) {
	r := o.fight.run
	title, note, color := fmt.Sprint("LEVEL ", r.Level-r.Picks+1), "Choose one", canvas.Gold
	switch {
	case o.banishing:
		note = "Choose one never to see again"
	case r.Offer.Deck != run.Cards && r.Offer.Deck != run.Powers:
		title = strings.ToUpper(string(r.Offer.Deck))
	case r.Offer.Deck == run.Powers:
		title, color = "POWER ORB", canvas.Hex(0xd0a0ff)
		if r.Orbs > 1 {
			note = fmt.Sprintf("Choose one · %d more to open", r.Orbs-1)
		}
	}
	size := min(o.heading.H*0.58, 92)
	at := o.heading.Centre().Up(18)
	c.Sprite(rays, canvas.Pose{At: at, Scale: 1.7, Angle: o.seconds() * 0.1, Tint: color.Mix(canvas.Ember, 0.25).Glow(0.42)})
	c.Text(title, at, ui.Heading.Sized(size*(0.6+0.4*canvas.Overshoot(o.age/12))).In(color))
	c.Text(note, at.Up(-size*0.5-20), ui.Body.Aligned(canvas.Centre))
	if o.heading.H > 160 {
		for i, offset := range []canvas.Point{{X: -290, Y: -50}, {X: -255, Y: 60}, {X: 260, Y: -70}, {X: 290, Y: 40}} {
			c.Stamp(spark, at.Add(offset), 0.35+0.2*canvas.Sin(o.seconds()*3+float32(i)*2), canvas.Hex(0xfff0b0))
		}
	}
}
