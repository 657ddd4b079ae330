package vault

import (
	"errors"
	"io/fs"
	"sync"
	"testing"
)

func TestKeepsTheGenerationBefore(t *testing.T) {
	m := holding(contents{})
	v, _, r := open(t, m)
	if r != (Report{}) {
		t.Fatalf("an empty folder gave %+v", r)
	}
	for n := range 3 {
		must(t, save(v, n))
	}
	wantFiles(t, m, twoSaves())
	wantSave(t, m, 2)
}

func TestNewerPutReplacesOneThatWaits(t *testing.T) {
	m := holding(contents{})
	started, release := make(chan struct{}), make(chan struct{})
	stall := sync.OnceFunc(func() { close(started); <-release })
	v, _, _ := open(t, hooked{m, func(op, _ string) error {
		if op == "write" {
			stall()
		}
		return nil
	}})
	put(v, numbered(1))
	<-started
	put(v, numbered(99))
	put(v, numbered(2))
	must(t, v.Err())
	close(release)
	must(t, v.Close())
	wantFiles(t, m, twoSaves())
}

func TestFlushFromManyGoroutines(t *testing.T) {
	m := Memory()
	v, _, _ := open(t, m)
	var wg sync.WaitGroup
	for n := range 200 {
		put(v, numbered(n))
		wg.Go(func() {
			if err := v.Flush(); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	wantSave(t, m, 199)
}

func TestPutAfterCloseWritesNothing(t *testing.T) {
	m := holding(twoSaves())
	v, _, _ := open(t, m)
	must(t, v.Close())
	if err := save(v, 3); !errors.Is(err, fs.ErrClosed) {
		t.Fatalf("got %v", err)
	}
	wantFiles(t, m, twoSaves())
}

func TestPayloadThatWouldNotLoadIsNotWritten(t *testing.T) {
	m := holding(twoSaves())
	v, _, _ := open(t, m)
	tooLarge := append([]byte{0x5a, 1, 0, 0, 0}, make([]byte, MaxSize)...)
	for _, payload := range [][]byte{nil, {0x82, 1}, {1, 2}, tooLarge} {
		put(v, payload)
		if v.Flush() == nil {
			t.Errorf("a bad payload of %d bytes was accepted", len(payload))
		}
	}
	wantFiles(t, m, twoSaves())
}

func TestSecondOpenIsRefusedUntilClose(t *testing.T) {
	for _, f := range []Folder{Memory(), Dir(t.TempDir())} {
		v, _, _ := open(t, f)
		must(t, save(v, 1))
		if _, _, err := Open(f, testFormat, into(new(int))); !errors.Is(err, ErrInUse) {
			t.Fatalf("%T: got %v", f, err)
		}
		wantSave(t, f, 1)
		must(t, v.Close())
		open(t, f)
	}
}
