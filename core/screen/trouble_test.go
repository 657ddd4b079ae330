package screen_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cindercrown/core/platform"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
)

const saveFile = "save.cbor"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expectSaid(t *testing.T, p *screentest.Phone, text string) {
	t.Helper()
	if said := strings.ReplaceAll(says(p), "|", " "); !strings.Contains(said, text) {
		t.Errorf("the %s screen lacks %q in: %s", p.Screen(), text, said)
	}
}

// playOn starts or resumes a run, and fights until a save has been tried.
func playOn(t *testing.T, p *screentest.Phone) {
	t.Helper()
	p.Tap(p.Buttons()[0].Label)
	p.Wait(130)
	_ = p.Game.Flush() // the screen tells how it went
	p.Wait(1)
	p.Expect("fight")
}

func TestABadSaveIsToldOfAndKeptWhileTheGamePlaysOn(t *testing.T) {
	const aside = "save.damaged-1.cbor"
	good := must(screentest.Saved(t, 1).Read(saveFile))
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	for name, c := range map[string]struct {
		file, previous []byte
		notice, keptAs string
	}{
		"empty":     {[]byte{}, nil, "Save damaged", aside},
		"cut off":   {good[:len(good)/2], nil, "Save damaged", aside},
		"recovered": {flipped, good, "Save recovered", aside},
		"later":     {vault.Seal(save.Format+1, []byte{0}), nil, "Save from a newer version", saveFile},
	} {
		t.Run(name, func(t *testing.T) {
			folder := vault.Memory()
			for name, data := range map[string][]byte{saveFile: c.file, "save.previous.cbor": c.previous} {
				if data != nil && folder.Write(name, data) != nil {
					t.Fatal("cannot write", name)
				}
			}
			p := screentest.Open(t, folder, views[1], 7)
			expectSaid(t, p, c.notice)
			checkLayout(t, p)
			if p.Tap("OK"); p.Game.InRun() != (c.previous != nil) {
				t.Errorf("in a run: %v", p.Game.InRun())
			}
			playOn(t, p)
			if warned := strings.Contains(says(p), "Not saving"); warned != (c.keptAs == saveFile) {
				t.Errorf("the fight says %s", says(p))
			}
			if kept, err := folder.Read(c.keptAs); err != nil || !bytes.Equal(kept, c.file) {
				t.Errorf("%s is not the file that was found: %v", c.keptAs, err)
			}
		})
	}
}

func TestAFullDiskIsShownForAsLongAsItLasts(t *testing.T) {
	disk := &platformtest.Disk{Folder: screentest.Saved(t, 0)}
	before := must(disk.Read(saveFile))
	disk.Full.Store(true)
	p := screentest.Open(t, disk, portrait, 7)
	playOn(t, p)
	if expectSaid(t, p, "Not saving. Storage is full."); !bytes.Equal(must(disk.Read(saveFile)), before) {
		t.Error("the save changed")
	}
	disk.Full.Store(false)
	p.Pause()
	playOn(t, p)
	expectSaid(t, p, "Saving works again.")
}

func TestAFileInPlaceOfTheFolderIsToldOfAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes")
	if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := screentest.Open(t, must(platform.SaveFolder(path)), portrait, 7)
	expectSaid(t, p, "Cannot save")
	p.Tap("OK")
	playOn(t, p)
	if expectSaid(t, p, "Not saving."); string(must(os.ReadFile(path))) != "mine" {
		t.Error("the file changed")
	}
}
