package sound

import (
	"log"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"cindercrown/assets"
	"cindercrown/core/sound/synth"
)

// drainTime lets what is already queued play out before the device stops. Otherwise it would
// sound as a blip on resuming.
const drainTime = 250 * time.Millisecond

// run owns the device for the life of the process, or returns if there is none.
func (s *Speaker) run() {
	if runtime.GOOS == "js" {
		// Opening blocks the page's one thread for about 100 ms, so the first frame goes ahead.
		time.Sleep(500 * time.Millisecond)
	}
	quietDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceBuffer(),
		ApplicationName: "Cindercrown",
	})
	if err != nil {
		return
	}
	<-ready // in a browser, not before the first tap or key
	if device.Err() != nil {
		return
	}

	source := &stream{mixer: s.mixer}
	player := device.NewPlayer(source)
	defer runtime.KeepAlive(player) // oto closes a player that is unreachable
	source.queue = player
	player.SetBufferSize(minLead)
	player.Play()
	go s.synthesize()

	// An error here means the device is gone for good, and the game goes on without it.
	for range s.wake {
		if s.mixer.isPaused() {
			time.Sleep(drainTime)
		}
		if s.mixer.isPaused() {
			_ = device.Suspend()
		} else {
			_ = device.Resume()
		}
	}
}

func (s *Speaker) synthesize() {
	// Only a sleep hands a browser's one thread back to it; runtime.Gosched does not.
	pause := func() { time.Sleep(time.Millisecond) }
	scores, err := readScores(assets.Music, pause)
	if err != nil {
		log.Printf("sound: %v", err)
		return
	}
	s.mixer.setScores(scores)
	recipes, err := readRecipes(assets.Sounds)
	if err != nil {
		log.Printf("sound: %v", err)
		return
	}
	for _, r := range recipes {
		s.mixer.add(r.name, r.Recipe, r.Render(pause))
	}
}

// deviceBuffer trades delay against dropouts. Zero leaves the choice to oto.
func deviceBuffer() time.Duration {
	switch runtime.GOOS {
	case "android": // Oboe fits its buffer to the hardware
		return 0
	case "js": // a page without AudioWorklet needs a power of two, as the default is
		return 0
	case "darwin", "ios": // split in four, each of which must cover a hardware cycle of 1024 frames
		return 88 * time.Millisecond
	default:
		return 40 * time.Millisecond
	}
}
