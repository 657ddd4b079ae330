//go:build display

package e2e

import (
	"fmt"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
)

// strip returns a frame for each of some ticks after something has happened in a pit.
func strip(name string, span float32, ticks []int, happen func(*combat.Fight, *render.Scene)) (frames []captioned) {
	for _, after := range ticks {
		f, scene := pit(span)
		happen(f, scene)
		for range after {
			if scene.Holding() {
				scene.Tick(false)
			} else {
				watch(f, scene, 1)
			}
		}
		frames = append(frames, captioned{fmt.Sprint(name, " +", after), scene})
	}
	return frames
}

// slay puts a kind at each of some offsets from the hero, and shows them killed by a blow from him.
func slay(kind *combat.Kind, offsets ...fixed.Vec) func(*combat.Fight, *render.Scene) {
	return func(f *combat.Fight, scene *render.Scene) {
		var deaths []combat.Event
		for _, offset := range offsets {
			b := f.Spawn(f.BreedOf(kind, combat.Horde), f.HeroBody().Pos.Add(offset))
			deaths = append(deaths, combat.Event{Type: combat.Killed, Target: b.Self, Breed: b.Breed, Area: combat.Area{At: b.Pos, Dir: offset.Dir()}})
		}
		scene.Tick(true)
		f.Events = deaths
		for _, e := range deaths {
			f.Body(e.Target).Stance = combat.Gone
		}
		scene.Tick(true)
	}
}

// TestDeathSheet draws a strip of how each family dies.
func TestDeathSheet(t *testing.T) {
	var frames []captioned
	seen := map[string]bool{}
	for _, kind := range enemy.All {
		if !seen[kind.Dies] {
			seen[kind.Dies] = true
			frames = append(frames, strip(kind.Name, 190, []int{4, 10, 17, 34}, slay(kind, fixed.V(42*fixed.Px, 0), fixed.V(-40*fixed.Px, 20*fixed.Px)))...)
		}
	}
	keepCaptioned(t, "deaths", 8, 240, frames)
}

// TestCeremonySheet draws strips of a boss's entrance and death, and of the hero's great moments.
func TestCeremonySheet(t *testing.T) {
	away := fixed.V(130*fixed.Px, -60*fixed.Px)
	frames := strip("Entrance", 440, []int{14, 30, 42, 58, 70, 100}, func(f *combat.Fight, scene *render.Scene) {
		f.Raise(f.BreedOf(boss.RimeJarl, combat.Horde), f.HeroBody().Pos.Add(away))
		scene.Tick(true)
	})
	frames = append(frames, strip("Death", 440, []int{20, 44, 66, 80, 105, 132}, slay(boss.Warlord, away))...)
	frames = append(frames, strip("Legendary", 440, []int{14, 36, 58}, func(_ *combat.Fight, scene *render.Scene) { scene.Exalt(canvas.Gold) })...)
	frames = append(frames, strip("Level", 440, []int{10, 28}, func(_ *combat.Fight, scene *render.Scene) { scene.LevelUp() })...)
	frames = append(frames, strip("Rank", 440, []int{20}, func(_ *combat.Fight, scene *render.Scene) { scene.RankUp() })...)
	keepCaptioned(t, "ceremonies", 6, 330, frames)
}
