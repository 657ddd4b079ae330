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
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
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
