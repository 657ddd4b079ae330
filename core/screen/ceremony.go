package screen

import (
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// ceremonyTicks is how long a Legendary or a Signature is held up. The next offer waits for
// ceremonyWait of them, unless the player taps.
const ceremonyTicks, ceremonyWait = 100, 80

// ceremony holds a splendid card up over the hero who has taken it.
type ceremony struct {
	card  *card.Card // nil while there is none
	title string
	age   float32
}

func splendour(c *card.Card) string {
	if c.Tier == 3 {
		return "SIGNATURE"
	}
	return strings.ToUpper(stat.Legendary.String())
}

// celebrate marks a card taken, and reports whether it has made a ceremony of it.
func (f *fight) celebrate(c *card.Card) bool {
	if face := (ui.CardFace{Card: c}); !face.Splendid() {
		f.scene.Cheer(ui.RarityColor(c.Rarity))
		return false
	}
	f.scene.Exalt(ui.RarityColor(stat.Legendary))
	f.ceremony = ceremony{card: c, title: splendour(c)}
	f.play("legendary")
	return true
}

// update reports whether the next offer is still to wait.
func (e *ceremony) update(in *input.State) (waits bool) {
	if e.age++; e.age >= ceremonyTicks {
		e.card = nil
	}
	hurried := in.Pressed&input.Confirm != 0
	for _, p := range in.Pointers {
		hurried = hurried || p.Began
	}
	return e.card != nil && e.age < ceremonyWait && !hurried
}

func (e *ceremony) draw(c *canvas.Canvas, v ui.View, at canvas.Point, still bool) {
	mark, gold, size, turn := c.Mark(), ui.RarityColor(stat.Legendary), canvas.Overshoot(e.age/16), e.age/90
	if still {
		size, turn = 1, 0
	}
	name := ui.Heading.Sized(56).In(canvas.White).Fit(e.card.Name, v.Safe.W-2*ui.Margin)
	icon, words := at, at.Up(-112)
	if v.Wide() {
		half := (name.Width(e.card.Name) + 170) / 2
		icon, words = at.Add(canvas.Pt(70-half, -10)), at.Add(canvas.Pt(85, -44))
	}
	c.Sprite(rays, canvas.Pose{At: icon, Scale: 1.2 * size, Angle: turn, Tint: gold.Glow(0.8)})
	c.Stretch(glow, canvas.Centred(icon, 420*size, 420*size), gold.Glow(0.7))
	ui.Icon(c, e.card.Icon, icon, 140*size, canvas.White)
	ui.Tag(c, e.title, words, gold)
	c.Text(e.card.Name, words.Up(-56), name)
	c.Thin(mark, canvas.Unit(min(e.age/5, (ceremonyTicks-e.age)/14)))
}
