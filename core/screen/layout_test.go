package screen_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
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

// display is a screen, and the settings that change its layout.
type display struct {
	view         ui.View
	text, margin int
}

func (d display) hold(p *screentest.Phone) {
	p.View, p.Game.Settings.TextGrowth, p.Game.Settings.Margin = d.view, d.text, d.margin
	p.Resize(p.View)
}

// notched are the sizes that every card is checked at, behind notches and gesture bars.
var notched = []ui.View{
	ui.NewView(320, 568, 2, ui.Insets{Top: 28, Bottom: 20}), views[2], views[3], ui.NewView(1024, 768, 2, ui.Insets{Top: 24, Bottom: 20}),
}

func displaysOf(texts []int, margin int, views ...ui.View) (all []display) {
	for _, text := range texts {
		for _, v := range views {
			all = append(all, display{v, text, margin})
		}
	}
	return all
}

var (
	smallest     = append(displaysOf([]int{0}, 0, notched[0], views[1]), display{view: notched[0], text: 50})
	cardDisplays = slices.Concat(displaysOf([]int{0, 50}, 0, notched...), displaysOf([]int{0}, 0, views[1], views[4]), displaysOf([]int{25}, 0, notched[0]))
	allDisplays  = slices.Concat(
		displaysOf([]int{0, 25, 50}, 0, slices.Concat(notched, views[1:2], views[4:5])...),
		displaysOf([]int{0, 50}, 24, notched[0], views[2], views[3], views[6]))
)

type line struct {
	text string
	box  canvas.Rect
}

func inside(outer, inner canvas.Rect) bool {
	return outer.Inset(-1, -1).Holds(canvas.Pt(inner.X, inner.Y)) && outer.Inset(-1, -1).Holds(canvas.Pt(inner.Right(), inner.Bottom()))
}

// cornerRadius is of the display's glass, in units: 32 dp.
const cornerRadius = 64

// cutByCorner reports whether a box on the display reaches into one of its rounded corners.
func cutByCorner(full, box canvas.Rect) bool {
	centres := full.Inset(cornerRadius, cornerRadius)
	return slices.ContainsFunc([]canvas.Point{{X: box.X, Y: box.Y}, {X: box.Right(), Y: box.Y}, {X: box.X, Y: box.Bottom()}, {X: box.Right(), Y: box.Bottom()}},
		func(at canvas.Point) bool { return at.Sub(centres.Clamp(at)).Len() > cornerRadius })
}

var scratch canvas.Canvas

// checkLayout draws the top screen. It fails for text that is small, clipped, off the page, or over other text
// or a button's edge, and for buttons that are small, off the page or over each other. It returns the text.
// Sizes are in the page's own units, so under large text they must be that much larger on the glass.
func checkLayout(t *testing.T, p *screentest.Phone) []line {
	t.Helper()
	room, scrolled := p.Paper()
	fail := func(format string, args ...any) {
		t.Helper()
		t.Errorf("%s on %.0fx%.0f at %.0f%%: %s", p.Screen(), p.View.Full.W/2, p.View.Full.H/2, 100*room.Zoom, fmt.Sprintf(format, args...))
	}
	page := room.Safe
	page.CutTop(p.View.Safe.Y/room.Zoom - page.Y) // a tip may lie above it
	var lines []line
	scratch.OnText = func(text string, size float32, box canvas.Rect) {
		if text == "" {
			return
		}
		placed, clip := scratch.InPixels(box)
		if size *= placed.H / box.H / room.Unit; size < ui.SmallText-0.01 {
			fail("%q is set at %.1f", text, size)
		}
		if box = placed.Scaled(1/room.Unit).Moved(0, scrolled); !inside(page, box) || clip.W > 0 && !inside(clip, placed) {
			fail("%q at %.0f is cut off", text, box)
		}
		if i := slices.IndexFunc(lines, func(l line) bool { return l.box.Overlaps(box.Inset(1, 1)) }); i >= 0 {
			fail("%q is over %q", text, lines[i].text)
		}
		lines = append(lines, line{text, box})
	}
	p.Draw(&scratch, 1)
	scratch.OnText = nil
	for i, b := range p.Buttons() {
		if min(b.Rect.W, b.Rect.H)*room.Zoom < ui.Target-0.01 || !inside(room.Safe, b.Rect) {
			fail("the button %q is at %.0f in %.0f", b.Label, b.Rect, room.Safe)
		}
		for _, l := range lines {
			if l.box.Overlaps(b.Rect.Inset(6, 6)) && (b.Label == "Pause" || b.Color != canvas.Color{} && !inside(b.Rect, l.box)) {
				fail("%q is under the button %q", l.text, b.Label)
			}
		}
		for _, o := range p.Buttons()[:i] {
			if o.Rect.Overlaps(b.Rect.Inset(0.1, 0.1)) {
				fail("the button %q is over %q", b.Label, o.Label)
			}
		}
	}
	return lines
}

func turnWheel(p *screentest.Phone, notches float32) {
	p.Frame.Wheel = notches
	p.Wait(1)
	p.Frame.Wheel = 0
}

// checkWhole checks a screen from its top to its foot, and that scrolling brings all of it between the insets.
func checkWhole(t *testing.T, p *screentest.Phone) {
	t.Helper()
	const far, pages = 1e6, 5
	turnWheel(p, far) // a list, and then the page around it
	turnWheel(p, far)
	room, _ := p.Paper()
	top := p.OnDisplay(room.Safe)
	lines := checkLayout(t, p)
	for range pages {
		turnWheel(p, -6)
		next := checkLayout(t, p)
		if slices.Equal(next, lines) {
			break
		}
		lines = next
	}
	turnWheel(p, -far)
	turnWheel(p, -far)
	checkLayout(t, p)
	if foot := p.OnDisplay(room.Safe); top.Y < p.View.Safe.Y-1 || foot.Bottom() > p.View.Safe.Bottom()+1 || foot.X < p.View.Safe.X-1 || foot.Right() > p.View.Safe.Right()+1 {
		t.Errorf("%s scrolls from %v to %v, in %v", p.Screen(), top, foot, p.View.Safe)
	}
}

// screenTypes reads the package's source for the types that are built on a page and can draw themselves.
func screenTypes(t *testing.T) (all []string) {
	embeds, draws := map[string][]string{}, map[string]bool{}
	names, _ := filepath.Glob("*.go")
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		bare := func(e ast.Expr) string { return strings.TrimPrefix(types.ExprString(e), "*") }
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.FuncDecl:
				if n.Recv != nil && n.Name.Name == "draw" {
					draws[bare(n.Recv.List[0].Type)] = true
				}
			case *ast.TypeSpec:
				if s, ok := n.Type.(*ast.StructType); ok {
					for _, f := range s.Fields.List {
						if f.Names == nil {
							embeds[n.Name.Name] = append(embeds[n.Name.Name], bare(f.Type))
						}
					}
				}
			}
		}
	}
	var onPage func(string) bool
	onPage = func(name string) bool { return name == "page" || slices.ContainsFunc(embeds[name], onPage) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(draws)), func(name string) bool { return !onPage(name) })
}

func expectEveryScreen(t *testing.T, seen map[string]bool) {
	t.Helper()
	all := screenTypes(t)
	if len(all) < len(seen) {
		t.Errorf("the source has the screens %v, yet %v were seen", all, seen)
	}
	for _, name := range all {
		if !seen[name] {
			t.Errorf("the %s screen was never seen", name)
		}
	}
}

func TestEveryScreenFitsEveryDisplay(t *testing.T) {
	seen := map[string]bool{}
	screentest.TourAll(t, portrait, func(p *screentest.Phone, name string) {
		if p.Fighting() && name != "hud" { // the others have the arena's own figures in them
			return
		}
		seen[p.TopType()] = true
		for _, d := range allDisplays {
			if d.hold(p); p.Fighting() || p.Screen() == "yard" {
				checkLayout(t, p)
			} else {
				checkWhole(t, p)
			}
		}
		display{view: portrait}.hold(p)
		for _, heard := range p.Sounds {
			if !sound.Has(heard) {
				t.Errorf("there is no sound %q", heard)
			}
		}
	})
	expectEveryScreen(t, seen)
}

func TestEveryMenusTipFitsUnderLargeText(t *testing.T) {
	for _, offer := range tippedOffers {
		p := untaughtAt(t, portrait, offer)
		for _, d := range displaysOf([]int{50}, 0, notched[:3]...) {
			d.hold(p)
			expectLines(t, checkLayout(t, p), "all tips")
			checkWhole(t, p)
		}
	}
}

// The arena's figures may cross each other, so here only the size and the edges of the screen count.
func TestNoTextOfAFightIsTooSmallToRead(t *testing.T) {
	for _, place := range world.Places {
		for boss := range place.Bosses {
			p := screentest.Open(t, screentest.SavedAs(t, bossRoundIn(place, boss)), portrait, 7)
			p.Tap("RESUME")
			p.Wait(90)
			for _, d := range smallest {
				d.hold(p)
				room, _ := p.Paper()
				var c canvas.Canvas
				c.OnText = func(text string, size float32, box canvas.Rect) {
					placed, _ := c.InPixels(box)
					if size *= placed.H / box.H / room.Unit; size < ui.SmallText-0.01 || c.LeastText == 0 && !inside(room.Safe, placed.Scaled(1/room.Unit)) {
						t.Errorf("%q is set at %.1f, at %v in %v", text, size, box, room.Safe)
					}
				}
				p.Draw(&c, 1)
			}
		}
	}
}

func TestNoneOfTheHUDIsUnderANotchOrARoundedCorner(t *testing.T) {
	p := screentest.FullHUD(t, portrait)
	for _, d := range displaysOf([]int{0, 50}, 0, slices.Concat(notched, views[:2])...) {
		d.hold(p)
		var boxes []canvas.Rect
		for _, l := range checkLayout(t, p) {
			boxes = append(boxes, l.box)
		}
		for _, b := range p.Buttons() {
			boxes = append(boxes, b.Rect)
		}
		for _, box := range boxes {
			if box = p.OnDisplay(box); !inside(p.View.Safe, box) || cutByCorner(p.View.Full, box) {
				t.Errorf("%v is hidden on %v", box, p.View)
			}
		}
	}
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

func expectLines(t *testing.T, lines []line, wants ...string) {
	t.Helper()
	var said strings.Builder
	for _, l := range lines {
		said.WriteString(l.text + " ")
	}
	for _, want := range wants {
		if !strings.Contains(said.String(), want) {
			t.Errorf("the screen says %q, without %q", said.String(), want)
		}
	}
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
		expectLines(t, lines, c.Name, c.Text)
	case run.Event:
		expectLines(t, lines, content.Card(offer.Topic).Text)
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

func TestEveryCardFitsItsFrame(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("PLAY")
	for _, c := range content.Cards {
		for _, offer := range offersOf(c) {
			p.Lay(offer)
			for _, d := range cardDisplays {
				d.hold(p)
				checkOffer(t, p, offer)
			}
			if offer.Deck == run.Shop {
				ware := content.Card(offer.Cards[0])
				p.Tap(ware.Name)
				for _, d := range cardDisplays {
					d.hold(p)
					expectLines(t, checkLayout(t, p), ware.Text)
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
