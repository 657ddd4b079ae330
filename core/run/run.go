// Package run is one descent: its floors and waves, its loot and levels, and the offers that make
// the hero's build. The seed, the inputs and the choices decide all of it.
package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
)

const (
	// WavesPerFloor are followed by the floor's boss.
	WavesPerFloor  = 3
	roundsPerFloor = WavesPerFloor + 1
	// WaveTime is how long a wave lasts. A boss fight lasts until the boss falls.
	WaveTime = 35 * fixed.Second
	// clearTime is the shortest pause between the end of a fight and what follows.
	clearTime = 2 * fixed.Second
)

// Stage is how far a round has come.
type Stage string

const (
	Fighting Stage = "fighting"
	Clearing Stage = "clearing" // the horde flees and loot flies to the hero
	Opening  Stage = "opening"  // the orbs are opened
	Over     Stage = "over"
)

// State is a run without its fight. It names content by id, so it outlives changes to the content.
type State struct {
	Seed  uint64 `cbor:"seed"`
	Class string `cbor:"class"`
	Tick  int64  `cbor:"tick"`  // of play, over the whole run
	Round int    `cbor:"round"` // fights finished, bosses included
	Stage Stage  `cbor:"stage"`

	Owned   []string                 `cbor:"owned"` // in the order taken
	Planted []Planting               `cbor:"planted"`
	Manual  [combat.ActiveSlots]bool `cbor:"manual"` // the slots whose auto-cast is off
	HP      int64                    `cbor:"hp"`
	Level   int                      `cbor:"level"`
	XP      fixed.Num                `cbor:"xp"` // towards the next level
	Gold    int64                    `cbor:"gold"`
	Crowns  int                      `cbor:"crowns"`

	Offer     *Offer     `cbor:"offer"` // time stands still while one is open
	Picks     int        `cbor:"picks"` // levels whose card is still to be chosen
	Orbs      int        `cbor:"orbs"`  // banked, still to be opened
	Dice      int        `cbor:"dice"`
	Banishes  int        `cbor:"banishes"`
	Banished  []string   `cbor:"banished"`
	OfferRand fixed.Rand `cbor:"offer_rand"`

	Director Director `cbor:"director"`

	Kills    int64   `cbor:"kills"`
	Damage   []Tally `cbor:"damage"` // of finished rounds; see [Run.DamageBySource]
	KilledBy string  `cbor:"killed_by"`
}

// Run is a run in progress.
type Run struct {
	State
	Build Build
	Fight *combat.Fight // a new one each round
}

// New starts a run.
func New(seed uint64, c *class.Class) *Run {
	r := &Run{Build: NewBuild(c), State: State{
		Seed: seed, Class: c.ID, Level: 1, Stage: Fighting,
		Dice: startingDice, Banishes: startingBanishes, OfferRand: fixed.Stream(seed, "offers"),
	}}
	r.startRound()
	r.HP = r.Fight.HeroBody().HP
	return r
}

// Floor counts from 1.
func (s *State) Floor() int { return s.Round/roundsPerFloor + 1 }

// Wave counts from 1 through the whole run. A boss has its floor's last wave number.
func (s *State) Wave() int {
	return (s.Floor()-1)*WavesPerFloor + min(s.Round%roundsPerFloor+1, WavesPerFloor)
}

// BossRound reports whether this round is the floor's boss.
func (s *State) BossRound() bool { return s.Round%roundsPerFloor == WavesPerFloor }

// Waiting reports that the run does not advance: an offer is open, or it is over.
func (r *Run) Waiting() bool { return r.Offer != nil || r.Stage == Over }

// Step advances the run by one tick, unless it is waiting.
func (r *Run) Step(in combat.Input) {
	if r.Waiting() {
		return
	}
	if r.Stage == Opening {
		r.Round++
		r.Stage = Fighting
		r.startRound()
	}
	r.Fight.Step(in)
	r.Tick++
	r.reap()
	hero := r.Fight.HeroBody()
	r.HP = hero.HP
	if !hero.Alive() {
		r.KilledBy = content.Book().ID(r.Fight.Hero.KilledBy)
		r.end()
		return
	}
	switch {
	case r.Stage == Clearing:
		r.sweep()
	case r.roundWon():
		r.Stage, r.Director.WonAt = Clearing, r.Fight.Tick
		r.Fight.Rout()
	default:
		r.direct()
	}
	r.openNext()
}

// Abandon gives the run up.
func (r *Run) Abandon() { r.end() }

// end closes the run. A crown is won when its boss falls, even if it is never picked up.
func (r *Run) end() {
	if r.Director.BossFell {
		r.crown()
	}
	r.Stage, r.Offer = Over, nil
}

func (r *Run) roundWon() bool {
	if r.BossRound() {
		return r.Director.BossFell
	}
	return r.Fight.Tick >= WaveTime
}

// sweep draws in the loot, and ends the round once the floor is bare.
func (r *Run) sweep() {
	r.Fight.Attract(combat.Crown)
	if len(r.Fight.Pickups) == 0 && r.Fight.Tick >= r.Director.WonAt+clearTime {
		r.Stage = Opening
		r.bankDamage()
	}
}

// startRound begins this round's fight. Within a floor the hero stays where the last one ended,
// and what was razed stays so.
func (r *Run) startRound() {
	terrain := NewArena(r.Seed, r.Floor())
	at := terrain.Bounds().Centre()
	if r.Fight != nil && r.Round%roundsPerFloor != 0 {
		terrain, at = r.Fight.Terrain, r.Fight.HeroBody().Pos
	}
	r.Fight = combat.New(content.Book(), terrain, r.Wave(), fixed.Stream(r.Seed, "combat", int64(r.Round)), r.Build.Loadout(), at)
	if hero := r.Fight.HeroBody(); r.HP > 0 {
		hero.HP = min(r.HP, hero.HP)
	}
	r.Director = newDirector(r.Seed, r.Round)
}
