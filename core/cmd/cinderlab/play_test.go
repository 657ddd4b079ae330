package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cindercrown/core/lab/play"
	"cindercrown/core/lab/replay"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

func played(t *testing.T, args ...string) play.Summary {
	t.Helper()
	return ask[[]play.Summary](t, "", append([]string{"play"}, args...)...)[0]
}

func inspect(t *testing.T, dir string) inspection {
	t.Helper()
	return ask[inspection](t, "", "save", "inspect", dir)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPlayCountsOnFromTheSeed(t *testing.T) {
	runs := ask[[]map[string]any](t, "", "play", "--runs", "2", "--seed", "7", "--build", "idle",
		"--tier", "1", "--mastery", "none", "--cinders", "0", "--class", "Class/Wanderer")
	hasKeys(t, runs[0], "seed class won floor wave level rank ticks killed_by taken hash")
	if alone := played(t, "--seed", "8", "--build", "idle"); len(runs) != 2 || runs[1]["hash"] != alone.Hash || alone.KilledBy == "" {
		t.Errorf("seed 8 alone is %+v, and after seed 7: %v", alone, runs)
	}
}

func TestAWholeRunReplaysFromASmallFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.cbor")
	run := played(t, "--record", path)
	if got := ask[replayed](t, "", "replay", path); got.Hash != run.Hash {
		t.Errorf("replayed to %s, not %s", got.Hash, run.Hash)
	}
	if len(run.Taken) == 0 || slices.Contains(run.Taken, "reward/crown") {
		t.Errorf("taken: %v", run.Taken)
	}
	file, err := os.ReadFile(path)
	must(t, err)
	if int64(len(file)) > 2*run.Ticks {
		t.Errorf("%d bytes for %d ticks", len(file), run.Ticks)
	}
}

func TestAResumedRunIsRecordedToo(t *testing.T) {
	dir, path := t.TempDir(), filepath.Join(t.TempDir(), "run.cbor")
	played(t, "--seed", "5", "--data", dir, "--stop-at", "1000")
	if seen := inspect(t, dir); seen.Run == nil || seen.Run.Seed != 5 || seen.Run.Tick == 0 || seen.Format != save.Format {
		t.Fatalf("%+v", seen)
	}
	resumed := played(t, "--data", dir, "--stop-at", "3000", "--record", path)
	want := played(t, "--seed", "5", "--stop-at", "3000").Hash
	if got := ask[replayed](t, "", "replay", path).Hash; resumed.Hash != want || got != want {
		t.Errorf("resumed to %s and replayed to %s, not %s", resumed.Hash, got, want)
	}
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.cbor")
	played(t, "--stop-at", "300", "--record", path)
	bytes, err := os.ReadFile(path)
	must(t, err)
	file := string(bytes)
	changed := func(change func(*replay.Recording)) string {
		rec, err := replay.Read(strings.NewReader(file))
		must(t, err)
		change(rec)
		return string(rec.Encode())
	}
	for cause, text := range map[string]string{
		"empty":           "",
		"cut off":         file[:len(file)/2],
		"checksum":        strings.Replace(file, "wanderer", "wonderer", 1),
		"not a recording": "{}",
		"format 99":       string(vault.Seal(99, []byte{0})),
		"other content":   changed(func(rec *replay.Recording) { rec.Content = "0123" }),
		"unknown class":   changed(func(rec *replay.Recording) { rec.Class = "class/none" }),
		"ends in":         changed(func(rec *replay.Recording) { rec.Seed++ }),
		"stops at tick":   changed(func(rec *replay.Recording) { rec.Spans = []replay.Span{{Ticks: 1 << 31}} }),
	} {
		t.Run(cause, func(t *testing.T) { refused(t, lab(text, "replay", "-"), cause) })
	}
}

func TestAKilledRunGoesOnToTheSameEnd(t *testing.T) {
	dir, want := t.TempDir(), played(t, "--seed", "3")
	kills := 0
	for attempt := 0; kills < 3; attempt++ {
		if attempt == 30 {
			t.Fatal("no kill left a run to go on with")
		}
		if kills++; !killAfter(t, dir, 1+int64(kills-1)*want.Ticks/8) {
			dir, kills = t.TempDir(), 0 // the run was over before the kill came
		}
	}
	if diff := cmp.Diff(want, played(t, "--seed", "4", "--data", dir)); diff != "" {
		t.Error(diff)
	}
	if seen := inspect(t, dir); seen.RunsPlayed != 1 || seen.Run != nil || seen.Damaged {
		t.Errorf("%+v", seen)
	}
}

// killAfter plays seed 3 in another process, and kills that once it has saved a tick. It reports
// whether that left a run to go on with.
func killAfter(t *testing.T, dir string, tick int64) bool {
	t.Helper()
	child := exec.Command(os.Args[0], "play", "--seed", "3", "--data", dir)
	child.Env, child.Stderr = append(os.Environ(), asLab+"=1"), os.Stderr
	must(t, child.Start())
	exited := make(chan bool, 1)
	go func() { exited <- child.Wait() == nil }()
	for len(exited) == 0 {
		if saved, _ := save.Inspect(vault.Dir(dir)); saved.Run != nil && saved.Run.Tick >= tick {
			break
		}
		time.Sleep(time.Millisecond)
	}
	_ = child.Process.Kill() // it may have ended by itself
	<-exited
	return inspect(t, dir).Run != nil
}

func TestEqualRunsAreCountedApart(t *testing.T) {
	dir := t.TempDir()
	played(t, "--build", "idle", "--data", dir)
	played(t, "--build", "idle", "--data", dir)
	if seen := inspect(t, dir); seen.RunsPlayed != 2 {
		t.Errorf("%+v", seen)
	}
}

func TestAFolderInUseIsRefusedButCanBeInspected(t *testing.T) {
	dir := t.TempDir()
	game, err := save.Open(vault.Dir(dir))
	must(t, err)
	defer game.Close()
	refused(t, lab("", "play", "--data", dir), dir, "another copy")
	inspect(t, dir)
}

func TestPlayTellsOfAFolderItCannotWriteAndPlaysOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a-file")
	must(t, os.WriteFile(path, nil, 0o600))
	o := lab("", "play", "--stop-at", "200", "--data", path, "--json")
	mentions(t, o.stderr, path, "nothing was saved")
	if run := decode[[]play.Summary](t, o)[0]; run.Ticks != 200 {
		t.Errorf("%+v", run)
	}
}

func TestInspectChangesNothing(t *testing.T) {
	dir := t.TempDir()
	contents := func() map[string]string {
		entries, err := os.ReadDir(dir)
		must(t, err)
		files := map[string]string{}
		for _, e := range entries {
			file, err := os.ReadFile(filepath.Join(dir, e.Name()))
			must(t, err)
			files[e.Name()] = string(file)
		}
		return files
	}
	expect := func(want inspection, word string) {
		t.Helper()
		before := contents()
		if got := inspect(t, dir); got != want {
			t.Errorf("%s: got %+v", word, got)
		}
		mentions(t, lab("", "save", "inspect", dir).stdout, word)
		if diff := cmp.Diff(before, contents()); diff != "" {
			t.Errorf("%s: %s", word, diff)
		}
	}
	write := func(name string, file []byte) { must(t, os.WriteFile(filepath.Join(dir, name), file, 0o600)) }

	refused(t, lab("", "save", "inspect", filepath.Join(dir, "missing")), "missing")
	if len(contents()) > 0 {
		t.Fatal("inspecting a missing folder made it")
	}
	expect(inspection{}, "none in this folder")
	hasKeys(t, ask[any](t, "", "save", "inspect", dir), "format runs_played run recovered")

	played(t, "--build", "idle", "--data", dir)
	expect(inspection{Format: save.Format, RunsPlayed: 1, Found: true}, "sound")
	write("save.previous.cbor", []byte(contents()["save.cbor"]))
	write("save.cbor", nil)
	expect(inspection{Format: save.Format, RunsPlayed: 1, Found: true, Damaged: true, Recovered: true}, "generation before")
	write("save.previous.cbor", []byte("rubbish"))
	expect(inspection{Damaged: true}, "no generation")
	write("save.cbor", vault.Seal(save.Format+1, []byte{0}))
	expect(inspection{Format: save.Format + 1, Later: true}, "later version")
}
