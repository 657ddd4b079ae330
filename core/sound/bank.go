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
	paths, err := fs.Glob(files, recipeDir+"*"+recipeExt)
	if err != nil {
		return nil, err
	}
	var recipes []namedRecipe
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		recipe, err := synth.Parse(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		name := strings.TrimSuffix(strings.TrimPrefix(path, recipeDir), recipeExt)
		recipes = append(recipes, namedRecipe{name, recipe})
	}
	slices.SortStableFunc(recipes, func(a, b namedRecipe) int { return cmp.Compare(a.Length(), b.Length()) })
	return recipes, nil
}
