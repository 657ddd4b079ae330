package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"cindercrown/core/lab/trial"
)

const duel = `{
  "ticks": 120, "give": ["power/double-shot"], "stats": {"crit": 0}, "melee": "none",
  "enemies": [{"kind": "enemy/dummy", "x": 100, "hp": 150}]
}`

func TestTrialHasTheDocumentedShape(t *testing.T) {
	path := filepath.Join(t.TempDir(), "duel.json")
	if err := os.WriteFile(path, []byte(duel), 0o600); err != nil {
		t.Fatal(err)
	}
	r := ask[map[string]any](t, "", "trial", path)
	hasKeys(t, r, "stats hero enemies events counts hash")
	hasKeys(t, r["stats"], `max_hp strength agility crit crit_damage luck speed range armor dodge piercing accuracy
		damage regen lifesteal str dex int plating block shield mana gold`)
	hasKeys(t, r["hero"], "hp x y stamina")
	hasKeys(t, r["enemies"].([]any)[0], "hp x y armor dodge")
	hasKeys(t, r["events"].([]any)[0], "tick type source target amount crit")
	const counts = "map[attack:2 block:0 cast:0 heal:0 hit:2 kill:1 miss:0 shot:4 status:0 summon:0]"
	if got := fmt.Sprint(r["counts"]); got != counts {
		t.Errorf("counts are %s", got)
	}

	quiet := ask[map[string]any](t, duel, "trial", "-", "--no-events")
	if fmt.Sprint(quiet["events"], quiet["counts"]) != "[] "+counts || quiet["hash"] != r["hash"] {
		t.Errorf("without events: %v", quiet)
	}
	mentions(t, lab("{}", "trial", "-", "--json").stdout, `"enemies":[]`, `"events":[]`)
}

func TestTrialReadsAFileAsPeopleSaveIt(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(duel)
	if err != nil {
		t.Fatal(err)
	}
	want := lab(duel, "trial", "-", "--json")
	for name, text := range map[string]string{
		"byte-order mark":            "\uFEFF" + duel,
		"UTF-16":                     wide,
		"whole numbers with a point": strings.NewReplacer("120", "120.0", "150", "150.00").Replace(duel),
		"CRLF":                       strings.ReplaceAll(duel, "\n", "\r\n") + "\r\n",
		"case and spaces":            strings.NewReplacer("power/double", " Power / Double", "dummy", "DUMMY ", "none", "None", "crit", "Crit").Replace(duel),
	} {
		if got := lab(text, "trial", "-", "--json"); got != want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestBadScenarios(t *testing.T) {
	list := func(n int, entry func(i int) string) string {
		entries := make([]string, n)
		for i := range entries {
			entries[i] = entry(i)
		}
		return `"enemies": [` + strings.Join(entries, ",") + "]"
	}
	const frantic = `"agility": 500, "attack_speed": 1e9, "sword_speed": 1e9`
	for _, c := range [][]string{
		{"", "empty"},
		{"null", "object"},
		{"[]", "object"},
		{`{"ticks": 1`, "cut off"},
		{"{\n\"ticks\": 1,\n}", "line 3"},
		{`{} {}`, "more after"},
		{`{"tiks": 1}`, `"tiks"`, `"ticks"`},
		{`{"enemies": [{"seed": 1}]}`, `"seed"`},
		{`{"ticks": "60"}`, "ticks", "whole number"},
		{`{"ticks": -1}`, "ticks", "from 0"},
		{`{"ticks": 1000000000}`, "ticks", "1000000,"},
		{`{"wave": 0}`, "wave"},
		{`{"class": "wanderer"}`, "class/wanderer"},
		{`{"give": ["power/doubel-shot"]}`, "power/doubel-shot", "power/double-shot"},
		{`{"give": ["` + strings.Repeat("x\\n", 200_000) + `"]}`, "give[0]"},
		{`{"give": ["power/cleave", "power/cleave"]}`, "give[1]", "stack limit of 1"},
		{`{"stats": {"agilty": 1}}`, "agilty", `"agility"`},
		{`{"stats": {"crit": null}}`, "crit", "null"},
		{`{"ticks": 60.5}`, "ticks", "60.5"},
		{`{"stats": {"hp": 101}}`, "hp", "100"},
		{`{"ranged": "weapon/training-sword"}`, "ranged", "melee weapon"},
		{`{"casts": [{"slot": 2}]}`, "no ability in slot 2"},
		{`{"rolls": [-1]}`, "rolls[0]"},
		{`{"moves": [{"x": 1e300}]}`, "moves[0]", "x must"},
		{`{"enemies": [{"kind": "enemy/grnt"}]}`, "enemies[0]", "enemy/grunt"},
		{`{"enemies": [{"y": 1e9}]}`, "y must", "50000"},
		{`{"enemies": [{"hp": 0}]}`, "hp must"},
		{`{"enemies": [{"count": 200001}]}`, "count", "200000"},
		{`{"enemies": [{"count": 200000}, {}]}`, "enemies[1]", "200000"},
		{`{"ticks": 1000000, "enemies": [{"count": 200000}]}`, "ticks", "limit"},
		{"{}" + strings.Repeat(" ", trial.MaxFileSize), "1 MB"},
		{"{" + list(5000, func(i int) string { return fmt.Sprintf(`{"x": %d, "hp": %[1]d}`, i+1) }) + "}", "4096"},
		{"{" + list(2000, func(int) string { return "{}" }) + "}", "one tile"},
		{`{"give": ["power/cleave"], "stats": {` + frantic + `}, ` + list(900, func(int) string { return `{"x": 30, "hp": 1e12}` }) + "}", "tick 0", "events"},
		{`{"melee": "none", "stats": {"extra_shots": 99, "range": 999, ` + frantic + `}, "enemies": [{"x": 9000}]}`, "shots in the air"},
		{`{"ticks": 9999, "ranged": "none", "stats": {` + frantic + `}, "enemies": [{"x": 30, "hp": 1e12}]}`, "--no-events"},
	} {
		t.Run(c[len(c)-1], func(t *testing.T) { refused(t, lab(c[0], "trial", "-"), append(c[1:], "standard input")...) })
	}
}

func TestExtremeScenariosSaturate(t *testing.T) {
	for _, size := range []string{"1e300", "-1e300"} {
		var stats []string
		for key := range ask[trial.Result](t, "{}", "trial", "-").Stats {
			if !strings.HasSuffix(key, "_speed") && key != "dex" && key != "bounce" {
				stats = append(stats, fmt.Sprintf("%q: %s", key, size))
			}
		}
		r := ask[trial.Result](t, `{"wave": 1000, "ticks": 200, "class": "class/wanderer", "stats": {`+strings.Join(stats, ",")+`},
			"give": ["power/devastation", "power/decapitate", "power/godlike-power", "boon/movement-speed"],
			"moves": [{"x": 50000, "y": -50000}], "enemies": [
				{"kind": "boss/orc-warlord", "x": 40, "count": 9, "damage": 1e12}, {"kind": "enemy/shaman", "y": 90, "count": 9},
				{"kind": "enemy/runner", "x": -50000, "y": 50000, "count": 9, "armor": 1e12}, {"x": 50000, "y": -50000}]}`, "trial", "-")
		for _, e := range r.Events {
			if e.Amount < 0 {
				t.Fatalf("with stats of %s: %+v", size, e)
			}
		}
		if r.Hero.HP < 0 || r.Stats["agility"] < 0 || r.Stats["agility"] > 500 {
			t.Errorf("with stats of %s: %+v %v", size, r.Hero, r.Stats)
		}
	}
}
