package vault

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

var systemFull = []error{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED}

const systemReadOnly = windows.ERROR_WRITE_PROTECT

// replace stands in for renameio, which does not build here. Windows has no fsync of a directory.
func (d dir) replace(name string, data []byte) error {
	f, err := os.CreateTemp(string(d), "."+name)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), d.path(name))
}
