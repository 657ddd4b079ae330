package vault

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestDirIsCreatedOnlyForWriting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a", "b")
	if _, r := inspect(Dir(path)); r != (Report{}) {
		t.Fatalf("got %+v", r)
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("after Inspect: %v", err)
	}
	v, _, _ := open(t, Dir(path))
	must(t, save(v, 1))
	wantSave(t, Dir(path), 1)
}

func TestOversizeFileIsSetAsideUnread(t *testing.T) {
	d := dir(t.TempDir())
	must(t, d.Write("save.previous.cbor", sealed(1)))
	must(t, d.Write("save.cbor", nil))
	must(t, os.Truncate(d.path("save.cbor"), MaxSize+1))
	if data, err := d.Read("save.cbor"); data != nil || !errors.Is(err, ErrTooLarge) {
		t.Fatalf("read %d bytes with %v", len(data), err)
	}
	if _, n, r := open(t, d); n != 1 || !r.Recovered {
		t.Fatalf("loaded %d with %+v", n, r)
	}
	if info, err := os.Stat(d.path("save.damaged-1.cbor")); err != nil || info.Size() != MaxSize+1 {
		t.Fatalf("set aside as %v, %v", info, err)
	}
}
