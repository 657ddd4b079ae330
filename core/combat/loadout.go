package combat

import (
	"slices"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Loadout is what the hero brings to a fight.
type Loadout struct {
	Class   *Kind
	Base    stat.Sheet
	Items   []*Item // repeated for each stack
	Weapons [Slots]*Item
	// Enchantments are items whose triggers on an attack or a hit answer only to the weapon in their slot.
	Enchantments [Slots][]*Item
	Actives      [ActiveSlots]Slotted
	Boosts       []*Item // repeated for each Empower
}

// Slotted is an item with an ability, in a slot. It is among the loadout's items too.
type Slotted struct {
	Item   *Item
	Manual bool // auto-cast is off
}

// Equip changes what the hero has. Health and stamina rise with their maximums.
func (f *Fight) Equip(l Loadout) {
	b := f.HeroBody()
	before, upkeep := *f.Stats(b), f.Breeds[heroBreed].hooks[OnTick]
	f.equip(l)
	f.retire(upkeep)
	f.refresh(b)
	after := f.Stats(b)
	if b.Alive() {
		b.HP = min(b.HP+max(after[stat.MaxHP].Whole()-before[stat.MaxHP].Whole(), 0), after[stat.MaxHP].Whole())
	}
	stamina := int32(after[stat.Stamina].Whole())
	f.Hero.Stamina = min(f.Hero.Stamina+max(stamina-int32(before[stat.Stamina].Whole()), 0), stamina)
}

// SetGold tells the fight what the hero carries, for whatever grows with gold. It allocates nothing.
func (f *Fight) SetGold(gold int64) {
	if breed := &f.Breeds[heroBreed]; breed.Base[stat.Gold] != fixed.Int(gold) {
		breed.Base[stat.Gold] = fixed.Int(gold)
		breed.sum()
		f.refresh(f.HeroBody())
	}
}

func (f *Fight) equip(l Loadout) {
	breed := Breed{Kind: f.book.Source(l.Class.ID), Team: Heroes, Base: l.Base, Radius: l.Class.Radius}
	for _, item := range l.Items {
		breed.Items = append(breed.Items, f.book.Source(item.ID))
	}
	for slot, w := range l.Weapons {
		f.Hero.Arms[slot].Weapon = NoSource
		if w != nil {
			f.Hero.Arms[slot].Weapon = f.book.Source(w.ID)
			breed.Items = append(breed.Items, f.book.Source(w.ID))
			for _, e := range l.Enchantments[slot] {
				breed.Bound = append(breed.Bound, Binding{Item: f.book.Source(e.ID), Weapon: f.book.Source(w.ID)})
			}
		}
	}
	for _, item := range l.Boosts {
		breed.Boosts = append(breed.Boosts, f.book.Source(item.ID))
	}
	breed.resolve(f.book)
	f.Breeds[heroBreed] = breed
	f.equipActives(&l)
}

// retire takes away what a passive item kept beside the hero, once the item has been outranked,
// empowered or lost. Whatever stands in its place then brings its own.
func (f *Fight) retire(before []hook) {
	for _, old := range before {
		same := func(h hook) bool { return h.source == old.source && h.boost == old.boost }
		if f.book.items[old.source].Active != nil || slices.ContainsFunc(f.Breeds[heroBreed].hooks[OnTick], same) {
			continue
		}
		f.Fields = slices.DeleteFunc(f.Fields, func(field Field) bool {
			return field.Cast.Source == old.source && f.book.zones.all[field.Zone].Follows
		})
		for i := range f.Bodies {
			if b := &f.Bodies[i]; b.Alive() && b.Patron == old.source && b.Flags&Converted == 0 {
				b.Stance, b.Until, b.Stride = Fleeing, f.Tick+FleeTime, 0
			}
		}
	}
}

// Stats returns the hero's stats with this loadout, after caps.
func (l Loadout) Stats() stat.Sheet { return l.Base.Resolve(l.mods()) }

func (l Loadout) all() []*Item {
	items := append([]*Item{&l.Class.Item}, l.Items...)
	for slot, w := range l.Weapons {
		if w != nil {
			items = append(append(items, w), l.Enchantments[slot]...)
		}
	}
	return items
}

func (l Loadout) mods() []stat.Mod {
	return modsOf(l.all(), func(item *Item) (times uint8) {
		for _, boosted := range l.Boosts {
			if boosted == item {
				times++
			}
		}
		return times
	})
}

// Share is a change to one of the hero's stats, and the item that made it, if one did.
type Share struct {
	stat.Change
	Item *Item
}

// Shares returns, in order, all that takes a stat from the loadout's base to its value.
func (l Loadout) Shares(of stat.Stat) (shares []Share) {
	var owners []*Item
	for _, item := range counting(l.all()) {
		for range item.Mods {
			owners = append(owners, item)
		}
	}
	l.Base.Trace(l.mods(), func(c stat.Change) {
		if c.Stat != of {
			return
		}
		share := Share{Change: c}
		if c.Mod != stat.NoMod {
			share.Item = owners[c.Mod]
		}
		shares = append(shares, share)
	})
	return shares
}
