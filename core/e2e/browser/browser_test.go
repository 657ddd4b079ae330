//go:build browser && unix

package browser

import (
	"bufio"
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"cindercrown/core/canvas"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

var phone = ui.NewView(360, 780, 1, ui.Insets{})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve runs the README's command as on a machine with no display, and returns the address it prints.
func serve(t *testing.T) string {
	cmd := exec.Command("make", "-s", "-C", "../../..", "run", "LISTEN=127.0.0.1:0", "DISPLAY=")
	cmd.Stderr, cmd.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Setpgid: true}
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	words := strings.Fields(line)
	return words[len(words)-1]
}

type tab struct {
	t   *testing.T
	ctx context.Context
}

func evaluate[T any](b tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

func (b tab) frames(n int) {
	evaluate[bool](b, `(async () => {
		for (let i = 0; i < `+strconv.Itoa(n)+`; i++) await new Promise(requestAnimationFrame);
		return true;
	})()`)
}

func (b tab) open(address string) {
	must(b.t, chromedp.Do(b.ctx, chromedp.EmulateViewport(360, 780, chromedp.EmulateTouch), chromedp.Navigate(address)))
	evaluate[bool](b, `(async () => {
		const status = document.getElementById("status");
		while (!status.hidden) {
			if (!status.textContent.startsWith("Loading")) throw new Error(status.textContent);
			await new Promise(done => setTimeout(done, 50));
		}
		return true;
	})()`)
	b.frames(5)
}

// touch reports a finger at a place in UI units, or with no place that it has lifted.
func (b tab) touch(kind cdpinput.DispatchTouchEventType, at ...canvas.Point) {
	points := []*cdpinput.TouchPoint{}
	for _, p := range at {
		points = append(points, &cdpinput.TouchPoint{X: float64(p.X * phone.Unit), Y: float64(p.Y * phone.Unit)})
	}
	_, err := chromedp.Call(b.ctx, cdpinput.DispatchTouchEvent, cdpinput.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	must(b.t, err)
	b.frames(2)
}

// folder returns a copy of the page's save.
func (b tab) folder() vault.Folder {
	file, err := base64.StdEncoding.DecodeString(evaluate[string](b, `localStorage.getItem("cindercrown/save.cbor") ?? ""`))
	must(b.t, err)
	folder := vault.Memory()
	if len(file) > 0 {
		must(b.t, folder.Write("save.cbor", file))
	}
	return folder
}

func (b tab) saved() save.Contents {
	c, _ := save.Inspect(b.folder())
	return c
}

// tap taps a button of the screen that the saved game opens on; an offer's first card, with no label.
func (b tab) tap(label string) {
	twin := screentest.Newcomer(b.t, b.folder(), phone, 0)
	button := twin.Buttons()[0]
	if label != "" {
		button = twin.Button(label)
	}
	b.frames(ui.GuardTicks + 2)
	// The finger lands and lifts between two frames. Sent from outside the page, on a slow machine, the
	// two could be half a second apart, which is a long press.
	at := button.Rect.Centre().Mul(phone.Unit)
	evaluate[bool](b, fmt.Sprintf(`(() => {
		const target = document.querySelector("canvas");
		const finger = [new Touch({identifier: 7, target, clientX: %f, clientY: %f})];
		target.dispatchEvent(new TouchEvent("touchstart", {bubbles: true, changedTouches: finger, targetTouches: finger}));
		target.dispatchEvent(new TouchEvent("touchend", {bubbles: true, changedTouches: finger}));
		return true;
	})()`, at.X, at.Y))
	b.frames(15) // a save follows the frame that asked for it
}

func (b tab) shoot(name string) {
	if dir := os.Getenv("SHOTS"); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b.t, err)
		must(b.t, os.WriteFile(filepath.Join(dir, "browser-"+name+".png"), picture, 0o644))
	}
}

func TestTheWebBuildPlaysByTouchAndSurvivesAReload(t *testing.T) {
	address := serve(t)
	allocator, stop := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("enable-unsafe-swiftshader", true))...)
	defer stop()
	ctx, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	b := tab{t, ctx}

	b.open(address)
	b.shoot("1-title")
	b.tap("PLAY")
	if b.saved().Run == nil {
		t.Fatal("PLAY started no run")
	}
	start, base := b.saved().Run.Fight.HeroBody().Pos, canvas.Pt(200, 1300)

	// Circle until a level is gained, which takes kills and gems.
	b.touch(cdpinput.DispatchTouchEventTypeTouchStart, base)
	for turn := float32(0); b.saved().Run != nil && b.saved().Run.Offer == nil; turn++ {
		b.touch(cdpinput.DispatchTouchEventTypeTouchMove, base.Add(canvas.Polar(turn*0.3, 60)))
		if turn == 30 {
			b.shoot("2-fight")
		}
	}
	b.touch(cdpinput.DispatchTouchEventTypeTouchEnd)
	if r := b.saved().Run; r == nil || r.Kills == 0 || r.Fight.HeroBody().Pos == start {
		t.Fatal("the hero died, killed nothing or never moved")
	}
	b.frames(30)
	b.shoot("3-cards")
	b.tap("")
	if r := b.saved().Run; len(r.Owned) != 1 {
		t.Fatalf("the hero has %v", r.Owned)
	}

	b.frames(10)
	before := b.saved().Run.Tick
	b.open(address)
	reloaded := b.saved().Run
	b.frames(150)
	b.shoot("4-reloaded")
	if now := b.saved().Run; reloaded.Tick < before || len(reloaded.Owned) != 1 || now.Hash() != reloaded.Hash() {
		t.Errorf("at tick %d before the reload, %d after it, and then %d", before, reloaded.Tick, now.Tick)
	}
}
