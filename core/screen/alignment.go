package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// leaning is one end of an axis of alignment.
type leaning struct {
	name, sound string
	color       canvas.Color
}

// axes has Evil to Good, and then Chaotic to Lawful.
var axes = [2][2]leaning{
	{{"Evil", "evil", canvas.Hex(0xff6a5a)}, {"Good", "good", canvas.Hex(0xffe9a0)}},
	{{"Chaotic", "evil", canvas.Hex(0xd08cff)}, {"Lawful", "good", canvas.Ice}},
}

func poleOf(axis, steps int) leaning { return axes[axis][min(max(steps, 0), 1)] }

// leaningOf returns which way some steps lead, on the first axis that has any.
func leaningOf(good, lawful int) leaning {
	if good != 0 {
		return poleOf(0, good)
	}
	return poleOf(1, lawful)
}

// standing says where some steps on an axis are, such as "Evil 2".
func standing(axis, steps int) string {
	if steps == 0 {
		return "Neutral"
	}
	return fmt.Sprint(poleOf(axis, steps).name, " ", max(steps, -steps))
}

const alignmentHeight = 76

// drawAlignment draws both axes, lit from the middle to where the hero stands.
func drawAlignment(c *canvas.Canvas, box canvas.Rect, good, lawful int) {
	for axis, steps := range [...]int{good, lawful} {
		line := box.Row(axis, 2, 0)
		for end, label := range [...]canvas.Rect{line.CutLeft(112), line.CutRight(112)} {
			text, style := axes[axis][end].name, ui.Small.Aligned(canvas.Centre)
			if steps != 0 && poleOf(axis, steps) == axes[axis][end] {
				text, style = standing(axis, steps), ui.Strong.Sized(ui.SmallText).In(axes[axis][end].color)
			}
			c.Text(text, label.Centre(), style)
		}
		for step := -stat.Pole; step <= stat.Pole; step++ {
			cell, fill := line.Inset(6, 0).Column(step+stat.Pole, 2*stat.Pole+1, 5), canvas.Trough.Shade(1.3)
			switch cell = cell.AtMost(cell.W, 14); {
			case step == 0:
				cell, fill = canvas.Centred(cell.Centre(), 8, 24), canvas.Cream
			case step*steps > 0 && step*step <= steps*steps:
				fill = poleOf(axis, steps).color
			}
			c.Box(cell.Inset(-2, -2), 7, canvas.Ink)
			c.Box(cell, 5, fill)
		}
	}
}
