// Command bake turns the SVG sprites and the fonts into the atlas that the game embeds, and draws the apps' icons.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type command struct {
	Sprites string `default:"assets/sprites" type:"existingdir" help:"Folder of SVG sources, in subfolders."`
	Atlas   string `default:"assets/atlas" help:"Folder of the baked atlas."`
	Root    string `default:"." type:"existingdir" help:"The repository, for the apps' icons and their sources."`
	Check   bool   `help:"Write nothing; fail if anything baked differs from the sources."`
}

func main() {
	var cmd command
	ctx := kong.Parse(&cmd, kong.Name("bake"), kong.Description("Bake the sprites and fonts into the atlas, and the apps' icons."))
	ctx.FatalIfErrorf(errors.Join(cmd.run(), cmd.runIcons()))
}

func (c command) runIcons() error {
	assets := os.DirFS(filepath.Join(c.Root, "assets"))
	if c.Check {
		return checkIcons(assets, os.DirFS(c.Root))
	}
	return writeIcons(assets, c.Root)
}

func (c command) run() error {
	fresh, err := bake(os.DirFS(c.Sprites), gameRecipe)
	if err != nil {
		return err
	}
	if !c.Check {
		return fresh.write(c.Atlas)
	}
	stale, err := fresh.staleIn(os.DirFS(c.Atlas))
	if err != nil {
		return fmt.Errorf("%s: %w", c.Atlas, err)
	}
	if len(stale) > 0 {
		return fmt.Errorf("%s is stale; run `go run ./core/cmd/bake`:\n%s", c.Atlas, strings.Join(stale, "\n"))
	}
	return nil
}
