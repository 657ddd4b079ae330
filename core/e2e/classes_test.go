//go:build display

package e2e

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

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

// contactSheet keeps a picture of some square frames, six to a row.
func contactSheet(t *testing.T, name string, frames int, draw func(c *canvas.Canvas, frame int)) {
	const columns = 6
	var pixels *image.RGBA
	var err error
	gpu.do(func() {
		var paint *canvas.Painter
		if paint, err = painter(); err != nil {
			return
		}
		sheet, frame := ebiten.NewImage(columns*frameSide, (frames+columns-1)/columns*frameSide), ebiten.NewImage(frameSide, frameSide)
		defer sheet.Deallocate()
		sheet.Fill(color.Black)
		var c canvas.Canvas
		for i := range frames {
			c.Reset()
			draw(&c, i)
			paint.Paint(frame, &c)
			var at ebiten.DrawImageOptions
			at.GeoM.Translate(float64(i%columns*frameSide), float64(i/columns*frameSide))
			sheet.DrawImage(frame, &at)
		}
		pixels = pixelsOf(sheet)
	})
	must(t, err)
	keep(t, name, pixels)
}

// TestClassSheet draws each class three times: its mechanic building, its mechanic at work, and with its traits.
func TestClassSheet(t *testing.T) {
	contactSheet(t, "classes", 3*len(class.All), func(c *canvas.Canvas, frame int) {
		hero := class.All[frame/3]
		build, shown := run.NewBuild(hero), ""
		switch frame % 3 {
		case 1:
			shown = hero.ID
		case 2:
			for _, trait := range content.Traits {
				if trait.Needs.Class == hero.ID {
					build.Cards, shown = append(build.Cards, trait), trait.ID
				}
			}
		}
		classSkirmish(build, shown).Draw(c, canvas.Pt(frameSide, frameSide), 1)
		c.Text(hero.Name, canvas.Pt(frameSide/2, frameSide-16), ui.Strong.Sized(20))
	})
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
	scene := render.NewScene()
	scene.Options = render.Options{Span: 250, NoShake: true}
	scene.Show(f)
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
	contactSheet(t, "food", len(menu), func(c *canvas.Canvas, frame int) {
		c.Box(canvas.Rect{W: frameSide, H: frameSide}, 0, canvas.Panel)
		for i, dish := range menu[frame] {
			ui.Icon(c, dish.Icon, canvas.Pt(float32(68+i%2*135), float32(68+i/2*135)), 112, canvas.White)
		}
	})
}
