package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/ui"
)

// newHelp has every tip on one page, and a switch to skip them or to see them again.
func newHelp(s *Stage) *leaflet {
	articles := articlesOf(tips, func(t *tip) *article { return &article{art: iconArt(t.icon), name: t.name, text: t.words(&s.input)} })
	goal := &article{
		art: iconArt(glyphIn("scythe", card.Shadow)), name: "Defeat Death", color: canvas.Gold,
		text: "He ends floor 10, and the win opens the next World Tier. The codex tells of every foe on the way.",
	}
	l := newLeaflet(s, "help", "HOW TO PLAY", append([]*article{goal}, articles...), option{"Tips", ui.Cool, nil})
	b := l.buttons.Buttons[0]
	pending := func() bool { return s.nextTip(func(*tip) bool { return true }) != nil }
	show := func() {
		if b.Note = "off · show again"; pending() {
			b.Note = "on · skip them"
		}
	}
	b.Do = func() {
		if pending() {
			s.setTaught(AllTips)
		} else {
			s.setTaught(0)
		}
		show()
	}
	show()
	return l
}
