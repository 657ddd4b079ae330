package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"

	"cindercrown/core/atlas/index"
)

// baked is a whole atlas in memory.
type baked struct {
	index index.Index
	pages []*image.RGBA
	exact []bool // the page holds letters, whose levels are distances
}

func bake(fsys fs.FS, pages []page) (*baked, error) {
	sources, err := findSources(fsys, pages)
	if err != nil {
		return nil, err
	}
	sprites := make([]*picture, len(sources))
	onPage := make([][]*picture, len(pages))
	var faults []error // all of them, so that one run shows an artist everything to mend
	for i, src := range sources {
		if sprites[i], err = rasterise(fsys, src); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", src.file, err))
		}
		onPage[src.page] = append(onPage[src.page], sprites[i])
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}

	b := &baked{index: index.Index{Sprites: map[string]index.Cell{}}}
	for i, p := range pages {
		if err := b.addPage(p, onPage[i]); err != nil {
			return nil, fmt.Errorf("page %s: %w", p.name, err)
		}
	}
	for i, src := range sources {
		b.index.Sprites[src.name] = sprites[i].cell()
	}
	return b, nil
}

func (b *baked) addPage(p page, pics []*picture) error {
	var faces [2]face
	if p.fonts {
		for i, ttf := range [...][]byte{robotoblack.TTF, robotomedium.TTF} {
			var err error
			if faces[i], err = rasteriseFace(ttf); err != nil {
				return err
			}
			for _, g := range faces[i].glyphs {
				pics = append(pics, g.picture)
			}
		}
	}
	for _, pic := range pics {
		pic.page = len(b.pages)
	}
	img, err := pack(pics)
	if err != nil {
		return err
	}
	b.pages, b.exact = append(b.pages, img), append(b.exact, p.fonts)
	b.index.Pages = append(b.index.Pages, index.Page{File: p.name + ".png", Size: img.Rect.Size()})
	if p.fonts {
		b.index.Black, b.index.Medium = faces[0].entry(), faces[1].entry()
	}
	return nil
}

func (b *baked) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for i, p := range b.index.Pages {
		if err := os.WriteFile(filepath.Join(dir, p.File), encodePage(b.pages[i], b.exact[i]), 0o644); err != nil {
			return err
		}
	}
	data, err := json.Marshal(b.index)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, index.File), append(data, '\n'), 0o644)
}
