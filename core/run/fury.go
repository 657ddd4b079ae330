package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	bossPatience      = 100 * fixed.Second
	furyStep, maxFury = 10 * fixed.Second, 30
)

// fury counts the steps by which a boss fight has outlasted the boss's patience.
func (r *Run) fury() int64 { return int64(max(r.Fight.Tick-bossPatience, 0) / furyStep) }

// Numbers alone cannot kill a hero who heals faster than hits can land, so each step of fury makes the
// horde surer and deadlier, and its newcomers tougher and faster too. Those who stand there already
// must share in it, or they would wall the hero in and keep the rest off.
var (
	furyOfAll       = []stat.Mod{stat.Times(stat.Damage, 140), stat.Plus(stat.Accuracy, 8), stat.Plus(stat.Piercing, 8)}
	furyOfNewcomers = []stat.Mod{stat.Times(stat.MaxHP, 120), stat.Plus(stat.Speed, 8)}
)

// breedOf returns a kind as it rises now.
func (r *Run) breedOf(kind *combat.Kind) combat.BreedID {
	b := r.Fight.NewBreed(kind, combat.Horde)
	for range min(r.fury(), maxFury) {
		b.Modify(furyOfAll)
		b.Modify(furyOfNewcomers)
	}
	return r.Fight.AddBreed(b)
}

// Furious reports whether a boss's patience has run out.
func (r *Run) Furious() bool { return r.BossRound() && r.fury() > 0 }

// rage takes the next step of fury, when one is due.
func (r *Run) rage() {
	f := r.Fight
	if !r.Furious() || r.fury() > maxFury || f.Tick%furyStep != 0 {
		return
	}
	f.Harden(furyOfAll)
	if b := f.Living(r.Director.Boss); b != nil {
		f.Afflict(f.CastBy(b), b, boss.Fury, effect.RestOfWave)
	}
}
