// Package run is one descent: its floors and waves, its loot and levels, and the offers that make
// the hero's build. The seed, the inputs and the choices decide all of it.
package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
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
	Opening  Stage = "opening"  // the spoils are opened, and the way on is chosen
	Over     Stage = "over"
)

// State is a run without its fight. It names content by id, so it outlives changes to the content.
type State struct {
	Setup

	Tick  int64 `cbor:"tick"`  // of play, over the whole run
	Round int   `cbor:"round"` // fights finished, bosses included
	Stage Stage `cbor:"stage"`

	Owned   []string                 `cbor:"owned"` // in the order taken
	Planted []Planting               `cbor:"planted"`
	Manual  [combat.ActiveSlots]bool `cbor:"manual"` // the slots whose auto-cast is off
	HP      int64                    `cbor:"hp"`
	Level   int                      `cbor:"level"`
	XP      fixed.Num                `cbor:"xp"` // towards the next level
	Gold    int64                    `cbor:"gold"`
	Crowns  int                      `cbor:"crowns"`

	Worn   [card.Places]Worn `cbor:"worn"`
	Soul   int64             `cbor:"soul"`   // HP of soul hearts
	EXP    int               `cbor:"exp"`    // in all; see [State.Rank]
	Good   int               `cbor:"good"`   // negative is Evil
	Lawful int               `cbor:"lawful"` // negative is Chaotic
	// GoldOwed is the part of a coin that the GoldGain stat has yet to pay.
	GoldOwed fixed.Num `cbor:"gold_owed"`

	Offer     *Offer     `cbor:"offer"` // time stands still while one is open
	Picks     int        `cbor:"picks"` // levels whose card is still to be chosen
	Orbs      int        `cbor:"orbs"`  // banked, still to be opened
	Dice      int        `cbor:"dice"`
	Banishes  int        `cbor:"banishes"`
	Banished  []string   `cbor:"banished"`
	OfferRand fixed.Rand `cbor:"offer_rand"`

	Chests   int        `cbor:"chests"` // still to be opened
	Ranked   int        `cbor:"ranked"` // ranks whose trait has been chosen
	Meals    int        `cbor:"meals"`  // still to be chosen
	Obsidian int        `cbor:"obsidian"`
	Tales    int        `cbor:"tales"`     // events met
	GearRand fixed.Rand `cbor:"gear_rand"` // of gear, wares and food
	Passed   bool       `cbor:"passed"`    // this round's door or gate has been chosen
	Champion bool       `cbor:"champion"`  // a mini-boss is in this wave, or between rounds the next
	Downed   bool       `cbor:"downed"`    // and waits to be spared or executed
	Hunters  int        `cbor:"hunters"`   // elites who are after the hero

	Felled []string `cbor:"felled"` // the boss of each floor cleared
	Gate   string   `cbor:"gate"`   // that was taken beyond Death
	Ending string   `cbor:"ending"` // the gate or throne at which the run ended

	Director Director `cbor:"director"`

	Kills    int64    `cbor:"kills"`
	Damage   []Tally  `cbor:"damage"` // of finished rounds; see [Run.DamageBySource]
	KilledBy string   `cbor:"killed_by"`
	Elites   int64    `cbor:"elites"`   // killed
	Spent    int64    `cbor:"spent"`    // gold, on wares
	Timeline []Sample `cbor:"timeline"` // one for each round
}

// Run is a run in progress.
type Run struct {
	State
	Build Build
	Fight *combat.Fight // a new one each round

	harder world.Hardship // [State.Hardship], for this round
}

// New starts a [Plain] run.
func New(seed uint64, c *class.Class) *Run { return Start(Plain(seed, c.ID)) }

// Start starts a run from a setup that passes its [Setup.Check].
func Start(s Setup) *Run {
	r := &Run{State: State{
		Setup: s, Level: 1, Stage: Fighting, Worn: s.StartingGear(), Dice: startingDice, Banishes: startingBanishes,
		OfferRand: fixed.Stream(s.Seed, "offers"), GearRand: fixed.Stream(s.Seed, "gear"),
	}}
	r.rebuild()
	r.startRound()
	r.settle()
	for _, perk := range cardsOf(s.Perks) {
		r.give(perk.ID, perk.Gift)
	}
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
		r.Stage, r.Passed = Fighting, false
		if r.startRound(); r.Round%roundsPerFloor == 0 {
			r.give(r.Class, r.Build.Class.EachFloor)
		}
	}
	if r.Stage == Fighting {
		r.layHazards()
	}
	r.Fight.Step(in)
	r.Tick++
	r.reap()
	r.settle()
	r.Director.Lowest = min(r.Director.Lowest, r.HP)
	if !r.Fight.HeroBody().Alive() {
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
		r.raiseGreats()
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
	if r.Stage == Fighting || r.Stage == Clearing {
		r.bankDamage()
	}
	r.Stage, r.Offer = Over, nil
}

func (r *Run) roundWon() bool {
	if r.BossRound() {
		return r.Director.BossFell
	}
	return r.Fight.Tick >= WaveTime && !r.championStands()
}

// sweep draws in the loot, and ends the round once the floor is bare.
func (r *Run) sweep() {
	r.Fight.Attract(combat.Crown)
	if len(r.Fight.Pickups) == 0 && r.Fight.Tick >= r.Director.WonAt+clearTime {
		r.finishRound()
	}
}

func (r *Run) finishRound() {
	r.Stage, r.Champion, r.Hunters = Opening, false, 0
	r.bankDamage()
}

// startRound begins this round's fight. Within a floor the hero stays where the last one ended,
// and what was razed stays so.
func (r *Run) startRound() {
	terrain := r.arena()
	at := terrain.Bounds().Centre()
	if r.Fight != nil && r.Round%roundsPerFloor != 0 {
		terrain, at = r.Fight.Terrain, r.Fight.HeroBody().Pos
	}
	r.Fight = combat.New(content.Book(), terrain, r.Wave(), fixed.Stream(r.Seed, "combat", int64(r.Round)), r.Build.Loadout(), at)
	r.harder = r.Hardship()
	r.Fight.Hardship = combat.Hardship{Horde: r.harder.Horde, Bosses: r.harder.Bosses}
	if hero := r.Fight.HeroBody(); r.HP > 0 {
		hero.HP, hero.Soul = min(r.HP, hero.HP), r.Soul
	}
	r.Director = newDirector(r.Seed, r.Round)
	r.Director.Lowest = r.Fight.HeroBody().HP
}
