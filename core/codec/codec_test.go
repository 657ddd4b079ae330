package codec

import (
	"bytes"
	"testing"
)

func TestEqualStatesGiveEqualBytes(t *testing.T) {
	if got := Encode([]int(nil)); !bytes.Equal(got, []byte{0x80}) {
		t.Errorf("a nil slice is %x, want an empty one", got)
	}
	if got := Encode(struct{ B, A int }{2, 1}); string(got) != "\xa2\x61A\x01\x61B\x02" {
		t.Errorf("keys are not sorted: %x", got)
	}
}

func TestTheHashIsTheStartOfSHA256(t *testing.T) {
	if got := Hash(); got != "76be8b528d0075f7" { // of the byte 0x80
		t.Errorf("got %s", got)
	}
	if Hash(1, 2) == Hash(2, 1) {
		t.Error("the order of the values does not count")
	}
}

func TestDecodingRefusesWhatItWouldLoseOrCannotHold(t *testing.T) {
	for name, data := range map[string][]byte{
		"an unknown field": []byte("\xa1\x61Z\x01"),
		"a repeated field": []byte("\xa2\x61A\x01\x61A\x02"),
		"bytes left over":  []byte("\xa1\x61A\x01\x00"),
		"a cut-off value":  []byte("\xa1\x61A"),
		"deep nesting":     []byte("\xa1\x61A" + string(bytes.Repeat([]byte{0x81}, MaxNesting+1)) + "\x01"),
		"too long a list":  Encode(struct{ A []bool }{make([]bool, MaxElements+1)}),
	} {
		var v struct{ A any }
		if Decode(data, &v) == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
