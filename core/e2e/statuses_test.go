//go:build display

package e2e

import (
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
)

// TestStatusSheet draws the shared statuses side by side, each on half of a crowd.
func TestStatusSheet(t *testing.T) {
	var frames []captioned
	for _, status := range effect.Shared {
		frames = append(frames, captioned{status.Name, afflicted(status)})
	}
	keepCaptioned(t, "statuses", 4, frameSide, frames)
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
	scene := steadyScene(f, 250)
	watch(f, scene, 16)
	return scene
}
