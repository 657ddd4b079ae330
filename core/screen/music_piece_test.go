package screen

import (
	"testing"

	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/sound"
)

func TestEveryPlaceHasMusicAndAnAlternateItsSiblings(t *testing.T) {
	pieces := map[string]bool{}
	for _, place := range world.Places {
		piece := biomeLook(place)
		if pieces[piece] = true; !sound.HasMusic(piece) || place.Alternate != nil && biomeLook(place.Alternate) != piece {
			t.Errorf("%s plays %q", place.Name, piece)
		}
	}
	if want := len(world.Places) - len(world.Biomes); len(pieces) != want {
		t.Errorf("the places share %d pieces, want %d", len(pieces), want)
	}
}

func TestABossHasItsMusicUntilItFalls(t *testing.T) {
	for _, c := range []struct {
		floor, round int
		fell         bool
		want         string
	}{
		{1, 0, false, "keep"}, {3, 0, false, "rotwood"}, {3, run.WavesPerFloor, false, "boss"},
		{10, run.WavesPerFloor, false, "death"}, {10, run.WavesPerFloor, true, "ossuary"},
	} {
		var r run.Run
		r.Round, r.Director.BossFell = (c.floor-1)*(run.WavesPerFloor+1)+c.round, c.fell
		if got := pieceFor(&r); got != c.want || !sound.HasMusic(got) {
			t.Errorf("%+v: got %q", c, got)
		}
		if n := testing.AllocsPerRun(10, func() { pieceFor(&r) }); n != 0 {
			t.Errorf("%+v: %v allocations", c, n)
		}
	}
}
