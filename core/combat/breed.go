package combat

import (
	"slices"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// BreedID is an index into [State.Breeds].
type BreedID uint16

const heroBreed BreedID = 0

// Breed is what the bodies of one kind share in one fight: their side, stats and items.
type Breed struct {
	_ struct{} `cbor:",toarray"`

	Kind   Source
	Team   Team
	Base   stat.Sheet
	Blow   fixed.Num
	Radius fixed.Length
	Items  []Source
	Bound  []Binding
	Rank   Rank
	Boosts []Source // an item, once for each time that it has been empowered

	stride fixed.Length
	nature `cbor:"-"`
	stats  stat.Sheet
}

// nature is what follows from a breed's kind and items alone. Breeds that have those in common share it,
// so that an ally with another blow, or a convert, allocates nothing.
type nature struct {
	kind   *Kind
	give   uint8        // its share of a shove
	reach  fixed.Length // the longest of its attacks
	mods   []stat.Mod
	credit [stat.Count]Source // the item that gives most of each stat
	hooks  [moments][]hook
}

// Binding is an enchantment on a weapon.
type Binding struct {
	_            struct{} `cbor:",toarray"`
	Item, Weapon Source
}

// Rank is how far a breed stands above the rest of its kind. The fight only carries it.
type Rank uint8

const (
	Minion Rank = iota
	Elite
	Champion // a mini-boss
)

// KindOf returns what a body is.
func (f *Fight) KindOf(b *Body) *Kind { return f.Breeds[b.Breed].kind }

// RadiusOf returns a body's size.
func (f *Fight) RadiusOf(b *Body) fixed.Length { return f.Breeds[b.Breed].Radius }

// TeamOf returns the side that a body is on.
func (f *Fight) TeamOf(b *Body) Team { return f.Breeds[b.Breed].Team }

// NewBreed returns a kind as it is on this fight's wave, to be adjusted and then added.
func (f *Fight) NewBreed(kind *Kind, team Team) Breed {
	b := Breed{Kind: f.book.Source(kind.ID), Team: team, Base: kind.Stats, Blow: fixed.Int(kind.Blow), Radius: kind.Radius}
	if team == Horde {
		b.Base = b.Base.OnWave(f.Wave)
	}
	if kind.Growth != nil {
		b.Base, b.Blow = kind.Growth.OnWave(f.Wave, b.Base, b.Blow)
	}
	if team == Horde {
		if b.Modify(f.Hardship.Horde); kind.Boss {
			b.Modify(f.Hardship.Bosses)
		}
	}
	return b
}

// Harden changes the stats of all the horde but its bosses that are in the fight by now.
func (f *Fight) Harden(mods []stat.Mod) {
	for i := range f.Breeds {
		if b := &f.Breeds[i]; b.Team == Horde && !b.kind.Boss {
			b.Modify(mods)
			b.resolve(f.book)
		}
	}
	for i := range f.Bodies {
		f.restat(&f.Bodies[i])
	}
}

// Modify changes the base stats of a breed that has not been added yet.
func (b *Breed) Modify(mods []stat.Mod) {
	for _, m := range mods {
		b.Base[m.Stat] = m.Apply(b.Base[m.Stat])
	}
}

// AddBreed returns the number of a breed, adding it unless an equal one is there.
func (f *Fight) AddBreed(b Breed) BreedID {
	var kin *Breed
	for i := 1; i < len(f.Breeds); i++ {
		if o := &f.Breeds[i]; o.Kind == b.Kind && slices.Equal(o.Items, b.Items) {
			if kin = o; o.Team == b.Team && o.Rank == b.Rank && o.Blow == b.Blow && o.Radius == b.Radius && o.Base == b.Base {
				return BreedID(i)
			}
		}
	}
	if kin != nil {
		b.nature = kin.nature
		b.sum()
	} else {
		b.resolve(f.book)
	}
	f.Breeds = append(f.Breeds, b)
	return BreedID(len(f.Breeds) - 1)
}

// BreedOf returns the breed of a kind as it is on this fight's wave.
func (f *Fight) BreedOf(kind *Kind, team Team) BreedID { return f.AddBreed(f.NewBreed(kind, team)) }

func (b *Breed) boostOf(item Source) (times uint8) {
	for _, boosted := range b.Boosts {
		if boosted == item {
			times++
		}
	}
	return times
}

// resolve works out all that follows from the breed's saved fields.
func (b *Breed) resolve(book *Book) {
	b.kind = book.kinds[b.Kind]
	b.give = gives[b.kind.Weight]
	owned := []*Item{&b.kind.Item}
	for _, source := range b.Items {
		owned = append(owned, book.items[source])
	}
	// In the book's order, triggers fire as they are declared and not as they were picked up.
	slices.SortStableFunc(owned, func(x, y *Item) int { return int(book.Source(x.ID)) - int(book.Source(y.ID)) })

	var most stat.Sheet
	b.hooks = [moments][]hook{}
	for s := range b.credit {
		b.credit[s] = b.Kind
	}
	for _, item := range counting(owned) {
		source := book.Source(item.ID)
		for _, m := range item.Mods {
			if !m.Scales && m.Amount > most[m.Stat] {
				most[m.Stat], b.credit[m.Stat] = m.Amount, source
			}
		}
		for i := range item.Triggers {
			h := book.hookOf(&item.Triggers[i])
			h.source, h.boost = source, b.boostOf(source)
			b.hooks[h.On] = append(b.hooks[h.On], h)
		}
	}
	for _, bound := range b.Bound {
		item := book.items[bound.Item]
		owned = append(owned, item)
		for i := range item.Triggers {
			h := book.hookOf(&item.Triggers[i])
			if h.source = bound.Item; h.On.ofAttack() {
				h.only = bound.Weapon
			}
			b.hooks[h.On] = append(b.hooks[h.On], h)
		}
	}
	b.mods, b.reach = modsOf(owned, func(item *Item) uint8 { return b.boostOf(book.Source(item.ID)) }), 0
	b.sum()
	for _, a := range b.kind.Attacks {
		b.reach = max(b.reach, a.Reach)
	}
}

func (b *Breed) sum() {
	b.stats = b.Base.Resolve(b.mods)
	b.stride = fixed.PerTick(b.stats[stat.Speed])
}

// counting returns the items that count: all but those below another on the same ladder.
func counting(items []*Item) []*Item {
	return slices.DeleteFunc(slices.Clone(items), func(item *Item) bool {
		return item.Ladder != "" && slices.ContainsFunc(items, func(o *Item) bool {
			return o.Ladder == item.Ladder && o.Rung > item.Rung
		})
	})
}

func modsOf(items []*Item, boostOf func(*Item) uint8) (mods []stat.Mod) {
	for _, item := range counting(items) {
		boost := Cast{Boost: boostOf(item)}
		for _, m := range item.Mods {
			mods = append(mods, m.Boosted(boost.Empowered(100*fixed.One)))
		}
	}
	return mods
}

// Stat returns one of a body's stats as it is now, with its statuses, after caps.
func (f *Fight) Stat(b *Body, s stat.Stat) fixed.Num { return f.Stats(b)[s] }

// HeroStat is [Fight.Stat] for the hero.
func (f *Fight) HeroStat(s stat.Stat) fixed.Num { return f.Stat(f.HeroBody(), s) }

// Stats returns all of a body's stats as they are now. The sheet changes with its statuses: read it at once.
func (f *Fight) Stats(b *Body) *stat.Sheet {
	if b.Flags&modded == 0 {
		return &f.Breeds[b.Breed].stats
	}
	return &f.sheets[b.Self.Slot]
}

// MaxHP returns a body's full health.
func (f *Fight) MaxHP(b *Body) int64 { return f.Stat(b, stat.MaxHP).Whole() }
