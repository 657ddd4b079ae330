package bench

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// arena is what the workloads that play a real fight share.
type arena struct {
	fight *combat.Fight
	rand  fixed.Rand
}

// Hits counts the hits that the horde took in the last tick.
func (a *arena) Hits() (hits int) {
	for i := range a.fight.Events {
		if e := &a.fight.Events[i]; e.Type == combat.Hit && e.Target != combat.TheHero {
			hits += e.Count()
		}
	}
	return hits
}

// unkillable leaves the hero open to every blow, with more health than they can take.
func unkillable(s stat.Sheet) stat.Sheet {
	s[stat.MaxHP] = stat.MaxHP.Cap()
	return s
}

// siege is a generated arena in which the dead come back at once, anywhere, and the hero runs in circles.
type siege struct {
	arena
	breeds  []combat.BreedID
	enemies int
	input   combat.Input
}

func newSiege(b run.Build, enemies int) *siege {
	b.Base = unkillable(b.Base)
	terrain := run.NewArena(1, deepFloor, world.Keep.Obstacles)
	f := combat.New(content.Book(), terrain, deepFloor*run.WavesPerFloor, fixed.Stream(1, "combat"), b.Loadout(), terrain.Bounds().Centre())
	s := &siege{arena: arena{f, fixed.Stream(1, "bench")}, enemies: enemies}
	for _, kind := range enemy.All {
		if kind != enemy.Dummy {
			s.breeds = append(s.breeds, f.BreedOf(kind, combat.Horde))
		}
	}
	// Half of a real crowd is grunts.
	s.breeds = append(s.breeds, slices.Repeat([]combat.BreedID{f.BreedOf(enemy.Grunt, combat.Horde)}, len(s.breeds)-2)...)
	return s
}

func (s *siege) Prepare(tick int) { s.input.Move = (fixed.Angle(tick) * fixed.Degree).Dir() }

func (s *siege) Step() {
	s.refill(s.enemies)
	s.fight.Step(s.input)
}

func (s *siege) refill(crowd int) {
	f := s.fight
	for f.Crowd() < crowd {
		if at := s.rand.In(f.Terrain.Bounds()); f.Terrain.Under(at) == combat.Floor {
			f.Spawn(s.breeds[fixed.Below(&s.rand, len(s.breeds))], at)
		}
	}
}

// invite gives auto-cast all that it may be waiting for: a full crowd, wounds, stamina, and a hero
// who by turns stands and walks.
func (s *siege) invite(tick int) (in combat.Input) {
	f := s.fight
	s.refill(s.enemies + f.Allies(nil))
	f.HeroBody().HP, f.Hero.Stamina = max(f.MaxHP(f.HeroBody())/5, 1), int32(f.HeroStat(stat.Stamina).Whole())
	if fixed.Ticks(tick)%(4*fixed.Second) >= 3*fixed.Second {
		in.Move = (fixed.Angle(tick) * fixed.Degree).Dir()
	}
	return in
}

// NewStand returns floor 12's siege of a hero with a build, whose abilities are cast as often as they can be.
// Soul hearts keep the hero alive, since lifesteal and allies would grow with a vast health.
func NewStand(b run.Build, enemies int) Workload {
	s := newSiege(b, enemies)
	s.fight.Equip(b.Loadout())
	return stand{s}
}

type stand struct{ *siege }

func (s stand) Prepare(tick int) {
	s.input = s.invite(tick)
	s.fight.HeroBody().Soul = stat.MaxHP.Cap().Whole()
}

func (s stand) Step() { s.fight.Step(s.input) }
