package codec

import (
	"bytes"
	"errors"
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

func TestListsAreWeighedBeforeTheyAreMade(t *testing.T) {
	type Inner struct {
		Heavy [][1 << 20]byte `cbor:"heavy"`
	}
	type row struct {
		_ struct{} `cbor:",toarray"`
		N int
		P *struct{ Inner }
	}
	for count, want := range map[int]error{15: nil, 16: ErrTooHeavy} {
		item := []any{1, map[string]any{"heavy": make([]any, count)}}
		var rows []row
		if err := Decode(Encode([]any{item, item}), &rows); !errors.Is(err, want) {
			t.Errorf("twice %d MB: %v", count, err)
		}
	}
}

func TestACloneSharesNothing(t *testing.T) {
	type leaf struct{ List []int }
	type tree struct {
		Pointer *leaf
		Array   [1]leaf
		Slice   []leaf
	}
	v := tree{&leaf{[]int{1}}, [1]leaf{{[]int{2}}}, []leaf{{[]int{3}}}}
	want, clone := Hash(v), Clone(v)
	v.Pointer.List[0], v.Array[0].List[0], v.Slice[0].List[0] = 0, 0, 0
	if Hash(clone) != want {
		t.Errorf("the clone became %+v", clone)
	}
}
