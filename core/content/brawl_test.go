package content_test

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// nodes lists every node of every tree, and actives those that can be cast.
var (
	nodes   = keep(content.Abilities, func(c *card.Card) bool { return c.Tier > 0 })
	actives = keep(nodes, func(c *card.Card) bool { return c.Active != nil })
	orcs    = keep(enemy.All, func(k *combat.Kind) bool { return k != enemy.Dummy })
)

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !wanted(v) })
}

// brawl is a fight in which the fallen are replaced.
type brawl struct {
	*combat.Fight
	rand  fixed.Rand
	kinds []*combat.Kind
	crowd int
}

// newBrawl sets a hero with one node, who has health to spare, among every kind of orc on open ground.
func newBrawl(node *card.Card) *brawl { return newBrawlWith(node, stat.Values{}) }

// newBrawlWith is [newBrawl] with some of the hero's stats set.
func newBrawlWith(node *card.Card, stats stat.Values) *brawl {
	b := run.NewBuild(class.Wanderer)
	b.Cards, b.Base = node.Path(), b.Base.With(stats)
	b.Base[stat.MaxHP] = fixed.Int(100_000)
	room := combat.NewTerrain(100, 100)
	f := combat.New(content.Book(), room, 6, fixed.Stream(1, "combat"), b.Loadout(), room.Bounds().Centre())
	return &brawl{Fight: f, rand: fixed.Stream(1, "brawl"), kinds: orcs, crowd: 24}
}

func (b *brawl) step(in combat.Input) {
	b.refill()
	b.Step(in)
}

func (b *brawl) refill() {
	for range b.crowd - b.Crowd() + b.Allies(nil) {
		kind, hero := b.kinds[fixed.Below(&b.rand, len(b.kinds))], b.HeroBody().Pos
		at := hero.Add(b.rand.Dir().Times(fixed.Between(&b.rand, fixed.Tile, 8*fixed.Tile)))
		b.Spawn(b.BreedOf(kind, combat.Horde), b.Terrain.Slide(hero, at, kind.Radius))
	}
}

// wound keeps the hero hurt enough for a heal to be of use.
func (b *brawl) wound() { b.HeroBody().HP = b.MaxHP(b.HeroBody()) / 5 }

func (b *brawl) saw(t combat.EventType) bool {
	return slices.ContainsFunc(b.Events, func(e combat.Event) bool { return e.Type == t })
}

// pacing is a stick that rests for a second and then walks for one, each time another way.
func pacing(tick fixed.Ticks) combat.Input {
	if second := tick / fixed.Second; second%2 == 1 {
		return combat.Input{Move: (fixed.Angle(second) * 65 * fixed.Degree).Dir()}
	}
	return combat.Input{}
}
