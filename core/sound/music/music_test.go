package music

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"cindercrown/assets"
	"cindercrown/core/sound/notation"
	"cindercrown/core/sound/synth"
)

const (
	testBand = "instrument sine\ntone partials=1 attack=10ms decay=1s sustain=1 release=50ms\n" +
		"instrument buzz\ntone partials=1 tail=1 attack=10ms decay=1s sustain=1 release=50ms\n" +
		"drum tap\nnoise decay=20ms"
	// A beat is half a second.
	opening = "music key=A scale=minor tempo=120 beats=4 room=0\npart p on=sine layer=1 level=-20 from=A3\n" +
		"part q on=buzz layer=2 level=-20 shift=1\npart d on=tap layer=3 level=-20\nsection A Am E\n"
	beat = synth.SampleRate / 2
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func scoreOf(lines string) *Score {
	return must(Parse(opening+lines, must(ParseBand(testBand, func() {}))))
}

func play(p *Player, frames, layers int) []synth.Frame {
	out := make([]synth.Frame, frames)
	p.Play(out, layers)
	return out
}

func rms(frames []synth.Frame) (level float64) {
	for _, f := range frames {
		level += float64(f.Left * f.Left)
	}
	return math.Sqrt(level / float64(len(frames)))
}

// strength is the amplitude at one frequency.
func strength(frames []synth.Frame, hertz float64) float64 {
	var re, im float64
	for i, f := range frames {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / synth.SampleRate)
		x := float64(f.Left) * (1 - math.Cos(2*math.Pi*float64(i)/float64(len(frames))))
		re, im = re+x*cos, im+x*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(frames))
}

func TestStepsBecomeNotes(t *testing.T) {
	type heard struct {
		name         string
		start, beats int32
	}
	for lines, want := range map[string][]heard{
		"p A4 - . C5 | - G#4\nplay A":  {{"A4", 0, 2}, {"C5", 3, 3}, {"G#4", 6, 2}},
		"p 1 10\nplay A":               {{"A3", 0, 2}, {"C5", 2, 2}, {"E4", 4, 2}, {"G#5", 6, 2}},
		"p . | c\nplay A":              {{"E4", 4, 4}, {"G#4", 4, 4}, {"B3", 4, 4}},
		"p A4 | -\nplay A\nplay A p=q": {{"A4", 0, 8}, {"A5", 8, 8}},
		"d x... | ..o.\nplay A":        {{"C0", 0, 1}, {"C0", 6, 1}},
	} {
		got := scoreOf(lines).notes
		if !slices.EqualFunc(got, want, func(n note, h heard) bool {
			return n.pitch == must(notation.ParseNote(h.name)) && n.start == h.start*beat && n.frames == h.beats*beat
		}) {
			t.Errorf("%q gives %+v", lines, got)
		}
	}
}

func TestAFaultInAScoreIsExplained(t *testing.T) {
	band := must(ParseBand(testBand, func() {}))
	for text, want := range map[string]string{
		"":                            "nothing is played",
		"play A":                      "line 1: a score has one music line",
		"music key=H":                 `line 1: key: "H" is not a note's name`,
		"music key=A scale=minor":     "line 1: tempo is missing",
		opening + "music key=A":       "line 6: a score has one music line",
		opening + "play":              "line 6: nothing follows play",
		opening + "part p on=sine":    "line 6: there is already a part p",
		opening + "part r on=kazoo":   `line 6: on: unknown instrument "kazoo"`,
		opening + "section A Am":      "line 6: there is already a section A",
		opening + "section B Amajor":  `line 6: "Amajor" is not a chord`,
		opening + "r A4":              `line 6: unknown part "r"`,
		opening + "p A4 | A4 A4 A4":   "line 6: bar 2: 3 steps do not fit 4 beats",
		opening + "p A4 |":            "line 6: bar 2: 0 steps do not fit 4 beats",
		opening + "p A4 | A4 | A4":    "line 6: 3 bars do not fill a section of 2",
		opening + "p G#4":             "line 6: bar 1: G#4 is in neither the scale nor the bar's chord",
		opening + "p x":               `line 6: bar 1: "x" is not a note`,
		opening + "d x.c.":            `line 6: bar 1: unknown stroke "c"`,
		opening + "play B":            `line 6: unknown section "B"`,
		opening + "p A4\nplay A q=p":  `line 7: unknown key "q"`,
		opening + "p A4\nplay A p=no": `line 7: p: unknown part "no"`,
	} {
		if _, err := Parse(text, band); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFaultInTheBandIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"tone partials=1": "line 1: expected an instrument",
		"drum a\ndrum a":  "line 2: drum takes one new name",
		"drum a":          "a makes no sound",
		"instrument a":    "a makes no sound",
		"drum a\ntone":    `line 2: unknown wave "tone"`,
		"instrument a\ntone partials=0 attack=1s decay=1s release=1s": "line 2: partials: give 1 to 32",
	} {
		if _, err := ParseBand(text, func() {}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANoteIsInTuneAndDoesNotAlias(t *testing.T) {
	var p Player
	p.Start(scoreOf("q A6 | -\nplay A"), 2)
	play(&p, beat, 2)
	frames := play(&p, beat, 2)
	const hertz = 3520
	tone := strength(frames, hertz)
	if cent := strength(frames, hertz*(1+perCent)); tone < 0.05 || cent > 0.6*tone {
		t.Errorf("%v at the pitch, and %v a cent above", tone, cent)
	}
	for partial := 7.0; partial < 14; partial++ {
		if alias := strength(frames, synth.SampleRate-partial*hertz); alias > tone/10000 {
			t.Errorf("partial %v folds back at %v", partial, alias/tone)
		}
	}
}

func TestLayersFadeInAndOut(t *testing.T) {
	var p Player
	p.Start(scoreOf("q A3 | -\nplay A"), 2)
	play(&p, beat/5, 2)
	full := rms(play(&p, beat/5, 2))
	for _, step := range []struct {
		layers, tenths int
		want           float64
	}{{1, 10, 0.5}, {2, 2, 0.75}, {2, 3, 1}, {1, 21, 0}} {
		frames := play(&p, step.tenths*beat/5, step.layers)
		if got := rms(frames[len(frames)-436:]) / full; math.Abs(got-step.want) > 0.02 {
			t.Errorf("%+v: at %.2f", step, got)
		}
	}
}

func TestANoteRingsOverTheSeam(t *testing.T) {
	var looped, twice Player
	looped.Start(scoreOf("p A4 | B4\nplay A"), 1)
	twice.Start(scoreOf("p A4 | B4\nplay A\nplay A"), 1)
	if !slices.Equal(play(&looped, 10*beat, 1), play(&twice, 10*beat, 1)) {
		t.Error("going round differs from the same bars written out")
	}
}

func eachShipped(t *testing.T, check func(path, text string, s *Score)) {
	t.Helper()
	read := func(path string) string { return string(must(fs.ReadFile(assets.Music, path))) }
	band := must(ParseBand(read("music/instruments.band"), func() {}))
	for _, path := range must(fs.Glob(assets.Music, "music/*.score")) {
		check(path, read(path), must(Parse(read(path), band)))
	}
}

func TestMelodiesKeepToTheirChords(t *testing.T) {
	eachShipped(t, func(path, _ string, s *Score) {
		var written, inChord float64
		for _, n := range s.notes {
			if !n.written {
				continue
			}
			written += float64(n.frames)
			if n.inChord {
				inChord += float64(n.frames)
			} else if int(n.start)%s.BarFrames == 0 || int(n.frames) > s.BarFrames/s.beats {
				t.Errorf("%s: bar %d opens on, or holds, a note outside its chord", path, int(n.start)/s.BarFrames+1)
			}
		}
		if t.Logf("%s: the melody is on its chord %.0f%% of the time", path, 100*inChord/written); !(inChord/written > 0.8) {
			t.Errorf("%s strays", path)
		}
	})
}

func TestEveryPieceHasItsOwnKeyWhichHoldsTheNotesOfRewards(t *testing.T) {
	seen := map[string]bool{}
	eachShipped(t, func(path, text string, _ *Score) {
		_, header, _ := strings.Cut(text, "\nmusic ")
		header, _, _ = strings.Cut(header, "\n")
		r, words := reader{score: &Score{}}, strings.Fields(header)
		if err := r.readHeader(words); err != nil || seen[words[0]+words[1]] {
			t.Errorf("%s shares its key (%v)", path, err)
		}
		seen[words[0]+words[1]] = true
		for _, name := range []string{"D", "E", "F#", "A", "B"} {
			if !r.key.has(must(parseTonic(name))) {
				t.Errorf("%s has no %s", path, name)
			}
		}
	})
}

func TestEveryLayerHasNotesAndEveryNoteAVoice(t *testing.T) {
	eachShipped(t, func(path, _ string, s *Score) {
		var layers [Layers]bool
		var ends []float64
		for _, n := range s.notes {
			layers[n.part.layer] = true
			start := float64(n.start)
			ends = slices.DeleteFunc(ends, func(end float64) bool { return end < start })
			if n.part.stroke != nil {
				ends = append(ends, start+float64(len(n.part.stroke)))
			}
			for _, tone := range n.part.tones {
				ends = append(ends, start+float64(n.frames)+tone.release*-math.Log(inaudible)/fall)
			}
			if len(ends) > maxVoices {
				t.Fatalf("%s needs %d voices", path, len(ends))
			}
		}
		if slices.Contains(layers[:], false) {
			t.Errorf("%s has an empty layer: %v", path, layers)
		}
	})
}
