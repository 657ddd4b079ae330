package codec

import (
	"cmp"
	"errors"
	"reflect"
	"strings"
)

// ErrTooHeavy is returned for data that would take more than [MaxMemory] once decoded.
var ErrTooHeavy = errors.New("the data would take too much memory")

// The major types of CBOR that have contents after their head.
const (
	majorBytes = 2 + iota
	majorText
	majorArray
	majorMap
)

// scale walks well-formed CBOR beside the type that it is meant for. The decoder makes a whole slice
// before it reads an element, and a byte in a file can stand for a struct of kilobytes.
type scale struct{ data []byte }

// weigh passes over one item, and returns the bytes that its slices would take. A nil type takes none.
func (s *scale) weigh(t reflect.Type) (size int64) {
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch major, n := s.head(); major {
	case majorBytes, majorText:
		s.data = s.data[n:]
		return sliceSize(t, n)
	case majorArray:
		size = sliceSize(t, n)
		for i := range int(n) {
			size += s.weigh(elementType(t, i))
		}
	case majorMap:
		for range n {
			key := *s
			s.weigh(nil)
			major, length := key.head()
			if major != majorText {
				length = 0
			}
			size += s.weigh(fieldType(t, string(key.data[:length])))
		}
	}
	return size
}

func (s *scale) head() (major byte, n uint64) {
	major, n, s.data = s.data[0]>>5, uint64(s.data[0]&31), s.data[1:]
	if n >= 24 {
		width := 1 << (n - 24)
		n = 0
		for _, b := range s.data[:width] {
			n = n<<8 | uint64(b)
		}
		s.data = s.data[width:]
	}
	return major, n
}

func sliceSize(t reflect.Type, length uint64) int64 {
	if t == nil || t.Kind() != reflect.Slice {
		return 0
	}
	return int64(length) * int64(t.Elem().Size())
}

// elementType returns what an array's i-th item is decoded into, if that has slices or pointers.
func elementType(t reflect.Type, i int) reflect.Type {
	switch {
	case t == nil || shapeOf(t).flat:
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		if shapeOf(t).flatElements {
			return nil
		}
		return t.Elem()
	case i < len(shapeOf(t).fields):
		return shapeOf(t).fields[i].Type
	}
	return nil
}

// fieldType returns what the value under a map's key is decoded into.
func fieldType(t reflect.Type, key string) reflect.Type {
	if t == nil {
		return nil
	}
	for _, f := range shapeOf(t).fields {
		if name, _, _ := strings.Cut(f.Tag.Get("cbor"), ","); cmp.Or(name, f.Name) == key {
			return f.Type
		}
		if f.Anonymous {
			if inner := fieldType(f.Type, key); inner != nil {
				return inner
			}
		}
	}
	return nil
}
