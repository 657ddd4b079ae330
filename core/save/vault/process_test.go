//go:build unix

package vault

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"
)

const childEnv = "VAULT_TEST_CHILD"

var kills = flag.Int("kills", 48, "how many processes to kill while they save")

// child is a command that runs the calling test again, with value in childEnv.
func child(t *testing.T, value string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childEnv+"="+value)
	return cmd
}

// inChild reports whether this is a process of the test's own, which may change its user and limits.
// If it is not, it runs one.
func inChild(t *testing.T) bool {
	if os.Getenv(childEnv) != "" {
		return true
	}
	if out, err := child(t, "1").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return false
}

func wantOnlySaves(t *testing.T, path string) {
	t.Helper()
	entries, err := os.ReadDir(path)
	must(t, err)
	for _, e := range entries {
		if e.Name() != lockName && !slices.Contains(names[:], e.Name()) {
			t.Fatalf("%s was left behind", e.Name())
		}
	}
}

func TestKilledAtRandomInstants(t *testing.T) {
	if path := os.Getenv(childEnv); path != "" {
		v, n, _ := open(t, Dir(path))
		for n++; ; n++ {
			must(t, save(v, n))
			fmt.Println(n)
		}
	}
	path := t.TempDir()
	random := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		cmd := child(t, path)
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		lines := bufio.NewScanner(out)
		lines.Scan()
		last := lines.Text()
		if _, _, err := Open(Dir(path), testFormat, into(new(int))); !errors.Is(err, ErrInUse) {
			t.Fatalf("beside a running process that said %q: %v", last, err)
		}
		time.Sleep(time.Duration(random.IntN(5000)) * time.Microsecond)
		must(t, cmd.Process.Kill())
		for lines.Scan() {
			last = lines.Text()
		}
		_ = cmd.Wait()
		flushed, err := strconv.Atoi(last)
		must(t, err)

		v, n, r := open(t, Dir(path))
		if n != flushed && n != flushed+1 || r != (Report{Found: true, Format: testFormat}) {
			t.Fatalf("loaded %d with %+v after %d was flushed", n, r, flushed)
		}
		wantOnlySaves(t, path)
		must(t, v.Close())
	}
}

func TestRealPermissions(t *testing.T) {
	if !inChild(t) {
		return
	}
	if os.Getuid() == 0 {
		// Root is not bound by permissions, and its TMPDIR may be closed to others.
		t.Setenv("TMPDIR", "/tmp")
		must(t, syscall.Setuid(65534))
	}
	path := t.TempDir()
	v, _, _ := open(t, Dir(path))
	must(t, errors.Join(save(v, 1), v.Close()))

	must(t, os.Chmod(path, 0o500))
	v, n, r := open(t, Dir(path))
	if n != 1 {
		t.Fatalf("loaded %d with %+v", n, r)
	}
	for _, err := range []error{r.Err, save(v, 2), v.Err()} {
		if got := Explain(err); got != "The save folder is read-only." {
			t.Fatalf("%q for %v", got, err)
		}
	}
	wantSave(t, Dir(path), 1)
	must(t, os.Chmod(path, 0o700))
	must(t, errors.Join(save(v, 3), v.Err()))

	file := filepath.Join(path, "save.cbor")
	must(t, os.Chmod(file, 0))
	if err := save(v, 4); !errors.Is(err, ErrUnreadable) {
		t.Fatalf("over an unreadable file: %v", err)
	}
	must(t, os.Chmod(file, 0o600))
	wantSave(t, Dir(path), 3)
	must(t, v.Close())
	wantSave(t, Dir(path), 4)
}

func TestRealWriteCutShort(t *testing.T) {
	if !inChild(t) {
		return
	}
	d := dir(t.TempDir())
	v, _, _ := open(t, d)
	must(t, errors.Join(save(v, 1), save(v, 2)))

	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 10, Max: limit.Max}))
	err := save(v, 3)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	if got := Explain(err); got != "Storage is full." {
		t.Fatalf("%q for %v", got, err)
	}
	for name, want := range twoSaves() {
		if got, err := d.Read(name); !slices.Equal(got, want) {
			t.Fatalf("%s is %x, %v", name, got, err)
		}
	}
	wantOnlySaves(t, string(d))
	must(t, v.Flush())
	wantSave(t, d, 3)
}

func TestSavingOutlivesTheDirectory(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saves")
	v, _, _ := open(t, Dir(path))
	must(t, errors.Join(save(v, 1), os.RemoveAll(path), save(v, 2)))
	wantSave(t, Dir(path), 2)
}
