//go:build cross

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cindercrown/core/lab/bench"
	"cindercrown/core/lab/trial"
)

// storm is every arrow and on-hit power against every kind of enemy.
func storm(t *testing.T) []byte {
	s := trial.Default()
	s.Class, s.Wave, s.Give = "class/wanderer", 30, bench.StormPowers()
	s.Stats = map[string]float64{"agility": 470, "max_hp": 1e6, "crit": 30, "dodge": 40, "strength": 77, "dex": 13}
	s.Moves, s.Rolls = []trial.Move{{X: 0.3, Y: 0.9}, {Tick: 200, X: -1, Y: 0.1}}, []int{90, 400}
	for i, kind := range []string{
		"enemy/grunt", "enemy/runner", "enemy/archer", "enemy/shield-bearer", "enemy/shaman", "enemy/bomber", "boss/orc-warlord",
	} {
		s.Enemies = append(s.Enemies, trial.Group{Kind: kind, X: float64(120*i - 360), Y: 220, Count: new(90), HP: new(20_000.0)})
	}
	text, err := json.Marshal(s)
	must(t, err)
	return text
}

func TestTheSameHashOnEveryCPU(t *testing.T) {
	dir := t.TempDir()
	recording, scenario := filepath.Join(dir, "run.cbor"), filepath.Join(dir, "storm.json")
	must(t, os.WriteFile(scenario, storm(t), 0o600))
	run, fight := played(t, "--record", recording), ask[trial.Result](t, "", "trial", scenario, "--no-events")
	if run.Wave < 3 || fight.Counts[trial.Hit] < 10_000 || fight.Counts[trial.Kill] == 0 {
		t.Fatalf("too little happens to prove anything: %+v, %v", run, fight.Counts)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)

	for _, target := range []struct{ goos, goarch, tool, runner string }{
		{"linux", "arm64", "qemu-aarch64", "qemu-aarch64"},
		{"js", "wasm", "node", filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "go_js_wasm_exec")},
	} {
		t.Run(target.goarch, func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(target.tool); err != nil {
				if os.Getenv("CI") == "true" {
					t.Fatal(err)
				}
				t.Skip(err)
			}
			program := filepath.Join(dir, target.goarch)
			build := exec.Command("go", "build", "-o", program, ".")
			build.Env = append(os.Environ(), "GOOS="+target.goos, "GOARCH="+target.goarch, "CGO_ENABLED=0")
			output(t, build)

			for want, args := range map[string][]string{run.Hash: {"replay", recording}, fight.Hash: {"trial", scenario, "--no-events"}} {
				foreign := exec.Command(target.runner, append([]string{program, "--json"}, args...)...)
				foreign.Env = []string{"PATH=" + os.Getenv("PATH")} // wasm has room for only a small environment
				if got := decode[replayed](t, outcome{stdout: output(t, foreign)}).Hash; got != want {
					t.Errorf("%s gives %s, and natively %s", args[0], got, want)
				}
			}
		})
	}
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return string(stdout)
}
