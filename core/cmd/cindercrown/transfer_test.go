//go:build !js

package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cindercrown/core/platform/platformtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

func TestADamagedSaveIsNotCalledMissing(t *testing.T) {
	folder := vault.Memory()
	err := errors.Join(folder.Write("save.cbor", []byte("?")), exportSave(io.Discard, folder, filepath.Join(t.TempDir(), "file")))
	if err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestASaveMovesBetweenFoldersThroughAFile(t *testing.T) {
	dir := t.TempDir()
	from, to, file := vault.Dir(filepath.Join(dir, "from")), vault.Dir(filepath.Join(dir, "to")), filepath.Join(dir, "file")
	if exportSave(io.Discard, from, file) == nil {
		t.Error("an empty folder was exported")
	}
	game, err := save.Open(from)
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	game.Profile = platformtest.Profile(1, 3)
	game.Save()
	if err := errors.Join(game.Flush(), exportSave(io.Discard, from, file), importSave(io.Discard, to, file)); err != nil {
		t.Fatal(err)
	}
	if err := importSave(io.Discard, from, file); !errors.Is(err, vault.ErrInUse) {
		t.Errorf("importing under an open game: %v", err)
	}
	if err := errors.Join(os.WriteFile(file, []byte("hello"), 0o600), importSave(io.Discard, to, file)); !errors.Is(err, save.ErrNotASave) {
		t.Errorf("importing a text file: %v", err)
	}
	if got, _ := save.Inspect(to); !bytes.Equal(got.Export(), game.Export()) {
		t.Errorf("the imported save has %d runs", got.Profile.RunsPlayed())
	}
}
