package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/lab/catalog"
)

// asLab makes the test binary act as cinderlab, for tests that need a process to kill.
const asLab = "CINDERLAB_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asLab) != "" {
		main()
	}
	os.Exit(m.Run())
}

type outcome struct {
	status         int
	stdout, stderr string
}

func lab(stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := execute(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func decode[T any](t *testing.T, o outcome) (result T) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), &result); err != nil || o.status != 0 {
		t.Fatalf("%v in %+v", err, o)
	}
	return result
}

// ask runs a command with --json and expects it to have nothing to complain of.
func ask[T any](t *testing.T, stdin string, args ...string) T {
	t.Helper()
	o := lab(stdin, append(args, "--json")...)
	if o.stderr != "" {
		t.Errorf("%v complains: %s", args, o.stderr)
	}
	return decode[T](t, o)
}

// refused expects a failure that prints only one line, with all of the words in it.
func refused(t *testing.T, o outcome, words ...string) {
	t.Helper()
	if o.status == 0 || o.stdout != "" || strings.Count(o.stderr, "\n") != 1 || len(o.stderr) > 400 {
		t.Errorf("not refused in one line: %.500v", o)
	}
	mentions(t, o.stderr, words...)
}

func mentions(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("no %q in %.2000s", word, text)
		}
	}
}

func hasKeys(t *testing.T, object any, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		if _, ok := object.(map[string]any)[key]; !ok {
			t.Errorf("no %q in %v", key, object)
		}
	}
}

func TestItNeedsNoEbitengine(t *testing.T) {
	imports, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil || bytes.Contains(imports, []byte("ebiten")) {
		t.Errorf("%v; it imports:\n%s", err, imports)
	}
}

func TestBadCommandLines(t *testing.T) {
	for line, word := range map[string]string{
		"catalogue":                 "catalog",
		"catalog --kind powr":       `"power"`,
		"trial":                     "file",
		"trial missing.json":        "missing.json",
		"replay .":                  "directory",
		"offers - --of card":        `"cards"`,
		"offers - --count 9999999":  "1000000",
		"play --class wandrer":      "class/wanderer",
		"play --build tnk":          `"tank"`,
		"play --runs 0":             "--runs",
		"play --tier 9":             "--tier",
		"play --mastery ful":        `"full"`,
		"play --cinders 17":         "--cinders",
		"play --gate abyss":         "gate/the-abyss",
		"play --campaign --tier 2":  "--campaign",
		"play --runs 2 --record x":  "one run",
		"bench horde --ticks 0":     "--ticks",
		"bench horde --enemies=-1":  "--enemies",
		"bench ratio --enemies 1,0": "--enemies",
	} {
		t.Run(line, func(t *testing.T) { refused(t, lab("{}", strings.Fields(line)...), word) })
	}
}

func TestTablesForPeople(t *testing.T) {
	for line, words := range map[string][]string{
		"":                     {"Usage", "save inspect"},
		"play --help":          {"glass-cannon"},
		"catalog --kind power": {"RARITY", "Double Shot", "[needs power/double-shot]"},
		"trial -":              {"agility 60", "enemy/dummy", "weapon/training-bow", "more, which --json lists"},
		"offers - --count 2":   {"THIRD", "power/"},
		"offers - --count 100": {"legendary", "%"},
		"play --stop-at 60":    {"class/wanderer", "0:01"},
		"bench horde --enemies 9 --arrows 1 --ticks 1": {"MEDIAN"},
	} {
		t.Run(line, func(t *testing.T) {
			o := lab(`{"stats": {"agility": 60}, "enemies": [{"x": 100}]}`, strings.Fields(line)...)
			if o.status != 0 || o.stderr != "" {
				t.Errorf("%+v", o)
			}
			mentions(t, o.stdout, words...)
		})
	}
}

func TestCatalog(t *testing.T) {
	byID := map[string]catalog.Entry{}
	for _, e := range ask[[]catalog.Entry](t, "", "catalog") {
		if e.Name == "" || e.Text == "" || !slices.Contains(catalog.Kinds, e.Kind()) {
			t.Errorf("incomplete: %+v", e)
		}
		byID[e.ID] = e
	}
	if e := byID["power/riposte"]; e.Rarity != "rare" || e.MaxStack != 1 || *e.Needs != (catalog.Needs{Stat: "dodge", Bonus: 10}) {
		t.Errorf("%+v", e)
	}
	if e := byID["weapon/shortbow"]; e.Slot != "ranged" || e.Grades["dex"] != "C" {
		t.Errorf("%+v", e)
	}
	for id, want := range map[string]string{"trait/eureka": "class/mage", "trait/planted-shield": "a shield", "class/seraph": "World Tier 7"} {
		if got := needs(byID[id].Needs); got != " [needs "+want+"]" {
			t.Errorf("%s%s, want %s", id, got, want)
		}
	}
	for kind, least := range map[string]int{"power": 97, "Boon": 12, "class": 12, "enemy": 30, "boss": 17, "perk": 24} {
		if n := len(ask[[]any](t, "", "catalog", "--kind", kind)); n < least || n >= len(byID) {
			t.Errorf("%d of kind %s", n, kind)
		}
	}
}

func TestOffers(t *testing.T) {
	const scenario = `{"give": ["power/double-shot"]}`
	for deck, form := range map[string]string{"powers": `^power/`, "cards": `^(boon|ability|passive)/[^/]+$`} {
		fits := regexp.MustCompile(form).MatchString // with no tree, the hero is offered no branch
		offers := ask[[][]string](t, scenario, "offers", "-", "--of", deck, "--count", "500")
		if len(offers) != 500 || slices.Equal(offers[0], offers[1]) {
			t.Fatalf("%d offers, starting with %v", len(offers), offers[:2])
		}
		for _, offer := range offers {
			wrong := func(id string) bool {
				return !fits(id) || id == "power/double-shot" || id == "power/riposte"
			}
			if len(slices.Compact(slices.Sorted(slices.Values(offer)))) != 3 || slices.ContainsFunc(offer, wrong) {
				t.Fatalf("offered %v", offer)
			}
		}
	}
}

func TestBench(t *testing.T) {
	timing := ask[map[string]float64](t, "", "bench", "horde", "--enemies", "1000", "--arrows", "200", "--ticks", "100")
	if allocs, ok := timing["allocs_per_tick"]; !ok || allocs > 0.5 ||
		timing["median_us"] <= 0 || timing["p99_us"] < timing["median_us"] || timing["hits_per_tick"] < 1 {
		t.Errorf("%v", timing)
	}
	for _, timed := range ask[[]timedCase](t, "", "bench", "worst", "--ticks", "2") {
		if timed.MedianUS <= 0 || timed.Name == "anvil" && timed.HitsPerTick < 10_000 {
			t.Errorf("%+v", timed)
		}
	}
}

func TestRatioWithoutACompilerFailsOnlyInCI(t *testing.T) {
	args := []string{"bench", "ratio", "--enemies", "50", "--ticks", "5", "--json"}
	t.Setenv("PATH", "")
	t.Setenv("CI", "")
	o := lab("", args...)
	mentions(t, o.stderr, "g++")
	if r := decode[[]ratio](t, o)[0]; r.Box2DUS != nil || r.Game.MedianUS <= 0 || r.Bare.MedianUS <= 0 {
		t.Errorf("%+v", r)
	}
	t.Setenv("CI", "true")
	refused(t, lab("", args...), "g++")
}

func TestPlayTakesEveryClassInTurn(t *testing.T) {
	classes := map[any]bool{}
	for _, r := range ask[[]map[string]any](t, "", "play", "--class", " All", "--runs", "12", "--stop-at", "1") {
		classes[r["class"]] = true
	}
	if len(classes) != 12 {
		t.Errorf("twelve runs have the classes %v", classes)
	}
}
