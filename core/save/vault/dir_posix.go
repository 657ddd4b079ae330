//go:build !windows

package vault

import (
	"os"
	"syscall"

	"github.com/google/renameio/v2"
)

var systemFull = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}

const systemReadOnly = syscall.EROFS

func (d dir) replace(name string, data []byte) error {
	// Left to itself, renameio would put its temporary file in TMPDIR, where sweep does not look.
	if err := renameio.WriteFile(d.path(name), data, 0o600, renameio.WithTempDir(string(d))); err != nil {
		return err
	}
	// renameio syncs the file but not the name.
	f, err := os.Open(string(d))
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Sync()
}
