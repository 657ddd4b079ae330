package combat

import "slices"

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
