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
	"cindercrown/core/content/food"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// TestClassSheet draws each class three times: its mechanic building, its mechanic at work, and with its traits.
func TestClassSheet(t *testing.T) {
	var frames []captioned
	for _, hero := range class.All {
		gifted, lastTrait := run.NewBuild(hero), ""
		for _, trait := range content.Traits {
			if trait.Needs.Class == hero.ID {
				gifted.Cards, lastTrait = append(gifted.Cards, trait), trait.ID
			}
		}
		frames = append(frames,
			captioned{hero.Name, classSkirmish(run.NewBuild(hero), "")},
			captioned{hero.Name, classSkirmish(run.NewBuild(hero), hero.ID)},
			captioned{hero.Name, classSkirmish(gifted, lastTrait)})
	}
	keepCaptioned(t, "classes", 6, frameSide, frames)
}

// classSkirmish plays a hero among harmless orcs until just after a source is seen, or for a while.
func classSkirmish(build run.Build, source string) *render.Scene {
	build.Base = build.Base.With(stat.Values{stat.Gold: 500, stat.LuckyHit: 20})
	room := combat.NewTerrain(60, 60)
	centre := room.Bounds().Centre()
	f := combat.New(content.Book(), room, 1, fixed.Stream(1, "sheet"), build.Loadout(), centre)
	breed := f.NewBreed(enemy.Grunt, combat.Horde)
	breed.Base = breed.Base.With(stat.Values{stat.MaxHP: 200, stat.Speed: 25})
	for i := range fixed.Angle(9) {
		b := f.Spawn(f.AddBreed(breed), centre.Add((i * 40 * fixed.Degree).Dir().Times(fixed.Length(85+i%3*40)*fixed.Px)))
		b.ReadyAt = fixed.Second * 60
	}
	scene := steadyScene(f, 250)
	end := 9 * fixed.Second
	if source == "" {
		end = 3*fixed.Second + 30
	}
	for f.Tick < end {
		in := combat.Input{Roll: build.Class == class.Wraith && f.Tick == 3*fixed.Second}
		if build.Class == class.Chronomancer || build.Class == class.Hellknight {
			in.Move = (fixed.Angle(f.Tick) * 4 * fixed.Degree).Dir()
		}
		f.Step(in)
		scene.Tick(true)
		if f.Tick > fixed.Second && source != "" && slices.ContainsFunc(f.Events, func(e combat.Event) bool {
			return (e.Type == combat.Shown || e.Type == combat.Hit) && e.Source == f.Book().Source(source)
		}) {
			end = min(end, f.Tick+8)
		}
	}
	return scene
}

// TestFoodSheet draws all that can be eaten or drunk on its plate, four to a frame.
func TestFoodSheet(t *testing.T) {
	menu := slices.Collect(slices.Chunk(slices.Concat(food.Plain, food.Golden, food.Booze, []*card.Card{food.Cheese}), 4))
	keepGrid(t, "food", len(menu), 6, image.Pt(frameSide, frameSide), func(c *canvas.Canvas, frame int) {
		c.Box(canvas.Rect{W: frameSide, H: frameSide}, 0, canvas.Panel)
		for i, dish := range menu[frame] {
			ui.Icon(c, dish.Icon, canvas.Pt(float32(68+i%2*135), float32(68+i/2*135)), 112, canvas.White)
		}
	})
}
