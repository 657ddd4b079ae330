package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/world"
)

// swept returns the tiles that a square as wide as the gap covers, sliding about from the middle.
func swept(t *combat.Terrain) []bool {
	covered, visited := make([]bool, len(t.Tiles)), make([]bool, len(t.Tiles))
	var slide func(left, top int32)
	slide = func(left, top int32) {
		if !bare(t, left, top, gap, gap) || visited[top*t.Cols+left] {
			return
		}
		visited[top*t.Cols+left] = true
		for n := range int32(gap * gap) {
			covered[(top+n/gap)*t.Cols+left+n%gap] = true
		}
		slide(left-1, top)
		slide(left+1, top)
		slide(left, top-1)
		slide(left, top+1)
	}
	slide(t.Cols/2, t.Rows/2)
	return covered
}

func TestEveryArenaIsConnectedByWideWaysAndOpenInTheMiddle(t *testing.T) {
	for _, place := range world.Places {
		for seed := range uint64(100) {
			arena := NewArena(seed, 1+int(seed%20), place.Obstacles)
			if !bare(&arena, arena.Cols/2-courtyard, arena.Rows/2-courtyard, 2*courtyard, 2*courtyard) {
				t.Fatalf("%s, seed %d: something stands in the middle", place.Name, seed)
			}
			blocked := 0
			for i, reached := range swept(&arena) {
				if arena.Tiles[i] != combat.Floor {
					blocked++
				} else if !reached {
					t.Fatalf("%s, seed %d: no wide way leads to tile %d", place.Name, seed, i)
				}
			}
			if perMille := blocked * 1000 / len(arena.Tiles); perMille < 5 || perMille > 90 {
				t.Fatalf("%s, seed %d: obstacles take %d tiles in a thousand", place.Name, seed, perMille)
			}
		}
	}
}

func TestAnArenaFollowsFromItsSeedFloorAndPlace(t *testing.T) {
	for i, place := range world.Places {
		same := func(seed uint64, floor int, p *world.Place) bool {
			return slices.Equal(NewArena(1, 30, place.Obstacles).Tiles, NewArena(seed, floor, p.Obstacles).Tiles)
		}
		next := world.Places[(i+1)%len(world.Places)]
		ct.Equal(t, place.Name, []bool{same(1, 30, place), same(2, 30, place), same(1, 31, place), same(1, 30, next)}, []bool{true, false, false, false})
	}
}

func TestAMirroredArenaIsTheSameFromEitherSide(t *testing.T) {
	arena := NewArena(3, 9, world.Ossuary.Obstacles)
	for row := range slices.Chunk(arena.Tiles, int(arena.Cols)) {
		image := slices.Clone(row)
		slices.Reverse(image)
		ct.Equal(t, "a row", image, row)
	}
}
