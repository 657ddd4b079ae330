package screen

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/save"
)

// How many of a piece's layers play.
const (
	musicCalm    = 1 + iota // chords and a figure
	musicTune               // melody and bass
	musicDriving            // drums
	musicFull
)

// tension is the most layers that a round has called for. It never falls, or the drums would come
// and go with every pack.
type tension struct {
	arena  *combat.Fight
	layers int
}

// conduct tells the speaker what to play now.
func (s *Stage) conduct() {
	s.speaker.SetVolumes(volume(s.game.Settings.MusicCut), volume(s.game.Settings.EffectsCut))
	bottom := s.stack[0]
	if y, trying := bottom.(*yard); trying {
		bottom = y.behind[0]
	}
	f, inArena := bottom.(*fight)
	switch {
	case volume(s.game.Settings.MusicCut) == 0:
		s.speaker.Music("", musicCalm)
	case !inArena && len(s.stack) == 1:
		s.speaker.Music("title", musicFull)
	case !inArena:
		s.speaker.Music("title", musicTune)
	case f.run.Stage == run.Over: // the last fanfare stands alone
		s.speaker.Music("", musicCalm)
	case f.run.Stage != run.Fighting || !s.Fighting():
		s.speaker.Music(pieceFor(f.run), musicCalm)
	default:
		s.speaker.Music(pieceFor(f.run), s.tension.follow(f.run))
	}
}

func pieceFor(r *run.Run) string {
	switch foe := r.Boss(); {
	case !r.BossRound() || r.Director.BossFell:
		return biomeLook(r.Place())
	case foe == boss.Death || foe == boss.PrimalDeath:
		return "death"
	}
	return "boss"
}

// biomeLook names a place's music and landmark. An alternate has those of the biome that it stands in for.
func biomeLook(place *world.Place) string {
	for _, biome := range world.Biomes {
		if biome.Alternate == place {
			return biome.Look
		}
	}
	return place.Look
}

func (t *tension) follow(r *run.Run) (layers int) {
	if t.arena != r.Fight {
		*t = tension{arena: r.Fight}
	}
	t.layers = max(t.layers, layersFor(r))
	return t.layers
}

// layersFor rises as a wave wears on, as its crowd outgrows the hero, as a boss weakens, and near death.
func layersFor(r *run.Run) int {
	f := r.Fight
	hero, foe := f.HeroBody(), f.Living(r.Director.Boss)
	switch {
	case 3*hero.HP < f.MaxHP(hero):
		return musicFull
	case r.BossRound() && foe != nil && 2*foe.HP < f.MaxHP(foe):
		return musicFull
	case r.BossRound():
		return musicDriving
	case 3*f.Tick >= 2*run.WaveTime:
		return musicFull
	case 3*f.Tick >= run.WaveTime || f.Crowd() >= run.Crowd(r.Wave()):
		return musicDriving
	}
	return musicTune
}

// volume is how far up a slider is that has been cut by a percentage.
func volume(cut int) float32 { return 1 - float32(cut)/float32(save.MusicCut.Most) }
