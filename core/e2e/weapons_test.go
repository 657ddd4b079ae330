//go:build display

package e2e

import (
	"image"
	"slices"
	"testing"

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
		keepGrid(t, "weapons-"+place.Key(), len(weapons)*frames, perRow*frames, image.Pt(width, height), func(c *canvas.Canvas, i int) {
			w, build := weapons[i/frames], run.NewBuild(class.Wanderer)
			clear(build.Worn[:])
			if build.Worn[place].Card = w; place == card.Hand && i/frames%2 == 0 {
				build.Worn[card.OffHand].Card = offHands[i/frames/2%len(offHands)]
			}
			scene := wielding(&build, w.Weapon, i%frames)
			if i%frames > 0 {
				scene.Draw(c, canvas.Pt(width, height), 1)
				return
			}
			captioned{w.Name, scene}.draw(c, width, height)
			ui.Icon(c, w.Icon, canvas.Pt(36, 36), 64, canvas.White)
		})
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
	scene := steadyScene(f, 160)
	watch(f, scene, [...]fixed.Ticks{1, 4, 7}[frame])
	return scene
}
