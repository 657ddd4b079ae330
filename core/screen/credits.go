package screen

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/assets"
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// newCredits tells what the game is made with, and leads to each licence in full.
func newCredits(s *Stage) *leaflet {
	var works []string
	for _, l := range assets.Licences() {
		work, _, _ := strings.Cut(l.Work, " (") // the name of a second file
		works = append(works, work)
	}
	articles := []*article{
		{art: spriteArt(crownSprite), name: "Cindercrown", text: "Its code, art, words, sound and music were all made for this game.", color: canvas.Gold},
		{name: "Made with", text: "The Go language, the Ebitengine game library, and the Roboto lettering."},
		{name: "With thanks to", notes: slices.Compact(works[1:])},
	}
	return newLeaflet(s, "credits", "CREDITS", articles, option{"Licences", ui.Cool, func() { s.push(newLicences(s, 0)) }})
}

// newLicences shows one licence, and leads on to the next.
func newLicences(s *Stage, i int) *leaflet {
	all := assets.Licences()
	a := &article{name: all[i].Work, aside: fmt.Sprintf("%d of %d", i+1, len(all)), color: canvas.Gold}
	articles := []*article{a}
	for paragraph := range strings.SplitSeq(all[i].Text, "\n\n") {
		if strings.TrimSpace(paragraph) != "" {
			articles = append(articles, &article{text: paragraph})
		}
	}
	turn := func(by int) func() {
		return func() {
			next := newLicences(s, (i+by+len(all))%len(all))
			next.buttons.Focus(next.buttons.Buttons[max(by, 0)])
			s.pop()
			s.push(next)
		}
	}
	return newLeaflet(s, "licence", "LICENCES", articles, option{"Previous", ui.Cool, turn(-1)}, option{"Next", ui.Cool, turn(1)})
}
