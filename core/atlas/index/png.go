package index

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
)

// ReadPNG decodes a picture to premultiplied pixels.
func ReadPNG(fsys fs.FS, file string) (*image.RGBA, error) {
	data, err := fs.ReadFile(fsys, file)
	if err != nil {
		return nil, err
	}
	src, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	var dst *image.RGBA
	if straight, ok := src.(*image.NRGBA); ok {
		dst = (*image.RGBA)(straight) // in place, since a page is tens of megabytes
	} else {
		dst = image.NewRGBA(src.Bounds())
	}
	draw.Draw(dst, dst.Rect, src, image.Point{}, draw.Src)
	return dst, nil
}
