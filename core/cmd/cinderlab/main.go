// Command cinderlab is the game without a screen, for designers, tests and benchmarks.
// docs/lab.md is its manual.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"cindercrown/core/bot"
)

type commands struct {
	JSON bool `help:"Print JSON in place of a table."`

	Catalog catalogCmd `cmd:"" help:"List what is in the game."`
	Trial   trialCmd   `cmd:"" help:"Run one scenario in an open arena."`
	Offers  offersCmd  `cmd:"" help:"Draw offers for the hero of a scenario."`
	Play    playCmd    `cmd:"" help:"Have the bot play whole runs."`
	Compare compareCmd `cmd:"" help:"Measure what each node, trait or piece of gear is worth, in paired fights."`
	Replay  replayCmd  `cmd:"" help:"Play a recording again."`
	Save    struct {
		Inspect inspectCmd `cmd:"" help:"Describe the save in a folder, changing nothing."`
	} `cmd:"" help:"Look into saves."`
	Bench struct {
		Horde  hordeCmd  `cmd:"" help:"Time the tick on a horde of grunts under a rain of arrows."`
		Ratio  ratioCmd  `cmd:"" help:"Time that horde beside a bare loop and Box2D."`
		Nodes  nodesCmd  `cmd:"" help:"Time the tick with each ability node, against a horde."`
		Growth growthCmd `cmd:"" help:"Time that horde at one density, in rooms of five sizes."`
		Builds buildsCmd `cmd:"" help:"Search random builds for the heaviest tick."`
		Worst  worstCmd  `cmd:"" help:"Time the heaviest ticks that can be asked for."`
	} `cmd:"" help:"Time the simulation."`
}

func main() { os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// The exit statuses.
const failed, misused = 1, 2

// execute carries out a command line and returns its exit status.
func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var cli commands
	helped := false
	parser := kong.Must(&cli,
		kong.Name("cinderlab"), kong.Description("Cindercrown without a screen."),
		kong.Vars{"builds": strings.Join(bot.Builds, ", ")},
		kong.Writers(stdout, stderr), kong.Exit(func(int) { helped = true }),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	ctx, err := parser.Parse(args)
	c := &console{stdin: stdin, stdout: stdout, stderr: stderr, json: cli.JSON}
	if helped {
		return 0
	}
	if err != nil {
		c.warn("%v", err)
		return misused
	}
	if err := ctx.Run(c); err != nil {
		c.warn("%v", err)
		return failed
	}
	return 0
}

// within checks the value of a flag.
func within(flag string, v, least, most int) error {
	if v < least || v > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", flag, least, most, v)
	}
	return nil
}
