package save

import (
	"slices"

	"cindercrown/core/codec"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/profile"
	"cindercrown/core/run"
)

// storedSettings are the settings in a file, with the switches that only format 1 wrote.
type storedSettings struct {
	Settings
	Muted   bool `cbor:"muted,omitempty"`
	NoShake bool `cbor:"no_shake,omitempty"`
}

func (s storedSettings) current() Settings {
	if s.Muted {
		s.MusicCut, s.EffectsCut = MusicCut.Most, EffectsCut.Most
	}
	s.ReducedMotion = s.ReducedMotion || s.NoShake
	s.clamp()
	return s.Settings
}

// fromFormat1 gives a run what format 1 lacked: a tier, gear, and the names of its bosses, who were all
// the Warlord. Its floors had no end, so a run past the tenth goes on in the Abyss.
func (d *document) fromFormat1() {
	profileFromFormat1(&d.Profile)
	if d.Run == nil || content.Class(d.Run.State.Class) == nil {
		return
	}
	s := &d.Run.State
	s.Setup = run.Plain(s.Seed, s.Class)
	s.Worn, s.GearRand = s.StartingGear(), fixed.Stream(s.Seed, "gear")
	felled := s.Crowns
	if s.Director.BossFell {
		felled = s.Floor()
	}
	s.Felled = slices.Repeat([]string{boss.Warlord.ID}, min(max(felled, 0), codec.MaxElements))
	if felled >= world.DeathFloor || s.Floor() > world.DeathFloor {
		s.Passed = s.Floor() == world.DeathFloor
		s.Gate = world.BeyondDeath[len(world.BeyondDeath)-1].ID
	}
}

// profileFromFormat1 puts its runs on the first tier, and turns the crowns that they won into mastery.
func profileFromFormat1(p *profile.Profile) {
	for _, records := range [][]profile.Record{p.Runs, p.Furthest} {
		for i := range records {
			r := &records[i]
			r.Tier, r.Rank = 1, 1
			p.Earn(profile.Earning{Run: r.ID, Mastery: int64(min(r.Crowns, codec.MaxElements)) * world.CrownWorth(1, 0)})
		}
	}
}
