package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
)

const (
	firstCrowd, crowdGrowth, maxCrowd = 25, 110 * fixed.One, 4000

	packGap = fixed.Second * 3 / 4
	// Packs rise in a ring around the hero, and no member nearer than SafeRadius.
	SafeRadius       = 140 * fixed.Px
	nearest, utmost  = 190 * fixed.Px, 320 * fixed.Px
	placementTries   = 24
	lastPackBefore   = 2 * fixed.Second
	bossEntrance     = fixed.Second
	bossEscortDouble = 40 * fixed.Second
)

// Director is what a round remembers besides its fight.
type Director struct {
	Rand     fixed.Rand    `cbor:"rand"`
	PackAt   fixed.Ticks   `cbor:"pack_at"`
	WonAt    fixed.Ticks   `cbor:"won_at"`
	Boss     combat.Handle `cbor:"boss"`
	BossFell bool          `cbor:"boss_fell"`

	LootRand fixed.Rand `cbor:"loot_rand"`
	// Owed is how much longer, in ticks, until a kill drops each sort of loot.
	Owed [combat.Loots]fixed.Num `cbor:"owed"`
}

func newDirector(seed uint64, round int) Director {
	d := Director{Rand: fixed.Stream(seed, "waves", int64(round)), LootRand: fixed.Stream(seed, "loot", int64(round))}
	d.PackAt = fixed.Second / 2
	for _, drop := range drops {
		d.Owed[drop.loot] = fixed.Between(&d.LootRand, 0, fixed.Int(int64(drop.every)))
	}
	return d
}

// role is a kind's part in the waves.
type role struct {
	kind     *combat.Kind
	fromWave int
	weight   fixed.Num
	// share is its pack's size as a percentage of a grunts' pack, and most its part of the crowd.
	share, most int
}

var cast = []role{
	{enemy.Grunt, 1, 10, 100, 100},
	{enemy.Runner, 1, 3, 70, 30},
	{enemy.Archer, 2, 4, 40, 14},
	{enemy.Bomber, 3, 3, 25, 8},
	{enemy.ShieldBearer, 4, 3, 40, 16},
	{enemy.Shaman, 5, 2, 15, 5},
}

// Crowd returns how many enemies a wave builds up to.
func Crowd(wave int) int {
	crowd := fixed.Int(firstCrowd)
	for range wave - 1 {
		crowd = min(crowd.Percent(crowdGrowth), fixed.Int(maxCrowd))
	}
	return int(crowd.Whole())
}

// direct brings on the boss, and packs of enemies while the crowd is short.
func (r *Run) direct() {
	f, d := r.Fight, &r.Director
	if r.BossRound() && d.Boss == (combat.Handle{}) && f.Tick >= bossEntrance {
		if at, ok := r.findRoom(); ok {
			d.Boss = f.Raise(f.BreedOf(enemy.Warlord, combat.Horde), at).Self
		}
	}
	if f.Tick < d.PackAt || !r.BossRound() && f.Tick > WaveTime-lastPackBefore {
		return
	}
	d.PackAt = f.Tick + packGap
	if wanted := r.crowdWanted(); f.Crowd() < wanted {
		r.raisePack(wanted)
	}
}

// crowdWanted swells from half the wave's crowd to all of it. A boss has a thin escort that keeps
// growing, so that no boss fight lasts for ever.
func (r *Run) crowdWanted() int {
	crowd, elapsed := int64(Crowd(r.Wave())), int64(r.Fight.Tick)
	if r.BossRound() {
		return int(min(crowd*elapsed/int64(bossEscortDouble)/3, maxCrowd))
	}
	return int(min(crowd/2+crowd*elapsed/int64(WaveTime), crowd))
}

func (r *Run) raisePack(wanted int) {
	f, rand := r.Fight, &r.Director.Rand
	var present, weights [8]fixed.Num
	for i, role := range cast {
		for j := range f.Bodies {
			if b := &f.Bodies[j]; b.Alive() && f.KindOf(b) == role.kind {
				present[i]++
			}
		}
		if r.Wave() >= role.fromWave && int(present[i])*100 < wanted*role.most {
			weights[i] = role.weight
		}
	}
	i := rand.Pick(weights[:])
	centre, ok := r.findRoom()
	if i < 0 || !ok {
		return
	}
	size := max(Crowd(r.Wave())/4*cast[i].share/100, 1)
	breed, spread := f.BreedOf(cast[i].kind, combat.Horde), fixed.Sqrt(int64(size)*(14*fixed.Px).Sq())
	for range size {
		at := f.Terrain.Slide(centre, rand.In(fixed.Around(centre, spread)), cast[i].kind.Radius)
		if !at.Within(f.HeroBody().Pos, SafeRadius) {
			f.Raise(breed, at)
		}
	}
}

func (r *Run) findRoom() (fixed.Vec, bool) {
	f, rand := r.Fight, &r.Director.Rand
	for range placementTries {
		at := f.HeroBody().Pos.Add(rand.Dir().Times(fixed.Between(rand, nearest, utmost)))
		if f.Terrain.Under(at) == combat.Floor {
			return at, true
		}
	}
	return fixed.Vec{}, false
}
