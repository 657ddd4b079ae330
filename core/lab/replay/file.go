package replay

import (
	"errors"
	"fmt"
	"io"

	"cindercrown/core/codec"
	"cindercrown/core/save/vault"
)

// Format is the version of the file that this build writes and reads.
const Format = 1

// ErrDamaged is returned for a file that is not a whole recording.
var ErrDamaged = errors.New("the file is damaged or is not a recording")

// Encode returns the recording as a file, in the checksummed envelope that saves have.
func (rec *Recording) Encode() []byte { return vault.Seal(Format, codec.Encode(rec)) }

// Read is the inverse of [Recording.Encode].
func Read(r io.Reader) (*Recording, error) {
	file, err := io.ReadAll(io.LimitReader(r, vault.MaxSize+1))
	if err != nil {
		return nil, err
	}
	format, payload, err := vault.Unseal(file)
	switch {
	case len(file) == 0:
		return nil, fmt.Errorf("%w: it is empty", ErrDamaged)
	case errors.Is(err, vault.ErrTooLarge):
		return nil, fmt.Errorf("%w: it is over %d MB", ErrDamaged, vault.MaxSize>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("%w: it is cut off", ErrDamaged)
	case err != nil:
		return nil, fmt.Errorf("%w: it fails its checksum", ErrDamaged)
	case format != Format:
		return nil, fmt.Errorf("the recording has format %d, and this version reads %d", format, Format)
	}
	rec := &Recording{}
	if err := codec.Decode(payload, rec); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return rec, nil
}
