package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/enemy"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

var lessons = []struct {
	icon       card.Icon
	name, text string
}{
	{card.Icon{Glyph: "boot", Element: card.Venom}, "Move", "Drag anywhere, or use WASD, the arrows or a gamepad. Your bow and sword attack by themselves."},
	{card.Icon{Glyph: "roll", Element: card.Frost}, "Roll", "Tap the round button, or press Space. A roll passes through foes unharmed, and costs one stamina."},
	{card.Icon{Glyph: "flame", Element: card.Fire}, "Abilities", "They cast themselves, unless you switch that off when paused. Tap one to cast it, drag from it to aim, drag back to cancel. Keys: Q, E, R, F."},
	{card.Icon{Glyph: "eye", Element: card.Blood}, "Stay out of the pink", "Every attack shows where it will land before it does."},
	{card.Icon{Glyph: "gem", Element: card.Venom}, "Gems bring levels", "Each level offers three cards: new abilities, their branches, and boons."},
	{card.Icon{Glyph: "burst", Element: card.Shadow}, "Orbs bring powers", "They open when the wave ends. Outlast three waves, and the floor's boss comes for you."},
}

// help tells how to play, and whom to fear.
type help struct{ reader }

func newHelp(s *Stage) *help {
	h := &help{reader{page: page{Stage: s}}}
	h.buttons.Add("Back", ui.Secondary, s.pop)
	return h
}

func (h *help) name() string { return "help" }

func (h *help) draw(c *canvas.Canvas) {
	h.drawPage(c, "HOW TO PLAY", canvas.Gold, func(c *canvas.Canvas, box *canvas.Rect) {
		for _, l := range lessons {
			ui.Icon(c, l.icon, entry(c, box, l.name, "", l.text, canvas.White), 88, canvas.White)
		}
		for _, kind := range content.Enemies {
			if kind != enemy.Dummy {
				render.Portrait(c, kind, entry(c, box, kind.Name, "", kind.Text, canvas.Worse).Up(-42), 84)
			}
		}
	})
}
