package vault

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"testing"
)

var errInjected = errors.New("injected")

// Fails the k-th operation of an Open and two saves, for every k. If the fault lasts, the folder
// is left as a kill at that point would leave it.
func TestFaultAtEveryOperation(t *testing.T) {
	junk := []byte("junk")
	starts := map[string]contents{
		"steady":          twoSaves(),
		"one save":        {"save.cbor": sealed(2)},
		"between renames": {"save.new.cbor": sealed(2), "save.previous.cbor": sealed(1)},
		"damaged":         {"save.cbor": junk, "save.previous.cbor": sealed(2)},
	}
	for name, start := range starts {
		for _, lasts := range []bool{false, true} {
			for k, reached := 1, true; reached; k++ {
				reached = false
				t.Run(fmt.Sprintf("%s/lasts=%t/%d", name, lasts, k), func(t *testing.T) {
					m, ops, over := holding(start), 0, false
					v, loaded, _ := open(t, hooked{m, func(string, string) error {
						if ops++; !over && (ops == k || lasts && ops > k) {
							reached = true
							return errInjected
						}
						return nil
					}})
					safe := 2
					for n := 3; n <= 4; n++ {
						if save(v, n) == nil {
							safe = n
						}
						if got, r := inspect(m); got < safe || r.Damaged && name != "damaged" {
							t.Fatalf("loaded %d with %+v after %d was safe", got, r, safe)
						}
					}

					over = true
					if err := v.Flush(); loaded == 2 {
						must(t, errors.Join(err, v.Err()))
						wantSave(t, m, 4)
					} else if got, _ := inspect(m); got != 2 || !errors.Is(err, ErrChanged) {
						t.Fatalf("a save that was never loaded became %d, with %v", got, err)
					}
					kept := slices.ContainsFunc(slices.Collect(maps.Values(m.files)),
						func(file []byte) bool { return bytes.Equal(file, junk) })
					if name == "damaged" && !kept {
						t.Fatal("the damaged file is gone")
					}
				})
			}
		}
	}
}

func failing(f Folder, failOp, failName string, active *bool) Folder {
	return hooked{f, func(op, name string) error {
		if *active && op == failOp && name == failName {
			return fs.ErrPermission
		}
		return nil
	}}
}

func TestUnreadableSaveIsLeftAlone(t *testing.T) {
	m := holding(twoSaves())
	v, n, r := open(t, failing(m, "read", "save.cbor", new(true)))
	if n != 1 || r.Damaged || r.Recovered || !errors.Is(r.Err, ErrUnreadable) {
		t.Fatalf("loaded %d with %+v", n, r)
	}
	if got := Explain(save(v, 3)); got != "The save could not be read." {
		t.Fatalf("got %q", got)
	}
	wantFiles(t, m, twoSaves())
}

func TestSavingGoesAroundAnUnreadableOlderGeneration(t *testing.T) {
	m := holding(twoSaves())
	v, _, _ := open(t, failing(m, "read", "save.previous.cbor", new(true)))
	must(t, save(v, 3))
	wantFiles(t, m, contents{"save.cbor": sealed(3), "save.previous.cbor": sealed(1)})
}

func TestLateLockRespectsAnotherCopy(t *testing.T) {
	m, trouble := holding(twoSaves()), true
	late, _, r := open(t, failing(m, "lock", "", &trouble))
	if !r.Found || r.Err == nil {
		t.Fatalf("got %+v", r)
	}
	trouble = false
	other, _, _ := open(t, m)
	if err := save(late, 10); !errors.Is(err, ErrInUse) {
		t.Fatalf("while the other copy runs: %v", err)
	}
	must(t, save(other, 3))
	must(t, other.Close())
	if err := save(late, 11); !errors.Is(err, ErrChanged) {
		t.Fatalf("after the other copy saved: %v", err)
	}
	wantFiles(t, m, contents{"save.cbor": sealed(3), "save.previous.cbor": sealed(2)})
}
