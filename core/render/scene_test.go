package render

import (
	"runtime"
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

func TestAShadeLooksLikeItsHero(t *testing.T) {
	zones := content.Book().Zones()
	shade := zones[slices.IndexFunc(zones, func(z *combat.Zone) bool { return z.Look == "attr_shade" })]
	var drawn [2]canvas.Canvas
	for i, hero := range []*class.Class{class.Wanderer, class.Knight} {
		s := newSet(Options{Look: hero.Look})
		s.fight.Place(s.fight.CastBy(s.fight.HeroBody()), shade)
		s.fight.Step(combat.Input{})
		drawn[i].Reset()
		s.drawZones(&drawn[i], canvas.Centred(point(s.beside(0, 0)), 100, 100), inAir, combat.Heroes)
	}
	if drawn[0].Same(&drawn[1]) {
		t.Error("a knight leaves a wanderer's shade")
	}
}

// castAllocations counts what the scene's ticks allocate in two seconds of a node's casts at a few grunts.
func (s *set) castAllocations(node *card.Card) (allocations uint64) {
	b := run.NewBuild(class.Wanderer)
	b.Cards, b.Base[stat.MaxHP] = node.Path(), fixed.Int(10_000)
	f := combat.New(content.Book(), s.fight.Terrain, 1, fixed.Stream(1, "set"), b.Loadout(), s.fight.Terrain.Bounds().Centre())
	s.Show(f)
	for i := range 6 {
		s.foe(enemy.Grunt, 40+25*i, 10*i)
	}
	for f.Tick < 2*fixed.Second {
		f.Step(combat.Input{Orders: [combat.ActiveSlots]combat.Order{{Cast: true}}})
		allocations += ct.Allocations(func() { s.Tick(true) })
	}
	return allocations
}

func TestATickAllocatesNothingAtAnyNodesCast(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	s := newSet(Options{})
	for _, node := range content.Abilities {
		// The scene's own allocations come again, and the runtime's do not.
		if node.Tier > 0 && s.castAllocations(node) > 0 && s.castAllocations(node) > 0 {
			t.Errorf("%s: %d allocations", node.ID, s.castAllocations(node))
		}
	}
}
