package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
)

// appIcon is the recipe for one icon or launch image of the Android and iOS apps.
type appIcon struct {
	file   string      // from the repository's root
	layers []string    // SVG sources under assets/, back to front, with their origins at the centre
	size   image.Point // in pixels
	width  float64     // in SVG units
}

const (
	androidRes = "android/app/src/main/res/"
	iosAssets  = "ios/Cindercrown/Assets.xcassets/"

	hearth    = "app/hearth.svg"
	crown     = "app/crown.svg"
	flatCrown = "app/crown_flat.svg"
	logo      = "sprites/title/ui_logo.svg"

	// An adaptive icon's layers are 108 dp wide. Launchers show the middle 72, and never cut the middle 66.
	layerUnits, shownUnits, safeUnits = 216, 144, 132
)

// Android scales the densest picture down for other screens.
var appIcons = []appIcon{
	{androidRes + "mipmap-xxxhdpi/icon_background.png", []string{hearth}, image.Pt(432, 432), layerUnits},
	{androidRes + "mipmap-xxxhdpi/icon_foreground.png", []string{crown}, image.Pt(432, 432), layerUnits},
	{androidRes + "mipmap-xxxhdpi/icon_monochrome.png", []string{flatCrown}, image.Pt(432, 432), layerUnits},
	// 288 dp, of which the system shows a circle of 192.
	{androidRes + "drawable-xxxhdpi/splash_crown.png", []string{crown}, image.Pt(1152, 1152), layerUnits},
	{"android/store/icon.png", []string{hearth, crown}, image.Pt(512, 512), shownUnits},
	{iosAssets + "AppIcon.appiconset/icon.png", []string{hearth, crown}, image.Pt(1024, 1024), shownUnits},
	{iosAssets + "LaunchLogo.imageset/logo.png", []string{logo}, image.Pt(720, 450), 480},
}

func (a appIcon) draw(assets fs.FS) (*image.RGBA, error) {
	pic := newPicture(image.Rectangle{Max: a.size}.Sub(a.size.Div(2)), float64(a.size.X)/a.width)
	for _, layer := range a.layers {
		svg, err := readSVG(assets, layer)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", layer, err)
		}
		paint(pic, svg, silhouette, 0)
	}
	return pic.pixels, nil
}

// writeIcons bakes the icons under root. An opaque one gets no alpha channel, as the App Store demands.
func writeIcons(assets fs.FS, root string) error {
	for _, icon := range appIcons {
		img, err := icon.draw(assets)
		if err != nil {
			return err
		}
		var buf bytes.Buffer
		if err := png.Encode(&buf, img); err != nil {
			return fmt.Errorf("%s: %w", icon.file, err)
		}
		file := filepath.Join(root, icon.file)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, buf.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// checkIcons names the icons under root that are missing or differ from their sources.
func checkIcons(assets, root fs.FS) error {
	var stale []error
	for _, icon := range appIcons {
		fresh, err := icon.draw(assets)
		if err != nil {
			return err
		}
		if old, err := readPNG(root, icon.file); err != nil {
			stale = append(stale, err)
		} else if !alike(fresh, old) {
			stale = append(stale, fmt.Errorf("%s: differs", icon.file))
		}
	}
	if len(stale) > 0 {
		return fmt.Errorf("the app icons are stale; run `go run ./core/cmd/bake`:\n%w", errors.Join(stale...))
	}
	return nil
}

func readPNG(fsys fs.FS, file string) (*image.RGBA, error) {
	data, err := fs.ReadFile(fsys, file)
	if err != nil {
		return nil, err
	}
	src, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	premultiplied := image.NewRGBA(src.Bounds())
	draw.Draw(premultiplied, premultiplied.Rect, src, image.Point{}, draw.Src)
	return premultiplied, nil
}
