package screen_test

import (
	"testing"

	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/sound"
)

func expectMusic(t *testing.T, p *screentest.Phone, piece string, layers int) {
	t.Helper()
	if p.Wait(1); p.Piece != piece || p.Layers != layers || piece != "" && !sound.HasMusic(piece) {
		t.Fatalf("on %s, %d layers of %q play, want %d of %q", p.Screen(), p.Layers, p.Piece, layers, piece)
	}
}

func TestTheTitleHasItsMusicUnlessTheSoundIsOff(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	expectMusic(t, p, "title", 4)
	p.Game.Settings.MusicCut = 100
	expectMusic(t, p, "", 1)
}

func TestMusicBuildsThroughAWaveAndFallsAwayUnderMenus(t *testing.T) {
	p := inFight(t)
	r := p.Game.Run
	expectMusic(t, p, "keep", 2)
	r.Fight.Tick = run.WaveTime / 3
	expectMusic(t, p, "keep", 3)
	p.Tap("Pause")
	expectMusic(t, p, "keep", 1)
	p.Back()
	expectMusic(t, p, "keep", 3)
	r.Fight.Tick = run.WaveTime * 2 / 3
	expectMusic(t, p, "keep", 4)
	r.Fight.Tick = run.WaveTime
	expectMusic(t, p, "keep", 1)
	r.Abandon()
	expectMusic(t, p, "", 1)
}

func TestMusicPeaksNearDeathAndStaysThere(t *testing.T) {
	p := inFight(t)
	hero := p.Game.Run.Fight.HeroBody()
	full := hero.HP
	hero.HP = full / 4
	expectMusic(t, p, "keep", 4)
	hero.HP = full
	expectMusic(t, p, "keep", 4)
}
