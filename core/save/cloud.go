package save

import (
	"errors"
	"fmt"

	"cindercrown/core/codec"
	"cindercrown/core/profile"
	"cindercrown/core/save/vault"
)

const (
	// CloudFormat is the version of a cloud save. It rises when the profile's shape changes, and not
	// with the rest of the document, so that devices on different releases go on syncing when they can.
	CloudFormat = 2
	// MaxCloudSize leaves room under iCloud's 1 MB for the keys and the account's id.
	MaxCloudSize = 990_000
)

var errCloudSize = errors.New("the cloud save is too large")

// EncodeCloud returns a cloud save, which holds the profile and nothing else.
func EncodeCloud(p profile.Profile) []byte { return vault.Seal(CloudFormat, codec.Encode(p)) }

// DecodeCloud reads a cloud save. No bytes are an empty profile; a later format is [vault.ErrLater].
func DecodeCloud(data []byte) (profile.Profile, error) {
	var p profile.Profile
	if len(data) == 0 {
		return p, nil
	}
	format, payload, err := vault.Unseal(data)
	switch {
	case err != nil:
	case format > CloudFormat:
		err = vault.ErrLater
	case format < 1:
		err = fmt.Errorf("no release wrote cloud format %d", format)
	case len(data) > MaxCloudSize:
		err = errCloudSize
	default:
		if err = codec.Decode(payload, &p); err == nil {
			err = p.Check()
		}
	}
	if err != nil {
		return profile.Profile{}, err
	}
	if format == 1 {
		profileFromFormat1(&p)
	}
	return p, nil
}

// MergeCloud returns the union of two cloud saves, or fails if either cannot be read in full.
func MergeCloud(a, b []byte) ([]byte, error) {
	first, errA := DecodeCloud(a)
	second, errB := DecodeCloud(b)
	if err := errors.Join(errA, errB); err != nil {
		return nil, err
	}
	merged := EncodeCloud(profile.Merge(first, second))
	if len(merged) > MaxCloudSize {
		return nil, errCloudSize
	}
	return merged, nil
}
