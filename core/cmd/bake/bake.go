package main

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"

	"cindercrown/core/atlas/index"
)

// baked is a whole atlas in memory.
type baked struct {
	index  index.Index
	texels string
}

func bake(fsys fs.FS, r recipe) (*baked, error) {
	sources, err := r.sources(fsys)
	if err != nil {
		return nil, err
	}
	var file texelFile
	b := &baked{index: index.Index{Sprites: map[string]index.Cell{}}}
	var faults []error // all of them, so that one run shows an artist everything to mend
	for _, src := range sources {
		pic, err := rasterise(fsys, src)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", src.file, err))
			continue
		}
		pic.coarsen()
		b.index.Sprites[src.name] = file.add(pic)
	}
	var blackErr, mediumErr error
	b.index.Black, blackErr = file.addFont(robotoblack.TTF)
	b.index.Medium, mediumErr = file.addFont(robotomedium.TTF)
	b.texels = file.packed.String()
	return b, errors.Join(append(faults, blackErr, mediumErr)...)
}

// texelFile packs pictures one after another.
type texelFile struct{ packed bytes.Buffer }

func (f *texelFile) add(pic *picture) index.Cell {
	cell := pic.cell()
	cell.From = f.packed.Len()
	const level = 8                           // the next saves little, and takes several times as long
	z, _ := flate.NewWriter(&f.packed, level) // a valid level, and a buffer takes every write
	_, _ = z.Write(pic.pixels.Pix)
	_ = z.Close()
	cell.To = f.packed.Len()
	return cell
}

func (f *texelFile) addFont(ttf []byte) (index.Font, error) {
	face, err := rasteriseFace(ttf)
	font := index.Font{Spread: float32(spread) / emTexels, CapHeight: face.capHeight, Glyphs: map[rune]index.Glyph{}}
	for _, g := range face.glyphs {
		font.Glyphs[g.char] = index.Glyph{Cell: f.add(g.picture), Advance: g.advance, Kern: g.kern}
	}
	return font, err
}

func (b *baked) write(dir string) error {
	data, err := json.Marshal(b.index)
	if err != nil {
		return err
	}
	return errors.Join(
		os.MkdirAll(dir, 0o755),
		os.WriteFile(filepath.Join(dir, index.TexelFile), []byte(b.texels), 0o644),
		os.WriteFile(filepath.Join(dir, index.File), append(data, '\n'), 0o644))
}

func read(fsys fs.FS) (*baked, error) {
	data, err := fs.ReadFile(fsys, index.File)
	if err != nil {
		return nil, err
	}
	texels, err := fs.ReadFile(fsys, index.TexelFile)
	if err != nil {
		return nil, err
	}
	b := &baked{texels: string(texels)}
	if err := json.Unmarshal(data, &b.index); err != nil {
		return nil, fmt.Errorf("%s: %w", index.File, err)
	}
	return b, nil
}
