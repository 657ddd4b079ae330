package main

import (
	"fmt"
	"os"

	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

type inspectCmd struct {
	Dir file `arg:"" help:"The save folder."`
}

type inspection struct {
	Format     int        `json:"format"` // zero if nothing could be read
	RunsPlayed int        `json:"runs_played"`
	Run        *runInSave `json:"run"`
	Recovered  bool       `json:"recovered"`
	Found      bool       `json:"found"`
	Damaged    bool       `json:"damaged"`
	Later      bool       `json:"later"`
}

type runInSave struct {
	Seed      uint64 `json:"seed"`
	Tick      int64  `json:"tick"`
	Class     string `json:"class"`
	Wave      int    `json:"wave"`
	Restarted bool   `json:"restarted"`
}

func (cmd *inspectCmd) Run(c *console) error {
	// To the game a missing folder is an empty save, but here it is more likely a slip of the hand.
	if _, err := os.ReadDir(string(cmd.Dir)); err != nil {
		return cmd.Dir.blame(err)
	}
	contents, report := save.Inspect(vault.Dir(string(cmd.Dir)))
	if report.Err != nil && !report.Found {
		return fmt.Errorf("%s: %w", cmd.Dir, report.Err)
	}
	if report.Err != nil {
		c.warn("%s: %v", cmd.Dir, report.Err)
	}
	seen := inspection{
		Format: report.Format, RunsPlayed: contents.Profile.RunsPlayed(),
		Recovered: report.Recovered, Found: report.Found, Damaged: report.Damaged, Later: report.Later,
	}
	if r := contents.Run; r != nil {
		seen.Run = &runInSave{r.Seed, r.Tick, r.Class, r.Wave(), contents.Restarted}
	}
	return c.print(seen, seen.describe)
}

func (i inspection) describe(t *table) {
	t.row("Save", i.condition())
	if !i.Found {
		return
	}
	t.row("Format", i.Format)
	t.row("Runs played", i.RunsPlayed)
	if i.Run == nil {
		t.row("Run", "none in progress")
		return
	}
	t.row("Run", fmt.Sprintf("%s, seed %d, wave %d, tick %d", i.Run.Class, i.Run.Seed, i.Run.Wave, i.Run.Tick))
	if i.Run.Restarted {
		t.row("", "saved under other content, so its wave will start again")
	}
}

func (i inspection) condition() string {
	switch {
	case i.Later:
		return fmt.Sprintf("from a later version: it has format %d, and this version reads up to %d", i.Format, save.Format)
	case i.Recovered:
		return "the newest file is damaged; this is the generation before"
	case i.Found && i.Damaged:
		return "sound, but an older generation is damaged"
	case i.Found:
		return "sound"
	case i.Damaged:
		return "damaged, with no generation that can be read"
	}
	return "none in this folder"
}
