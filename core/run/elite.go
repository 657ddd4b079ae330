package run

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	// From firstEliteWave, each of a wave's eliteSlots brings an elite with a chance that grows by the wave.
	firstEliteWave, eliteSlots = 4, 4
	eliteChance, eliteGrowth   = 8 * fixed.One, fixed.One
	eliteGap                   = 6 * fixed.Second
	// From this wave on, an elite has two affixes.
	twoAffixWave = 19

	// Hunters come one after another from the start of a fight, and a champion before them.
	greatsEntrance, hunterGap = 3 * fixed.Second, 2 * fixed.Second
	// championPatience is when a champion who is still standing leaves with the rest.
	championPatience = 2 * WaveTime
)

// greats says how each rank outdoes its kind, in percent. Health is of the floor's boss.
var greats = [...]struct{ health, blow, size fixed.Num }{
	combat.Elite:    {6 * fixed.One, 120 * fixed.One, 135 * fixed.One},
	combat.Champion: {30 * fixed.One, 130 * fixed.One, 175 * fixed.One},
}

// raiseGreats brings on the champion, the hunters and the wave's elites.
func (r *Run) raiseGreats() {
	f, d := r.Fight, &r.Director
	if r.Champion && !r.Downed && !r.BossRound() && d.Boss == (combat.Handle{}) && f.Tick >= greatsEntrance {
		d.Boss = r.raiseElite(combat.Champion)
	}
	if since := f.Tick - greatsEntrance; since > 0 && since%hunterGap == 0 && int(since/hunterGap) <= r.Hunters {
		r.raiseElite(combat.Elite)
	}
	if r.BossRound() || r.Wave() < firstEliteWave || f.Tick%eliteGap != 0 || f.Tick > eliteSlots*eliteGap {
		return
	}
	chance := (eliteChance + eliteGrowth*fixed.Num(r.Wave()-firstEliteWave)).Percent(fixed.Int(int64(100 + r.harder.Elites)))
	for chance = min(chance, 300*fixed.One); chance > 0; chance -= 100 * fixed.One {
		if d.Rand.Chance(chance) {
			r.raiseElite(combat.Elite)
		}
	}
}

// raiseElite raises one of the place's cast above its kind, with different affixes.
func (r *Run) raiseElite(rank combat.Rank) combat.Handle {
	f, rand, cast := r.Fight, &r.Director.Rand, r.Place().Cast
	at, ok := r.findRoom()
	if !ok {
		return combat.Handle{}
	}
	breed, great := f.NewBreed(cast[fixed.Below(rand, len(cast))].Kind, combat.Horde), greats[rank]
	breed.Base[stat.MaxHP] = max(f.NewBreed(r.Boss(), combat.Horde).Base[stat.MaxHP].Percent(great.health), 3*breed.Base[stat.MaxHP])
	breed.Rank, breed.Blow, breed.Radius = rank, breed.Blow.Percent(great.blow), fixed.Length(fixed.Num(breed.Radius).Percent(great.size))
	b := f.Raise(f.AddBreed(breed), at)

	affixes, count := slices.Clone(enemy.Affixes), 1+r.harder.Affixes
	if shuffle(rand, affixes); rank == combat.Champion || r.Wave() >= twoAffixWave {
		count++
	}
	for _, a := range affixes[:min(count, len(affixes))] {
		f.Afflict(f.CastBy(b), b, a.Status, effect.RestOfWave)
	}
	return b.Self
}

// championStands reports that the wave waits for its mini-boss.
func (r *Run) championStands() bool {
	b := r.Fight.Living(r.Director.Boss)
	return b != nil && r.Fight.Tick < championPatience
}
