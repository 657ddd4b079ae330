package main

import (
	"image"
	"io/fs"
	"slices"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cindercrown/core/atlas/index"
)

// tolerance is how many levels a channel may be off by: CPUs round floats differently.
const tolerance = 6

// staleIn names what differs between b and the atlas written in fsys.
func (b *baked) staleIn(fsys fs.FS) ([]string, error) {
	old, err := read(fsys)
	if err != nil {
		return nil, err
	}
	fresh, written := index.NewDecoder(b.texels), index.NewDecoder(old.texels)
	// A picture that only moved in the file is the same, and its faintest texels may round either way.
	same := func(cell, was index.Cell) bool {
		now, _ := fresh.Decode(cell)
		before, err := written.Decode(was)
		was.From, was.To, was.Drawn = cell.From, cell.To, cell.Drawn
		return err == nil && cell == was && alike(now, before)
	}
	var stale []string
	for name, cell := range b.index.Sprites {
		if was, ok := old.index.Sprites[name]; !ok {
			stale = append(stale, name+": not baked")
		} else if !same(cell, was) {
			stale = append(stale, name+": changed")
		}
	}
	for name := range old.index.Sprites {
		if _, ok := b.index.Sprites[name]; !ok {
			stale = append(stale, name+": has no source")
		}
	}
	slices.Sort(stale)
	if !sameFont(b.index.Black, old.index.Black, same) || !sameFont(b.index.Medium, old.index.Medium, same) {
		stale = append(stale, "the fonts: changed")
	}
	return stale, nil
}

func sameFont(font, was index.Font, same func(cell, was index.Cell) bool) bool {
	for r, g := range font.Glyphs {
		if !same(g.Cell, was.Glyphs[r].Cell) {
			return false
		}
	}
	return cmp.Equal(font, was, cmpopts.EquateEmpty(), cmpopts.IgnoreTypes(index.Cell{}))
}

func alike(a, b *image.RGBA) bool {
	return a.Rect == b.Rect && slices.EqualFunc(a.Pix, b.Pix, func(p, q uint8) bool { return max(p, q)-min(p, q) <= tolerance })
}
