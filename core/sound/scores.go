package sound

import (
	"fmt"
	"io/fs"

	"cindercrown/assets"
	"cindercrown/core/sound/music"
)

const (
	scoreDir = "music/"
	scoreExt = ".score"
	bandFile = scoreDir + "instruments.band"
)

// HasMusic reports whether there is a piece of this name.
func HasMusic(name string) bool {
	_, err := fs.Stat(assets.Music, scoreDir+name+scoreExt)
	return err == nil
}

// readScores returns the pieces by name. It calls pause between pieces of work.
func readScores(files fs.FS, pause func()) (map[string]*music.Score, error) {
	text, err := fs.ReadFile(files, bandFile)
	if err != nil {
		return nil, err
	}
	band, err := music.ParseBand(string(text), pause)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", bandFile, err)
	}
	scores := map[string]*music.Score{}
	return scores, readEach(files, scoreDir, scoreExt, func(name, text string) (err error) {
		pause()
		scores[name], err = music.Parse(text, band)
		return err
	})
}
