package bench

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/power"
	"cindercrown/core/lab/trial"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const deepFloor = 12

// Case is one of the heaviest ticks that the game or the lab can be asked for.
type Case struct {
	Name, About string
	WarmUp      int
	New         func() (Workload, error)
}

// Worst lists the cases.
var Worst = []Case{
	{"obstacles", "800 enemies of every kind around a plain hero, on floor 12", WarmUp, func() (Workload, error) {
		return newSiege(run.NewBuild(class.Wanderer), 800), nil
	}},
	{"storm", "500 Agility and every arrow and on-hit power against 2,000, on floor 12", WarmUp, func() (Workload, error) {
		return newSiege(stormBuild(), 2000), nil
	}},
	{"plague", "Fractal Arrow, Pandemic, Wildfire and Hive Mind, at 80% Recovery, against the same", WarmUp, func() (Workload, error) {
		return NewStand(withPlagues(run.NewBuild(class.Wanderer)), 2000), nil
	}},
	{"tempest", "those two builds in one", WarmUp, func() (Workload, error) {
		return NewStand(withPlagues(stormBuild()), 2000), nil
	}},
	{"anvil", "the storm, less the vorpal powers, inside 2,000 packed dummies that never die", 120, func() (Workload, error) {
		s := trial.Default()
		s.Stats = map[string]float64{stat.Agility.Key(): stat.Agility.Cap().Float()}
		s.Give = slices.DeleteFunc(StormPowers(), func(id string) bool { return content.Card(id).Family == "Vorpal" })
		s.Enemies = []trial.Group{{X: 32, Count: new(2000), HP: new(float64(trial.MaxAmount))}}
		return newYard(s)
	}},
	{"dummies", "a trial of 200,000 dummies", 10, func() (Workload, error) {
		s := trial.Default()
		s.Enemies = []trial.Group{{X: 100, Count: new(trial.MaxCrowd)}}
		return newYard(s)
	}},
}

// StormPowers lists every power that changes what an arrow or a hit does.
func StormPowers() (ids []string) {
	stats := []stat.Stat{stat.ExtraShots, stat.Pierce, stat.Bounce, stat.Homing, stat.Cleave, stat.Lifesteal}
	for _, c := range power.All {
		if len(c.Triggers) > 0 || slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return slices.Contains(stats, m.Stat) }) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func stormBuild() run.Build {
	b := run.NewBuild(class.Wanderer)
	b.Base[stat.Agility] = stat.Agility.Cap()
	for _, id := range StormPowers() {
		b.Cards = append(b.Cards, content.Card(id))
	}
	return b
}

func withPlagues(b run.Build) run.Build {
	b.Base[stat.Cooldown] = stat.Cooldown.Cap()
	for _, c := range content.Abilities {
		if slices.Contains([]string{"Fractal Arrow", "Pandemic", "Wildfire", "Hive Mind"}, c.Name) {
			b.Cards = append(b.Cards, c.Path()...)
		}
	}
	return b
}

// yard is a fight left to itself.
type yard struct{ arena }

func newYard(s trial.Scenario) (Workload, error) {
	f, err := s.Fight()
	return &yard{arena{fight: f}}, err
}

func (*yard) Prepare(int) {}
func (y *yard) Step()     { y.fight.Step(combat.Input{}) }
