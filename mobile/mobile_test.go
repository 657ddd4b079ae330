package mobile

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/mobile/event/lifecycle"

	"cindercrown/core/app"
	"cindercrown/core/app/apptest"
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/platform"
	"cindercrown/core/platform/cloud"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/platform/store"
	"cindercrown/core/profile"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

type shell struct{ platformtest.Shell }

func (s *shell) Haptic(kind int32) { s.Shell.Haptic(platform.Haptic(kind)) }

// phone is a process of the app.
type phone struct {
	apptest.Hand
	*shell
	t   *testing.T
	dir string
}

func launch(t *testing.T, dir string) *phone {
	p := &phone{shell: &shell{}, t: t, dir: dir}
	p.must(Start(dir, CapStore+CapCloud, p.shell))
	p.App = process.app
	t.Cleanup(p.end)
	p.tick(1)
	return p
}

func (p *phone) end() {
	p.Kill()
	process.app, process.stage, process.inbox = nil, 0, app.Inbox{}
}

// reborn starts again on what is on disk at this instant.
func (p *phone) reborn() *phone {
	dir := p.t.TempDir()
	p.must(os.CopyFS(dir, os.DirFS(p.dir)))
	p.end()
	return launch(p.t, dir)
}

func (p *phone) must(err error) {
	if p.t.Helper(); err != nil {
		p.t.Fatal(err)
	}
}

func (p *phone) tick(n int) { p.must(p.Tick(n)) }

func (p *phone) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.must(p.Tap(label))
	}
}

func (p *phone) expect(screen string, awake, back bool) {
	p.t.Helper()
	if got := p.Look().Screen; got != screen || p.Awake != awake || p.BackHandled != back {
		p.t.Fatalf("on %s, awake %v, back handled %v; want %s, %v, %v", got, p.Awake, p.BackHandled, screen, awake, back)
	}
}

func TestLeavingSavesTheVeryTickWithoutAnother(t *testing.T) {
	p := launch(t, t.TempDir())
	p.tap("PLAY")
	Touch(TouchLanded, 1, 100, 600)
	p.tick(37)
	want := p.Look().RunHash
	p.must(SetStage(StageVisible))
	p.expect("pause", false, true)

	p = p.reborn()
	p.tick(30)
	if p.expect("pause", false, true); p.Look().RunHash != want {
		t.Error("the fight is not where it was left")
	}
	p.tap("RESUME")
	p.expect("fight", true, true)
}

func TestBackClosesThenPausesAndLeavesOnlyFromTheTitle(t *testing.T) {
	p := launch(t, t.TempDir())
	back := func() { Back(); p.tick(1) }
	p.expect("title", false, false)
	p.tap("Settings", "Save")
	p.expect("settings", false, true)
	back()
	p.expect("title", false, false)
	p.tap("PLAY")
	p.expect("fight", true, true)
	back()
	p.expect("pause", false, true)
}

// touchPlay reports a finger on the title's first button.
func (p *phone) touchPlay(phase int32) {
	seen := p.Look()
	at := seen.Buttons[0].Rect.Centre().Mul(seen.View.Unit)
	Touch(phase, 1, float64(at.X), float64(at.Y))
}

func TestATapWithinOneSlowFrameCounts(t *testing.T) {
	p := launch(t, t.TempDir())
	p.touchPlay(TouchLanded)
	p.touchPlay(TouchLifted)
	p.tick(2)
	p.expect("fight", true, true)
}

func TestACancelledTouchTapsNothing(t *testing.T) {
	for name, cancel := range map[string]func(){
		"cancel": CancelTouches,
		"leave":  func() { _, _ = SetStage(StageHidden), SetStage(StageFocused) },
	} {
		for _, held := range []int{0, 3} { // with none, the game has yet to see the finger
			p := launch(t, t.TempDir())
			p.touchPlay(TouchLanded)
			p.tick(held)
			cancel()
			p.tick(2)
			p.touchPlay(TouchLifted)
			if p.tick(2); p.Look().Screen != "title" {
				t.Errorf("%s after %d ticks: the finger tapped", name, held)
			}
			p.tap("PLAY")
			p.expect("fight", true, true)
			p.end()
		}
	}
}

func TestTheHUDKeepsClearOfInsetsSentBeforeStart(t *testing.T) {
	SetInsets(10, 60, 30, math.NaN())
	p := launch(t, t.TempDir())
	p.tap("PLAY")
	seen := p.Look()
	if want := (canvas.Rect{X: 20, Y: 120, W: 640, H: 1440}); seen.View.Safe != want {
		t.Fatalf("the safe area is %v, want %v", seen.View.Safe, want)
	}
	for _, b := range seen.Buttons {
		if b.Rect.X < 20 || b.Rect.Y < 120 || b.Rect.Right() > 660 {
			t.Errorf("%s is at %v", b.Label, b.Rect)
		}
	}
}

func TestASecondStartKeepsTheGameAndTellsTheNewHost(t *testing.T) {
	p := launch(t, t.TempDir())
	p.tap("PLAY")
	p.shell = &shell{}
	p.must(Start(p.dir, 0, p.shell))
	p.tick(1)
	p.expect("fight", true, true)
	p.tap("Pause", "Title", "Supporter", "Restore")
	if p.Restores != 1 {
		t.Error("the store still talks to the old host")
	}
}

func TestAPurchaseCutShortCompletesAtTheNextStart(t *testing.T) {
	p := launch(t, t.TempDir())
	OnProduct("4,99 €")
	p.tap("Supporter", "Buy")
	p.must(SetStage(StageVisible))
	OnEntitlement(EntitlementOwned, "token")
	if p.Buys != 1 || p.Acknowledged != nil {
		t.Fatalf("%d sheets, and %v acknowledged with nothing saved", p.Buys, p.Acknowledged)
	}
	p = p.reborn()
	OnEntitlement(EntitlementOwned, "token")
	if p.tick(1); !slices.Equal(p.Acknowledged, []string{"token"}) {
		t.Fatalf("acknowledged %v", p.Acknowledged)
	}
	p.must(SetStage(StageHidden))
	p = p.reborn()
	OnEntitlement(EntitlementUnknown, "")
	if p.tick(1); !p.Look().Owned {
		t.Error("the pack is gone when offline")
	}
}

func TestTheCloudGetsTheProfileAndNotTheRun(t *testing.T) {
	p := launch(t, t.TempDir())
	p.tap("PLAY", "Pause", "Give up", "Give up", "AGAIN")
	borrowed := save.EncodeCloud(platformtest.Profile(1, 3))
	OnCloud(CloudData, "ada", borrowed)
	clear(borrowed)
	p.tick(1)
	if len(p.Puts) != 1 || p.Puts[0].Account != "ada" {
		t.Fatalf("uploads: %v", p.Puts)
	}
	merged, err := MergeSaves(p.Puts[0].Data, save.EncodeCloud(platformtest.Profile(3, 2)))
	p.must(err)
	if got, _ := save.DecodeCloud(merged); got.RunsPlayed() != 5 || p.Look().Runs != 4 {
		t.Errorf("%d runs in the cloud, %d on the phone", got.RunsPlayed(), p.Look().Runs)
	}
	OnCloudPut(p.Puts[0].Request, true)
	p.tap("Pause")
	p.tick(cloud.FetchGap)
	p.must(SetStage(StageHidden))
	p.must(SetStage(StageFocused))
	if p.tick(1); p.Fetches != 2 {
		t.Errorf("%d fetches, want one at the start and one on coming back", p.Fetches)
	}
}

func TestThePickersResultsSurviveItsPause(t *testing.T) {
	p := launch(t, t.TempDir())
	away := func(answer func(), want string) {
		t.Helper()
		p.must(SetStage(StageHidden))
		answer()
		p.must(SetStage(StageFocused))
		if p.tick(1); !strings.Contains(p.Look().Text, want) {
			t.Fatalf("the screen says %q, without %q", p.Look().Text, want)
		}
	}
	p.tap("PLAY", "Pause", "Settings", "Save", "Export save")
	run, file := p.Look().RunHash, p.Exported
	away(func() { OnExport(true) }, "Save exported")

	p.end()
	p = launch(t, t.TempDir())
	p.tap("Settings", "Save", "Import save")
	away(func() { OnImport(make([]byte, MaxImportSize+9)) }, "too large")
	p.tap("OK")
	away(func() { OnImport(bytes.Clone(file)) }, "Import this save?")
	p.tap("Replace")
	if p = p.reborn(); p.Look().RunHash != run {
		t.Error("the imported run is not the exported one")
	}
}

type throwing struct{ shell }

func (*throwing) KeepAwake(bool) { panic("thrown") }

func TestMisuseIsAnErrorAndNeverAPanic(t *testing.T) {
	if _, err := MergeSaves([]byte("?"), nil); err == nil || Start("", 0, &shell{}) == nil || Start(t.TempDir(), 0, nil) == nil || SetStage(7) == nil {
		t.Error("a bad argument was accepted")
	}
	p := launch(t, t.TempDir())
	p.must(Start(p.dir, 0, &throwing{}))
	if err := SetStage(StageHidden); err == nil {
		t.Error("a panic was not reported")
	}
}

func TestEveryCallMayComeFromAnyThreadWithAnyValue(t *testing.T) {
	p := launch(t, t.TempDir())
	p.tap("PLAY")
	var threads sync.WaitGroup
	for n := int32(-1); n < 6; n++ {
		threads.Go(func() {
			_ = SetStage(n)
			SetInsets(1e9, -1, math.Inf(1), float64(n))
			SetPower(n, true)
			Touch(n, math.MinInt64, math.NaN(), 0)
			Touch(n, int64(n), -9e5, float64(n))
			OnProduct("\xff")
			OnPurchaseEnd(n)
			OnEntitlement(n, "")
			OnCloud(n, "ada", nil)
			OnCloudPut(n, false)
			OnImport(nil)
			LowMemory()
			Back()
		})
	}
	p.tick(50)
	threads.Wait()
	if p.tick(1); p.Look().RunHash == "" {
		t.Error("the run is gone")
	}
}

func TestTheConstantsAreThoseOfTheGame(t *testing.T) {
	for i, pair := range [][2]any{
		{lifecycle.Stage(StageHidden), lifecycle.StageAlive}, {lifecycle.Stage(StageVisible), lifecycle.StageVisible},
		{lifecycle.Stage(StageFocused), lifecycle.StageFocused},
		{input.Phase(TouchLanded), input.Landed}, {input.Phase(TouchMoved), input.Moved}, {input.Phase(TouchLifted), input.Lifted},
		{platform.Thermal(ThermalNominal), platform.Nominal}, {platform.Thermal(ThermalFair), platform.Fair},
		{platform.Thermal(ThermalSerious), platform.Serious}, {platform.Thermal(ThermalCritical), platform.Critical},
		{platform.Haptic(HapticLight), platform.Light}, {platform.Haptic(HapticMedium), platform.Medium},
		{platform.Haptic(HapticHeavy), platform.Heavy}, {platform.Haptic(HapticSuccess), platform.Success},
		{store.Result(PurchaseDone), store.Done}, {store.Result(PurchaseCancelled), store.Cancelled}, {store.Result(PurchaseFailed), store.Failed},
		{store.Entitlement(EntitlementUnknown), store.Unknown}, {store.Entitlement(EntitlementNotOwned), store.NotOwned},
		{store.Entitlement(EntitlementPending), store.Pending}, {store.Entitlement(EntitlementOwned), store.Owned},
		{cloud.Answer(CloudData), cloud.Data}, {cloud.Answer(CloudEmpty), cloud.Empty}, {cloud.Answer(CloudFailed), cloud.Failed},
		{cloud.Answer(CloudSignedOut), cloud.NoAccount}, {cloud.Answer(CloudAccountChanged), cloud.AccountChanged},
		{EntitlementFile, store.File}, {int(MaxImportSize), vault.MaxSize},
	} {
		if pair[0] != pair[1] {
			t.Errorf("pair %d: the binding has %v, the game %v", i, pair[0], pair[1])
		}
	}
}

// A shell waits for this call when two devices have written the cloud save.
func BenchmarkMergeSaves(b *testing.B) {
	for _, runs := range []int{10, profile.CensusSize} {
		b.Run(fmt.Sprint(runs, " runs"), func(b *testing.B) {
			ours, theirs := save.EncodeCloud(platformtest.Profile(0, runs)), save.EncodeCloud(platformtest.Profile(runs/2, runs))
			for b.Loop() {
				if _, err := MergeSaves(ours, theirs); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
