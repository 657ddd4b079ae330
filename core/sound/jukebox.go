package sound

import (
	"math"

	"cindercrown/core/sound/music"
	"cindercrown/core/sound/synth"
)

// crossfadeBlocks is a second and a half.
const crossfadeBlocks = synth.SampleRate * 3 / 2 / blockFrames

// jukebox plays the piece that is wanted, and fades from one to the next.
type jukebox struct {
	scores map[string]*music.Score
	piece  string
	layers int
	decks  [2]deck
	played block
}

type deck struct {
	score  *music.Score // nil when free
	player music.Player
	fade   int // from 0 to crossfadeBlocks
}

// gain keeps the power of two pieces even through a cross-fade.
func (d *deck) gain() float32 {
	return float32(math.Sin(math.Pi / 2 * float64(d.fade) / crossfadeBlocks))
}

// addTo mixes the next block, while the volume goes from one value to another.
func (j *jukebox) addTo(out *block, from, to float32) {
	wanted := j.scores[j.piece]
	j.cue(wanted)
	for i := range j.decks {
		d := &j.decks[i]
		if d.score == nil {
			continue
		}
		before := d.gain()
		if d.score == wanted {
			d.fade = min(d.fade+1, crossfadeBlocks)
		} else {
			d.fade--
		}
		d.player.Play(j.played[:], j.layers)
		j.played.ramp(from*before, to*d.gain())
		for i, f := range &j.played {
			out[i].Left += f.Left
			out[i].Right += f.Right
		}
		if d.fade == 0 {
			d.score = nil
		}
	}
}

// cue starts a score that is not yet playing. If both decks are busy, it waits for one to fade out.
func (j *jukebox) cue(score *music.Score) {
	if score == nil || j.decks[0].score == score || j.decks[1].score == score {
		return
	}
	for i := range j.decks {
		if d := &j.decks[i]; d.score == nil {
			d.score = score
			d.player.Start(score, j.layers)
			return
		}
	}
}
