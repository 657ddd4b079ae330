package main

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const repository = "../../.."

func TestCommittedIconsAreFresh(t *testing.T) {
	if err := (command{Root: repository, Check: true}).runIcons(); err != nil {
		t.Fatal(err)
	}
}

func TestCheckNamesStaleIcons(t *testing.T) {
	assets, root := os.DirFS(repository+"/assets"), t.TempDir()
	if err := writeIcons(assets, root); err != nil {
		t.Fatal(err)
	}
	missing, changed := appIcons[0].file, appIcons[1].file
	if err := os.Rename(filepath.Join(root, missing), filepath.Join(root, changed)); err != nil {
		t.Fatal(err)
	}
	err := checkIcons(assets, os.DirFS(root))
	if err == nil {
		t.Fatal("nothing is stale")
	}
	for _, icon := range appIcons {
		if want := icon.file == missing || icon.file == changed; strings.Contains(err.Error(), icon.file) != want {
			t.Errorf("%s should be named: %v; got %v", icon.file, want, err)
		}
	}
}

func TestAppStoreIconHasNoAlpha(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(repository, iosAssets, "AppIcon.appiconset/icon.png"))
	if err != nil {
		t.Fatal(err)
	}
	const colourTypeAt, truecolour = 25, 2
	if got := data[colourTypeAt]; got != truecolour {
		t.Errorf("the PNG's colour type is %d", got)
	}
}

func TestNoLauncherMaskCutsTheCrown(t *testing.T) {
	for _, layer := range []string{crown, flatCrown} {
		img, err := appIcon{layers: []string{layer}, size: image.Pt(layerUnits, layerUnits), width: layerUnits}.draw(os.DirFS(repository + "/assets"))
		if err != nil {
			t.Fatal(err)
		}
		var reach float64
		for y := range layerUnits {
			for x := range layerUnits {
				if img.RGBAAt(x, y).A != 0 {
					reach = max(reach, math.Hypot(float64(x-layerUnits/2), float64(y-layerUnits/2)))
				}
			}
		}
		if reach == 0 || reach > safeUnits/2 {
			t.Errorf("%s reaches %.1f units from the centre", layer, reach)
		}
	}
}
