//go:build display

package e2e

import (
	"image"
	"image/color"
	"path"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/boss/bosstest"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
)

const bossFrame = 280

// bossMoments are when an attack's frames are taken, counted from the end of its wind-up.
var bossMoments = [...]fixed.Ticks{-8, 10, 45, 90}

// TestBossSheets draws each boss: a column of close-ups, one for each phase, and then a column for
// each attack, in the first phase that has it.
func TestBossSheets(t *testing.T) {
	for _, kind := range boss.All {
		t.Run(path.Base(kind.ID), func(t *testing.T) {
			var pixels *image.RGBA
			var err error
			gpu.do(func() {
				var paint *canvas.Painter
				if paint, err = painter(); err == nil {
					pixels = drawBossSheet(paint, kind)
				}
			})
			must(t, err)
			keep(t, "boss-"+path.Base(kind.ID), pixels)
		})
	}
}

func drawBossSheet(paint *canvas.Painter, kind *combat.Kind) *image.RGBA {
	moves := slices.CompactFunc(bosstest.Moves(kind), func(a, b bosstest.Move) bool { return a.Attack == b.Attack })
	sheet, frame := ebiten.NewImage((len(moves)+1)*bossFrame, len(bossMoments)*bossFrame), ebiten.NewImage(bossFrame, bossFrame)
	defer sheet.Deallocate()
	defer frame.Deallocate()
	sheet.Fill(color.Black)
	var c canvas.Canvas
	take := func(scene *render.Scene, column, row int) {
		c.Reset()
		scene.Draw(&c, canvas.Pt(bossFrame, bossFrame), 1)
		paint.Paint(frame, &c)
		var at ebiten.DrawImageOptions
		at.GeoM.Translate(float64(column*bossFrame), float64(row*bossFrame))
		sheet.DrawImage(frame, &at)
	}

	for portrait := moves[0]; portrait.Phase <= len(boss.Phases(kind)); portrait.Phase++ {
		f, b := portrait.Stage(combat.NewTerrain(50, 50), 0)
		b.Pos, b.ReadyAt, b.Stride = b.Pos.Add(fixed.V(0, 52*fixed.Px)), fixed.Second, 0
		scene := watchBoss(f, 190)
		advanceBoss(f, scene, fixed.Second/2)
		hero := f.HeroBody() // out of the picture, before the camera can follow
		hero.Pos.X += 300 * fixed.Px
		hero.Was = hero.Pos
		take(scene, 0, portrait.Phase)
	}
	for column, m := range moves {
		f, _ := m.Stage(combat.NewTerrain(50, 50), min(m.Distances[len(m.Distances)/2], 150*fixed.Px))
		scene := watchBoss(f, 440)
		for row, moment := range bossMoments {
			advanceBoss(f, scene, kind.Attacks[m.Attack].WindUp+moment)
			take(scene, column+1, row)
		}
	}
	return pixelsOf(sheet)
}

func watchBoss(f *combat.Fight, span float32) *render.Scene {
	scene := render.NewScene()
	scene.Options = render.Options{Span: span, NoShake: true}
	scene.Show(f)
	return scene
}

func advanceBoss(f *combat.Fight, scene *render.Scene, until fixed.Ticks) {
	for f.Tick < until {
		f.Step(combat.Input{})
		scene.Tick(true)
	}
}
