// Package save keeps the settings, the profile and the run in one document, so that they cannot
// disagree, and decides when it is written.
package save

import (
	"errors"
	"fmt"
	"sync"

	"cindercrown/core/codec"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

// Format is the version of the document that this build writes. Any change to the document's shape
// raises it, adds a migration to decode, and adds a real save of the old version to testdata.
const Format = 2

type document struct {
	Settings storedSettings  `cbor:"settings"`
	Profile  profile.Profile `cbor:"profile"`
	Account  string          `cbor:"account"`
	RunID    uint64          `cbor:"run_id"`
	Run      *run.Snapshot   `cbor:"run"`
	Wishes   profile.Wishes  `cbor:"wishes"`
	Unlocked []string        `cbor:"unlocked"`
	Crashes  crashes         `cbor:"crashes"`
}

// Contents is a save, ready to play.
type Contents struct {
	Settings Settings
	Profile  profile.Profile
	// Account is a hash of the cloud account that the profile belongs to, or empty before its first sync.
	Account string
	Run     *run.Run // nil between runs
	RunID   uint64
	Wishes  profile.Wishes
	// Unlocked is what the latest run has added to [profile.Profile.Unlocks].
	Unlocked []string
	// Restarted tells that the content changed since the save, so the run's wave starts again.
	Restarted bool

	crashes crashes
}

// InRun reports whether there is a run to go on with.
func (c *Contents) InRun() bool { return c.Run != nil && c.Run.Stage != run.Over }

// freeze copies the contents as they are now. The function that it returns encodes them, which takes
// far longer, and may be called on any goroutine while the game goes on.
func (c *Contents) freeze() func() []byte {
	d := codec.Clone(document{Settings: storedSettings{Settings: c.Settings}, Account: c.Account, Wishes: c.Wishes, Unlocked: c.Unlocked})
	d.Profile = c.Profile // its lists are replaced, and never changed
	if !c.InRun() {
		return sync.OnceValue(func() []byte { return codec.Encode(&d) })
	}
	d.RunID, d.Crashes = c.RunID, c.crashes
	snapshot := c.Run.Freeze()
	return sync.OnceValue(func() []byte {
		d.Run = snapshot()
		return codec.Encode(&d)
	})
}

func (c *Contents) encode() []byte { return c.freeze()() }

// read returns a payload as a document of this format, sound in all but its run.
func read(format int, payload []byte) (*document, error) {
	if format < 1 || format > Format {
		return nil, fmt.Errorf("no release wrote format %d", format)
	}
	var d document
	if err := codec.Decode(payload, &d); err != nil {
		return nil, err
	}
	if err := d.Profile.Check(); err != nil {
		return nil, err
	}
	if max(len(d.Wishes.Cinders), len(d.Wishes.Off), len(d.Unlocked)) > maxListed {
		return nil, errors.New("the save has too many wishes or unlocks")
	}
	if format == 1 {
		d.fromFormat1()
	}
	return &d, nil
}

// maxListed is more than there are Cinders, perks or things to unlock.
const maxListed = 1024

func (d *document) withoutRun() Contents {
	return Contents{Settings: d.Settings.current(), Profile: d.Profile, Account: d.Account, Wishes: d.Wishes, Unlocked: d.Unlocked}
}

// contents continues the document's run by [run.Resume] or [run.Restart]. A run that panics there is
// refused like any other, or the game could never start again.
func (d *document) contents(resume func(*run.Snapshot) (*run.Run, bool, error)) (c Contents, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%w: %v", errPanicked, thrown)
		}
	}()
	if c = d.withoutRun(); d.Run != nil {
		c.RunID, c.crashes = d.RunID, d.Crashes
		c.Run, c.Restarted, err = resume(d.Run)
	}
	return c, err
}

var errPanicked = errors.New("resuming the run panicked")

// decode sets the contents from a payload, or leaves them alone if it is not sound.
func (c *Contents) decode(format int, payload []byte) error {
	d, err := read(format, payload)
	if err != nil {
		return err
	}
	whole, err := d.contents(run.Resume)
	if err == nil {
		*c = whole
	}
	return err
}

// Inspect reads a folder's save and changes nothing.
func Inspect(folder vault.Folder) (Contents, vault.Report) {
	var c Contents
	report := vault.Inspect(folder, Format, c.decode)
	return c, report
}
