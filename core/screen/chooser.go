package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/door"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// screenFor returns the screen that lays out the run's open offer.
func screenFor(f *fight) screen {
	switch f.run.Offer.Deck {
	case run.Doors, run.Gates:
		return newDoorway(f)
	case run.Shop:
		return newShopfront(f)
	case run.Event, run.Outcome, run.Mercy:
		return newTale(f)
	case run.Chest:
		return newFitting(f, 0)
	}
	return newOffer(f)
}

// chooser is what the screens that answer an offer share. Their first buttons are the offer's cards.
type chooser struct {
	page
	fight *fight
	run   *run.Run
	// offer outlives the run's own, which is gone as soon as it is answered.
	offer *run.Offer
	cards []*ui.Button
	pause *ui.Button
}

func newChooser(f *fight) chooser {
	return chooser{page: page{Stage: f.Stage}, fight: f, run: f.run, offer: f.run.Offer}
}

func (ch *chooser) name() string { return string(ch.offer.Deck) }

func (ch *chooser) back() { ch.openPause() }

func (ch *chooser) openPause() { ch.push(newPause(ch.Stage)) }

func (ch *chooser) openSheet() { ch.push(newSheet(ch.Stage)) }

func (ch *chooser) addCard(label string, do func()) *ui.Button {
	b := ch.buttons.Add(label, canvas.Color{}, do)
	ch.cards = append(ch.cards, b)
	return b
}

// addChoice adds a button that makes a choice, and is grey while that is not open.
func (ch *chooser) addChoice(label, note string, color canvas.Color, c run.Choice) *ui.Button {
	b := ch.buttons.Add(label, color, func() { ch.choose(c) })
	b.Note, b.Disabled = note, !ch.run.Can(c)
	return b
}

func (ch *chooser) addPause() { ch.pause = ch.buttons.Add("Pause", canvas.Color{}, ch.openPause) }

// choose answers the offer, closes all that is over the fight, and opens whatever comes next.
func (ch *chooser) choose(c run.Choice) {
	if ch.game.Choose(c) != nil {
		ch.play("denied")
		return
	}
	if sound := soundOfChoice(ch.offer, c); sound != "" {
		ch.play(sound)
	}
	ch.popTo(1)
	ch.fight.announceAlignment()
	kept := c.Verb == run.Steal || c.Verb == run.Take && slices.Contains(decksOfPrizes, ch.offer.Deck)
	if kept && ch.fight.celebrate(ch.offer.Piece(c.Card).Card) {
		return
	}
	if ch.fight.openOffer(); ch.Fighting() && ch.offer.Deck != run.Cards {
		ch.openIris(roundTicks)
	}
}

// decksOfPrizes are those whose cards the hero keeps.
var decksOfPrizes = []run.Deck{run.Cards, run.Powers, run.Traits, run.Food, run.Armory, run.Chest, run.Shop}

func (ch *chooser) update(in *input.State) {
	for i, key := range []input.Action{input.First, input.Second, input.Third} {
		if in.Pressed&key != 0 && i < len(ch.cards) && !ch.buttons.Guarded() {
			ch.buttons.Activate(ch.cards[i])
			return
		}
	}
	switch {
	case in.Pressed&input.Pause != 0:
		ch.openPause()
	case in.Pressed&input.Sheet != 0:
		ch.openSheet()
	default:
		ch.page.update(in)
	}
}

// arrival is how much of its way in the i-th card has still to come. The cards arrive while the menu
// ignores touches, so that the wait reads as theirs.
func (ch *chooser) arrival(i int) float32 {
	if ch.game.Settings.ReducedMotion {
		return 0
	}
	return 1 - canvas.EaseOut((ch.age-float32(min(2*i, 4)))/(ui.GuardTicks-4))
}

func (ch *chooser) addSalvage() *ui.Button {
	return ch.addChoice("Salvage", "+"+inGold(run.SkipGold), ui.Secondary, run.Choice{Verb: run.Skip})
}

// addPurchase adds the buttons that get a ware, paid for or not. fit tells where it is to be worn.
func (ch *chooser) addPurchase(i int, fit func() int) (buy, steal *ui.Button) {
	get := func(verb run.Verb) func() { return func() { ch.choose(run.Choice{Verb: verb, Card: i, Fit: fit()}) } }
	buy = ch.buttons.Add("Buy", ui.Primary, get(run.Take))
	buy.Note = inGold(ch.run.Price(run.Choice{Card: i}))
	if why := whyNot(ch.run, i); why != "" {
		buy.Note, buy.Disabled = why, true
	}
	steal = ch.buttons.Add("Steal", ui.Warning, func() {
		text := fmt.Sprintf("You run off with the %s, and cannot come back for more.\n%s", ch.offer.Piece(i).Name, door.Wanted.Text)
		ch.confirm("Steal it?", text, option{"Put it back", ui.Secondary, nil}, option{"Steal", ui.Warning, get(run.Steal)})
	})
	steal.Disabled = !ch.run.Can(run.Choice{Verb: run.Steal, Card: i})
	return buy, steal
}

// whyNot says why one of the open offer's cards cannot be taken, or is empty if it can.
func whyNot(r *run.Run, i int) string {
	take, c := run.Choice{Verb: run.Take, Card: i}, r.Offer.Piece(i).Card
	switch {
	case r.Can(take):
		return ""
	case len(r.Offer.Wares) > 0 && r.Offer.Wares[i].Sold:
		return "Sold"
	case r.Build.TooTipsyFor(c):
		return "Too tipsy for more"
	case isGear(c) && len(r.Build.Fits(c)) == 0:
		return "No weapon takes it"
	}
	return shortOf(r, take)
}

func shortOf(r *run.Run, c run.Choice) string { return fmt.Sprint(r.Price(c)-r.Gold, " gold short") }

// tileHeight is what the wordiest of some tiles needs.
func tileHeight(tiles []ui.Tile, width float32) (most float32) {
	for i := range tiles {
		most = max(most, tiles[i].Height(width))
	}
	return most
}

// secondThought is a dialog that stays in the hall, and does not show the arena behind it.
type secondThought struct{ *dialog }

func (d secondThought) draw(c *canvas.Canvas) {
	d.drawMasonry(c, canvas.Ember)
	d.dialog.draw(c)
}

func (ch *chooser) confirm(title, text string, no, yes option) {
	ch.push(secondThought{newDialog(ch.Stage, title, text, no, yes)})
}
