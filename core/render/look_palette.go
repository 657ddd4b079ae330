package render

import "cindercrown/core/canvas"

// Sprites and colours that looks of several kinds use.

var (
	impaleSpear = canvas.Named("impale_spear")
	pickupCoin  = canvas.Named("pickup_coin")
	weaponSword = canvas.Named("weapon_sword")

	steel           = canvas.Hex(0xaab4c6)
	sunlight        = canvas.Hex(0xffdc7a)
	lightningYellow = canvas.Hex(0xffd83d)
	lilac           = canvas.Hex(0xd8b0ff)
	paleLilac       = canvas.Hex(0xe6c4ff)
	graveLight      = canvas.Hex(0x7dffd0)
)
