package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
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

var takingSounds = map[string]string{
	"trait": "trait", "food": "eat", "booze": "drink", "weapon": "equip", "gear": "equip", "enchantment": "enchant",
	"ware": "buy", "door": "door", "gate": "door",
}

func soundOfChoice(o *run.Offer, c run.Choice) string {
	switch c.Verb {
	case run.Take:
		return soundOfTaking(o.Piece(c.Card).Card)
	case run.Reroll, run.RerollRare:
		return "dice"
	case run.Steal:
		return "steal"
	case run.Restock, run.Forget:
		return "buy"
	}
	return ""
}

func soundOfTaking(c *card.Card) string {
	switch sound, own := takingSounds[c.Kind()]; {
	case c.Gift.HealPercent > 0:
		return "heal"
	case own:
		return sound
	case c.Icon.Badge == "dice":
		return "dice"
	}
	return "card_pick"
}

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

// buttonGrid lays buttons out in rows of some columns, with a short last row centred.
func buttonGrid(box canvas.Rect, columns int, gap float32, buttons []*ui.Button) {
	rows := (len(buttons) + columns - 1) / columns
	for i, b := range buttons {
		b.Rect = box.Column(i%columns, columns, gap).Row(i/columns, rows, gap)
		if i/columns == rows-1 {
			b.Rect.X += float32(rows*columns-len(buttons)) * (b.Rect.W + gap) / 2
		}
	}
}
