package synth

import (
	"strings"
	"testing"
	"time"
)

const header = "sound peak=-6 priority=3 gap=50ms\n"

func TestParseSpreadsPitchesIntoLayers(t *testing.T) {
	r, err := Parse("# Two notes.\r\n\r\n" + header + "sine pitch=A4,880>A3 at=10ms every=100ms decay=50ms\r\n")
	if err != nil {
		t.Fatal(err)
	}
	if r.Peak != -6 || r.Priority != 3 || r.Gap != 50*time.Millisecond || len(r.layers) != 2 {
		t.Fatalf("got %+v", r)
	}
	if l := r.layers[0]; l.pitch != (sweep{440, 440}) || l.at != 10*time.Millisecond {
		t.Errorf("first layer is %+v", l)
	}
	if l := r.layers[1]; l.pitch != (sweep{880, 220}) || l.at != 110*time.Millisecond {
		t.Errorf("second layer is %+v", l)
	}
}

func TestParseRejects(t *testing.T) {
	for text, want := range map[string]string{
		header:                                     "no layers",
		"noise decay=1s":                           "starts with sound",
		"sound peak=-6 gap=50ms":                   "priority is missing",
		"sound peak=3":                             "3 is outside",
		header + header:                            `line 2: unknown wave "sound"`,
		header + "sine decay=1s":                   "pitch is missing",
		header + "noise pitch=440 decay=1s":        `unknown key "pitch"`,
		header + "noise decay=1s decay=2s":         "given twice",
		header + "noise decay=80":                  "missing unit",
		header + "noise decay":                     "decay:",
		header + "noise decay=1s gain=NaN":         "NaN is outside",
		header + "noise decay=1s low=400>30000":    "30000 is outside",
		header + "noise decay=1s attack=0s":        "0s is outside",
		header + "sine pitch=H4 decay=1s":          "pitch:",
		header + "sine pitch=A decay=1s":           "pitch:",
		header + "sine pitch=440> decay=1s":        "pitch:",
		header + "sine pitch=440, decay=1s":        "pitch:",
		header + "sine pitch=440 at=3s decay=2s":   "the limit is",
		header + "sine pitch=440 decay=1s # quiet": `unknown key "#"`,
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want %q", text, err, want)
		}
	}
}
