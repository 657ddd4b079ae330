package save

import (
	"slices"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/stat"
)

func TestACrownAndItsUnlocksAreOnDiskAsTheBossFallsAndCountOnce(t *testing.T) {
	g, folder := begin(t)
	r := g.Run
	r.Round, r.Stage, r.Ranked, r.Felled = world.DeathFloor*4-2, run.Opening, run.MaxRank, slices.Repeat([]string{boss.Warlord.ID}, 9)
	r.Build.Base[stat.MaxHP], r.Build.Base[stat.Damage], r.Build.Base[stat.Range], r.HP = 1e12*fixed.One, 1e12*fixed.One, 100*fixed.One, 0
	var before []byte
	for len(r.Felled) < world.DeathFloor {
		switch {
		case r.Offer != nil:
			must(t, g.Choose(r.Choices()[0]))
		case before == nil && r.Director.Boss != (combat.Handle{}):
			before = codec.Encode(r.Snapshot())
		default:
			g.Step(combat.Input{Move: (fixed.Angle(r.Tick/90*100) * fixed.Degree).Dir()})
		}
	}
	saved := onDisk(t, g, folder)
	want := []profile.Earning{{Run: g.RunID, Mastery: 200}}
	ct.Equal(t, "on disk", []any{saved.Profile.Earnings, saved.Profile.Tiers(), slices.Contains(saved.Unlocked, "tier/2")}, []any{want, world.UpTo(2), true})

	// The same fight again, as from an older generation or a backup that the cloud has merged into.
	var snapshot run.Snapshot
	must(t, codec.Decode(before, &snapshot))
	again, _, err := run.Resume(&snapshot)
	must(t, err)
	for g.Run = again; len(again.Felled) < world.DeathFloor; {
		if again.Offer != nil {
			must(t, g.Choose(again.Choices()[0]))
		}
		g.Step(combat.Input{Move: (fixed.Angle(again.Tick/90*100) * fixed.Degree).Dir()})
	}
	ct.Equal(t, "after a second time", g.Profile.Earnings, want)
}

func TestAFormat1RunPastFloorTenGoesOnInTheAbyssAndOldCrownsBecomeMastery(t *testing.T) {
	d := document{Run: &run.Snapshot{State: run.State{Setup: run.Setup{Seed: 1, Class: class.Wanderer.ID}, Round: 45, Crowns: 11, Level: 1, Stage: run.Fighting}}}
	d.Profile.Add(profile.Record{ID: 1, Crowns: 3}, profile.Record{ID: 2})
	var c Contents
	must(t, c.decode(1, codec.Encode(d)))
	ct.Equal(t, "place, crowns, bow and win", []any{c.Run.Place().ID, len(c.Run.Felled), c.Run.Worn[0].ID, c.Run.Won()}, []any{world.Abyss.ID, 11, "weapon/shortbow", false})
	cloud, err := DecodeCloud(vault.Seal(1, codec.Encode(d.Profile)))
	must(t, err)
	ct.Equal(t, "earnings", [][]profile.Earning{c.Profile.Earnings, cloud.Earnings}, slices.Repeat([][]profile.Earning{{{Run: 1, Mastery: 60}}}, 2))
}
