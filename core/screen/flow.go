package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// flowGap is narrower than buttonGap, since a flow is where room is short.
const flowGap = 12

// flowColumns returns how many of some buttons stand side by side in a width with their words whole,
// and their rows as even as can be.
func flowColumns(width float32, buttons []*ui.Button) int {
	var widest float32
	for _, b := range buttons {
		widest = max(widest, b.LeastWidth())
	}
	most := max(int((width+flowGap)/(widest+flowGap)), 1)
	rows := max((len(buttons)+most-1)/most, 1)
	return max((len(buttons)+rows-1)/rows, 1)
}

// flowHeight returns the room that [flow] needs, for buttons of a height.
func flowHeight(width, height float32, buttons []*ui.Button) float32 {
	columns := flowColumns(width, buttons)
	return max(float32((len(buttons)+columns-1)/columns)*(height+flowGap)-flowGap, 0)
}

// flow fills a box with buttons, in as many rows as their words need.
func flow(box canvas.Rect, buttons []*ui.Button) {
	rows := slices.Collect(slices.Chunk(buttons, flowColumns(box.W, buttons)))
	for i, line := range rows {
		buttonGrid(box.Row(i, len(rows), flowGap), len(line), flowGap, line)
	}
}

// footer cuts a flow of buttons from the bottom of a box.
func footer(box *canvas.Rect, height float32, buttons ...*ui.Button) {
	flow(box.CutBottom(flowHeight(box.W, height, buttons)), buttons)
}
