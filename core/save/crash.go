package save

import (
	"fmt"
	"strings"

	"cindercrown/core/codec"
	"cindercrown/core/content"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

const (
	// ReportName is the file that describes the last panic.
	ReportName  = "save.crash.txt"
	crashedName = "save.crashed-%d.cbor"
)

// Remedy is what is done about a panic. Each one in the same round calls for the next.
type Remedy int

const (
	Reloaded       Remedy = 1 + iota // the last save was loaded again
	RoundRestarted                   // and its fight dropped
	SetAside                         // the run is in a file of its own, and the game goes on without it
)

// crashes counts the panics that a run has had in one round. It is saved, so that closing the game
// between two of them changes nothing.
type crashes struct {
	Round int   `cbor:"round"`
	Count uint8 `cbor:"count"`
}

// Recover follows a panic, after which nothing in memory is trusted: it goes back to the last save,
// and writes and returns a report that ends with the cause. Only a panic in the run counts against it.
func (g *Game) Recover(cause string, inRun bool) (report string) {
	report = g.describe() + "\n" + cause
	if !g.Report.Later {
		_ = g.folder.Write(ReportName, []byte(report)) // a folder that fails shows with the save below
	}
	d, err := read(Format, g.saved())
	if err != nil { // the last save would not load, so the files know best
		g.Contents, _ = Inspect(g.folder)
		d, _ = read(Format, g.encode())
	}
	g.Remedy = Reloaded
	if inRun && d.Run != nil {
		g.Remedy = d.countCrash()
	}
	resume := run.Resume
	if g.Remedy == RoundRestarted {
		resume = run.Restart
	}
	if g.Contents, err = d.contents(resume); err != nil || g.Remedy == SetAside {
		g.setAside(d)
	}
	g.Save()
	return report
}

func (d *document) countCrash() Remedy {
	if round := d.Run.State.Round; d.Crashes.Round != round {
		d.Crashes = crashes{Round: round}
	}
	d.Crashes.Count = min(d.Crashes.Count, uint8(SetAside-1)) + 1
	return Remedy(d.Crashes.Count)
}

// setAside keeps the run as a save that can be imported once the fault is mended.
func (g *Game) setAside(d *document) {
	if d.Crashes = (crashes{}); !g.Report.Later {
		// With no room for the file the run is lost, which is still better than a game that cannot be played.
		_, _ = g.keep(crashedName, vault.Seal(Format, codec.Encode(d)))
	}
	g.Contents, g.Remedy = d.withoutRun(), SetAside
}

// describe tells what it takes to play a run again, and nothing of the player.
func (g *Game) describe() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Cindercrown, save format %d, content %s\n", Format, content.Book().Fingerprint())
	if r := g.Run; r != nil {
		fmt.Fprintf(&text, "seed %d, %s, tier %d, Cinders %v\nfloor %d, wave %d, round %d, %s, tick %d\ncards %v\n",
			r.Seed, r.Class, r.Tier, r.Cinders, r.Floor(), r.Wave(), r.Round, r.Stage, r.Tick, r.Owned)
	}
	return text.String()
}
