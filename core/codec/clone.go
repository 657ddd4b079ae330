package codec

import (
	"reflect"
	"sync"
)

// Clone returns a copy of plain data that shares nothing that [Encode] reads. It is many times quicker
// than encoding, since a list of flat values is copied in one move.
func Clone[T any](v T) T {
	detach(reflect.ValueOf(&v).Elem())
	return v
}

// detach gives a value its own copy of every slice and pointer in it.
func detach(v reflect.Value) {
	shape := shapeOf(v.Type())
	switch kind := v.Kind(); {
	case shape.flat:
	case kind == reflect.Struct:
		for _, i := range shape.deep {
			detach(v.Field(i))
		}
	case kind == reflect.Pointer:
		if !v.IsNil() {
			own := reflect.New(v.Type().Elem())
			own.Elem().Set(v.Elem())
			v.Set(own)
			detach(own.Elem())
		}
	default:
		if kind == reflect.Slice && v.Cap() > 0 {
			own := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
			reflect.Copy(own, v)
			v.Set(own)
		}
		for i := 0; !shape.flatElements && i < v.Len(); i++ {
			detach(v.Index(i))
		}
	}
}

// shape is what is known of a type, as far as it is encoded.
type shape struct {
	flat         bool // it holds no slice or pointer
	flatElements bool
	fields       []reflect.StructField // those exported
	deep         []int                 // the fields that are not flat
}

var shapes sync.Map

func shapeOf(t reflect.Type) *shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*shape)
	}
	s := &shape{}
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			if !f.IsExported() {
				continue
			}
			if s.fields = append(s.fields, f); !shapeOf(f.Type).flat {
				s.deep = append(s.deep, f.Index[0])
			}
		}
		s.flat = len(s.deep) == 0
	case reflect.Slice, reflect.Array:
		s.flatElements = shapeOf(t.Elem()).flat
		s.flat = s.flatElements && t.Kind() == reflect.Array
	default:
		s.flat = t.Kind() != reflect.Pointer
	}
	shapes.Store(t, s)
	return s
}
