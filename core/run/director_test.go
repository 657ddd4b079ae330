package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

// inWave starts a run at a wave of the first ten floors.
func inWave(seed uint64, wave int) *Run {
	r := New(seed, class.Wanderer)
	r.Round, r.Fight = (wave-1)/WavesPerFloor*roundsPerFloor+(wave-1)%WavesPerFloor, nil
	r.startRound()
	return r
}

// stage lets the director alone play a wave, with nobody moving or dying, and calls back after each tick.
func stage(r *Run, each func(newcomers []combat.Body)) {
	for f := r.Fight; f.Tick < WaveTime; {
		before := len(f.Bodies)
		f.Tick++
		r.direct()
		each(f.Bodies[before:])
	}
}

// formed raises a formation on an empty floor, and returns its bodies with the hero at 0,0.
func formed(seed uint64, wave int, how formation, count int) (*Run, []combat.Body) {
	r := inWave(seed, wave)
	room := combat.NewTerrain(80, 80)
	r.Fight = combat.New(r.Fight.Book(), room, wave, 1, r.Build.Loadout(), room.Bounds().Centre())
	r.Fight.Hero.Move = fixed.Right
	r.form(how, count)
	bodies := slices.Clone(r.Fight.Bodies[1:])
	for i := range bodies {
		bodies[i].Pos = bodies[i].Pos.Sub(room.Bounds().Centre())
	}
	return r, bodies
}

func centreOf(bodies []combat.Body) (centre fixed.Vec) {
	for _, b := range bodies {
		centre = centre.Add(fixed.V(b.Pos.X/fixed.Length(len(bodies)), b.Pos.Y/fixed.Length(len(bodies))))
	}
	return centre
}

// extent returns how deep and how wide some bodies stand, in pixels, as the hero sees them.
func extent(bodies []combat.Body) (deep, wide float32) {
	way := centreOf(bodies).Dir()
	var along, beside []float32
	for _, b := range bodies {
		along, beside = append(along, b.Pos.Along(way).Float()), append(beside, b.Pos.Beside(way).Float())
	}
	return slices.Max(along) - slices.Min(along), slices.Max(beside) - slices.Min(beside)
}

func TestNothingRisesNearTheHeroOrInAWall(t *testing.T) {
	for seed := range uint64(300) {
		r, rand := inWave(seed, 1+int(seed%30)), fixed.Stream(seed, "test")
		f := r.Fight
		stage(r, func(newcomers []combat.Body) {
			for _, b := range newcomers {
				if b.Pos.Within(f.HeroBody().Pos, SafeRadius) || f.Terrain.Under(b.Pos) != combat.Floor || b.Stance != combat.Rising {
					t.Fatalf("seed %d: %s rose at %v, with the hero at %v", seed, f.KindOf(&b).ID, b.Pos, f.HeroBody().Pos)
				}
			}
			if f.Tick%fixed.Second == 1 { // corners and walls included
				f.Teleport(f.HeroBody(), rand.In(f.Terrain.Bounds()))
				f.Hero.Move = rand.Dir()
			}
		})
	}
}

func TestEveryWaveFillsItsCrowdAndKeepsItsCaps(t *testing.T) {
	ct.Equal(t, "the crowds of waves 1, 30 and 36", []int{Crowd(1), Crowd(30), Crowd(36)}, []int{25, 429, 772})
	for seed := range uint64(120) {
		r := inWave(seed, 1+int(seed%30))
		stage(r, func([]combat.Body) {})
		if share := 100 * r.foes() / r.crowd(); share < 100 || share > peakShare {
			t.Errorf("seed %d: wave %d ends with %d%% of its crowd", seed, r.Wave(), share)
		}
		for i := range r.Place().Cast {
			if role := &r.Place().Cast[i]; r.present(role) > role.Cap || r.present(role) > 0 && !r.hasDebuted(role) {
				t.Errorf("seed %d: wave %d has %d of %s", seed, r.Wave(), r.present(role), role.Kind.ID)
			}
		}
	}
}

func TestEveryPlotComesOnceInAnOrderOfTheSeeds(t *testing.T) {
	seconds := map[*plot]bool{}
	for seed := range uint64(100) {
		met := map[*plot]bool{}
		for wave := range len(plots) + 1 {
			s := State{Setup: Setup{Seed: seed}, Round: wave/WavesPerFloor*roundsPerFloor + wave%WavesPerFloor}
			if met[s.plot()] = true; wave == 1 {
				seconds[s.plot()] = true
			}
		}
		ct.Equal(t, "plots met, with the opening", len(met), len(plots)+1)
	}
	ct.Equal(t, "plots that a second wave can have", len(seconds), len(plots))
}

func TestEveryPlotHasALullInWhichNothingRises(t *testing.T) {
	for wave := 2; wave < 2+len(plots); wave++ {
		r := inWave(1, wave)
		var last, longest fixed.Ticks
		stage(r, func(newcomers []combat.Body) {
			if len(newcomers) > 0 {
				last, longest = r.Fight.Tick, max(longest, r.Fight.Tick-last)
			}
			r.Fight.Bodies = r.Fight.Bodies[:1] // a hero who kills at once
		})
		ct.Near(t, "the longest quiet, in ticks", int(longest), 375, 75)
	}
}

func TestEachFormationHasItsShape(t *testing.T) {
	for seed := range uint64(10) {
		_, bodies := formed(seed, 6, ring, 30)
		ct.Near(t, "a ring's centre", centreOf(bodies).Len().Float(), 0, 1)
		ct.Near(t, "a ring's radius", bodies[7].Pos.Len().Float(), 190, 1)

		_, bodies = formed(seed, 6, wall, 20)
		deep, wide := extent(bodies)
		ct.Near(t, "a wall's depth", deep, 0, 2)
		ct.Near(t, "a wall's width", wide, 19*28, 2)

		_, bodies = formed(seed, 6, column, 11)
		deep, wide = extent(bodies)
		ct.Near(t, "a column's depth", deep, 10*28, 2)
		ct.Near(t, "a column's width", wide, 0, 2)

		_, bodies = formed(seed, 6, pincer, 24)
		ct.Near(t, "a pincer's jaws are opposite", centreOf(bodies[:12]).Add(centreOf(bodies[12:])).Len().Float(), 0, 2)

		_, bodies = formed(seed, 6, ambush, 12)
		ct.Near(t, "an ambush lies ahead", centreOf(bodies).Dir().X.Float()/fixed.Right.X.Float(), 1, 0.03)
		ct.Near(t, "an ambush's radius", bodies[0].Pos.Len().Float(), 160, 1)

		r, bodies := formed(seed, 6, crossfire, 8)
		ct.Near(t, "a crossfire's centre", centreOf(bodies).Len().Float(), 0, 2)
		ct.Equal(t, "a crossfire is of shooters", r.Fight.KindOf(&bodies[0]).Standoff > 0 && len(bodies) == 8, true)

		r, bodies = formed(seed, 6, phalanx, 18)
		van, rear := bodies[:9], bodies[12:]
		ct.Equal(t, "a phalanx has shields before shooters", []bool{
			r.Fight.KindOf(&van[8]) == enemy.ShieldBearer, r.Fight.KindOf(&rear[0]).Standoff > 0,
			centreOf(rear).Len() > centreOf(van).Len()+2*elbowRoom,
		}, []bool{true, true, true})
	}
}

func TestAWallAndAStampedeKeepTheirCourseWhenTheHeroStepsAside(t *testing.T) {
	for _, how := range []formation{wall, stampede} {
		r, bodies := formed(1, 1, how, 9)
		f, course := r.Fight, centreOf(bodies).Dir().Neg()
		f.Teleport(f.HeroBody(), f.HeroBody().Pos.Add(course.Turned(90*fixed.Degree).Times(600*fixed.Px)))
		from := f.Bodies[1].Pos
		for range combat.RiseTime + 3*fixed.Second {
			f.Step(combat.Input{})
		}
		gone := f.Bodies[1].Pos.Sub(from)
		ct.Near(t, "along the course", gone.Along(course).Float(), float64(f.Bodies[1].Stride.Float())*180, 10)
		ct.Near(t, "off it", gone.Beside(course).Float(), 0, 10)
	}
}

func TestEachPlaceHasACastOfItsOwnAndEveryKindIsInOne(t *testing.T) {
	cast, mains := map[*combat.Kind]bool{enemy.Dummy: true, enemy.Gobbet: true}, map[*combat.Kind]bool{}
	for _, p := range world.Places {
		if len(p.Cast) < 5 || len(p.Cast) > enemy.MaxRoles || p.Cast[1].Debut != 1 {
			t.Errorf("%s has %d roles, or opens with one alone", p.ID, len(p.Cast))
		}
		if !slices.IsSortedFunc(p.Cast, func(a, b enemy.Role) int { return a.Debut - b.Debut }) {
			t.Errorf("%s does not list its cast by debut", p.ID)
		}
		mains[p.Cast[0].Kind] = true
		for _, role := range p.Cast {
			cast[role.Kind] = true
		}
	}
	ct.Equal(t, "main kinds and all kinds", []int{len(mains), len(cast)}, []int{len(world.Places), len(enemy.All)})
}

func TestAHeroWhoEnduresOutlastsAFuriousBoss(t *testing.T) {
	r := New(1, class.Wanderer)
	clear(r.Build.Worn[:])
	r.Round, r.Stage = WavesPerFloor-1, Opening
	for r.Step(combat.Input{}); !r.Director.BossFell && r.Fight.Tick < 300*fixed.Second; r.Step(combat.Input{}) {
		r.Fight.HeroBody().Soul = 1 << 40
	}
	ct.Near(t, "seconds", r.Fight.Tick.Seconds().Float(), 110+125, 12) // each second's burn is rounded down
}
