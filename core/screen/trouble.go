package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

// saveWarning says what the player must know about the save that was opened, if anything.
func saveWarning(g *save.Game) (title, text string) {
	switch r := g.Report; {
	case g.Remedy == save.SetAside:
		return "Run set aside", "This run cannot go on, so it has been moved to a file beside your save. Your crowns, mastery and settings are safe."
	case g.Remedy == save.RoundRestarted:
		return "It went wrong again", "The fight has been set up afresh. You keep your build and all that you had found."
	case g.Remedy == save.Reloaded:
		return "Something went wrong", "The game has gone back to its last save. A report of the fault is kept beside it, and is sent nowhere."
	case r.Later:
		return "Save from a newer version", "Update the game to open it. You can play meanwhile, but nothing is saved, so that it stays untouched."
	case r.Recovered:
		return "Save recovered", "The newest save was damaged, so the one before it was loaded. The damaged file has been kept."
	case r.Damaged && !r.Found:
		return "Save damaged", "The save could not be read, so the game starts afresh. The damaged file has been kept."
	case r.Err != nil:
		return "Cannot save", vault.Explain(r.Err) + " You can play, but progress is not kept while this lasts."
	case g.Restarted:
		return "Game updated", "Your run is whole, but the wave that you were in starts again."
	}
	return "", ""
}

// trouble is the line that shows for as long as saving fails, and briefly once it works again.
type trouble struct {
	text  string
	cheer int // ticks left of the good news
}

func (t *trouble) update(g *save.Game) {
	switch err := g.Err(); {
	case err != nil:
		t.text, t.cheer = "Not saving. "+vault.Explain(err), 0
	case t.text != "" && t.cheer == 0:
		t.text, t.cheer = "Saving works again.", 180
	case t.cheer > 0:
		if t.cheer--; t.cheer == 0 {
			t.text = ""
		}
	}
}

func (t *trouble) draw(c *canvas.Canvas, v ui.View) {
	if t.text == "" {
		return
	}
	style, box := ui.Small.Aligned(canvas.Centre).In(canvas.Worse), v.Safe
	if t.cheer > 0 {
		style.Color = canvas.Better
	}
	lines := style.Wrap(t.text, box.W-2*ui.Margin)
	box = box.CutBottom(float32(len(lines))*style.Leading() + 4)
	c.Box(box, 0, canvas.Ink.Fade(0.9))
	c.Lines(lines, box, style)
}
