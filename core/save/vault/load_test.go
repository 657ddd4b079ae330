package vault

import (
	"bytes"
	"errors"
	"testing"
)

func TestEveryCutAndFlippedBitIsRecoveredFrom(t *testing.T) {
	good := sealed(2000)
	bad := [][]byte{append(bytes.Clone(good), 0), Seal(testFormat, []byte("\x63odd"))}
	for i := range good {
		bad = append(bad, good[:i])
		for bit := range 8 {
			file := bytes.Clone(good)
			file[i] ^= 1 << bit
			bad = append(bad, file)
		}
	}
	want := Report{Found: true, Format: testFormat, Recovered: true, Damaged: true}
	for _, file := range bad {
		before := contents{"save.cbor": file, "save.previous.cbor": sealed(1)}
		m := holding(before)
		if n, r := inspect(m); n != 1 || r != want {
			t.Fatalf("%x: inspected %d with %+v", file, n, r)
		}
		wantFiles(t, m, before)

		v, n, r := open(t, m)
		if n != 1 || r != want {
			t.Fatalf("%x: opened %d with %+v", file, n, r)
		}
		wantSave(t, m, 1)
		must(t, save(v, 2))
		after := twoSaves()
		after["save.damaged-1.cbor"] = file
		wantFiles(t, m, after)
	}
}

func TestDamagedFilesNeverReplaceEachOther(t *testing.T) {
	m := holding(contents{"save.cbor": {1}, "save.previous.cbor": {2}, "save.damaged-1.cbor": {}})
	if _, _, r := open(t, m); r != (Report{Damaged: true}) {
		t.Fatalf("got %+v", r)
	}
	wantFiles(t, m, contents{"save.damaged-1.cbor": {}, "save.damaged-2.cbor": {1}, "save.damaged-3.cbor": {2}})
}

func TestDamagedOlderGenerationIsNoRecovery(t *testing.T) {
	n, r := inspect(holding(contents{"save.cbor": sealed(2), "save.previous.cbor": {}}))
	if n != 2 || r != (Report{Found: true, Format: testFormat, Damaged: true}) {
		t.Fatalf("loaded %d with %+v", n, r)
	}
}

func TestDamageDuringPlayIsNotRotated(t *testing.T) {
	m := holding(twoSaves())
	v, _, _ := open(t, m)
	must(t, m.Write("save.cbor", []byte{0}))
	must(t, save(v, 3))
	wantFiles(t, m, contents{"save.cbor": sealed(3), "save.previous.cbor": sealed(1), "save.damaged-1.cbor": {0}})
}

func TestEarlierFormatIsLoaded(t *testing.T) {
	n, r := inspect(holding(contents{"save.cbor": Seal(1, numbered(5))}))
	if n != 5 || r != (Report{Found: true, Format: 1}) {
		t.Fatalf("loaded %d with %+v", n, r)
	}
}

func TestLaterVersionIsOnlyEverRead(t *testing.T) {
	for _, name := range names {
		c := contents{"save.cbor": {0}, "save.previous.cbor": sealed(1)}
		c[name] = Seal(testFormat+1, numbered(2))
		v, n, r := open(t, hooked{holding(c), func(op, name string) error {
			if op != "read" {
				t.Errorf("%s %s", op, name)
			}
			return nil
		}})
		if n != 0 || r != (Report{Later: true, Format: testFormat + 1}) {
			t.Fatalf("%s: loaded %d with %+v", name, n, r)
		}
		if err := save(v, 3); !errors.Is(err, ErrLater) {
			t.Fatalf("%s: got %v", name, err)
		}
	}
}
