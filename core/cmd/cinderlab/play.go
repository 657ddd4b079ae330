package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"cindercrown/core/bot"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/lab/play"
)

const maxRuns = 100_000

type playCmd struct {
	Runs     int    `default:"1" help:"How many runs to play."`
	Seed     uint64 `default:"1" help:"The first run's seed; each later run takes the next."`
	Class    string `default:"class/wanderer" help:"The hero's class."`
	Build    string `default:"smart" help:"How the bot plays: ${builds}."`
	Tier     int    `default:"1" help:"The world tier."`
	Mastery  string `default:"none" help:"The perks owned: none or full."`
	Cinders  int    `default:"0" help:"How many Cinders are lit."`
	Campaign bool   `help:"Play from a new profile towards Tier 8."`
	Record   file   `placeholder:"FILE" help:"Write the run to a file that replay can play."`
	Data     string `placeholder:"DIR" help:"Load this folder's save, continue a run found there, and save as the game does."`
	StopAt   uint32 `placeholder:"TICK" help:"Leave each run unfinished at this tick."`
}

func (cmd *playCmd) Run(c *console) error {
	hero, player, err := cmd.resolve()
	if err != nil {
		return err
	}
	var k keeper = unsaved{}
	if cmd.Data != "" {
		game, err := openGame(c, cmd.Data)
		if err != nil {
			return err
		}
		defer game.close()
		k = game
	}

	bar := c.progress("runs", int64(cmd.Runs))
	defer bar.clear()
	var summaries []play.Summary
	for seed := cmd.Seed; len(summaries) < cmd.Runs; seed++ {
		r, controls := k.next(seed, hero)
		seed = r.Seed
		player.OnTick = func() {
			if r.Tick%int64(fixed.Second) == 0 {
				bar.draw(fmt.Sprintf("seed %d, wave %d", r.Seed, r.Wave()))
			}
		}
		recording, err := player.Play(r, controls)
		if err != nil {
			return err
		}
		if cmd.Record != "" {
			if err := os.WriteFile(string(cmd.Record), recording.Encode(), 0o666); err != nil {
				return cmd.Record.blame(err)
			}
		}
		summaries = append(summaries, play.Summarize(r))
		if play.Outlived(r) {
			controls.Abandon() // or a save would hold it for ever
		}
		bar.step()
	}
	bar.clear()
	return c.print(summaries, func(t *table) { describeRuns(t, summaries) })
}

// resolve checks the flags and looks up what they name.
func (cmd *playCmd) resolve() (hero *class.Class, p play.Player, err error) {
	classID, classErr := catalog.ID("--class", cmd.Class, "class")
	build, buildErr := catalog.Match("--build", cmd.Build, bot.Builds)
	mastery, masteryErr := catalog.Match("--mastery", cmd.Mastery, []string{"none", "full"})
	err = cmp.Or(classErr, buildErr, masteryErr,
		within("--runs", cmd.Runs, 1, maxRuns), within("--tier", cmd.Tier, 1, 8), within("--cinders", cmd.Cinders, 0, 16))
	switch {
	case err != nil:
	case cmd.Tier > 1:
		err = fmt.Errorf("--tier %d: the game has only Tier 1 so far", cmd.Tier)
	case mastery == "full":
		err = errors.New("--mastery full: the game has no mastery yet")
	case cmd.Cinders > 0:
		err = fmt.Errorf("--cinders %d: the game has no Cinders yet", cmd.Cinders)
	case cmd.Campaign:
		err = errors.New("--campaign: the game has no tiers to unlock yet")
	case cmd.Record != "" && cmd.Runs > 1:
		err = fmt.Errorf("--record holds one run, and --runs asks for %d", cmd.Runs)
	default:
		p.StopAt = int64(cmd.StopAt)
		p.Bot, err = bot.New(build)
	}
	return content.Class(classID), p, err
}

func describeRuns(t *table, runs []play.Summary) {
	t.row("SEED", "CLASS", "FLOOR", "WAVE", "LEVEL", "TIME", "KILLS", "TAKEN", "KILLED BY", "HASH")
	var waves []int
	for _, r := range runs {
		seconds := r.Ticks / int64(fixed.Second)
		t.row(r.Seed, r.Class, r.Floor, r.Wave, r.Level, fmt.Sprintf("%d:%02d", seconds/60, seconds%60),
			r.Kills, len(r.Taken), cmp.Or(r.KilledBy, "-"), r.Hash)
		waves = append(waves, r.Wave)
	}
	if slices.Sort(waves); len(waves) > 1 {
		t.row()
		t.row(fmt.Sprintf("%d runs ended on waves %d to %d; the median is %d.", len(waves), waves[0], waves[len(waves)-1], waves[len(waves)/2]))
	}
}
