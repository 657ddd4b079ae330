package render

import (
	"math"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/sound"
)

func TestEveryLookAndSoundThatContentNamesExists(t *testing.T) {
	check := func(what, name string, exists bool) {
		if !exists {
			t.Errorf("there is no %s %q", what, name)
		}
	}
	book := content.Book()
	for _, c := range book.Cues() {
		check("cue look", c.Look, c.Look == "" || known.cues[c.Look] != nil)
		check("sound", c.Sound, c.Sound == "" || sound.Has(c.Sound))
	}
	for _, m := range book.Missiles() {
		check("missile look", m.Look, known.missiles[m.Look] != nil)
	}
	for _, z := range book.Zones() {
		check("zone look", z.Look, z.Look == "" || known.zones[z.Look].floor != nil || known.zones[z.Look].air != nil)
	}
	for _, s := range book.Statuses() {
		check("status look", s.Look, s.Look == "" || known.statuses[s.Look].behind != nil || known.statuses[s.Look].inFront != nil)
	}
	for _, k := range book.Kinds() {
		check("creature", k.Look, creatureOf(k.Look) != nil)
		check("sound", k.Dies, k.Dies == "" || sound.Has(k.Dies))
	}
	for _, c := range class.All {
		check("hero", c.Look, creatureOf(c.Look) != nil && creatureOf(c.Look).rim != nil)
	}
	for _, c := range content.Cards {
		_, glyph := canvas.Find("glyph_" + c.Icon.Glyph)
		_, picture := canvas.Find(c.Icon.Picture)
		_, badge := canvas.Find("badge_" + c.Icon.Badge)
		check("icon", c.ID, glyph || picture)
		check("badge", c.Icon.Badge, badge || c.Icon.Badge == "")
		if c.Weapon != nil {
			_, ok := canvas.Find(c.Weapon.Look)
			check("weapon sprite", c.Weapon.Look, ok)
		}
	}
}

func TestAmountsTakeAtMostFiveCharacters(t *testing.T) {
	for amount, want := range map[int64]string{
		0: "0", 9999: "9999", 10_000: "10.0K", 12_345: "12.3K", 999_999: "999K", 1_000_000: "1.0M",
		456_000_000: "456M", 7_200_000_000_000: "7.2T", math.MaxInt64: "9.2E",
	} {
		if got := string(AppendAmount(nil, amount)); got != want {
			t.Errorf("%d is written %q, want %q", amount, got, want)
		}
	}
}

func TestNumbersMergeRatherThanOverlap(t *testing.T) {
	ns := numbers{zoom: 1}
	for i := range 1000 {
		ns.count(canvas.Pt(float32(i%10), 0), 3, plain)
	}
	if len(ns.shown) != 1 || ns.shown[0].amount != 3000 {
		t.Errorf("a thousand hits in one place show as %+v", ns.shown)
	}
	for i := range 1000 {
		ns.count(canvas.Pt(float32(i*200), 500), 3, plain)
	}
	ns.count(canvas.Point{}, 9, wound)
	if len(ns.shown) != maxNumbers || ns.shown[maxNumbers-1].kind != wound {
		t.Errorf("%d numbers, the last of kind %d", len(ns.shown), ns.shown[len(ns.shown)-1].kind)
	}
}
