package sound

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"cindercrown/assets"
	"cindercrown/core/sound/synth"
)

const (
	recipeDir = "sounds/"
	recipeExt = ".sound"
)

// Has reports whether there is a sound of this name.
func Has(name string) bool {
	_, err := fs.Stat(assets.Sounds, recipeDir+name+recipeExt)
	return err == nil
}

type namedRecipe struct {
	name string
	synth.Recipe
}

// readRecipes returns the recipes shortest first, so that taps and hits are the first to be ready.
func readRecipes(files fs.FS) ([]namedRecipe, error) {
	var recipes []namedRecipe
	err := readEach(files, recipeDir, recipeExt, func(name, text string) error {
		recipe, err := synth.Parse(text)
		recipes = append(recipes, namedRecipe{name, recipe})
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(recipes, func(a, b namedRecipe) int { return cmp.Compare(a.Length(), b.Length()) })
	return recipes, nil
}

// readEach hands parse the bare name and the text of each file of a sort, and adds its path to an error.
func readEach(files fs.FS, dir, ext string, parse func(name, text string) error) error {
	paths, err := fs.Glob(files, dir+"*"+ext)
	if err != nil {
		return err
	}
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		if err := parse(strings.TrimSuffix(strings.TrimPrefix(path, dir), ext), string(text)); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}
