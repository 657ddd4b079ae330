package content_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestEveryNodeIsAutoCastInABrawl(t *testing.T) {
	for _, node := range actives {
		b := newBrawl(node)
		for !b.saw(combat.Casted) && b.Tick < 20*fixed.Second {
			b.wound()
			b.step(pacing(b.Tick))
		}
		if !b.saw(combat.Casted) {
			t.Errorf("%s is never cast", node.ID)
		}
	}
}

// The stick is held one way from the start, so whatever is cast is cast on a moving hero.
func TestAutoCastNeverTakesTheHerosFeet(t *testing.T) {
	for _, node := range actives {
		b := newBrawl(node)
		b.HeroBody().Pos.X = 10 * fixed.Tile
		for range 12 * fixed.Second {
			b.wound()
			b.refill()
			hero := b.HeroBody()
			from, thrown := hero.Pos, hero.Drift
			b.Step(combat.Input{Move: fixed.Right})
			// A shield-bearer's bash throws the hero too, and the crowd shoves a little.
			if hero.Drift != thrown && b.struckHero() {
				b.Propel(hero, fixed.Vec{}, 0)
				continue
			}
			if hero.Flags&(combat.Rooted|combat.Stunned) != 0 && b.Tick >= hero.DriftUntil && !node.Active.Moves || hero.Stride == 0 {
				t.Errorf("%s roots a moving hero at tick %d", node.ID, b.Tick)
				break
			}
			if hero.Pos.X < from.X-5*fixed.Px || b.Tick < hero.DriftUntil && hero.Drift.X < -fixed.Px/8 {
				t.Errorf("%s moves the hero against the stick at tick %d", node.ID, b.Tick)
				break
			}
		}
	}
}

func (b *brawl) struckHero() bool {
	return slices.ContainsFunc(b.Events, func(e combat.Event) bool { return e.Type == combat.Hit && e.Target == combat.TheHero })
}

func TestOnlyChannelsAndMovementCostStaminaAndAutoCastLeavesTheLast(t *testing.T) {
	for _, node := range actives {
		a, b := node.Active, newBrawl(node)
		b.Hero.Stamina = max(a.Stamina, 1) + 1
		full, least := b.Hero.Stamina, b.Hero.Stamina
		for range 10 * fixed.Second {
			b.wound()
			b.step(pacing(b.Tick))
			least = min(least, b.Hero.Stamina)
		}
		if least == 0 {
			t.Errorf("%s spends the last stamina", node.ID)
		}
		if (a.Stamina > 0 || least < full) && !a.Moves && a.Holds == nil {
			t.Errorf("%s costs stamina, and is neither a channel nor a movement", node.ID)
		}
	}
}

func TestANodeSaysIfItRootsOrMovesTheHero(t *testing.T) {
	for _, node := range actives {
		b := newBrawl(node)
		b.kinds = orcs[:1] // grunts throw nobody
		var roots, moves bool
		for range 4 * fixed.Second {
			b.refill()
			hero, in := b.HeroBody(), combat.Input{}
			from := hero.Pos
			in.Orders[0].Cast = !b.Holding(0)
			b.Step(in)
			roots = roots || hero.Flags&(combat.Rooted|combat.Stunned) != 0
			moves = moves || b.Tick < hero.DriftUntil && !hero.Drift.IsZero() || !hero.Pos.Within(from, 5*fixed.Px)
		}
		if a := node.Active; roots && !a.Roots && !a.Moves || moves && !a.Moves {
			t.Errorf("%s roots: %v, moves: %v; it declares %v and %v", node.ID, roots, moves, a.Roots, a.Moves)
		}
	}
}

func TestATextIsShortAndItsNumbersAreFigures(t *testing.T) {
	for _, node := range nodes {
		if n := utf8.RuneCountInString(node.Text); n == 0 || n > 105 {
			t.Errorf("%s has a text of %d characters", node.ID, n)
		}
		rest := strings.ReplaceAll(node.Text, " 1 HP", "") // the least that the living have is no figure to tune
		for _, f := range slices.SortedFunc(slices.Values(node.Figures), func(a, b card.Figure) int { return len(b.String()) - len(a.String()) }) {
			rest = strings.ReplaceAll(rest, f.String(), "")
		}
		if strings.ContainsAny(rest, "0123456789{}") {
			t.Errorf("%s has a number that is no figure: %q", node.ID, node.Text)
		}
	}
}

func TestEachNodeHasItsOwnIconAndEachSignatureItsOwnGlyph(t *testing.T) {
	for _, node := range nodes {
		for _, other := range content.Cards {
			switch {
			case other == node:
			case other.Icon == node.Icon:
				t.Errorf("%s has the icon of %s", node.ID, other.ID)
			case node.Tier == 3 && other.Icon.Glyph == node.Icon.Glyph:
				t.Errorf("%s has the glyph of %s", node.ID, other.ID)
			}
		}
	}
}

// Buffers grow to new peaks for a while, so it is enough that some span of four seconds is clean.
func TestASteadyTickWithAnyNodeAllocatesNothing(t *testing.T) {
	for _, node := range nodes {
		b := newBrawl(node)
		span := func() {
			for range 4 * fixed.Second {
				b.wound()
				b.Hero.Actives[0].Wait = min(b.Hero.Actives[0].Wait, fixed.Second)
				b.step(pacing(b.Tick))
			}
		}
		allocs := testing.AllocsPerRun(1, span)
		for try := 0; allocs > 0 && try < 20; try++ {
			allocs = testing.AllocsPerRun(1, span)
		}
		if allocs > 0 {
			t.Errorf("%s keeps allocating: %v times in four seconds", node.ID, allocs)
		}
	}
}

// A status that is laid again before it has run out would never come to its end.
func TestCastingAsOftenAsCanBePutsOffNoStatusesEnd(t *testing.T) {
	// These end in no blow, or wait their turn on purpose.
	mayWait := []string{"humiliated", "bait"}
	type laid struct {
		on     combat.Handle
		status uint16
		since  fixed.Ticks
	}
	for _, node := range actives {
		b := newBrawlWith(node, stat.Values{stat.Cooldown: 80, stat.Stamina: 50})
		b.kinds, b.crowd = []*combat.Kind{enemy.Dummy}, 12
		due, late := map[laid]fixed.Ticks{}, ""
		for late == "" && b.Tick < 6*fixed.Second {
			var in combat.Input
			in.Orders[0].Cast = !b.Holding(0)
			b.step(in)
			for _, m := range b.Marks {
				s, this := b.Book().Statuses()[m.Status], laid{m.On, m.Status, m.Since}
				if m.On.Gen == 0 || s.End == nil || slices.Contains(mayWait, s.Name) {
					continue
				}
				if due[this] = cmp.Or(due[this], m.Until); m.Until > due[this] {
					late = s.Name
				}
			}
		}
		if late != "" {
			t.Errorf("%s puts off the end of %q", node.ID, late)
		}
	}
}
