package trial

import (
	"cmp"
	"fmt"
	"iter"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/stat"
)

// muster spawns a scenario's enemies.
type muster struct {
	fight  *combat.Fight
	kinds  map[string]*combat.Kind // by the id as typed
	breeds map[variant]combat.BreedID
	heaps  map[fixed.Vec]int // by tile
}

// variant is a kind and what a group sets of it.
type variant struct {
	kind                     *combat.Kind
	hp, armor, dodge, damage override
}

type override struct {
	set   bool
	value fixed.Num
}

func overrideOf(v *float64) override {
	if v == nil {
		return override{}
	}
	return override{true, fixed.Of(*v)}
}

func (o override) apply(to *fixed.Num) {
	if o.set {
		*to = o.value
	}
}

func spawnAll(f *combat.Fight, groups []Group) error {
	m := muster{f, map[string]*combat.Kind{}, map[variant]combat.BreedID{}, map[fixed.Vec]int{}}
	for i := range groups {
		if err := m.spawn(&groups[i]); err != nil {
			return fmt.Errorf("enemies[%d]: %w", i, err)
		}
	}
	return nil
}

func (m *muster) spawn(g *Group) error {
	kind, err := m.kind(cmp.Or(g.Kind, enemy.Dummy.ID))
	if err != nil {
		return err
	}
	breed, err := m.breed(variant{kind, overrideOf(g.HP), overrideOf(g.Armor), overrideOf(g.Dodge), overrideOf(g.Damage)})
	if err != nil {
		return err
	}
	centre, left := point(g.X, g.Y), g.count()
	touching := kind.Radius + m.fight.KindOf(m.fight.HeroBody()).Radius
	for at := range honeycomb(centre, kind.Radius) {
		if left == 0 {
			break
		}
		if at != centre && at.LenSq() < touching.Sq() {
			continue // the hero's place
		}
		tile := fixed.V(at.X/fixed.Tile, at.Y/fixed.Tile)
		if m.heaps[tile]++; m.heaps[tile] > MaxHeap {
			return fmt.Errorf("more than the limit of %d enemies stand on one tile; count spreads them out", MaxHeap)
		}
		m.fight.Spawn(breed, at)
		left--
	}
	return nil
}

func (m *muster) kind(typed string) (*combat.Kind, error) {
	if m.kinds[typed] == nil {
		id, err := catalog.ID("enemy", typed, "enemy", "boss")
		if err != nil {
			return nil, err
		}
		m.kinds[typed] = content.Enemy(id)
	}
	return m.kinds[typed], nil
}

func (m *muster) breed(v variant) (combat.BreedID, error) {
	if id, known := m.breeds[v]; known {
		return id, nil
	}
	if len(m.breeds) == MaxVariants {
		return 0, fmt.Errorf("more than the limit of %d entries differ in kind or stats", MaxVariants)
	}
	b := m.fight.NewBreed(v.kind, combat.Horde)
	v.hp.apply(&b.Base[stat.MaxHP])
	v.armor.apply(&b.Base[stat.Armor])
	v.dodge.apply(&b.Base[stat.Dodge])
	v.damage.apply(&b.Blow)
	m.breeds[v] = m.fight.AddBreed(b)
	return m.breeds[v], nil
}

// honeycomb yields places for touching circles without end: the centre, then ring after ring.
func honeycomb(centre fixed.Vec, radius fixed.Length) iter.Seq[fixed.Vec] {
	rise := fixed.Sqrt(3*radius.Sq()) + 1
	sides := [...]fixed.Vec{
		fixed.V(-radius, rise), fixed.V(-2*radius, 0), fixed.V(-radius, -rise),
		fixed.V(radius, -rise), fixed.V(2*radius, 0), fixed.V(radius, rise),
	}
	return func(yield func(fixed.Vec) bool) {
		if !yield(centre) {
			return
		}
		for ring, at := 1, centre; ; ring++ {
			at.X += 2 * radius
			for step := range len(sides) * ring {
				if !yield(at) {
					return
				}
				at = at.Add(sides[step/ring])
			}
		}
	}
}

func point(x, y float64) fixed.Vec {
	return fixed.V(fixed.Pixels(fixed.Of(x)), fixed.Pixels(fixed.Of(y)))
}
