//go:build cross

package mobile

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func phoneEnv(goos string) []string {
	return append(os.Environ(), "GOOS="+goos, "GOARCH=arm64", "CGO_ENABLED=1")
}

// gobind leaves out what it cannot bind with no more than a comment.
func TestGobindSkipsNothing(t *testing.T) {
	// Under another GOOS, go tool would build gobind for that system.
	gobind := filepath.Join(t.TempDir(), "gobind")
	if out, err := exec.Command("go", "build", "-o", gobind, "github.com/ebitengine/gomobile/cmd/gobind").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for goos, c := range map[string]struct{ flags, want string }{
		"android": {"-lang=go,java -javapkg=test", "native void onCloudPut(int request, boolean ok)"},
		"ios":     {"-lang=go,objc -tags=ios", "void MobileOnCloudPut(int32_t request, BOOL ok)"},
	} {
		dir := t.TempDir()
		cmd := exec.Command(gobind, append(strings.Fields(c.flags), "-outdir="+dir, "cindercrown/mobile")...)
		cmd.Env = phoneEnv(goos)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", goos, err, out)
		}
		var all strings.Builder
		if err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := os.ReadFile(path)
			all.Write(text)
			return err
		}); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(all.String()) {
			if strings.Contains(line, "// skipped") || strings.Contains(line, "TestTick") {
				t.Errorf("%s: %s", goos, line)
			}
		}
		if !strings.Contains(all.String(), c.want) {
			t.Errorf("%s: the binding lacks %s", goos, c.want)
		}
	}
}

// Without the phones' C toolchains the engine's cgo cannot be built, so only errors of ours count.
func TestOurPackagesTypeCheckForPhones(t *testing.T) {
	for _, goos := range []string{"android", "ios"} {
		loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Env: phoneEnv(goos)}, "cindercrown/mobile")
		if err != nil {
			t.Fatal(err)
		}
		if loaded[0].Imports["github.com/hajimehoshi/ebiten/v2/mobile"] == nil {
			t.Errorf("%s: the game is not handed to the engine", goos)
		}
		for p := range packages.Postorder(loaded) {
			if strings.HasPrefix(p.PkgPath, "cindercrown/") {
				for _, err := range p.Errors {
					t.Errorf("%s: %v", goos, err)
				}
			}
		}
	}
}
