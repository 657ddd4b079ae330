package save_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/profile"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

func played(ids ...uint64) (p profile.Profile) {
	for _, id := range ids {
		p.Add(profile.Record{ID: id})
	}
	return p
}

func TestTheLargestProfileFitsTheCloud(t *testing.T) {
	const most = math.MaxInt32
	runs := make([]profile.Record, profile.CensusSize+1000)
	for i := range runs {
		name := strings.Repeat("x", 64)
		runs[i] = profile.Record{
			ID: math.MaxUint64 - uint64(i), Time: math.MaxInt64 - int64(i), Seed: math.MaxUint64, Class: name, Floor: most, Wave: most,
			Level: most, Crowns: most, Kills: math.MaxInt64, Ticks: math.MaxInt64, KilledBy: name,
		}
	}
	var p profile.Profile
	for i := range 2000 {
		id := fmt.Sprintf("%080d", i)
		p.Marks = append(p.Marks, profile.Mark{Key: id + id, Value: math.MaxInt64})
		p.Earnings = append(p.Earnings, profile.Earning{Run: runs[i].ID, Mastery: math.MaxInt64})
		p.Purchases = append(p.Purchases, profile.Purchase{Perk: id, Point: most, Time: runs[i].Time})
	}
	p.Add(runs...)
	data := save.EncodeCloud(p)
	if _, err := save.DecodeCloud(data); err != nil || len(data) > 900_000 {
		t.Errorf("it takes %d bytes: %v", len(data), err)
	}
}

func TestCloudSavesMergeOnlyIfBothCanBeReadInFull(t *testing.T) {
	good := save.EncodeCloud(played(1, 2))
	if merged, err := save.MergeCloud(nil, good); err != nil || !bytes.Equal(merged, good) {
		t.Errorf("merging with nothing changes a save: %v", err)
	}
	for name, bad := range map[string][]byte{
		"cut off":       good[:len(good)-1],
		"later":         vault.Seal(save.CloudFormat+1, codec.Encode(played(3))),
		"unknown field": vault.Seal(save.CloudFormat, codec.Encode(map[string][]int{"feats": {1}})),
		"an export":     (&save.Contents{}).Export(),
	} {
		if merged, err := save.MergeCloud(good, bad); err == nil || merged != nil {
			t.Errorf("%s: merged to %d bytes", name, len(merged))
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	good := (&save.Contents{}).Export()
	for _, c := range []struct {
		file []byte
		want error
	}{
		{good, nil}, {nil, save.ErrNotASave}, {good[:len(good)-1], save.ErrNotASave}, {save.EncodeCloud(played(1)), save.ErrNotASave},
		{vault.Seal(save.Format+1, []byte{0}), vault.ErrLater}, {make([]byte, vault.MaxSize+1), vault.ErrTooLarge},
	} {
		if _, err := save.Parse(c.file); !errors.Is(err, c.want) {
			t.Errorf("%d bytes: got %v, want %v", len(c.file), err, c.want)
		}
	}
}

// filling is a folder that is full after so many writes.
type filling struct {
	vault.Folder
	left int
}

func (f *filling) Write(name string, data []byte) error {
	if f.left--; f.left < 0 {
		return vault.ErrFull
	}
	return f.Folder.Write(name, data)
}

func TestReplaceIsAllOrNothingAndKeepsWhatItReplaces(t *testing.T) {
	for writes := range 4 {
		g, err := save.Open(&filling{vault.Memory(), writes})
		if err != nil {
			t.Fatal(err)
		}
		g.Profile = played(1)
		old := g.Export()
		_, err = g.Replace(save.Contents{Profile: played(2, 3)})
		_ = g.Close()
		switch {
		case (err == nil) != (writes == 3):
			t.Errorf("with room for %d writes: %v", writes, err)
		case err != nil && !bytes.Equal(g.Export(), old):
			t.Errorf("with room for %d writes, a failure changed the game", writes)
		case err == nil && (g.Profile.RunsPlayed() != 2 || !bytes.Equal(g.Replaced(), old)):
			t.Error("the save was not replaced, or the old one not kept")
		}
	}
}
