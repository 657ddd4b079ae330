//go:build display

package e2e

import (
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

const seed = 7

// guest is the real program, in a process of its own, with its window and touches in the test's hands.
type guest struct {
	t       *testing.T
	process *exec.Cmd
	exited  chan struct{}
	session *vmhost.GuestSession
	screen  *ebiten.Image
	view    ui.View
	density float32
	down    []input.Contact
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T) string {
	program := filepath.Join(t.TempDir(), "cindercrown")
	if out, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", program, "cindercrown/core/cmd/cindercrown").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

func launch(t *testing.T, program, data string, width, height float32) *guest {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(t, err)

	g := &guest{t: t, exited: make(chan struct{}), process: exec.Command(program, "--data", data, "--seed", fmt.Sprint(seed))}
	g.process.Env, g.process.Stderr = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint), os.Stderr
	must(t, g.process.Start())
	go func() { // a guest that dies before it dials must not leave the test waiting
		_ = g.process.Wait()
		_ = listener.Close()
		close(g.exited)
	}()
	conn, err := listener.Accept()
	must(t, err)
	g.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: 5 * time.Minute})
	must(t, err)
	t.Cleanup(g.kill)

	gpu.do(func() {
		g.density = float32(ebiten.Monitor().DeviceScaleFactor())
		g.screen = ebiten.NewImage(int(width*g.density), int(height*g.density))
		err = g.session.SetOutsideScreen(g.screen)
	})
	must(t, err)
	g.view = ui.NewView(width, height, g.density, ui.Insets{})
	return g
}

func (g *guest) kill() {
	_ = g.process.Process.Kill()
	<-g.exited
	gpu.do(func() { _ = g.session.Close() })
}

// tick gives the guest the touches of a frame, and one tick.
func (g *guest) tick(f input.Frame) {
	has := func(contacts []input.Contact, id int) bool {
		return slices.ContainsFunc(contacts, func(c input.Contact) bool { return c.ID == id })
	}
	for _, c := range g.down {
		if !has(f.Contacts, c.ID) {
			g.session.ReleaseTouch(ebiten.TouchID(c.ID))
		}
	}
	for _, c := range f.Contacts {
		if dp := c.At.Mul(g.view.Unit / g.density); has(g.down, c.ID) {
			g.session.MoveTouch(ebiten.TouchID(c.ID), float64(dp.X), float64(dp.Y))
		} else {
			g.session.PressTouch(ebiten.TouchID(c.ID), float64(dp.X), float64(dp.Y))
		}
	}
	g.down = slices.Clone(f.Contacts)
	g.session.AdvanceTicks(1)
}

func (g *guest) shoot(name string) {
	g.t.Helper()
	var pixels *image.RGBA
	gpu.do(func() {
		if g.session.AdvanceFrame(); g.session.WaitFrame() && g.session.CompositeFrame() {
			pixels = pixelsOf(g.screen)
		}
	})
	if pixels == nil {
		g.t.Fatalf("%s: the game gave no frame: %v", name, g.session.Err())
	}
	keep(g.t, fmt.Sprintf("touch-%.0fx%.0f-%s", g.view.Full.W/2, g.view.Full.H/2, name), pixels)
}

// saved waits for the guest's save to meet a condition, since it is written in the background.
func saved(t *testing.T, data string, meets func(save.Contents) bool) save.Contents {
	t.Helper()
	for {
		if c, _ := save.Inspect(vault.Dir(data)); meets(c) {
			return c
		}
		if deadline, ok := t.Deadline(); ok && time.Until(deadline) < time.Minute {
			t.Fatal("the save never came")
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// The test cannot look into the guest, so it plays a twin in its own process with the same touches,
// to know where to tap. That the guest did the same shows in its save.
func TestTouchesPlayFromTheTitleToTheResults(t *testing.T) {
	program := build(t)
	for _, size := range [][2]float32{{360, 780}, {780, 360}} {
		t.Run(fmt.Sprint(size[0], "x", size[1]), func(t *testing.T) {
			data, folder := t.TempDir(), vault.Memory()
			g := launch(t, program, data, size[0], size[1])
			twin := screentest.Newcomer(t, folder, g.view, seed)
			twin.OnTick = g.tick
			player := screentest.Bot(t, "smart")

			twin.Wait(30)
			g.shoot("1-title")
			twin.Tap("PLAY")
			twin.Fight(player, nil)
			twin.Expect("cards")
			twin.Wait(40)
			g.shoot("2-cards")
			twin.Choose(player)
			twin.PlayUntil(player, func() bool { return twin.Screen() == "powers" })
			twin.Expect("powers")
			twin.Wait(40)
			g.shoot("3-powers")
			twin.PlayUntil(player, func() bool {
				return twin.Game.Run.Round == 2 && twin.Game.Run.Fight.Tick > 1200 && twin.Screen() == "fight"
			})
			g.shoot("4-fight")

			twin.Tap("Pause")
			g.shoot("5-pause")
			hash := twin.Game.Run.Hash()
			saved(t, data, func(c save.Contents) bool { return c.Run != nil && c.Run.Hash() == hash })
			g.kill()
			must(t, twin.Game.Close())
			g = launch(t, program, data, size[0], size[1])
			twin = screentest.Newcomer(t, folder, g.view, seed)
			twin.OnTick = g.tick
			twin.Wait(30)
			twin.Expect("pause")
			g.shoot("6-killed-and-started-again")

			twin.Tap("Character")
			twin.Wait(ui.GuardTicks)
			g.shoot("7-character")
			twin.Tap("Back")
			twin.Tap("RESUME")
			twin.PlayUntil(screentest.Bot(t, "idle"), func() bool { return false })
			twin.Wait(60)
			g.shoot("8-results")

			got := saved(t, data, func(c save.Contents) bool { return c.Profile.RunsPlayed() == 1 }).Profile.Runs[0]
			want := twin.Game.Profile.Runs[0]
			if got.ID, got.Time = want.ID, want.Time; got != want || got.KilledBy == "" || got.Level < 2 {
				t.Errorf("the game recorded %+v, its twin %+v", got, want)
			}
			twin.Tap("AGAIN")
			g.shoot("9-again")
			saved(t, data, func(c save.Contents) bool { return c.Run != nil && c.Run.Stage == run.Fighting })
		})
	}
}
