package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
)

const (
	firstCrowd, crowdGrowth, maxCrowd = 25, 1103 * fixed.One / 10, 4000

	packGap        = fixed.Second * 3 / 5
	packsInCrowd   = 4
	lastPackBefore = 2 * fixed.Second

	// Packs rise in a ring around the hero, and no member nearer than SafeRadius.
	SafeRadius      = 140 * fixed.Px
	nearest, utmost = 190 * fixed.Px, 290 * fixed.Px
	placementTries  = 24
	ambushChance    = 50 * fixed.One
	ambushSpread    = 50 * fixed.Degree

	// A boss's escort is this percentage of the wave's crowd, and no formation takes the crowd past peakShare.
	escortShare, peakShare = 20, 130

	// escortGap leaves the bow, which shoots whoever is nearest, time for the boss.
	escortGap    = 5 * fixed.Second
	bossEntrance = fixed.Second
)

// Director is what a round remembers besides its fight.
type Director struct {
	Rand     fixed.Rand    `cbor:"rand"`
	PackAt   fixed.Ticks   `cbor:"pack_at"`
	WonAt    fixed.Ticks   `cbor:"won_at"`
	Boss     combat.Handle `cbor:"boss"`
	BossFell bool          `cbor:"boss_fell"`
	Hurt     int64         `cbor:"hurt"`   // the damage that the hero has taken
	Lowest   int64         `cbor:"lowest"` // the least HP that the hero has had
	// ChestFound tells that the round has had its piece of gear from a chest.
	ChestFound bool `cbor:"chest_found"`

	LootRand fixed.Rand `cbor:"loot_rand"`
	// Owed is how much longer, in ticks, until a kill drops each sort of loot.
	Owed [combat.Loots]fixed.Num `cbor:"owed"`
	// PaidUntil is how far the round had come before a [Restart]. No loot falls due again for that time.
	PaidUntil fixed.Ticks `cbor:"paid_until"`
}

func newDirector(seed uint64, round int) Director {
	d := Director{Rand: fixed.Stream(seed, "waves", int64(round)), LootRand: fixed.Stream(seed, "loot", int64(round))}
	d.PackAt = fixed.Second / 4
	for _, drop := range drops {
		d.Owed[drop.loot] = fixed.Between(&d.LootRand, 0, fixed.Int(int64(drop.every)))
	}
	return d
}

// Crowd returns how many enemies a wave builds up to.
func Crowd(wave int) int {
	crowd := fixed.Int(firstCrowd)
	for range wave - 1 {
		crowd = min(crowd.Percent(crowdGrowth), fixed.Int(maxCrowd))
	}
	return int(crowd.Whole())
}

// crowd is [Crowd] with the run's hardship.
func (r *Run) crowd() int { return Crowd(r.Wave()) * (100 + r.harder.Crowd) / 100 }

// direct brings on the boss, the wave's formations, and packs of enemies while the crowd is short.
func (r *Run) direct() {
	f, d := r.Fight, &r.Director
	if r.BossRound() && d.Boss == (combat.Handle{}) && f.Tick >= bossEntrance {
		if at, ok := r.findRoom(); ok {
			d.Boss = f.Raise(f.BreedOf(r.Boss(), combat.Horde), at).Self
		}
	}
	r.rage()
	if !r.BossRound() && f.Tick%fixed.Second == 0 {
		for _, e := range r.plot().entries {
			if e.second*fixed.Second == f.Tick {
				r.form(e.how, min(r.crowd()*e.share/100, r.crowd()*peakShare/100-r.foes()))
			}
		}
	}
	if f.Tick < d.PackAt || !r.BossRound() && f.Tick > WaveTime-lastPackBefore {
		return
	}
	d.PackAt = f.Tick + packGap
	if r.BossRound() && r.fury() == 0 {
		d.PackAt = f.Tick + escortGap
	}
	if wanted := r.crowdWanted(); r.foes() < wanted {
		r.raisePack(wanted)
	}
}

func (r *Run) foes() int { return r.Fight.Crowd() - r.Fight.Allies(nil) }

// crowdWanted follows the wave's plot. A boss has a thin escort, which swells without end once his
// patience is spent, so that no boss fight lasts for ever.
func (r *Run) crowdWanted() int {
	crowd, elapsed := int64(r.crowd()), int64(r.Fight.Tick)
	if !r.BossRound() {
		tide := r.plot().tide
		return int(crowd) * tide[min(elapsed*int64(len(tide))/int64(WaveTime), int64(len(tide)-1))] / 100
	}
	escort := crowd * escortShare * min(elapsed, int64(WaveTime)) / int64(WaveTime) / 100
	fury := r.fury() // squared, it outgrows whatever the boss summons
	return int(min(escort+crowd*fury/4+fury*fury, maxCrowd))
}

func (r *Run) raisePack(wanted int) {
	f, rand := r.Fight, &r.Director.Rand
	role := r.castPack(wanted)
	centre, ok := r.findRoom()
	if !ok {
		return
	}
	size := max(max(wanted, r.crowd()/2)/packsInCrowd*role.Share/100, 1)
	own, spread := min(size, role.Cap-r.present(role)), fixed.Sqrt(int64(size)*(12*fixed.Px).Sq())
	// Past a role's cap, the kind that makes up the numbers fills its pack.
	for _, t := range [...]troop{{role, own}, {&r.Place().Cast[0], size - own}} {
		breed := r.breedOf(t.role.Kind)
		for range t.count {
			r.raiseAt(breed, f.Terrain.Slide(centre, rand.In(fixed.Around(centre, spread)), t.role.Kind.Radius))
		}
	}
}

// castPack picks the kind of the next pack, among those that have not filled their part of the crowd.
func (r *Run) castPack(wanted int) *enemy.Role {
	featured, cast := r.featured(), r.Place().Cast
	var weights [enemy.MaxRoles]fixed.Num
	for i := range cast {
		role := &cast[i]
		weight, most := role.Weight, role.Most
		if role == featured {
			weight, most = weight*featureWeight, most*featureMost
		}
		if present := r.present(role); r.hasDebuted(role) && present*100 < wanted*most && present < role.Cap {
			weights[i] = weight
		}
	}
	return &cast[max(r.Director.Rand.Pick(weights[:]), 0)]
}

// present counts the living of a role's kind.
func (r *Run) present(role *enemy.Role) int {
	f, n := r.Fight, 0
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && f.KindOf(b) == role.Kind {
			n++
		}
	}
	return n
}

// findRoom returns a place for a pack. Many rise in the hero's way, so that running is not enough.
func (r *Run) findRoom() (fixed.Vec, bool) {
	return r.findRoomAhead(r.Director.Rand.Chance(ambushChance), ambushSpread)
}

// findRoomAhead is [Run.findRoom], in the way of a moving hero or not.
func (r *Run) findRoomAhead(ahead bool, spread fixed.Angle) (fixed.Vec, bool) {
	f, rand := r.Fight, &r.Director.Rand
	ahead = ahead && !f.Hero.Move.IsZero()
	for try := range placementTries {
		dir := rand.Dir()
		if ahead && try < placementTries/2 {
			dir = f.Hero.Move.Dir().Turned(fixed.Between(rand, -spread, spread))
		}
		if at := f.HeroBody().Pos.Add(dir.Times(fixed.Between(rand, nearest, utmost))); f.Terrain.Under(at) == combat.Floor {
			return at, true
		}
	}
	return fixed.Vec{}, false
}
