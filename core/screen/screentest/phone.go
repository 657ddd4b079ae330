// Package screentest plays the game's screens with synthetic fingers, and no display.
package screentest

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"cindercrown/core/bot"
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/platform"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen"
	"cindercrown/core/ui"
)

// The fingers that [Phone] uses by itself.
const (
	Thumb = iota + 1
	Finger
)

// Phone is a stage in a player's hands.
type Phone struct {
	*screen.Stage
	Game    *save.Game
	View    ui.View
	Frame   input.Frame
	Sounds  []string
	Piece   string // the music last asked for
	Layers  int
	Volumes [2]float32       // of the music and the effects
	Device  *platform.Device // nil unless from OpenApp
	Shell   platformtest.Shell
	// OnTick, if set, sees each frame before the stage does.
	OnTick func(input.Frame)

	t testing.TB
}

// Open starts the game on a folder, for a player who needs no tips. Every new run has the given seed.
func Open(t testing.TB, folder vault.Folder, view ui.View, seed uint64) *Phone {
	t.Helper()
	return open(t, folder, view, seed, nil, screen.AllTips)
}

// Newcomer is [Open] with the tips that the folder's save has yet to show.
func Newcomer(t testing.TB, folder vault.Folder, view ui.View, seed uint64) *Phone {
	t.Helper()
	return open(t, folder, view, seed, nil, 0)
}

// OpenApp is [Open] as a phone app, whose shell only takes note of what it is asked.
func OpenApp(t testing.TB, folder vault.Folder, view ui.View, has platform.Capabilities) *Phone {
	t.Helper()
	return open(t, folder, view, 7, &has, screen.AllTips)
}

func open(t testing.TB, folder vault.Folder, view ui.View, seed uint64, has *platform.Capabilities, taught uint32) *Phone {
	t.Helper()
	game, err := save.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Close() })
	game.Settings.Taught |= taught
	p := &Phone{Game: game, View: view, t: t}
	if has != nil {
		p.Device = platform.NewDevice(&p.Shell, *has, game, folder)
	}
	p.Stage = screen.New(game, p, p.Device, view)
	p.Seed = &seed
	return p
}

// Play implements [screen.Speaker].
func (p *Phone) Play(name string, _ float32) {
	if !slices.Contains(p.Sounds, name) {
		p.Sounds = append(p.Sounds, name)
	}
}

// Music implements [screen.Speaker].
func (p *Phone) Music(piece string, layers int) { p.Piece, p.Layers = piece, layers }

// SetVolumes implements [screen.Speaker].
func (p *Phone) SetVolumes(music, effects float32) { p.Volumes = [2]float32{music, effects} }

// Wait lets ticks pass.
func (p *Phone) Wait(ticks int) {
	for range ticks {
		if p.OnTick != nil {
			p.OnTick(p.Frame)
		}
		if p.Device != nil {
			p.Device.Tick()
		}
		p.Update(p.Frame)
	}
}

// Touch puts a finger down, or moves it, from the next tick on.
func (p *Phone) Touch(finger int, at canvas.Point) {
	p.Lift(finger)
	p.Frame.Contacts = append(p.Frame.Contacts, input.Contact{ID: finger, At: at})
}

// Lift takes a finger off the screen.
func (p *Phone) Lift(finger int) {
	p.Frame.Contacts = slices.DeleteFunc(p.Frame.Contacts, func(c input.Contact) bool { return c.ID == finger })
}

// Button returns the top screen's button with a label.
func (p *Phone) Button(label string) *ui.Button {
	p.t.Helper()
	i := slices.IndexFunc(p.Buttons(), func(b *ui.Button) bool { return b.Label == label })
	if i < 0 {
		p.t.Fatalf("the %s screen has no button %q", p.Screen(), label)
	}
	return p.Buttons()[i]
}

// TapAt touches a place and lets go.
func (p *Phone) TapAt(at canvas.Point) {
	p.Touch(Finger, at)
	p.Wait(2)
	p.Lift(Finger)
	p.Wait(1)
}

// Tap taps buttons in turn, each after waiting for any guard to pass.
func (p *Phone) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		if p.Screen() != "fight" {
			p.Wait(ui.GuardTicks)
		}
		p.TapAt(p.Reach(p.Button(label)))
	}
}

// Reach drags the page by its edge until a button is in view, and returns where it then is.
func (p *Phone) Reach(b *ui.Button) canvas.Point {
	at, safe := p.OnDisplay(b.Rect).Centre(), p.View.Safe
	if room, _ := p.Paper(); room.Full.H*room.Zoom > p.View.Full.H+1 && !safe.Inset(0, 1.5*ui.Target).Holds(at) {
		p.Drag(canvas.Pt(1, safe.Centre().Y), at.Y-safe.Centre().Y)
	}
	return p.OnDisplay(b.Rect).Centre()
}

// Press presses a key and lets go.
func (p *Phone) Press(a input.Action) {
	p.Frame.Held = a
	p.Wait(1)
	p.Frame.Held = 0
	p.Wait(1)
}

// Expect fails the test unless a screen is on top.
func (p *Phone) Expect(name string) {
	p.t.Helper()
	if p.Screen() != name {
		p.t.Fatalf("the %s screen is on top, want %s", p.Screen(), name)
	}
}

// RollButton returns the middle of the roll button.
func (p *Phone) RollButton() canvas.Point {
	return canvas.Pt(p.View.Safe.Right()-122, p.View.Safe.Bottom()-150)
}

// AbilityButton returns the middle of a slot's button.
func (p *Phone) AbilityButton(slot int) canvas.Point {
	return p.RollButton().Add(canvas.Polar((166+39.5*float32(slot))*math.Pi/180, 178))
}

// Fight has a bot steer with one thumb and roll with the other, until another screen opens or done.
func (p *Phone) Fight(b *bot.Bot, done func() bool) {
	base := canvas.Pt(p.View.Safe.X+180, p.View.Safe.Bottom()-200)
	p.Touch(Thumb, base)
	for p.Wait(1); p.Screen() == "fight" && (done == nil || !done()); p.Wait(1) {
		in := b.Input(p.Game.Run)
		// Whole dp, so that a real device would report the same places.
		reach := func(v float32) float32 { return 2 * float32(int(v*32)) }
		p.Touch(Thumb, base.Add(canvas.Pt(reach(in.Move.X.Float()), reach(in.Move.Y.Float()))))
		if p.Lift(Finger); in.Roll {
			p.Touch(Finger, p.RollButton())
		}
	}
	p.Frame.Contacts = nil
}

// Choose taps what a bot would choose from the open offer.
func (p *Phone) Choose(b *bot.Bot) {
	p.t.Helper()
	p.Answer(b.Choose(p.Game.Run))
}

// Answer makes a choice about the open offer, by the taps that a player would make.
func (p *Phone) Answer(choice run.Choice) {
	p.t.Helper()
	tapNth := func(n int) {
		p.Wait(ui.GuardTicks)
		p.TapAt(p.Reach(p.Buttons()[n]))
	}
	r := p.Game.Run
	switch choice.Verb {
	case run.Reroll:
		p.Tap("Reroll")
	case run.RerollRare:
		p.Tap("Rarer")
	case run.Restock:
		p.Tap("Restock")
	case run.Skip:
		p.Tap(cmp.Or(map[run.Deck]string{run.Cards: "Skip", run.Shop: "Leave", run.Event: "Walk away"}[r.Offer.Deck], "Salvage"))
	case run.Banish:
		p.Tap("Banish")
		tapNth(choice.Card)
	case run.Forget:
		p.Tap("Forget")
		tapNth(choice.Card)
	default:
		deck, places := r.Offer.Deck, r.Build.Fits(r.Offer.Piece(choice.Card).Card)
		if deck == run.Shop || deck == run.Armory {
			tapNth(choice.Card)
		}
		if len(places) > 1 {
			p.Tap([]string{"Ranged", "Main hand", "Off-hand"}[places[choice.Fit]])
		}
		switch {
		case choice.Verb == run.Steal:
			p.Tap("Steal")
		case deck == run.Shop || len(places) > 0:
			tapNth(0)
		default:
			tapNth(choice.Card)
		}
	}
	if p.Screen() == "dialog" {
		tapNth(1)
	}
}

// Lay opens an offer in the fight that is on top, clearing the floor so that no damage number counts as text.
func (p *Phone) Lay(offer run.Offer) {
	p.t.Helper()
	r := p.Game.Run
	if offer.Wares == nil && slices.Contains([]run.Deck{run.Shop, run.Chest, run.Armory}, offer.Deck) {
		offer.Wares = slices.Repeat([]run.Ware{{Price: 40}}, len(offer.Cards))
	}
	r.Offer = &offer
	r.Fight.Rout()
	r.Fight.Tick = 0
	p.Wait(30)
	p.Expect(string(offer.Deck))
}

// Withdraw closes an offer from [Phone.Lay], and leaves the build as it was.
func (p *Phone) Withdraw() {
	p.Game.Run.Offer = nil
	p.Stage = screen.New(p.Game, p, p.Device, p.View)
	p.Back()
}

// PlayUntil has a bot fight and choose until done, or until the run's results.
func (p *Phone) PlayUntil(b *bot.Bot, done func() bool) {
	p.t.Helper()
	for !done() && p.Screen() != "results" {
		if p.Screen() == "fight" {
			p.Fight(b, done)
		} else {
			p.Choose(b)
		}
	}
}

// Bot returns the bot with a build.
func Bot(t testing.TB, build string) *bot.Bot {
	t.Helper()
	b, err := bot.New(build)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// ScrollOn drags the middle of the screen up by a distance, without a fling.
func (p *Phone) ScrollOn(distance float32) { p.Drag(p.View.Safe.Centre(), distance) }

// Drag moves a finger up from a place, without a fling.
func (p *Phone) Drag(from canvas.Point, distance float32) {
	for _, at := range []canvas.Point{from, from.Up(distance), from.Up(distance)} {
		p.Touch(Finger, at)
		p.Wait(1)
	}
	p.Lift(Finger)
	p.Wait(1)
}

// Type types on a real keyboard.
func (p *Phone) Type(text string) {
	p.Frame.Typed = []rune(text)
	p.Wait(1)
	p.Frame.Typed = nil
}
