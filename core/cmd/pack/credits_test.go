package main

import (
	"flag"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"cindercrown/assets"
)

var update = flag.Bool("update", false, "gather assets/licences.txt again")

func TestTheCreditsHoldEveryLicenceThatAnyBuildLinks(t *testing.T) {
	t.Chdir("../../..")
	goroot, err := target{}.goTool("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for system, program := range map[string]string{"linux": game, "windows": game, "darwin": game, "js": game, "android": "./mobile", "ios": "./mobile"} {
		build := target{system, "arm64"}
		if system == "js" {
			build.arch = "wasm"
		}
		found, err := build.licences(goroot, program)
		if err != nil {
			t.Fatal(system, err)
		}
		maps.Copy(files, found)
	}
	var want []assets.Licence
	var file strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[name])
		if err != nil {
			t.Fatal(err)
		}
		work := strings.TrimPrefix(path.Dir(name), "licences/")
		if base := path.Base(name); work == "." {
			work = "Cindercrown"
		} else if !strings.HasPrefix(strings.ToUpper(base), "LICEN") {
			work += " (" + base + ")"
		}
		want = append(want, assets.Licence{Work: work, Text: strings.ReplaceAll(string(text), "\r", "")})
		file.WriteString(assets.LicenceMark + work + "\n" + want[len(want)-1].Text)
	}
	if *update {
		if err := os.WriteFile("assets/licences.txt", []byte(file.String()), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, l := range want {
		if !slices.Contains(assets.Licences(), l) {
			t.Errorf("the credits lack the licence of %s: run go test ./core/cmd/pack -update", l.Work)
		}
	}
}
