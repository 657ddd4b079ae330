// Command cindercrown is the game, on a desktop or in a browser.
package main

import (
	"errors"
	"os"

	"github.com/alecthomas/kong"
	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/app"
	"cindercrown/core/platform"
	"cindercrown/core/save"
)

type flags struct {
	Data string  `help:"Folder for saves (default: cindercrown in the user's config folder)." placeholder:"DIR"`
	Seed *uint64 `help:"Seed of every new run (default: a random one each time)." placeholder:"N"`

	Export string `help:"Copy the save to a file, and exit." placeholder:"FILE" xor:"transfer"`
	Import string `help:"Replace the save with a file's, keep the old one beside it, and exit." placeholder:"FILE" xor:"transfer"`
}

func main() {
	var f flags
	cli := kong.Parse(&f, kong.Name("cindercrown"), kong.Description("An action roguelite."))
	cli.FatalIfErrorf(start(f))
}

func start(f flags) error {
	folder, err := platform.SaveFolder(f.Data)
	switch {
	case err != nil:
		return err
	case f.Export != "":
		return exportSave(os.Stdout, folder, f.Export)
	case f.Import != "":
		return importSave(os.Stdout, folder, f.Import)
	}
	game, err := save.Open(folder)
	if err != nil {
		return refuse(err)
	}
	a := app.New(game, f.Seed)
	watchHost(a)

	ebiten.SetWindowTitle("Cindercrown")
	ebiten.SetWindowSize(1100, 680)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return errors.Join(ebiten.RunGame(a), a.Suspend(), game.Close())
}
