package platformtest

import (
	"sync/atomic"

	"cindercrown/core/save/vault"
)

// Disk is a folder in memory that can be made to fail.
type Disk struct {
	vault.Folder
	Full atomic.Bool // writes fail and change nothing
	// Unsynced has writes fail after replacing the file, as when the directory cannot be synced.
	Unsynced atomic.Bool
}

// NewDisk returns an empty disk that works.
func NewDisk() *Disk { return &Disk{Folder: vault.Memory()} }

func (d *Disk) Write(name string, data []byte) error {
	if d.Full.Load() {
		return vault.ErrFull
	}
	if err := d.Folder.Write(name, data); err != nil || !d.Unsynced.Load() {
		return err
	}
	return vault.ErrReadOnly
}
