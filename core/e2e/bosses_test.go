//go:build display

package e2e

import (
	"image"
	"image/color"
	"path"
	"slices"
	"testing"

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
			moves := slices.CompactFunc(bosstest.Moves(kind), func(a, b bosstest.Move) bool { return a.Attack == b.Attack })
			keepSheet(t, "boss-"+path.Base(kind.ID), (len(moves)+1)*bossFrame, len(bossMoments)*bossFrame, func(s *sheet) { drawBossSheet(s, kind, moves) })
		})
	}
}

func drawBossSheet(s *sheet, kind *combat.Kind, moves []bosstest.Move) {
	s.whole.Fill(color.Black)
	take := func(scene *render.Scene, column, row int) {
		s.putScene(image.Pt(column, row).Mul(bossFrame), bossFrame, scene)
	}

	for portrait := moves[0]; portrait.Phase <= len(boss.Phases(kind)); portrait.Phase++ {
		f, b := portrait.Stage(combat.NewTerrain(50, 50), 0)
		b.Pos, b.ReadyAt, b.Stride = b.Pos.Add(fixed.V(0, 52*fixed.Px)), fixed.Second, 0
		scene := steadyScene(f, 190)
		watch(f, scene, fixed.Second/2-f.Tick)
		hero := f.HeroBody() // out of the picture, before the camera can follow
		hero.Pos.X += 300 * fixed.Px
		hero.Was = hero.Pos
		take(scene, 0, portrait.Phase)
	}
	for column, m := range moves {
		f, _ := m.Stage(combat.NewTerrain(50, 50), min(m.Distances[len(m.Distances)/2], 150*fixed.Px))
		scene := steadyScene(f, 440)
		for row, moment := range bossMoments {
			watch(f, scene, kind.Attacks[m.Attack].WindUp+moment-f.Tick)
			take(scene, column+1, row)
		}
	}
}
