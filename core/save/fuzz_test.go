package save_test

import (
	"bytes"
	"os"
	"runtime"
	"slices"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/lab/savetest"
	"cindercrown/core/run/runtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// The targets seal what they are given, or no input would pass the checksum. FuzzUnseal covers the envelope.

func addSaves(f *testing.F) {
	for _, payload := range savetest.Payloads() {
		f.Add(save.Format, payload)
	}
	old, err := os.ReadFile("testdata/format1.cbor")
	if err != nil {
		f.Fatal(err)
	}
	format, payload, _ := vault.Unseal(old)
	f.Add(format, payload)
}

func FuzzOpen(f *testing.F) {
	addSaves(f)
	f.Fuzz(func(t *testing.T, format int, payload []byte) {
		folder := vault.Memory()
		_ = folder.Write("save.cbor", vault.Seal(format, payload))
		g, err := save.Open(folder)
		if err != nil {
			t.Fatal(err)
		}
		defer g.Close()
		if g.InRun() {
			runtest.Play(g.Run, 20)
			g.Abandon()
		}
		if setup := g.Profile.Setup(1, g.Wishes); setup.Check() != nil {
			t.Errorf("the next run would be %+v", setup)
		}
	})
}

func FuzzImport(f *testing.F) {
	addSaves(f)
	f.Fuzz(func(t *testing.T, format int, payload []byte) {
		c, err := save.Parse(vault.Seal(format, payload))
		if err != nil {
			return
		}
		if again, err := save.Parse(c.Export()); err != nil || !bytes.Equal(again.Export(), c.Export()) {
			t.Errorf("what was imported does not export and import again: %v", err)
		}
	})
}

func FuzzCloud(f *testing.F) {
	ours := save.EncodeCloud(savetest.Profile(3))
	for format := 1; format <= save.CloudFormat; format++ {
		f.Add(format, codec.Encode(savetest.Profile(format)))
	}
	f.Fuzz(func(t *testing.T, format int, payload []byte) {
		theirs := vault.Seal(format, payload)
		merged, err := save.MergeCloud(ours, theirs)
		if err != nil {
			return
		}
		if again, err := save.MergeCloud(theirs, merged); err != nil || !bytes.Equal(again, merged) {
			t.Errorf("merging again changes the save: %v", err)
		}
	})
}

func TestAFilePastALimitIsRefusedInLittleMemory(t *testing.T) {
	type fields = map[string]any
	nothings := make([]any, codec.MaxElements)
	inFight := func(fight fields) []byte {
		snapshot := runtest.At(0, nil).Snapshot()
		snapshot.Fight = codec.Encode(fight)
		return codec.Encode(fields{"run": snapshot})
	}
	for name, payload := range map[string][]byte{
		"size":           codec.Encode(make([]byte, vault.MaxSize)),
		"nesting":        append(bytes.Repeat([]byte{0x81}, 100_000), 0),
		"claimed count":  []byte("\xa1\x68unlocked\x9a\x7f\xff\xff\xff"),
		"count":          codec.Encode(fields{"unlocked": append(nothings, nil)}),
		"runs":           codec.Encode(fields{"profile": fields{"runs": nothings}}),
		"breeds":         inFight(fields{"Breeds": nothings}),
		"lists of lists": codec.Encode(fields{"run": fields{"state": fields{"offer": fields{"wares": slices.Repeat([]fields{{"enchantments": nothings}}, 10)}}}}),
	} {
		file := vault.Seal(save.Format, payload)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := save.Parse(file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 10<<20 {
			t.Errorf("%s: %v, in %d bytes", name, err, used)
		}
	}
}
