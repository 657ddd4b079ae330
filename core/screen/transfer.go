package screen

import (
	"errors"
	"fmt"

	"cindercrown/core/profile"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

func (s *Stage) export() {
	if s.game.Report.Later {
		// What is being played is a blank, which must not pass for a backup.
		s.tell("Not exported", vault.Explain(vault.ErrLater))
		return
	}
	s.device.ExportSave(save.ExportName, s.game.Export())
}

// Exported tells the player how an export ended.
func (s *Stage) Exported(ok bool) {
	if ok {
		s.tell("Save exported", "The file holds your progress, your settings and any run that you are in.")
	} else {
		s.tell("Not exported", "The export was cancelled, or the file could not be written.")
	}
}

// Import checks a file that the player chose, and asks whether it is to replace the save.
func (s *Stage) Import(file []byte) { s.offerImport("Import this save?", file) }

func (s *Stage) offerImport(question string, file []byte) {
	theirs, err := save.Parse(file)
	if err != nil {
		s.refuseImport(err)
		return
	}
	text := fmt.Sprintf("That save: %s.\nYours: %s.\nSettings keeps yours as Earlier save.",
		saveText(&theirs), saveText(&s.game.Contents))
	s.Pause()
	s.push(newDialog(s, question, text, option{"Cancel", ui.Secondary, nil}, option{"Replace", ui.Warning, func() {
		if _, err := s.game.Replace(theirs); err != nil {
			s.refuseImport(err)
			return
		}
		s.reset(newTitle(s))
		s.tell("Save replaced", "You now have "+saveText(&theirs)+".")
	}}))
}

func (s *Stage) refuseImport(err error) {
	why := vault.Explain(err)
	if errors.Is(err, save.ErrNotASave) {
		why = "The file is damaged, could not be read, or is not a Cindercrown save."
	}
	s.tell("Not imported", why+" Your save is as it was.")
}

func saveText(c *save.Contents) string {
	text := progressText(&c.Profile)
	if c.InRun() {
		text += fmt.Sprintf(", now on floor %d", c.Run.Floor())
	}
	return text
}

func progressText(p *profile.Profile) string {
	best, ok := p.Best()
	if !ok {
		return "no finished runs"
	}
	return fmt.Sprintf("%s (best: wave %d)", countOf(p.RunsPlayed(), "run"), best.Wave)
}
