// Package play has the bot play a run to its end, and sums the run up.
package play

import (
	"fmt"
	"slices"

	"cindercrown/core/bot"
	"cindercrown/core/combat"
	"cindercrown/core/content/boon"
	"cindercrown/core/lab/replay"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// Controls are what a player acts through: the run itself, or the save.Game that holds it.
type Controls interface {
	Step(combat.Input)
	Choose(run.Choice) error
}

// Player plays runs.
type Player struct {
	Bot    *bot.Bot
	StopAt int64  // the tick at which a run is left unfinished; zero for none
	OnTick func() // is called after each tick
}

// Play goes on with a run from wherever it is, and returns the recording of that.
func (p Player) Play(r *run.Run, controls Controls) (*replay.Recording, error) {
	rec := replay.Start(r)
	for r.Stage != run.Over && (p.StopAt == 0 || r.Tick < p.StopAt) {
		if r.Offer != nil {
			choice := p.Bot.Choose(r)
			if err := controls.Choose(choice); err != nil {
				return nil, fmt.Errorf("seed %d, tick %d: the bot's choice %+v: %w", r.Seed, r.Tick, choice, err)
			}
			rec.Choose(choice)
			continue
		}
		in := p.Bot.Input(r)
		controls.Step(in)
		rec.Step(in)
		p.OnTick()
	}
	rec.Hash = r.Hash()
	return rec, nil
}

// Summary is how a run went.
type Summary struct {
	Seed     uint64   `json:"seed"`
	Class    string   `json:"class"`
	Won      bool     `json:"won"` // Death has fallen
	Floor    int      `json:"floor"`
	Wave     int      `json:"wave"`
	Level    int      `json:"level"`
	Rank     int      `json:"rank"`
	Ticks    int64    `json:"ticks"`
	Kills    int64    `json:"kills"`
	KilledBy string   `json:"killed_by"`
	Taken    []string `json:"taken"` // what the player chose, and so no crowns
	Hash     string   `json:"hash"`

	Tier    int          `json:"tier"`
	Agility int64        `json:"agility"`
	Place   string       `json:"place"`
	Gear    []string     `json:"gear"`
	Damage  []run.Tally  `json:"damage"` // by weapon, power and tree, largest first
	Rounds  []run.Sample `json:"rounds"`
	Tiers   []int        `json:"tiers,omitempty"` // in a campaign, those reached after the run
}

// Summarize sums up a run as it stands.
func Summarize(r *run.Run) Summary {
	rank, _, _ := r.Rank()
	gear := []string{}
	for _, worn := range r.Worn {
		if worn.ID != "" {
			gear = append(append(gear, worn.ID), worn.Enchantments...)
		}
	}
	return Summary{
		Won: r.Won(), Tier: r.Tier, Place: r.Place().ID, Gear: gear, Agility: r.Build.Stats()[stat.Agility].Whole(), Damage: r.DamageByTree(), Rounds: r.Timeline,
		Seed: r.Seed, Class: r.Class, Floor: r.Floor(), Wave: r.Wave(), Level: r.Level, Rank: rank,
		Ticks: r.Tick, Kills: r.Kills, KilledBy: r.KilledBy, Hash: r.Hash(),
		Taken: slices.DeleteFunc(append([]string{}, r.Owned...), func(id string) bool { return id == boon.Crown.ID }),
	}
}
