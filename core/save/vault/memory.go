package vault

import (
	"bytes"
	"io/fs"
	"sync"
)

// Memory is an empty Folder that lives in memory, for tests.
func Memory() Folder { return &memory{files: map[string][]byte{}} }

type memory struct {
	claim sync.Mutex
	mu    sync.Mutex
	files map[string][]byte
}

func (m *memory) Lock() (func() error, error) {
	if !m.claim.TryLock() {
		return nil, ErrInUse
	}
	return func() error { m.claim.Unlock(); return nil }, nil
}

func (m *memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return bytes.Clone(data), nil
}

func (m *memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[name] = bytes.Clone(data)
	return nil
}

func (m *memory) Rename(from, to string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[from]
	if !ok {
		return fs.ErrNotExist
	}
	delete(m.files, from)
	m.files[to] = data
	return nil
}
