package vault

import (
	"bytes"
	"encoding/hex"
	"testing"

	"github.com/fxamacker/cbor/v2"
)

func TestEnvelopeIsFrozen(t *testing.T) {
	const want = "a366666f726d61740168636865636b73756d1aeb7f84e2677061796c6f6164a16372756e07"
	if got := hex.EncodeToString(Seal(1, []byte("\xa1\x63run\x07"))); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestLongListIsNotDamage(t *testing.T) {
	payload, err := cbor.Marshal(make([]int, 200_000))
	must(t, err)
	format, got, err := Unseal(Seal(70_000, payload))
	if err != nil || format != 70_000 || !bytes.Equal(got, payload) {
		t.Fatalf("format %d, %d bytes, %v", format, len(got), err)
	}
}

func FuzzUnseal(f *testing.F) {
	f.Add(sealed(1))
	f.Add(Seal(1000, []byte("\xa1\x63run\x82\x01\x61a")))
	f.Add([]byte("\xa1\x67payload\x9b\x7f\xff\xff\xff\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if format, payload, err := Unseal(data); err == nil && !bytes.Equal(Seal(format, payload), data) {
			t.Fatal("accepted a file that Seal does not make")
		}
		// As a payload, the data comes back unchanged or not at all.
		if format, payload, err := Unseal(Seal(7, data)); err == nil && (format != 7 || !bytes.Equal(payload, data)) {
			t.Fatalf("came back as format %d, %x", format, payload)
		}
	})
}
