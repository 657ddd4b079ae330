package vault

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"github.com/fxamacker/cbor/v2"
)

// MaxSize is the size in bytes of the largest file that is read or written.
const MaxSize = 16 << 20

// envelope is frozen, with its limits: every version must be able to tell a later version's file
// from a damaged one.
type envelope struct {
	Format   int             `cbor:"format"`
	Checksum uint32          `cbor:"checksum"`
	Payload  cbor.RawMessage `cbor:"payload"`
}

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	// The library's default limits would make damage of a long list in the payload.
	// These options are constant and within its ranges.
	decoder, _ = cbor.DecOptions{
		MaxNestedLevels: 256, MaxArrayElements: math.MaxInt32, MaxMapPairs: math.MaxInt32,
	}.DecMode()
)

// Seal returns the bytes of a file that holds payload, which must be one CBOR item.
func Seal(format int, payload []byte) []byte {
	sum := crc32.Checksum(binary.BigEndian.AppendUint64(nil, uint64(format)), castagnoli)
	sum = crc32.Update(sum, castagnoli, payload)
	// Two integers and a null always encode. The payload takes the place of the null, the last byte.
	head, _ := cbor.Marshal(envelope{Format: format, Checksum: sum})
	return append(head[:len(head)-1], payload...)
}

// Unseal is the inverse of Seal. It fails on any bytes that Seal would not have made.
func Unseal(file []byte) (format int, payload []byte, err error) {
	if len(file) > MaxSize {
		return 0, nil, ErrTooLarge
	}
	var e envelope
	if err := decoder.Unmarshal(file, &e); err != nil {
		return 0, nil, fmt.Errorf("damaged save: %w", err)
	}
	// Sealing again checks the keys and their encoding along with the checksum.
	if !bytes.Equal(file, Seal(e.Format, e.Payload)) {
		return 0, nil, errors.New("damaged save: the checksum does not match")
	}
	return e.Format, e.Payload, nil
}
