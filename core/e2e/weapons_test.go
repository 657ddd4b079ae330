//go:build display

package e2e

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// TestWeaponSheets draws every weapon in the hero's hands: at rest, early in an attack, and late in one
// that goes to the left. Some of the melee weapons have a shield or a second weapon beside them.
func TestWeaponSheets(t *testing.T) {
	const perRow, frames, width, height = 3, 3, 220, 190
	shields := slices.DeleteFunc(gear.All(), func(c *card.Card) bool { return c.Kit&card.Shield == 0 })
	offHands := slices.Concat(shields, []*card.Card{gear.Dagger, gear.Mace})
	for _, place := range []card.Place{card.Bow, card.Hand} {
		weapons := slices.DeleteFunc(gear.All(), func(c *card.Card) bool { return c.Weapon == nil || c.Place != place || gear.ForTraining(c) })
		var pixels *image.RGBA
		var err error
		gpu.do(func() {
			var paint *canvas.Painter
			if paint, err = painter(); err != nil {
				return
			}
			sheet, frame := ebiten.NewImage(perRow*frames*width, (len(weapons)+perRow-1)/perRow*height), ebiten.NewImage(width, height)
			defer sheet.Deallocate()
			var c canvas.Canvas
			for i := range len(weapons) * frames {
				w, build := weapons[i/frames], run.NewBuild(class.Wanderer)
				clear(build.Worn[:])
				if build.Worn[place].Card = w; place == card.Hand && i/frames%2 == 0 {
					build.Worn[card.OffHand].Card = offHands[i/frames/2%len(offHands)]
				}
				c.Reset()
				wielding(&build, w.Weapon, i%frames).Draw(&c, canvas.Pt(width, height), 1)
				if i%frames == 0 {
					c.Look(1, canvas.Point{})
					ui.Icon(&c, w.Icon, canvas.Pt(36, 36), 64, canvas.White)
					c.Text(w.Name, canvas.Pt(width/2, height-16), ui.Strong.Sized(20))
				}
				paint.Paint(frame, &c)
				var at ebiten.DrawImageOptions
				at.GeoM.Translate(float64(i%(perRow*frames)*width), float64(i/(perRow*frames)*height))
				sheet.DrawImage(frame, &at)
			}
			pixels = pixelsOf(sheet)
		})
		must(t, err)
		keep(t, "weapons-"+place.Key(), pixels)
	}
}

func wielding(build *run.Build, w *combat.Weapon, frame int) *render.Scene {
	room := combat.NewTerrain(40, 40)
	centre := room.Bounds().Centre()
	f := combat.New(content.Book(), room, 1, fixed.Stream(1, "sheet"), build.Loadout(), centre)
	if frame > 0 {
		distance := min(w.ReachWith(f.Stats(f.HeroBody())), 110*fixed.Px)
		f.Spawn(f.BreedOf(enemy.Dummy, combat.Horde), centre.Add((fixed.Angle(frame-1) * 170 * fixed.Degree).Dir().Times(distance)))
	}
	scene := render.NewScene()
	scene.Options = render.Options{Span: 160, NoShake: true}
	scene.Show(f)
	for range [...]int{1, 4, 7}[frame] {
		f.Step(combat.Input{})
		scene.Tick(true)
	}
	return scene
}
