package vault

import (
	"maps"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/google/go-cmp/cmp"
)

const testFormat = 3

// numbered is the payload of the n-th save.
func numbered(n int) []byte {
	payload, _ := cbor.Marshal(n)
	return payload
}

func sealed(n int) []byte { return Seal(testFormat, numbered(n)) }

func into(n *int) Decode {
	return func(_ int, payload []byte) error { return cbor.Unmarshal(payload, n) }
}

func inspect(f Folder) (n int, r Report) {
	r = Inspect(f, testFormat, into(&n))
	return n, r
}

func open(t *testing.T, f Folder) (v *Vault, n int, r Report) {
	t.Helper()
	v, r, err := Open(f, testFormat, into(&n))
	must(t, err)
	t.Cleanup(func() { _ = v.Close() })
	return v, n, r
}

func put(v *Vault, payload []byte) { v.Put(func() []byte { return payload }) }

func save(v *Vault, n int) error {
	put(v, numbered(n))
	return v.Flush()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type contents = map[string][]byte

func holding(c contents) *memory { return &memory{files: maps.Clone(c)} }

// twoSaves is a folder after the saves 1 and 2.
func twoSaves() contents {
	return contents{"save.previous.cbor": sealed(1), "save.cbor": sealed(2)}
}

func wantFiles(t *testing.T, m *memory, want contents) {
	t.Helper()
	if diff := cmp.Diff(want, m.files); diff != "" {
		t.Fatalf("files (-want +got):\n%s", diff)
	}
}

func wantSave(t *testing.T, f Folder, want int) {
	t.Helper()
	if n, r := inspect(f); n != want || r != (Report{Found: true, Format: testFormat}) {
		t.Fatalf("loaded %d with %+v, want a clean load of %d", n, r, want)
	}
}

// hooked asks before each operation whether it should fail instead.
type hooked struct {
	Folder
	before func(op, name string) error
}

func (h hooked) Lock() (func() error, error) {
	if err := h.before("lock", ""); err != nil {
		return nil, err
	}
	return h.Folder.Lock()
}

func (h hooked) Read(name string) ([]byte, error) {
	if err := h.before("read", name); err != nil {
		return nil, err
	}
	return h.Folder.Read(name)
}

func (h hooked) Write(name string, data []byte) error {
	if err := h.before("write", name); err != nil {
		return err
	}
	if err := h.Folder.Write(name, data); err != nil {
		return err
	}
	// The file is there by now even if syncing its directory fails.
	return h.before("sync", name)
}

func (h hooked) Rename(from, to string) error {
	if err := h.before("rename", from); err != nil {
		return err
	}
	return h.Folder.Rename(from, to)
}
