package app

import (
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"cindercrown/core/save"
	"cindercrown/core/screen"
)

const (
	// A panic within settleTicks of opening the screens is one that the player could not have avoided.
	settleTicks = 10
	// maxRelapses is enough of those to try each remedy for a run, and then the title.
	maxRelapses = int(save.SetAside) + 2

	haltedText = "The game keeps failing, and has stopped. Your save is safe. The report is " + save.ReportName + ", beside it."
)

// console also gets each report: on a phone or in a browser it is easier to reach than the file.
var console io.Writer = os.Stderr

// health is what the app knows of its own panics.
type health struct {
	age      int // ticks since the screens were opened
	relapses int
	blind    bool // painting has failed
}

// halted reports that the screens panic as soon as they open, even with no run.
func (h *health) halted() bool { return h.relapses >= maxRelapses }

// safely does something with the game or its screens. If that panics, they start again from the last
// save, so half a tick is never saved.
func (a *App) safely(do func()) {
	if a.halted() {
		return
	}
	playing := a.stage != nil && a.stage.Playing()
	cause := catch(do)
	if cause == "" {
		return
	}
	if a.age < settleTicks {
		a.relapses++
	} else {
		a.relapses = 0
	}
	if failed := catch(func() { fmt.Fprint(console, a.game.Recover(cause, playing || a.age < settleTicks)) }); failed != "" {
		fmt.Fprint(console, cause, failed)
		a.relapses = maxRelapses
	}
	a.safely(a.openScreens)
}

func (a *App) openScreens() {
	a.age, a.stage = 0, nil
	a.stage = screen.New(a.game, &a.speaker, a.device, a.view)
	a.stage.Seed = a.seed
}

// catch returns a description of the panic that a function ends in, or nothing.
func catch(do func()) (cause string) {
	defer func() {
		if thrown := recover(); thrown != nil {
			cause = describe(thrown)
		}
	}()
	do()
	return ""
}

// fromPath matches an absolute path, which may hold the player's name, and the rest of its line.
var fromPath = regexp.MustCompile(`(^|[\s"'(=])(/|[A-Za-z]:[\\/]|\\\\).*`)

// describe returns the build, the panic and its stack. The runtime's own trace would name the folders
// of whoever built the game.
func describe(thrown any) string {
	var text strings.Builder
	version := "unknown"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	fmt.Fprintf(&text, "version %s, %s, %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	fmt.Fprintf(&text, "panic: %.500s\n", fromPath.ReplaceAllString(fmt.Sprint(thrown), "$1<path>"))
	var callers [64]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(4, callers[:])]) // from the caller of panic
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Fprintf(&text, "  %s %s:%d\n", frame.Function, path.Base(frame.File), frame.Line)
	}
	return text.String()
}
