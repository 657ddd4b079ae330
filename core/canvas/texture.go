package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/atlas"
	"cindercrown/core/atlas/index"
)

// picture names a sprite at full or half size. A quad carries it in its vertices.
type picture int

func pictureOf(s *Sprite, half bool) picture {
	if half {
		return picture(2*s.Number + 1)
	}
	return picture(2 * s.Number)
}

func (p picture) sprite() *Sprite { return art().All[p/2] }

// shrink is how many of the sprite's texels make one of the picture's, each way.
func (p picture) shrink() int { return 1 + int(p&1) }

// texture is all that the GPU holds of the atlas: the pictures that were drawn lately.
type texture struct {
	image   *ebiten.Image
	shelves shelves
	origins []image.Point // of each picture, inside its gutter; zero if it is not there
	decoder *index.Decoder
	strip   []byte
	loaded  int // texels, ever
}

func newTexture() *texture {
	return &texture{
		image:   ebiten.NewImageWithOptions(image.Rect(0, 0, binColumns*binSide, binRows*binSide), &ebiten.NewImageOptions{Unmanaged: true}),
		origins: make([]image.Point, 2*len(art().All)),
		decoder: atlas.NewDecoder(),
	}
}

func (t *texture) holds(p picture) bool { return t.origins[p] != image.Point{} }

// load puts a picture in the texture, if there is room.
func (t *texture) load(p picture) bool {
	size := p.sprite().Size
	if p.shrink() > 1 {
		size = halfOf(size)
	}
	place, ok := t.shelves.take(size.Add(image.Pt(2*gutter, 2*gutter)))
	if !ok {
		return false
	}
	pixels, err := t.decoder.Decode(p.sprite().Cell)
	if err != nil {
		panic(err) // the atlas is part of the program
	}
	if p.shrink() > 1 {
		halve(pixels)
	}
	t.write(place, pixels)
	t.origins[p] = place.Inset(gutter).Min
	t.loaded += size.X * size.Y
	return true
}

// makeRoom forgets some pictures, and leaves room for any one.
func (t *texture) makeRoom() {
	freed := t.shelves.empty()
	for p, origin := range t.origins {
		if origin.In(freed) {
			t.origins[p] = image.Point{}
		}
	}
}

// write repeats a picture's edge in its gutter, so that tiles show no seam. It goes in strips, since
// Ebitengine copies what is written and keeps its last 31 buffers for good.
func (t *texture) write(place image.Rectangle, pixels *image.RGBA) {
	const stripRows = 32
	for top := place.Min.Y; top < place.Max.Y; top += stripRows {
		rows := image.Rect(place.Min.X, top, place.Max.X, top+stripRows).Intersect(place)
		t.strip = t.strip[:0]
		for y := rows.Min.Y; y < rows.Max.Y; y++ {
			row := rowOf(pixels, y-place.Min.Y-gutter)
			t.strip = append(append(append(t.strip, row[:4]...), row...), row[len(row)-4:]...)
		}
		part := t.image.RecyclableSubImage(rows)
		part.WritePixels(t.strip)
		part.Recycle()
	}
}

// rowOf returns the row of a picture that is nearest to a height.
func rowOf(pixels *image.RGBA, y int) []byte {
	return pixels.Pix[min(max(y, 0), pixels.Rect.Dy()-1)*pixels.Stride:][:4*pixels.Rect.Dx()]
}

func halfOf(size image.Point) image.Point { return size.Add(image.Pt(1, 1)).Div(2) }

// halve averages each square of four texels, in place. An odd last row or column counts twice.
func halve(pixels *image.RGBA) {
	half := halfOf(pixels.Rect.Size())
	for y := range half.Y {
		top, bottom, row := rowOf(pixels, 2*y), rowOf(pixels, 2*y+1), rowOf(pixels, y)
		for i := range row[:4*half.X] {
			left := i&^3 + i
			right := min(left+4, len(top)-4+i&3)
			row[i] = uint8((int(top[left]) + int(top[right]) + int(bottom[left]) + int(bottom[right]) + 2) / 4)
		}
	}
	pixels.Rect.Max = half
}
