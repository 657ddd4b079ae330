package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"slices"
)

// grain is the step to which the art's levels are rounded. What it removes is the noise of smoothed
// edges, which cannot be seen and is a quarter of the atlas.
const grain = 4

// encodePage returns a page as a PNG. It uses none of PNG's filters, which package png cannot be told:
// flat art packs a sixth smaller without them, and unpacks faster.
func encodePage(page *image.RGBA, exact bool) []byte {
	img := image.NewNRGBA(page.Rect)
	draw.Draw(img, img.Rect, page, page.Rect.Min, draw.Src)
	if !exact {
		for texel := range slices.Chunk(img.Pix, 4) {
			coarsen(texel)
		}
	}
	var packed bytes.Buffer // which takes every write
	z := zlib.NewWriter(&packed)
	for row := range slices.Chunk(img.Pix, img.Stride) {
		_, _ = z.Write([]byte{0})
		_, _ = z.Write(row)
	}
	_ = z.Close()

	const depth, withAlpha = 8, 6
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx())), uint32(img.Rect.Dy()))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"),
		chunk("IHDR", append(size, depth, withAlpha, 0, 0, 0)), chunk("IDAT", packed.Bytes()), chunk("IEND", nil))
}

// coarsen rounds a texel that is not premultiplied. The fainter it is, the less its colour shows.
func coarsen(texel []byte) {
	round := func(level uint8, step int) uint8 { return uint8(min((int(level)+step/2)/step*step, 255)) }
	if texel[3] = round(texel[3], grain); texel[3] == 0 {
		clear(texel)
		return
	}
	step := grain
	if texel[3] < 64 {
		step *= 4
	}
	for i := range 3 {
		texel[i] = round(texel[i], step)
	}
}

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}
