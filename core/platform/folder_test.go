//go:build !js

package platform

import (
	"os"
	"path/filepath"
	"testing"

	"cindercrown/core/save/vault"
)

func TestSaveFolder(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	config, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{"": filepath.Join(config, "cindercrown"), "elsewhere": "elsewhere"} {
		if got, err := SaveFolder(dir); err != nil || got != vault.Dir(want) {
			t.Errorf("SaveFolder(%q) = %v, %v; want %s", dir, got, err, want)
		}
	}
}

func TestSaveFolderWithoutAHome(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "")
	}
	if got, err := SaveFolder(""); err == nil {
		t.Errorf("got %v and no error", got)
	}
}
