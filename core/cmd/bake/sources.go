package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// source is the recipe for one sprite.
type source struct {
	name, file string
	page       int
	scale      float64
	rim        bool
	item       bool // laid diagonally if it is long, and trimmed, to fill a square plate
}

// findSources lists every sprite of the pages, sorted by name.
func findSources(fsys fs.FS, pages []page) ([]source, error) {
	paths, err := fs.Glob(fsys, "*/*.svg")
	if err != nil {
		return nil, err
	}
	var all []source
	files := map[string]string{}
	for _, file := range paths {
		i := slices.IndexFunc(pages, func(p page) bool { return p.name == path.Dir(file) })
		if i < 0 {
			return nil, fmt.Errorf("%s: its folder is not a page", file)
		}
		name := strings.TrimSuffix(path.Base(file), ".svg")
		files[name] = file
		all = append(all, source{name: name, file: file, page: i})
	}
	for i, p := range pages {
		for name, of := range p.copies {
			all = append(all, source{name: name, file: files[of], page: i})
		}
		for name, file := range files {
			if slices.ContainsFunc(p.held, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
				all = append(all, source{name: "item_" + name, file: file, page: i, item: true})
			}
		}
		for name, of := range p.rims {
			all = append(all, source{name: name, file: files[of], page: i, rim: true})
		}
	}
	slices.SortFunc(all, func(a, b source) int { return cmp.Compare(a.name, b.name) })
	for i, s := range all {
		if s.file == "" {
			return nil, fmt.Errorf("%s: the sprite that it copies does not exist", s.name)
		}
		if i > 0 && all[i-1].name == s.name {
			return nil, fmt.Errorf("%s: the name of both %s and %s", s.name, all[i-1].file, s.file)
		}
		all[i].scale = cmp.Or(pages[s.page].scales[s.name], pages[s.page].scale)
	}
	return all, nil
}
