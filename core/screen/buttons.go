package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

const buttonGap = 20

// row lays buttons out side by side.
func row(box canvas.Rect, buttons ...*ui.Button) {
	for i, b := range buttons {
		b.Rect = box.Column(i, len(buttons), buttonGap)
	}
}

// buttonGrid lays buttons out in rows of some columns, with a short last row centred.
func buttonGrid(box canvas.Rect, columns int, gap float32, buttons []*ui.Button) {
	rows := rowsOf(len(buttons), columns)
	for i, b := range buttons {
		b.Rect = box.Column(i%columns, columns, gap).Row(i/columns, rows, gap)
		if i/columns == rows-1 {
			b.Rect.X += float32(rows*columns-len(buttons)) * (b.Rect.W + gap) / 2
		}
	}
}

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
	rows := max(rowsOf(len(buttons), most), 1)
	return max(rowsOf(len(buttons), rows), 1)
}

// flowHeight returns the room that [flow] needs, for buttons of a height.
func flowHeight(width, height float32, buttons []*ui.Button) float32 {
	columns := flowColumns(width, buttons)
	return max(float32(rowsOf(len(buttons), columns))*(height+flowGap)-flowGap, 0)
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

// lightTab marks one of some tabs as the open one.
func lightTab(tabs []*ui.Button, lit int) {
	for i, tab := range tabs {
		if tab.Color, tab.Chosen = ui.Secondary.Shade(0.7), i == lit; tab.Chosen {
			tab.Color = ui.Cool
		}
	}
}

// rowsOf returns how many rows some things fill, in so many columns.
func rowsOf(things, columns int) int { return (things + columns - 1) / columns }
