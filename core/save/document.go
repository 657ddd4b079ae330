// Package save keeps the settings, the profile and the run in one document, so that they cannot
// disagree, and decides when it is written.
package save

import (
	"fmt"

	"cindercrown/core/codec"
	"cindercrown/core/content/feat"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

// Format is the version of the document that this build writes. Any change to the document's shape
// raises it, adds a migration to decode, and adds a real save of the old version to testdata.
const Format = 2

// Settings are the player's preferences on this device.
type Settings struct {
	Muted     bool `cbor:"muted"`
	NoShake   bool `cbor:"no_shake"`
	NoFlash   bool `cbor:"no_flash"`
	LeftHand  bool `cbor:"left_hand"`
	NoHaptics bool `cbor:"no_haptics"`
	// Look is the hero's look from the supporter pack. It is worn only while the pack is owned.
	Look string `cbor:"look"`
	// Regalia are the ids of the looks from feats, by where they are worn.
	Regalia [feat.Wears]string `cbor:"regalia"`
}

type document struct {
	Settings Settings        `cbor:"settings"`
	Profile  profile.Profile `cbor:"profile"`
	Account  string          `cbor:"account"`
	RunID    uint64          `cbor:"run_id"`
	Run      *run.Snapshot   `cbor:"run"`
	Wishes   profile.Wishes  `cbor:"wishes"`
	Unlocked []string        `cbor:"unlocked"`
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
}

// InRun reports whether there is a run to go on with.
func (c *Contents) InRun() bool { return c.Run != nil && c.Run.Stage != run.Over }

func (c *Contents) encode() []byte {
	d := document{Settings: c.Settings, Profile: c.Profile, Account: c.Account, Wishes: c.Wishes, Unlocked: c.Unlocked}
	if c.InRun() {
		d.RunID, d.Run = c.RunID, c.Run.Snapshot()
	}
	return codec.Encode(&d)
}

// decode sets the contents from a payload, or leaves them alone if it is not sound.
func (c *Contents) decode(format int, payload []byte) error {
	if format < 1 || format > Format {
		return fmt.Errorf("no release wrote format %d", format)
	}
	var d document
	if err := codec.Decode(payload, &d); err != nil {
		return err
	}
	if format == 1 {
		d.fromFormat1()
	}
	read := Contents{Settings: d.Settings, Profile: d.Profile, Account: d.Account, RunID: d.RunID, Wishes: d.Wishes, Unlocked: d.Unlocked}
	if d.Run != nil {
		var err error
		if read.Run, read.Restarted, err = run.Resume(d.Run); err != nil {
			return err
		}
	}
	*c = read
	return nil
}

// Inspect reads a folder's save and changes nothing.
func Inspect(folder vault.Folder) (Contents, vault.Report) {
	var c Contents
	report := vault.Inspect(folder, Format, c.decode)
	return c, report
}
