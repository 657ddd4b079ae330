package index

import (
	"compress/flate"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
)

// Decoder unpacks the pictures of a texel file, one after another, into the same memory.
type Decoder struct {
	texels   string
	packed   strings.Reader
	inflater io.Reader
	picture  image.RGBA
}

// NewDecoder returns a decoder for the contents of a texel file.
func NewDecoder(texels string) *Decoder {
	d := &Decoder{texels: texels}
	d.inflater = flate.NewReader(&d.packed)
	return d
}

// Decode returns a cell's picture, which the next call overwrites.
func (d *Decoder) Decode(c Cell) (*image.RGBA, error) {
	if c.From < 0 || c.From > c.To || c.To > len(d.texels) || min(c.Size.X, c.Size.Y) < 0 || max(c.Size.X, c.Size.Y) > MaxSide {
		return nil, fmt.Errorf("%s holds no picture of %v from byte %d to %d", TexelFile, c.Size, c.From, c.To)
	}
	d.packed.Reset(d.texels[c.From:c.To])
	if err := d.inflater.(flate.Resetter).Reset(&d.packed, nil); err != nil {
		return nil, err
	}
	length := 4 * c.Size.X * c.Size.Y
	d.picture = image.RGBA{Pix: slices.Grow(d.picture.Pix[:0], length)[:length], Stride: 4 * c.Size.X, Rect: image.Rectangle{Max: c.Size}}
	if _, err := io.ReadFull(d.inflater, d.picture.Pix); err != nil {
		return nil, fmt.Errorf("%s, from byte %d: %w", TexelFile, c.From, err)
	}
	return &d.picture, nil
}
