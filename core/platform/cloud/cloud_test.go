package cloud_test

import (
	"bytes"
	"flag"
	"testing"

	"pgregory.net/rapid"

	"cindercrown/core/platform/cloud"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/profile"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

func init() { _ = flag.Set("rapid.seed", "1") }

type failer interface{ Fatal(...any) }

// device is a game, its sync and the shell that they talk to.
type device struct {
	*cloud.Sync
	platformtest.Shell
	folder vault.Folder
	game   *save.Game
}

func newDevice(t failer) *device {
	d := &device{folder: vault.Memory()}
	d.restart(t)
	return d
}

func (d *device) restart(t failer) {
	var err error
	if d.game != nil {
		_ = d.game.Close()
	}
	if d.game, err = save.Open(d.folder); err != nil {
		t.Fatal(err)
	}
	d.Shell = platformtest.Shell{}
	d.Sync = cloud.New(d.game, &d.Shell)
}

func (d *device) play(id int) {
	d.game.Profile.Add(profile.Record{ID: uint64(id), Time: int64(id), Wave: id % 7})
	d.game.Save()
}

func (d *device) wait(ticks int) {
	for range ticks {
		d.Tick()
	}
}

// untilFetch returns the ticks before the next fetch.
func (d *device) untilFetch() (ticks int) {
	for before := d.Fetches; d.Fetches == before && ticks <= cloud.MaxBackOff; ticks++ {
		d.Tick()
	}
	return ticks
}

func (d *device) see(account string, data []byte) {
	if len(data) == 0 {
		d.OnCloud(cloud.Empty, account, nil)
	} else {
		d.OnCloud(cloud.Data, account, data)
	}
}

func cloudSave(first, count int) []byte { return save.EncodeCloud(platformtest.Profile(first, count)) }

// The service here is the worst that there is: the last write wins, and answers are late or lost.
func TestDevicesThatSyncInAnyOrderLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		devices := []*device{newDevice(t), newDevice(t), newDevice(t)}
		pick := func(t *rapid.T) *device { return devices[rapid.IntRange(0, 2).Draw(t, "device")] }
		versions := [][]byte{nil}
		runs := 0
		put := func(d *device, lands, ok bool) {
			for _, p := range d.Puts {
				if lands {
					versions = append(versions, p.Data)
				}
				d.OnPut(p.Request, ok)
			}
			d.Puts = nil
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) { runs++; pick(t).play(runs) },
			"wait": func(t *rapid.T) {
				pick(t).wait(rapid.SampledFrom([]int{1, cloud.FetchGap, cloud.Patience}).Draw(t, "ticks"))
			},
			"read": func(t *rapid.T) { pick(t).see("ada", rapid.SampledFrom(versions).Draw(t, "version")) },
			"fail": func(t *rapid.T) { pick(t).OnCloud(cloud.Answer(rapid.Int32Range(2, 5).Draw(t, "answer")), "", nil) },
			"put":  func(t *rapid.T) { put(pick(t), rapid.Bool().Draw(t, "lands"), rapid.Bool().Draw(t, "ok")) },
			"kill": func(t *rapid.T) { pick(t).restart(t) },
			"clone": func(t *rapid.T) {
				from, to := pick(t), pick(t)
				to.game.Profile = profile.Merge(to.game.Profile, from.game.Profile)
				to.game.Save()
			},
		})
		for _, d := range devices {
			put(d, true, true)
		}
		for range 2 {
			for _, d := range devices {
				for d.Refresh(); ; {
					if d.untilFetch() > cloud.MaxBackOff {
						t.Fatalf("a device with status %d never fetches", d.Status())
					}
					d.see("ada", versions[len(versions)-1])
					if put(d, true, true); d.Status() == cloud.Synced {
						break
					}
				}
			}
		}
		shared, err := save.DecodeCloud(versions[len(versions)-1])
		for _, d := range devices {
			if d.restart(t); err != nil || shared.RunsPlayed() != runs || len(shared.Runs) != runs ||
				!bytes.Equal(save.EncodeCloud(d.game.Profile), save.EncodeCloud(shared)) {
				t.Fatalf("of %d runs, the cloud has %d and a device %d (%v)", runs, shared.RunsPlayed(), d.game.Profile.RunsPlayed(), err)
			}
		}
	})
}

func TestAccountsNeverMixUnasked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDevice(t)
		d.see("ada", cloudSave(1, 2))
		runs := 2
		t.Repeat(map[string]func(*rapid.T){
			"play": func(*rapid.T) { runs++; d.play(runs) },
			"wait": func(*rapid.T) { d.wait(cloud.PutGap) },
			"ada":  func(*rapid.T) { d.see("ada", nil) },
			"bob":  func(t *rapid.T) { d.see("bob", rapid.SampledFrom([][]byte{nil, cloudSave(1000, 3)}).Draw(t, "data")) },
			"other": func(t *rapid.T) {
				d.OnCloud(cloud.Answer(rapid.Int32Range(0, 4).Draw(t, "answer")), "", cloudSave(1000, 3))
			},
			"put":   func(t *rapid.T) { d.OnPut(rapid.Int32Range(0, 3).Draw(t, "request"), rapid.Bool().Draw(t, "ok")) },
			"stale": func(*rapid.T) { d.Combine(cloud.Question{Account: "someone else"}) },
			"kill":  func(t *rapid.T) { d.restart(t) },
			"": func(t *rapid.T) {
				if n := len(d.Puts); d.game.Profile.RunsPlayed() != runs || n > 0 && d.Puts[n-1].Account != "ada" {
					t.Fatalf("%d runs, want %d; uploads: %v", d.game.Profile.RunsPlayed(), runs, d.Puts)
				}
			},
		})
	})
}

func TestAnAnswerAboutAnAccountLasts(t *testing.T) {
	d := newDevice(t)
	d.see("ada", cloudSave(1, 2))
	d.see("bob", cloudSave(10, 3))
	q, asked := d.Question()
	if err := d.Switch(q); err != nil || !asked {
		t.Fatal(asked, err)
	}
	d.restart(t)
	d.see("bob", cloudSave(10, 3))
	kept, err := save.Parse(d.game.Replaced())
	if d.Status() != cloud.Synced || d.game.Profile.RunsPlayed() != 3 || err != nil || kept.Profile.RunsPlayed() != 2 {
		t.Errorf("status %d, %d runs, and %d kept (%v)", d.Status(), d.game.Profile.RunsPlayed(), kept.Profile.RunsPlayed(), err)
	}
}

func TestBadOrLaterDataIsNeitherTakenNorOverwritten(t *testing.T) {
	for want, data := range map[cloud.Status][]byte{
		cloud.Unreadable: cloudSave(5, 2)[1:], cloud.Later: vault.Seal(save.CloudFormat+1, []byte{0}),
	} {
		d := newDevice(t)
		d.play(1)
		d.untilFetch()
		d.see("ada", data)
		d.play(2)
		d.wait(cloud.MaxBackOff)
		if d.Status() != want || len(d.Puts) > 0 || d.Fetches != 1 || d.game.Profile.RunsPlayed() != 2 {
			t.Errorf("status %d, want %d; %d uploads, %d fetches", d.Status(), want, len(d.Puts), d.Fetches)
		}
	}
}

func TestFailuresBackOffAndSilenceIsAFailure(t *testing.T) {
	d := newDevice(t)
	d.untilFetch()
	if got := d.untilFetch(); got != cloud.Patience+cloud.FirstBackOff {
		t.Errorf("an unanswered fetch is repeated after %d ticks", got)
	}
	for _, seconds := range []int{30, 60, 120, 240, 480, 900, 900} {
		d.OnCloud(cloud.Failed, "", nil)
		if got := d.untilFetch(); got != 60*seconds {
			t.Errorf("waited %d ticks, want %d s", got, seconds)
		}
	}
	d.OnCloud(cloud.Failed, "", nil)
	if d.Retry(); d.untilFetch() != cloud.FetchGap {
		t.Error("a tap does not cut the wait short")
	}
}

func TestUploadsAreSpacedHoweverOftenTheProfileChanges(t *testing.T) {
	d := newDevice(t)
	var held []byte
	for tick := range 4 * cloud.PutGap {
		if tick%100 == 0 {
			d.play(tick)
		}
		fetches, puts := d.Fetches, len(d.Puts)
		if d.Tick(); d.Fetches > fetches {
			d.see("ada", held)
		}
		for _, p := range d.Puts[puts:] {
			held = p.Data
			d.OnPut(p.Request, true)
		}
	}
	if len(d.Puts) != 4 || d.Fetches > 8 {
		t.Errorf("%d uploads and %d fetches in two minutes", len(d.Puts), d.Fetches)
	}
}
