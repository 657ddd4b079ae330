// Pack builds the game for desktops and browsers, each in an archive with its licences.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type options struct {
	Out     string   `default:"dist" placeholder:"DIR" help:"Folder for the archives."`
	Targets []string `arg:"" optional:"" help:"As GOOS/GOARCH (default: Linux, Windows, both kinds of Mac, and the web)."`
}

const game = "./core/cmd/cindercrown"

func main() {
	var o options
	ctx := kong.Parse(&o, kong.Name("pack"), kong.Description("Build Cindercrown's archives. Run it in the checkout's root."))
	if len(o.Targets) == 0 {
		o.Targets = []string{"linux/amd64", "windows/amd64", "darwin/arm64", "darwin/amd64", "js/wasm"}
	}
	for _, name := range o.Targets {
		system, arch, _ := strings.Cut(name, "/")
		if system == "" || arch == "" {
			ctx.Fatalf("%q is not a target, such as linux/arm64", name)
		}
		path, err := target{system, arch}.pack(o.Out)
		ctx.FatalIfErrorf(err, name)
		fmt.Println(path)
	}
}

type target struct{ system, arch string }

func (t target) name() string {
	switch t.system {
	case "js":
		return "cindercrown-web"
	case "darwin":
		return "cindercrown-macos-" + t.arch
	}
	return "cindercrown-" + t.system + "-" + t.arch
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0"), os.Stderr
	out, err := cmd.Output()
	return string(bytes.TrimSpace(out)), err
}

// pack writes the target's archive, and returns its path.
func (t target) pack(out string) (string, error) {
	work, err := os.MkdirTemp("", "cindercrown")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	if err := t.gather(filepath.Join(work, t.name())); err != nil {
		return "", err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return "", err
	}
	path, write := filepath.Join(out, t.name()+".tar.gz"), writeTar
	if t.system == "windows" || t.system == "js" {
		path, write = filepath.Join(out, t.name()+".zip"), writeZip
	}
	var archive bytes.Buffer
	if err := write(&archive, os.DirFS(work)); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, archive.Bytes(), 0o644)
}

// gather fills a folder with all that the archive holds.
func (t target) gather(dir string) error {
	goroot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	files, err := t.licences(goroot, game)
	if err != nil {
		return err
	}
	files["README.txt"] = "core/cmd/pack/players.txt"
	program := "cindercrown"
	switch t.system {
	case "windows":
		program += ".exe"
	case "js":
		program = "game.wasm"
		files["index.html"], files["wasm_exec.js"] = "core/cmd/serve/index.html", filepath.Join(goroot, "lib/wasm/wasm_exec.js")
	}
	for name, source := range files {
		if err := copyFile(source, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	_, err = t.goTool("build", "-trimpath", "-ldflags=-s", "-o", filepath.Join(dir, program), game)
	return err
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
