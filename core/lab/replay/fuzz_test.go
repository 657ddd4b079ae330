package replay

import (
	"bytes"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/run/runtest"
	"cindercrown/core/save/vault"
)

func FuzzRead(f *testing.F) {
	for _, r := range []*run.Run{run.New(1, class.Wanderer), runtest.Offering(run.Cards)} {
		rec := Start(r)
		if r.Choose(run.Choice{}) == nil {
			rec.Choose(run.Choice{})
		}
		in := combat.Input{Move: fixed.V(fixed.Px, 0), Orders: [combat.ActiveSlots]combat.Order{{Cast: true, Aimed: true, At: fixed.V(900*fixed.Px, 0)}}}
		for i := 0; i < 10 && !r.Waiting(); i++ {
			rec.Step(in)
			r.Step(in)
		}
		rec.Hash = r.Hash()
		f.Add(codec.Encode(rec))
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		rec, err := Read(bytes.NewReader(vault.Seal(Format, payload)))
		if err != nil || rec.Ticks() > 300 {
			return
		}
		if r, err := rec.Play(func() {}); err == nil && r.Hash() != rec.Hash {
			t.Error("a recording that went another way was accepted")
		}
	})
}
