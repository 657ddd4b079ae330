package main

import (
	"testing"
	"testing/fstest"
)

func TestWhatIsHeldIsCopiedToFillASquare(t *testing.T) {
	b := mustBake(t, fstest.MapFS{
		"world/weapon_pole.svg": svg("-10 -10 120 20", `<path d="M0-5H100V5H0Z"/>`),
		"world/weapon_book.svg": svg("-10 -10 60 50", `<path d="M0 0H40V30H0Z"/>`),
		"world/prop.svg":        dot("#fff"),
	}, copying{"item_", []string{"weapon_*"}, 2, asItem})
	if len(b.index.Sprites) != 5 {
		t.Errorf("baked %v", b.index.Sprites)
	}
	// The pole's diagonal is (100 + 10)/√2 units each way; each has two clear texels all round.
	for name, want := range map[string][2]int{"item_weapon_pole": {160, 160}, "item_weapon_book": {84, 64}} {
		if size := b.index.Sprites[name].Size; size.X < want[0] || size.X > want[0]+1 || size.Y < want[1] || size.Y > want[1]+1 {
			t.Errorf("%s is %v, want %v", name, size, want)
		}
	}
}
