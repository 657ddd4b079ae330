package canvas

import (
	"image"

	"cindercrown/core/atlas/index"
)

// The texture is a grid of bins, each of which holds the largest picture and its gutter. Its sides
// are powers of two, since Ebitengine would round them up to those.
const (
	gutter              = 1 // texels on each side of a picture, for filtering to read
	binSide             = index.MaxSide + 2*gutter
	binColumns, binRows = 2, 4
)

// shelves decides where pictures lie in the texture. When it is full the bins are emptied in turn, so
// that no frame has to load much again.
type shelves struct {
	bins [binColumns * binRows][]shelf // each from the top down
	next int                           // the bin to empty
}

// shelf is the part of a row that is still free.
type shelf = image.Rectangle

func binRect(bin int) image.Rectangle {
	return image.Rect(0, 0, binSide, binSide).Add(image.Pt(bin%binColumns, bin/binColumns).Mul(binSide))
}

// take reserves a place of a size, if there is room.
func (s *shelves) take(size image.Point) (place image.Rectangle, ok bool) {
	best := s.lowestFor(size)
	if best == nil || 2*best.Dy() > 3*size.Y {
		if snug := s.open(size.Y); snug != nil {
			best = snug
		}
	}
	if best == nil {
		return place, false
	}
	place = image.Rectangle{best.Min, best.Min.Add(size)}
	best.Min.X = place.Max.X
	return place, true
}

func (s *shelves) lowestFor(size image.Point) (best *shelf) {
	for _, bin := range s.bins {
		for i := range bin {
			if row := &bin[i]; row.Dx() >= size.X && row.Dy() >= size.Y && (best == nil || row.Dy() < best.Dy()) {
				best = row
			}
		}
	}
	return best
}

// open starts a shelf in the first bin that has the height left.
func (s *shelves) open(height int) *shelf {
	const step = 16 // so that pictures of nearly one height share it
	height = (height + step - 1) / step * step
	for i, bin := range s.bins {
		free := binRect(i)
		if len(bin) > 0 {
			free.Min.Y = bin[len(bin)-1].Max.Y
		}
		if free.Dy() >= height {
			free.Max.Y = free.Min.Y + height
			s.bins[i] = append(bin, free)
			return &s.bins[i][len(bin)]
		}
	}
	return nil
}

// empty frees the bin that was emptied longest ago, and returns where that is.
func (s *shelves) empty() image.Rectangle {
	bin := s.next
	s.bins[bin], s.next = s.bins[bin][:0], (bin+1)%len(s.bins)
	return binRect(bin)
}
