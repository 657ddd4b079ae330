package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// exportSave takes no lock, so it works while the game is open.
func exportSave(out io.Writer, folder vault.Folder, path string) error {
	contents, report := save.Inspect(folder)
	switch {
	case report.Later:
		return vault.ErrLater
	case report.Err != nil:
		return report.Err
	case !report.Found && report.Damaged:
		return errors.New("the save is damaged, and no earlier one can be read")
	case !report.Found:
		return errors.New("there is no save to export")
	}
	if err := os.WriteFile(path, contents.Export(), 0o600); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "Exported the save to %s (runs played: %d).\n", path, contents.Profile.RunsPlayed())
	return err
}

func importSave(out io.Writer, folder vault.Folder, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, vault.MaxSize+1))
	if err != nil {
		return err
	}
	contents, err := save.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	game, err := save.Open(folder)
	if err != nil {
		return err
	}
	kept, err := game.Replace(contents)
	if closed := game.Close(); err != nil || closed != nil {
		return cmp.Or(err, closed)
	}
	_, err = fmt.Fprintf(out, "Imported %s (runs played: %d). The save before it is %s, in the save folder.\n",
		path, contents.Profile.RunsPlayed(), kept)
	return err
}
