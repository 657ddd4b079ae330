package save

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/class"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

const newest = "save.cbor"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder vault.Folder) *Game {
	t.Helper()
	g, err := Open(folder)
	must(t, err)
	t.Cleanup(func() { must(t, g.Close()) })
	return g
}

func begin(t *testing.T) (*Game, vault.Folder) {
	folder := vault.Memory()
	g := open(t, folder)
	g.Begin(1, run.New(7, class.Wanderer))
	return g, folder
}

// onDisk returns what a kill would leave, once the writes asked for are done.
func onDisk(t *testing.T, g *Game, folder vault.Folder) Contents {
	t.Helper()
	must(t, g.Flush())
	c, _ := Inspect(folder)
	return c
}

func TestTheGameSavesAtOffersChoicesStagesAndEveryFewSeconds(t *testing.T) {
	g, folder := begin(t)
	saved := func(when string) { ct.Equal(t, "hash "+when, onDisk(t, g, folder).Run.Hash(), g.Run.Hash()) }
	saved("at the start")
	for range checkpointEvery - 1 {
		g.Step(combat.Input{})
	}
	ct.Equal(t, "tick between checkpoints", onDisk(t, g, folder).Run.Tick, 0)
	g.Step(combat.Input{})
	saved("at a checkpoint")
	g.Run.Picks++
	g.Step(combat.Input{})
	saved("at an offer")
	must(t, g.Choose(run.Choice{}))
	saved("after a choice")
	g.Run.Fight.Tick = run.WaveTime
	for g.Run.Round == 0 {
		stage := g.Run.Stage
		if g.Run.Offer == nil {
			g.Step(combat.Input{})
		} else {
			must(t, g.Choose(g.Run.Choices()[0]))
		}
		if g.Run.Stage != stage {
			saved("on reaching " + string(g.Run.Stage))
		}
	}
}

func TestARunIsRecordedOnceHoweverItEnds(t *testing.T) {
	for killer, end := range map[string]func(*Game){
		"": (*Game).Abandon,
		"class/wanderer": func(g *Game) {
			c := g.Run.Fight.CastBy(g.Run.Fight.HeroBody())
			g.Run.Fight.Execute(&c, g.Run.Fight.HeroBody())
			g.Step(combat.Input{})
		},
	} {
		g, folder := begin(t)
		end(g)
		ct.Equal(t, "runs on disk at once", len(onDisk(t, g, folder).Profile.Runs), 1)
		g.Step(combat.Input{})
		g.Abandon()
		must(t, g.Close())
		g = open(t, folder)
		g.Step(combat.Input{})
		ct.Equal(t, "a choice with no run", g.Choose(run.Choice{}), run.ErrChoice)
		ct.Equal(t, "in a run, runs and killer", []any{g.InRun(), g.Profile.RunsPlayed(), g.Profile.Runs[0].KilledBy}, []any{false, 1, killer})
	}
}

func TestBeginningARunGivesUpTheOneBefore(t *testing.T) {
	g, folder := begin(t)
	g.Begin(2, run.New(8, class.Wanderer))
	c := onDisk(t, g, folder)
	ct.Equal(t, "ids", []uint64{c.Profile.Runs[0].ID, c.RunID}, []uint64{1, 2})
}

func TestADamagedSaveGivesWayToTheOneBefore(t *testing.T) {
	impossible := Contents{Run: run.New(9, class.Wanderer)}
	impossible.Run.Level = -1
	for name, file := range map[string][]byte{
		"empty":          {},
		"cut off":        vault.Seal(Format, impossible.encode())[:100],
		"impossible":     vault.Seal(Format, impossible.encode()),
		"another shape":  vault.Seal(Format, []byte("\xa1\x61Z\x01")),
		"unknown format": vault.Seal(0, new(Contents).encode()),
	} {
		g, folder := begin(t)
		must(t, g.Flush())
		want := g.Run.Hash()
		g.Step(combat.Input{})
		g.Save()
		must(t, g.Close())
		must(t, folder.Write(newest, file))
		if g = open(t, folder); !g.Report.Recovered || !g.InRun() || g.Run.Hash() != want {
			t.Errorf("%s: %+v", name, g.Report)
		}
	}
}
