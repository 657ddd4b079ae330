// Package combattest sets up small fights for the tests of the engine and its vocabulary, with no
// content but what a test declares.
package combattest

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Plain is the sheet that everybody in a yard starts from: 1000 HP, and no crit, dodge or armor.
var Plain = stat.Plain.With(stat.Values{stat.MaxHP: 1000})

// NewKind returns a kind of radius 8 with a blow of 100, which nothing shoves.
func NewKind(id string, attacks ...combat.Attack) *combat.Kind {
	return &combat.Kind{
		Item: combat.Item{ID: id}, Stats: Plain, Blow: 100, Radius: 8 * fixed.Px, Weight: combat.Anchored, Attacks: attacks,
	}
}

// Post is a kind that does nothing, and Boss is the same as a boss.
var Post, Boss = NewKind("post"), NewKind("boss")

func init() { Boss.Boss = true }

// Setup describes a yard. Its zero value is an unarmed hero at 0,0 on open ground.
type Setup struct {
	Stats      stat.Values // the hero's, over [Plain] with speed 150, range 10 and 3 stamina
	Triggers   []combat.Trigger
	Bow, Sword *combat.Item
	Terrain    combat.Terrain
	At         fixed.Vec
	Declared   []any // all else that the test uses
}

// Yard is a fight that keeps a log. Pointers to its first thousand bodies stay valid.
type Yard struct {
	*combat.Fight
	Loadout combat.Loadout
	Me      *combat.Body
	Log     []Entry
}

// Entry is an event and its tick.
type Entry struct {
	combat.Event
	Tick fixed.Ticks
}

// New returns a yard at tick 0.
func New(s Setup) *Yard {
	class := NewKind("hero")
	class.Triggers = s.Triggers
	y := &Yard{Loadout: combat.Loadout{
		Class: class, Weapons: [combat.Slots]*combat.Item{s.Bow, s.Sword},
		Base: Plain.With(stat.Values{stat.Speed: 150, stat.Range: 10, stat.Stamina: 3}).With(s.Stats),
	}}
	book := combat.NewBook(class, Post, Boss, s.Bow, s.Sword, s.Declared)
	y.Fight = combat.New(book, s.Terrain, 1, fixed.Stream(1, "yard"), y.Loadout, s.At)
	y.Bodies = slices.Grow(y.Bodies, 1000)
	y.Me = y.HeroBody()
	return y
}

// Meet puts a foe to the right of an unarmed hero who has [Lavish] health.
func Meet(kind *combat.Kind, x int, declared ...any) (*Yard, *combat.Body) {
	y := New(Setup{Stats: stat.Values{stat.MaxHP: Lavish}, Declared: append(declared, kind)})
	return y, y.Add(kind, combat.Horde, Px(x, 0), stat.Values{})
}

// Lavish is more health than any test takes away.
const Lavish = 1e6

// Px returns a point given in pixels.
func Px(x, y int) fixed.Vec { return fixed.V(fixed.Length(x)*fixed.Px, fixed.Length(y)*fixed.Px) }

// Add spawns a body with some of its kind's stats replaced.
func (y *Yard) Add(kind *combat.Kind, team combat.Team, at fixed.Vec, stats stat.Values) *combat.Body {
	breed := y.NewBreed(kind, team)
	breed.Base = breed.Base.With(stats)
	return y.Spawn(y.AddBreed(breed), at)
}

// Foe spawns a hostile [Post].
func (y *Yard) Foe(atX, atY int) *combat.Body {
	return y.Add(Post, combat.Horde, Px(atX, atY), stat.Values{})
}

// Run steps the fight with no input.
func (y *Yard) Run(ticks fixed.Ticks) { y.Hold(combat.Input{}, ticks) }

// Hold steps the fight with one input.
func (y *Yard) Hold(in combat.Input, ticks fixed.Ticks) {
	for range ticks {
		y.Step(in)
		y.record(y.Tick - 1)
	}
}

// Until steps the fight with no input until something has come about, for two minutes at most.
func (y *Yard) Until(t testing.TB, what string, done func() bool) {
	t.Helper()
	for start := y.Tick; !done(); y.Run(1) {
		if y.Tick > start+120*fixed.Second {
			t.Fatalf("never came: %s", what)
		}
	}
}

func (y *Yard) record(tick fixed.Ticks) {
	for _, e := range y.Events {
		y.Log = append(y.Log, Entry{e, tick})
	}
	y.Events = y.Events[:0]
}

// Cast applies an effect between two ticks, with a power of 100 and a reach of 100 px. It finds
// only the bodies that were there in the last tick.
func (y *Yard) Cast(by, on *combat.Body, e combat.Effect) {
	c := y.CastBy(by).On(on)
	c.Dir, c.Power, c.Reach = on.Pos.Sub(by.Pos).Dir(), 100*fixed.One, 100*fixed.Px
	e.Apply(y.Fight, c)
	y.record(y.Tick)
}

// Seen returns the events of one type so far.
func (y *Yard) Seen(t combat.EventType) []Entry {
	y.record(y.Tick)
	return slices.DeleteFunc(slices.Clone(y.Log), func(e Entry) bool { return e.Type != t })
}

// Ticks returns when the events of one type happened.
func (y *Yard) Ticks(t combat.EventType) []int {
	var ticks []int
	for _, e := range y.Seen(t) {
		ticks = append(ticks, int(e.Tick))
	}
	return ticks
}

// Lost returns how much of 1000 HP each body has lost.
func Lost(bodies ...*combat.Body) []int {
	var lost []int
	for _, b := range bodies {
		lost = append(lost, int(1000-b.HP))
	}
	return lost
}
