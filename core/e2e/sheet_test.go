//go:build display

package e2e

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// frameSide is the usual size of a sheet's frames.
const frameSide = 270

// sheet is a picture made of many frames.
type sheet struct {
	brush  *canvas.Painter
	whole  *ebiten.Image
	frames map[image.Point]*ebiten.Image // one of each size
	canvas canvas.Canvas
}

// keepSheet has a sheet filled, and keeps it.
func keepSheet(t *testing.T, name string, width, height int, fill func(*sheet)) {
	t.Helper()
	keep(t, name, painted(t, width, height, func(brush *canvas.Painter, whole *ebiten.Image) {
		s := sheet{brush: brush, whole: whole, frames: map[image.Point]*ebiten.Image{}}
		fill(&s)
		for _, frame := range s.frames {
			frame.Deallocate()
		}
	}))
}

// put draws one frame.
func (s *sheet) put(at, size image.Point, draw func(*canvas.Canvas)) {
	if s.frames[size] == nil {
		s.frames[size] = ebiten.NewImage(size.X, size.Y)
	}
	s.canvas.Reset()
	draw(&s.canvas)
	s.brush.Paint(s.frames[size], &s.canvas)
	var place ebiten.DrawImageOptions
	place.GeoM.Translate(float64(at.X), float64(at.Y))
	s.whole.DrawImage(s.frames[size], &place)
}

// putScene draws a scene as one square frame.
func (s *sheet) putScene(at image.Point, side int, scene *render.Scene) {
	s.put(at, image.Pt(side, side), func(c *canvas.Canvas) { scene.Draw(c, canvas.Pt(float32(side), float32(side)), 1) })
}

// keepGrid keeps a sheet of equal frames, row by row.
func keepGrid(t *testing.T, name string, frames, columns int, size image.Point, draw func(c *canvas.Canvas, frame int)) {
	t.Helper()
	keepSheet(t, name, columns*size.X, (frames+columns-1)/columns*size.Y, func(s *sheet) {
		s.whole.Fill(color.Black)
		for i := range frames {
			s.put(image.Pt(i%columns*size.X, i/columns*size.Y), size, func(c *canvas.Canvas) { draw(c, i) })
		}
	})
}

// captioned is one frame of a sheet.
type captioned struct {
	caption string
	scene   *render.Scene
}

func (f captioned) draw(c *canvas.Canvas, width, height float32) {
	f.scene.Draw(c, canvas.Pt(width, height), 1)
	c.Look(1, canvas.Point{})
	c.Text(f.caption, canvas.Pt(width/2, height-16), ui.Strong.Sized(20))
}

func keepCaptioned(t *testing.T, name string, columns, side int, frames []captioned) {
	t.Helper()
	keepGrid(t, name, len(frames), columns, image.Pt(side, side), func(c *canvas.Canvas, i int) {
		frames[i].draw(c, float32(side), float32(side))
	})
}

// steadyScene shows a span of a fight, with a camera that neither zooms nor shakes.
func steadyScene(f *combat.Fight, span float32) *render.Scene {
	scene := render.NewScene()
	scene.Options = render.Options{Span: span, NoShake: true}
	scene.Show(f)
	return scene
}

// pit is a room with an unarmed hero in the middle, who has health to spare.
func pit(span float32) (*combat.Fight, *render.Scene) {
	build := run.NewBuild(class.Wanderer)
	build.Base = build.Base.With(stat.Values{stat.MaxHP: 100_000, stat.Dodge: 0})
	hero, room := build.Loadout(), combat.NewTerrain(60, 60)
	clear(hero.Weapons[:])
	f := combat.New(content.Book(), room, 1, fixed.Stream(1, "sheet"), hero, room.Bounds().Centre())
	return f, steadyScene(f, span)
}

func watch(f *combat.Fight, scene *render.Scene, ticks fixed.Ticks) {
	for range ticks {
		f.Step(combat.Input{})
		scene.Tick(true)
	}
}
