package canvas

import "slices"

// Same reports whether two canvases would paint the same picture.
func (c *Canvas) Same(o *Canvas) bool {
	return slices.Equal(c.vertices, o.vertices) && slices.Equal(c.batches, o.batches)
}
