package screen_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/sound"
	"cindercrown/core/ui"
)

var views = []ui.View{
	ui.NewView(320, 568, 2, ui.Insets{}),
	ui.NewView(568, 320, 2, ui.Insets{}),
	ui.NewView(360, 780, 3, ui.Insets{Top: 44, Bottom: 30}),
	ui.NewView(780, 360, 3, ui.Insets{Left: 44, Right: 44, Bottom: 20}),
	ui.NewView(600, 600, 1, ui.Insets{}),
	ui.NewView(1024, 768, 2, ui.Insets{}),
	ui.NewView(2560, 1080, 1, ui.Insets{}),
}

func eachView(t *testing.T, test func(*testing.T, ui.View)) {
	for _, v := range views {
		t.Run(fmt.Sprintf("%.0fx%.0f", v.Full.W, v.Full.H), func(t *testing.T) { test(t, v) })
	}
}

type line struct {
	text string
	box  canvas.Rect
}

func inside(outer, inner canvas.Rect) bool {
	return outer.Inset(-1, -1).Holds(canvas.Pt(inner.X, inner.Y)) && outer.Inset(-1, -1).Holds(canvas.Pt(inner.Right(), inner.Bottom()))
}

// checkLayout fails for text that is small, off the screen or over other text, and for buttons that
// are small, out of reach or over each other. It returns the text.
func checkLayout(t *testing.T, p *screentest.Phone) []line {
	t.Helper()
	var lines []line
	var c canvas.Canvas
	c.OnText = func(text string, size float32, box canvas.Rect) {
		if text == "" {
			return
		}
		if size < ui.SmallText-0.01 {
			t.Errorf("%s: %q is set at %.1f", p.Screen(), text, size)
		}
		if !inside(p.View.Safe, box) {
			t.Errorf("%s: %q at %v leaves %v", p.Screen(), text, box, p.View.Safe)
		}
		if i := slices.IndexFunc(lines, func(l line) bool { return l.box.Overlaps(box.Inset(1, 1)) }); i >= 0 {
			t.Errorf("%s: %q is over %q", p.Screen(), text, lines[i].text)
		}
		lines = append(lines, line{text, box})
	}
	p.Draw(&c, 1)
	for i, b := range p.Buttons() {
		if min(b.Rect.W, b.Rect.H) < ui.Target || !inside(p.View.Safe, b.Rect) {
			t.Errorf("%s: the button %q is at %v in %v", p.Screen(), b.Label, b.Rect, p.View.Safe)
		}
		if at := slices.IndexFunc(lines, func(l line) bool { return l.box.Overlaps(b.Rect.Inset(6, 6)) }); at >= 0 && b.Label == "Pause" && !p.Fighting() {
			t.Errorf("%s: %q is under the pause button", p.Screen(), lines[at].text)
		}
		for _, o := range p.Buttons()[:i] {
			if o.Rect.Overlaps(b.Rect) {
				t.Errorf("%s: the button %q is over %q", p.Screen(), b.Label, o.Label)
			}
		}
	}
	return lines
}

func TestEveryScreenFits(t *testing.T) {
	eachView(t, func(t *testing.T, v ui.View) {
		p := screentest.Open(t, vault.Memory(), v, 7)
		checkLayout(t, p)
		for _, label := range []string{"How to play", "Back", "PLAY", "Pause", "Character", "Back", "Title", "New run", "Keep it", "CONTINUE", "Give up", "Give up"} {
			p.Tap(label)
			p.Wait(20)
			checkLayout(t, p)
		}
		p.Expect("results")
		for _, name := range p.Sounds {
			if !sound.Has(name) {
				t.Errorf("there is no sound %q", name)
			}
		}
	})
}

// offersOf returns the offers that a card can be laid out in, each as full as it can be, and with the card first.
func offersOf(c *card.Card) []run.Offer {
	full := func(deck run.Deck) run.Offer { return run.Offer{Deck: deck, Cards: []string{c.ID, c.ID, c.ID}} }
	onSale := func(merchant *card.Card, n int) run.Offer {
		return shopOf(merchant, slices.Repeat([]string{c.ID}, n)...)
	}
	switch c.Kind() {
	case "power":
		offer := full(run.Powers)
		offer.Locked = "power/godlike-strength"
		return []run.Offer{offer}
	case "trait":
		return []run.Offer{full(run.Traits)}
	case "food":
		return []run.Offer{full(run.Food)}
	case "weapon", "gear", "enchantment":
		return []run.Offer{full(run.Armory), onSale(door.Shop, run.MostCards)}
	case "booze":
		return []run.Offer{onSale(door.Tavern, 5)}
	case "ware":
		return []run.Offer{onSale(door.Shop, run.MostCards)}
	case "door":
		if c.Creed != "" {
			return []run.Offer{full(run.Doors), shopOf(c, slices.Repeat([]string{door.Salve.ID}, run.MostCards)...)}
		}
		return []run.Offer{full(run.Doors)}
	case "gate":
		return []run.Offer{{Deck: run.Gates, Cards: slices.Repeat([]string{c.ID}, 1+len(world.BeyondDeath))}}
	case "event", "mercy":
		offers := []run.Offer{meetingOf(run.Event, c)}
		for _, option := range c.Branches {
			for _, outcome := range option.Branches {
				offers = append(offers, run.Offer{Deck: run.Outcome, Topic: c.ID, Cards: []string{outcome.ID}})
			}
		}
		return offers
	case "option", "perk", "cinder":
		return nil
	}
	if c == boon.Crown || c == door.Wanted {
		return nil
	}
	return []run.Offer{full(run.Cards)}
}

// saidIn returns the text on a button, and fails for any that leaves it.
func saidIn(t *testing.T, lines []line, b *ui.Button, margin float32) string {
	t.Helper()
	var said []string
	for _, l := range lines {
		if b.Rect.Inset(0, 16).Holds(l.box.Centre()) {
			if said = append(said, l.text); !inside(b.Rect.Inset(margin, margin), l.box) {
				t.Errorf("%q at %v leaves %s at %v", l.text, l.box, b.Label, b.Rect)
			}
		}
	}
	return strings.Join(said, " ")
}

func checkOffer(t *testing.T, p *screentest.Phone, offer run.Offer) {
	t.Helper()
	lines, c := checkLayout(t, p), content.Card(offer.Cards[0])
	expect := func(said string, wants ...string) {
		for _, want := range wants {
			if !strings.Contains(said, want) {
				t.Errorf("%s says %q, without %q", offer.Deck, said, want)
			}
		}
	}
	switch offer.Deck {
	case run.Outcome:
		expect(shown(p), c.Name, c.Text)
	case run.Event:
		expect(shown(p), content.Card(offer.Topic).Text)
		for i, option := range content.Card(offer.Topic).Branches {
			shift := card.Gift{Good: option.Gift.Good, Lawful: option.Gift.Lawful}.String()
			expect(saidIn(t, lines, p.Buttons()[i], 6), option.Name, strings.TrimSpace(strings.TrimSuffix(option.Text, shift)))
		}
	case run.Shop:
		expect(saidIn(t, lines, p.Buttons()[0], 6), c.Name)
	case run.Doors, run.Gates:
		expect(saidIn(t, lines, p.Buttons()[0], 6), c.Name, c.Text)
	default:
		expect(saidIn(t, lines, p.Buttons()[0], 14), cmp.Or(c.Empowers, c).Name, c.Text)
	}
}

// tightViews are the phones and the square window. The rest only have more room.
var tightViews = views[:5]

func TestEveryCardFitsItsFrame(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("PLAY")
	for _, c := range content.Cards {
		for _, offer := range offersOf(c) {
			p.Lay(offer)
			for _, p.View = range tightViews {
				p.Resize(p.View)
				checkOffer(t, p, offer)
			}
			if offer.Deck == run.Shop {
				ware := content.Card(offer.Cards[0])
				p.Tap(ware.Name)
				for _, p.View = range tightViews {
					p.Resize(p.View)
					checkLayout(t, p)
					expectText(t, p, ware.Text)
				}
				p.Back()
			}
			p.Withdraw()
		}
	}
}

func TestALockedCardSaysWhatIsMissingAndCannotBeTaken(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 0, "power/strength", "reward/crown"), portrait, 7)
	p.Tap("RESUME")
	p.Lay(run.Offer{Deck: run.Powers, Cards: []string{"power/luck", "power/nimble", "power/range"}, Locked: "power/finishing-blow"})
	lines := checkLayout(t, p)
	i := slices.IndexFunc(lines, func(l line) bool { return strings.HasPrefix(l.text, "Needs") })
	if i < 0 || !strings.HasPrefix(lines[i].text+" "+lines[i+1].text, "Needs +20 Strength from powers (you have +10)") {
		t.Fatalf("the screen says %v", lines)
	}
	p.TapAt(lines[i].box.Centre())
	p.Expect("powers")
}

func TestNoTwoCardsShareAnIcon(t *testing.T) {
	type key struct {
		icon card.Icon
		kind string
	}
	seen := map[key]string{}
	for _, c := range content.Cards {
		// An event's answers show no icon of their own, and a level's cards and powers all meet on one shelf.
		at := key{c.Icon, c.Kind()}
		if slices.Contains([]string{"ability", "passive", "boon", "empower", "reward"}, at.kind) {
			at.kind = "power"
		}
		if other, taken := seen[at]; taken && at.kind != "option" && !gear.ForTraining(c) {
			t.Errorf("%s has the icon of %s", c.ID, other)
		}
		seen[at] = c.ID
	}
}
