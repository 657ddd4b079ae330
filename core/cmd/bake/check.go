package main

import (
	"encoding/json"
	"fmt"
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
	var stale []string
	for name, cell := range b.index.Sprites {
		if was, ok := old.index.Sprites[name]; !ok {
			stale = append(stale, name+": not baked")
		} else if !b.sameArt(cell, old, was) {
			stale = append(stale, name+": changed")
		}
	}
	for name := range old.index.Sprites {
		if _, ok := b.index.Sprites[name]; !ok {
			stale = append(stale, name+": has no source")
		}
	}
	slices.Sort(stale)
	// Whole files cover the rest: fonts, padding and placement.
	for i, p := range b.index.Pages {
		if i >= len(old.pages) || !alike(b.pages[i], old.pages[i]) {
			stale = append(stale, p.File+": differs")
		}
	}
	if !cmp.Equal(b.index, old.index, cmpopts.EquateEmpty()) {
		stale = append(stale, index.File+": differs")
	}
	return stale, nil
}

// sameArt compares two cells wherever they lie, so that a sprite that only moved is not blamed.
func (b *baked) sameArt(cell index.Cell, old *baked, was index.Cell) bool {
	return cell.Page == was.Page && was.Page < len(old.pages) && cell.MinX == was.MinX && cell.MinY == was.MinY &&
		alike(crop(b.pages[cell.Page], cell.Rect), crop(old.pages[was.Page], was.Rect))
}

func crop(img *image.RGBA, r image.Rectangle) *image.RGBA { return img.SubImage(r).(*image.RGBA) }

func alike(a, b *image.RGBA) bool {
	if a.Rect.Size() != b.Rect.Size() {
		return false
	}
	for y := range a.Rect.Dy() {
		for i := range 4 * a.Rect.Dx() {
			if p, q := a.Pix[y*a.Stride+i], b.Pix[y*b.Stride+i]; max(p, q)-min(p, q) > tolerance {
				return false
			}
		}
	}
	return true
}

func read(fsys fs.FS) (*baked, error) {
	data, err := fs.ReadFile(fsys, index.File)
	if err != nil {
		return nil, err
	}
	var b baked
	if err := json.Unmarshal(data, &b.index); err != nil {
		return nil, fmt.Errorf("%s: %w", index.File, err)
	}
	for _, p := range b.index.Pages {
		page, err := index.ReadPNG(fsys, p.File)
		if err != nil {
			return nil, err
		}
		b.pages = append(b.pages, page)
	}
	return &b, nil
}
