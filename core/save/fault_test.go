package save

import (
	"errors"
	"io/fs"
	"testing"

	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

// fault is what goes wrong with one operation on a folder.
type fault int

const (
	refused  fault = iota // a full disk, a failed read or a failed rename
	torn                  // a part of the file is written, as on a file system that breaks its promise
	unsynced              // the operation is done, and reports that it failed
	faults
)

// doomed is a folder whose operation number left meets a fault. If killed, so does every one after it.
type doomed struct {
	vault.Folder
	left   int
	fault  fault
	killed bool
}

func (d *doomed) Lock() (func() error, error) { return func() error { return nil }, nil }

func (d *doomed) do(whole, part func() error) error {
	switch d.left--; {
	case d.left > 0, d.left < 0 && !d.killed:
		return whole()
	case d.left == 0 && d.fault == torn && part != nil:
		return errors.Join(part(), vault.ErrFull)
	case d.left == 0 && d.fault == unsynced:
		_ = whole()
	}
	return fs.ErrPermission
}

func (d *doomed) Read(name string) (data []byte, err error) {
	if err := d.do(func() error { return nil }, nil); err != nil {
		return nil, err
	}
	return d.Folder.Read(name)
}

func (d *doomed) Write(name string, data []byte) error {
	return d.do(func() error { return d.Folder.Write(name, data) }, func() error { return d.Folder.Write(name, data[:len(data)/2]) })
}

func (d *doomed) Rename(from, to string) error {
	return d.do(func() error { return d.Folder.Rename(from, to) }, nil)
}

// Each life starts on what the last one left, and numbers its saves by the hero's gold.
func TestAThousandLivesEndedByFaultsNeverLoseASaveThatWasWritten(t *testing.T) {
	folder, rand := vault.Memory(), fixed.Stream(1, "faults")
	first := Contents{Run: run.New(7, class.Wanderer)}
	must(t, folder.Write(newest, first.Export()))
	var written, tried int64
	for life := range 1000 {
		disk := &doomed{Folder: folder, left: 1 << 30, fault: fixed.Below(&rand, faults), killed: rand.Chance(70 * fixed.One)}
		g, err := Open(disk)
		must(t, err)
		if !g.InRun() || g.Run.Gold < written || g.Run.Gold > tried {
			t.Fatalf("life %d: %+v, after save %d was written and %d tried", life, g.Report, written, tried)
		}
		for disk.left = fixed.Between(&rand, 1, 14); disk.left > 0; {
			tried++
			g.Run.Gold = tried
			if g.Save(); g.Flush() == nil {
				written = tried
			}
		}
	}
}

func TestAProfileOutlivesARunThatNoGenerationCanResume(t *testing.T) {
	c := Contents{Settings: fixtureSettings, Run: run.New(9, class.Wanderer)}
	c.Profile.Add(fixtureRecord)
	c.Run.Class = "class/gone"
	folder := vault.Memory()
	must(t, errors.Join(folder.Write(newest, c.Export()), folder.Write("save.previous.cbor", c.Export())))
	g := open(t, folder)
	kept := onDisk(t, g, folder)
	if _, err := folder.Read("save.damaged-1.cbor"); err != nil || g.Remedy != SetAside || g.InRun() ||
		kept.Profile.RunsPlayed() != 1 || kept.Settings != fixtureSettings {
		t.Errorf("remedy %d, %+v, %v", g.Remedy, kept, err)
	}
}
