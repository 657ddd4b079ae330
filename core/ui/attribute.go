package ui

import (
	"cindercrown/core/canvas"
	"cindercrown/core/stat"
)

// attributes has every text style write STR, DEX and INT in their own colours.
var attributes = canvas.Accents{
	{Word: stat.STR.String(), Color: canvas.Hex(0xff6b5a)},
	{Word: stat.DEX.String(), Color: canvas.Hex(0xa8e04a)},
	{Word: stat.INT.String(), Color: canvas.Hex(0x8fb0ff)},
}

// AttributeColor returns the colour of STR, DEX or INT.
func AttributeColor(attribute stat.Stat) canvas.Color { return attributes[attribute-stat.STR].Color }
