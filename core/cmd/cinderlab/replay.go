package main

import (
	"cindercrown/core/lab/play"
	"cindercrown/core/lab/replay"
)

type replayCmd struct {
	File file `arg:"" help:"A recording from play --record; - is standard input."`
}

type replayed struct {
	Hash string `json:"hash"`
}

func (cmd *replayCmd) Run(c *console) error {
	recording, err := read(c, cmd.File, replay.Read)
	if err != nil {
		return cmd.File.blame(err)
	}
	bar := c.progress("ticks", recording.Ticks())
	r, err := recording.Play(bar.step)
	bar.clear()
	if err != nil {
		return cmd.File.blame(err)
	}
	summary := play.Summarize(r)
	return c.print(replayed{summary.Hash}, func(t *table) { describeRuns(t, []play.Summary{summary}) })
}
