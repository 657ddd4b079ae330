//go:build display && pictures

package e2e

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// halved averages each four pixels into one.
func halved(from *image.RGBA) *image.RGBA {
	to := image.NewRGBA(image.Rect(0, 0, from.Rect.Dx()/2, from.Rect.Dy()/2))
	for i := range to.Pix {
		at := 2*(i/to.Stride)*from.Stride + 2*(i%to.Stride) - i%4
		above, below := from.Pix[at:], from.Pix[at+from.Stride:]
		to.Pix[i] = uint8((int(above[0]) + int(above[4]) + int(below[0]) + int(below[4]) + 2) / 4)
	}
	return to
}

// swatch is a set of colours that become one entry of a palette.
type swatch struct {
	colors   [][3]int
	mean     [3]int
	widest   int // the channel in which they differ most
	variance int // in that channel, summed
}

func swatchOf(colors [][3]int) swatch {
	s := swatch{colors: colors}
	for channel := range 3 {
		var sum, squares int
		for _, c := range colors {
			sum, squares = sum+c[channel], squares+c[channel]*c[channel]
		}
		s.mean[channel] = sum / len(colors)
		if variance := squares - sum*sum/len(colors); variance > s.variance {
			s.widest, s.variance = channel, variance
		}
	}
	return s
}

// paletteOf splits the most varied swatch at its mean until there are 256.
func paletteOf(film []*image.RGBA) (palette color.Palette) {
	const sampleEvery = 37
	var samples [][3]int
	for _, frame := range film {
		for i := 0; i < len(frame.Pix); i += 4 * sampleEvery {
			samples = append(samples, [3]int{int(frame.Pix[i]), int(frame.Pix[i+1]), int(frame.Pix[i+2])})
		}
	}
	swatches := []swatch{swatchOf(samples)}
	for len(swatches) < 256 {
		slices.SortFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.variance, a.variance) })
		s := swatches[0]
		slices.SortFunc(s.colors, func(a, b [3]int) int { return a[s.widest] - b[s.widest] })
		cut := slices.IndexFunc(s.colors, func(c [3]int) bool { return c[s.widest] > s.mean[s.widest] })
		swatches = append(swatches[1:], swatchOf(s.colors[:cut]), swatchOf(s.colors[cut:]))
	}
	for _, s := range swatches {
		palette = append(palette, color.RGBA{uint8(s.mean[0]), uint8(s.mean[1]), uint8(s.mean[2]), 255})
	}
	return palette
}

func squaredDistance(a, b color.RGBA) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + bl*bl
}

// animation shows each frame for some hundredths of a second, in the nearest colours of one palette.
func animation(film []*image.RGBA, delay int) *gif.GIF {
	var out gif.GIF
	palette, nearest := paletteOf(film), map[color.RGBA]uint8{}
	for _, frame := range film {
		indexed := image.NewPaletted(frame.Rect, palette)
		for i := range indexed.Pix {
			c := frame.RGBAAt(i%indexed.Stride, i/indexed.Stride)
			if _, known := nearest[c]; !known {
				nearest[c] = uint8(palette.Index(c))
			}
			indexed.Pix[i] = nearest[c]
		}
		out.Image, out.Delay = append(out.Image, indexed), append(out.Delay, delay)
	}
	return &out
}

// loosened returns a frame that packs better. It follows the table of strings that the encoder will
// build, and changes a pixel by up to a squared distance where that makes a string longer.
func loosened(frame *image.Paletted, tolerance int) *image.Paletted {
	const firstCode, lastCode = 258, 4095 // of LZW with 256 colours
	type extension struct {
		pixel uint8
		code  int
	}
	out := *frame
	out.Pix = slices.Clone(frame.Pix)
	table, code, next := make([][]extension, lastCode), int(out.Pix[0]), firstCode
	for i := 1; i < len(out.Pix); i++ {
		want, least, best := frame.Palette[out.Pix[i]].(color.RGBA), tolerance+1, extension{out.Pix[i], int(out.Pix[i])}
		for _, e := range table[code] {
			if d := squaredDistance(want, frame.Palette[e.pixel].(color.RGBA)); d < least {
				least, best = d, e
			}
		}
		switch {
		case least <= tolerance:
		case next == lastCode:
			clear(table)
			next = firstCode
		default:
			table[code] = append(table[code], extension{best.pixel, next})
			next++
		}
		out.Pix[i], code = best.pixel, best.code
	}
	return &out
}
