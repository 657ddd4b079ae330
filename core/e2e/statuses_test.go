//go:build display

package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// TestStatusSheet draws the shared statuses side by side, each on half of a crowd.
func TestStatusSheet(t *testing.T) {
	const columns = 4
	var pixels *image.RGBA
	var err error
	gpu.do(func() {
		var paint *canvas.Painter
		if paint, err = painter(); err != nil {
			return
		}
		rows := (len(effect.Shared) + columns - 1) / columns
		sheet, frame := ebiten.NewImage(columns*frameSide, rows*frameSide), ebiten.NewImage(frameSide, frameSide)
		defer sheet.Deallocate()
		var c canvas.Canvas
		for i, status := range effect.Shared {
			c.Reset()
			afflicted(status).Draw(&c, canvas.Pt(frameSide, frameSide), 1)
			c.Text(status.Name, canvas.Pt(frameSide/2, frameSide-16), ui.Strong.Sized(20))
			paint.Paint(frame, &c)
			var at ebiten.DrawImageOptions
			at.GeoM.Translate(float64(i%columns*frameSide), float64(i/columns*frameSide))
			sheet.DrawImage(frame, &at)
		}
		pixels = pixelsOf(sheet)
	})
	must(t, err)
	keep(t, "statuses", pixels)
}

func afflicted(status *combat.Status) *render.Scene {
	build := run.NewBuild(class.Wanderer)
	clear(build.Worn[:])
	room := combat.NewTerrain(60, 60)
	centre := room.Bounds().Centre()
	f := combat.New(content.Book(), room, 1, fixed.Stream(1, "sheet"), build.Loadout(), centre)
	kinds := []*combat.Kind{enemy.Grunt, enemy.Archer, enemy.Grunt}
	for i := range 14 {
		way := (fixed.FullTurn * fixed.Angle(i) / 14).Dir()
		b := f.Spawn(f.AddBreed(f.NewBreed(kinds[i%len(kinds)], combat.Horde)), centre.Add(way.Times(75*fixed.Px)))
		if i%2 == 0 {
			f.Afflict(f.CastBy(f.HeroBody()), b, status, fixed.Second)
		}
	}
	scene := render.NewScene()
	scene.Options = render.Options{Span: 250, NoShake: true}
	scene.Show(f)
	for range 16 {
		f.Step(combat.Input{})
		scene.Tick(true)
	}
	return scene
}
