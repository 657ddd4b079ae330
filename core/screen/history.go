package screen

import (
	"fmt"
	"slices"
	"time"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/world"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// newHistory lists the runs that the profile keeps, newest first.
func newHistory(s *Stage) *leaflet {
	p := &s.game.Profile
	var runs []*article
	for _, r := range slices.Backward(p.Runs) {
		runs = append(runs, recordArticle(r))
	}
	caption := countOf(p.RunsPlayed(), "run")
	if p.RunsPlayed() > len(runs) {
		caption = fmt.Sprintf("The newest %d of %s", len(runs), caption)
	}
	return newLeaflet(s, "history", "HISTORY", captioned(caption, runs), option{"Play a seed", ui.Cool, func() { s.push(newSeedPage(s)) }})
}

// verdictOf names how a run ended.
func verdictOf(won bool, ending, killedBy string) (string, canvas.Color) {
	switch {
	case ending == world.AshThrone.ID || ending == world.DawnThrone.ID:
		return "Enthroned", canvas.Gold
	case won:
		return "Victory", canvas.Gold
	case killedBy != "":
		return "Defeated", canvas.Health
	}
	return "Run ended", canvas.Cream
}

func recordArticle(r profile.Record) *article {
	a, hero := &article{}, r.Class
	a.name, a.color = verdictOf(r.Won, r.Ending, r.KilledBy)
	if c := content.Class(r.Class); c != nil {
		a.art, hero = heroArt(&c.Kind), c.Name
	}
	if date := time.Unix(r.Time, 0); date.Year() > 2000 { // else the device had no clock
		a.aside = date.Format("2 Jan 2006")
	}
	a.text = fmt.Sprintf("%s, floor %d, wave %d.", hero, r.Floor, r.Wave)
	if r.KilledBy != "" {
		a.text += " Slain by " + content.Name(r.KilledBy) + "."
	} else if gate := content.Gate(r.Ending); gate != nil && gate != world.Retire {
		a.text += " Sat on the " + gate.Name + "."
	}
	a.notes = []string{
		fmt.Sprintf("Level %d · Rank %d · %s kills", r.Level, max(r.Rank, 1), amount(r.Kills)),
		fmt.Sprintf("%s · %s · %s", playTime(r.Ticks), countOf(r.Crowns, "crown"), stakesOf(r.Tier, r.Cinders)),
		seedLabel(r.Mode) + " " + run.FormatSeed(r.Seed),
	}
	return a
}
