package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// source says how one sprite is drawn.
type source struct {
	name, file string
	scale      float64
	style      style
}

// sources lists every sprite, sorted by name.
func (r recipe) sources(fsys fs.FS) ([]source, error) {
	files, err := fs.Glob(fsys, "*/*.svg")
	if err != nil {
		return nil, err
	}
	var all []source
	for _, file := range files {
		scale, ok := r.folders[path.Dir(file)]
		if !ok {
			return nil, fmt.Errorf("%s: its folder has no scale", file)
		}
		all = append(all, source{nameOf(file), file, cmp.Or(r.scales[nameOf(file)], scale), asDrawn})
	}
	for _, c := range r.copies {
		for _, pattern := range c.of {
			files, err := fs.Glob(fsys, "*/"+pattern+".svg")
			if err != nil || len(files) == 0 {
				return nil, fmt.Errorf("%s%s: the sprite that it copies does not exist", c.prefix, pattern)
			}
			for _, file := range files {
				all = append(all, source{c.prefix + nameOf(file), file, c.scale, c.style})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b source) int { return cmp.Compare(a.name, b.name) })
	for i := 1; i < len(all); i++ {
		if all[i-1].name == all[i].name {
			return nil, fmt.Errorf("%s: the name of both %s and %s", all[i].name, all[i-1].file, all[i].file)
		}
	}
	return all, nil
}

func nameOf(file string) string { return strings.TrimSuffix(path.Base(file), ".svg") }
