package vault

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const (
	lockName   = "lock"
	tempPrefix = ".save." // renameio names a temporary file by a dot, its target's name and a number
)

// Dir is the directory at path. It is not created until it is opened for writing.
func Dir(path string) Folder { return dir(filepath.Clean(path)) }

type dir string

func (d dir) path(name string) string { return filepath.Join(string(d), name) }

func (d dir) Lock() (func() error, error) {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return nil, err
	}
	// The lock is the kernel's and ends with the process; the file itself means nothing.
	lock := flock.New(d.path(lockName))
	held, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !held {
		return nil, ErrInUse
	}
	// An old lock file can be locked in a read-only directory, so it takes a new file to find out.
	probe, err := os.CreateTemp(string(d), tempPrefix)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	_ = probe.Close()
	d.sweep()
	return lock.Unlock, nil
}

// sweep removes temporary files, such as those of killed writers. One that stays does no harm.
func (d dir) sweep() {
	entries, _ := os.ReadDir(string(d))
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), tempPrefix) {
			_ = os.Remove(d.path(e.Name()))
		}
	}
}

func (d dir) Read(name string) ([]byte, error) {
	path := d.path(name)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("not a regular file")}
	case info.Size() > MaxSize:
		return nil, ErrTooLarge
	}
	return os.ReadFile(path)
}

func (d dir) Write(name string, data []byte) error {
	// The directory may have been deleted under a running game.
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	return d.replace(name, data)
}

func (d dir) Rename(from, to string) error { return os.Rename(d.path(from), d.path(to)) }
