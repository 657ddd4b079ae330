// Package codec is the one way in which state becomes bytes: for saves, recordings and hashes.
package codec

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"

	"github.com/fxamacker/cbor/v2"
)

// The limits past which a file is refused.
const (
	MaxNesting  = 16
	MaxElements = 1 << 18
	MaxMemory   = 32 << 20 // in bytes, of all lists once they are decoded
)

var (
	// Equal states must give equal bytes, so keys are sorted and a nil slice is an empty one.
	encoder = must(cbor.EncOptions{Sort: cbor.SortCoreDeterministic, NilContainers: cbor.NilContainerAsEmpty}.EncMode())
	decoder = must(cbor.DecOptions{
		MaxNestedLevels: MaxNesting, MaxArrayElements: MaxElements, MaxMapPairs: MaxElements,
		DupMapKey: cbor.DupMapKeyEnforcedAPF, ExtraReturnErrors: cbor.ExtraDecErrorUnknownField,
		IndefLength: cbor.IndefLengthForbidden, TagsMd: cbor.TagsForbidden, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive,
	}.DecMode())
)

// Encode returns a value as CBOR. The value must be plain data.
func Encode(v any) []byte { return must(encoder.Marshal(v)) }

// Decode reads CBOR into v. A field that v lacks is an error, since dropping it would lose data.
func Decode(data []byte, v any) error {
	if err := decoder.Wellformed(data); err != nil {
		return err
	}
	if (&scale{data}).weigh(reflect.TypeOf(v)) > MaxMemory {
		return ErrTooHeavy
	}
	return decoder.Unmarshal(data, v)
}

// Hash returns 16 hex digits that sum up the values.
func Hash(values ...any) string {
	sum := sha256.Sum256(Encode(values))
	return hex.EncodeToString(sum[:8])
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
