//go:build display

package e2e

import (
	"slices"
	"strconv"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/world"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// TestEnemySheet draws three of each kind, as the first of their blows lands.
func TestEnemySheet(t *testing.T) {
	var frames []captioned
	for _, kind := range slices.DeleteFunc(slices.Clone(enemy.All), func(k *combat.Kind) bool { return k == enemy.Dummy }) {
		f, scene := pit(300)
		for i := range 3 {
			way := (fixed.Angle(i)*125*fixed.Degree - 20*fixed.Degree).Dir()
			f.Spawn(f.BreedOf(kind, combat.Horde), f.HeroBody().Pos.Add(way.Times(110*fixed.Px))).ReadyAt = fixed.Ticks(i) * fixed.Second / 2
		}
		for unhurt := f.HeroBody().HP; f.HeroBody().HP == unhurt; watch(f, scene, 1) {
			if f.Tick > 30*fixed.Second {
				t.Fatalf("%s never struck", kind.ID)
			}
		}
		watch(f, scene, 4)
		frames = append(frames, captioned{kind.Name, scene})
	}
	keepCaptioned(t, "enemies", 7, frameSide, frames)
}

// TestAffixSheet draws an elite or a champion with each affix, beside plain ones of its kind.
func TestAffixSheet(t *testing.T) {
	var frames []captioned
	for i, affix := range enemy.Affixes {
		f, scene := pit(290)
		kind, from := []*combat.Kind{enemy.Grunt, enemy.Skeleton, enemy.Imp}[i%3], f.HeroBody().Pos
		for n := range fixed.Length(3) {
			breed, at := f.NewBreed(kind, combat.Horde), from.Add(fixed.V((n-1)*60*fixed.Px+20*fixed.Px, -55*fixed.Px))
			breed.Base[stat.Speed], breed.Blow = 0, 0
			if n == 1 {
				breed.Rank, breed.Radius = combat.Elite, breed.Radius*4/3
				if i%4 == 3 {
					breed.Rank, breed.Radius = combat.Champion, kind.Radius*7/4
				}
			}
			b := f.Spawn(f.AddBreed(breed), at)
			if b.ReadyAt = effect.RestOfWave; n == 1 {
				f.Afflict(f.CastBy(b), b, affix.Status, effect.RestOfWave)
				b.HP -= b.HP / 3
			}
		}
		watch(f, scene, 9*fixed.Second/2)
		frames = append(frames, captioned{affix.Name, scene})
	}
	keepCaptioned(t, "affixes", 5, 360, frames)
}

// inPlace returns a run at the start of a place's fifth wave, when all of its cast has come.
func inPlace(t *testing.T, place *world.Place) *run.Run {
	t.Helper()
	const roundsInPlace = world.FloorsInPlace * (run.WavesPerFloor + 1)
	for seed := range uint64(100) {
		setup := run.Plain(seed, class.Wanderer.ID)
		setup.Tier, setup.Reached = world.AlternateTier, world.UpTo(world.AlternateTier)
		r := run.Start(setup)
		r.Gate = world.Gates[seed%uint64(len(world.Gates))].ID
		for r.Round = roundsInPlace - 3; r.Floor() <= world.LastFloor; r.Round += roundsInPlace {
			if r.Place() == place {
				room := run.NewArena(seed, r.Floor(), place.Obstacles)
				r.Fight = combat.New(content.Book(), room, r.Wave(), fixed.Stream(seed, "sheet"), r.Build.Loadout(), room.Bounds().Centre())
				return r
			}
		}
	}
	t.Fatalf("no run comes to %s", place.ID)
	return nil
}

// TestCastSheets draws each place's cast in a wave, round a hero who circles and cannot be hurt.
func TestCastSheets(t *testing.T) {
	var frames []captioned
	for _, place := range world.Places {
		r, scene := inPlace(t, place), render.NewScene()
		scene.Options.NoShake, r.Hunters = true, 1
		scene.ShowIn(place.Look, r.Fight)
		for f := r.Fight; f.Tick < 6*fixed.Second; scene.Tick(true) {
			if f.Tick == 5*fixed.Second { // whoever the wave has left out so far
				for i, role := range place.Cast {
					way := (fixed.FullTurn * fixed.Angle(i) / fixed.Angle(len(place.Cast))).Dir()
					f.Spawn(f.BreedOf(role.Kind, combat.Horde), f.Terrain.Slide(f.HeroBody().Pos, f.HeroBody().Pos.Add(way.Times(210*fixed.Px)), role.Kind.Radius))
				}
			}
			f.HeroBody().HitAt, f.HeroBody().HP, r.Offer = f.Tick+2, 100, nil
			f.Cleanse(f.HeroBody())
			f.HeroBody().Soul = 1 << 40 // damage over time needs no hit
			r.Step(combat.Input{Move: (fixed.Angle(f.Tick) * 2 * fixed.Degree).Dir()})
		}
		frames = append(frames, captioned{place.Name, scene})
	}
	for i, part := range slices.Collect(slices.Chunk(frames, 6)) {
		keepCaptioned(t, "casts-"+strconv.Itoa(i+1), 3, 640, part)
	}
}
