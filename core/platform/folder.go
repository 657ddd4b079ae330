//go:build !js

package platform

import (
	"fmt"
	"os"
	"path/filepath"

	"cindercrown/core/save/vault"
)

// SaveFolder is where saves are kept: dir, or if that is empty the cindercrown folder in the
// user's configuration folder. On a phone the shell passes the app's private directory.
func SaveFolder(dir string) (vault.Folder, error) {
	if dir != "" {
		return vault.Dir(dir), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("no folder for saves: %w", err)
	}
	return vault.Dir(filepath.Join(config, "cindercrown")), nil
}
