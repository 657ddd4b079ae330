package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"cindercrown/core/bot"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/lab/play"
	"cindercrown/core/run"
)

// A campaign that has not reached the Abyss in maxCampaign runs is given up, unless --runs says otherwise.
const maxRuns, maxCampaign = 100_000, 300

const everyClass = "all"

type playCmd struct {
	Runs     int    `default:"1" help:"How many runs to play."`
	Seed     uint64 `default:"1" help:"The first run's seed; each later run takes the next."`
	Class    string `default:"class/wanderer" help:"The hero's class; with all, each seed takes the next."`
	Build    string `default:"smart" help:"How the bot plays: ${builds}."`
	Tier     int    `default:"1" help:"The world tier."`
	Mastery  string `default:"none" help:"The perks owned: none or full."`
	Cinders  int    `default:"0" help:"How many Cinders are lit."`
	Gate     string `default:"gate/retire" help:"The gate beyond Death that the bot makes for."`
	Campaign bool   `help:"Play from a new profile to Tier 8 and into the Abyss."`
	Record   file   `placeholder:"FILE" help:"Write the run to a file that replay can play."`
	Data     string `placeholder:"DIR" help:"Load this folder's save, continue a run found there, and save as the game does."`
	StopAt   uint32 `placeholder:"TICK" help:"Leave each run unfinished at this tick."`
}

func (cmd *playCmd) Run(c *console) error {
	setup, player, err := cmd.resolve()
	if err != nil {
		return err
	}
	var game *saved
	if cmd.Data != "" || cmd.Campaign {
		if game, err = openGame(c, cmd.Data); err != nil {
			return err
		}
		defer game.close()
	}
	if cmd.Campaign && cmd.Runs == 1 {
		cmd.Runs = maxCampaign
	}
	bar := c.progress("runs", int64(cmd.Runs))
	defer bar.clear()

	var summaries []play.Summary
	for ; len(summaries) < cmd.Runs; setup.Seed++ {
		if cmd.Campaign {
			if setup, player.Bot.Gate, err = game.plan(setup.Seed); err != nil {
				return err
			}
		}
		if catalog.Clean(cmd.Class) == everyClass {
			setup.Class = class.All[setup.Seed%uint64(len(class.All))].ID
		}
		r, controls := game.next(setup)
		setup.Seed = r.Seed
		if err := cmd.play(player, r, controls, bar); err != nil {
			return err
		}
		summaries = append(summaries, play.Summarize(r))
		if bar.step(); cmd.Campaign {
			if summaries[len(summaries)-1].Tiers = game.tiers(); r.Place() == world.Abyss {
				break
			}
		}
	}
	bar.clear()
	return c.print(summaries, func(t *table) { describeRuns(t, summaries) })
}

func (cmd *playCmd) play(player play.Player, r *run.Run, controls play.Controls, bar *progress) error {
	player.OnTick = func() {
		if r.Tick%int64(fixed.Second) == 0 {
			bar.draw(fmt.Sprintf("seed %d, wave %d", r.Seed, r.Wave()))
		}
	}
	recording, err := player.Play(r, controls)
	if err != nil || cmd.Record == "" {
		return err
	}
	if err := os.WriteFile(string(cmd.Record), recording.Encode(), 0o666); err != nil {
		return cmd.Record.blame(err)
	}
	return nil
}

// resolve checks the flags and looks up what they name.
func (cmd *playCmd) resolve() (s run.Setup, p play.Player, err error) {
	classID, classErr := everyClass, error(nil)
	if catalog.Clean(cmd.Class) != everyClass {
		classID, classErr = catalog.ID("--class", cmd.Class, "class")
	}
	build, buildErr := catalog.Match("--build", cmd.Build, bot.Builds)
	mastery, masteryErr := catalog.Match("--mastery", cmd.Mastery, []string{"none", "full"})
	gate, gateErr := catalog.ID("--gate", cmd.Gate, "gate")
	err = cmp.Or(classErr, buildErr, masteryErr, gateErr,
		within("--runs", cmd.Runs, 1, maxRuns), within("--tier", cmd.Tier, 1, world.LastTier), within("--cinders", cmd.Cinders, 0, len(world.Cinders)))
	switch {
	case err != nil:
		return s, p, err
	case cmd.Record != "" && (cmd.Runs > 1 || cmd.Campaign):
		return s, p, errors.New("--record holds one run, and --runs or --campaign asks for more")
	case cmd.Campaign && (cmd.Tier > 1 || cmd.Cinders > 0 || mastery == "full" || cmd.StopAt > 0 || classID != class.Wanderer.ID || gate != world.Retire.ID):
		return s, p, errors.New("--campaign earns and chooses its own --class, --tier, --mastery, --cinders and --gate, and takes no --stop-at")
	}
	s = run.Plain(cmd.Seed, classID)
	if s.Tier, s.Reached = cmd.Tier, world.UpTo(cmd.Tier); mastery == "full" {
		s.Perks = bot.FullMastery()
	}
	for _, cinder := range world.Cinders[:cmd.Cinders] {
		s.Cinders = append(s.Cinders, cinder.ID)
	}
	p.StopAt = int64(cmd.StopAt)
	if p.Bot, err = bot.New(build); err == nil {
		p.Bot.Gate = gate
	}
	return s, p, err
}
