package store

import (
	"bytes"

	"cindercrown/core/codec"
	"cindercrown/core/save/vault"
)

// File holds the entitlement. It is apart from the save, so that no export or cloud carries it.
const File = "entitlement.cbor"

func encode(owned bool) []byte { return vault.Seal(1, codec.Encode(owned)) }

// says reports whether the file can be read and gives this answer.
func says(folder vault.Folder, owned bool) bool {
	file, err := folder.Read(File)
	return err == nil && bytes.Equal(file, encode(owned))
}
