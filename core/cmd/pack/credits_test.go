package main

import (
	"flag"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cindercrown/assets"
)

var update = flag.Bool("update", false, "gather assets/licences.txt again")

// addAndroidNotices adds the libraries that Gradle and the NDK link, which no Go tool can list. The iOS
// shell links only the system's frameworks.
func addAndroidNotices(t *testing.T, files map[string]string) {
	notices, _ := filepath.Glob("android/notices/*.txt")
	var all string
	for _, notice := range notices {
		dir, text := "licences/"+strings.TrimSuffix(filepath.Base(notice), ".txt"), read(t, notice)
		files[dir+"/COPYRIGHT"], all = notice, all+text
		if strings.Contains(text, "Apache License, Version 2.0") { // which asks for a copy of itself
			files[dir+"/LICENSE"] = apacheLicence
		}
	}
	dependency := regexp.MustCompile(`(?m)^\s*\w*[iI]mplementation .*'([\w.]+):`)
	groups := dependency.FindAllStringSubmatch(read(t, "android/app/build.gradle"), -1)
	if len(groups) == 0 {
		t.Error("no dependency was found in the Gradle script")
	}
	for _, group := range groups {
		if !strings.Contains(all, group[1]) {
			t.Errorf("no file in android/notices names %s", group[1])
		}
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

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
	addAndroidNotices(t, files)
	var want []assets.Licence
	var file strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		work := strings.TrimPrefix(path.Dir(name), "licences/")
		if base := path.Base(name); work == "." {
			work = "Cindercrown"
		} else if !strings.HasPrefix(strings.ToUpper(base), "LICEN") {
			work += " (" + base + ")"
		}
		want = append(want, assets.Licence{Work: work, Text: read(t, files[name])})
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
