package stat

import "cindercrown/core/fixed"

// Change is one step of [Sheet.Trace].
type Change struct {
	Stat   Stat
	Amount fixed.Num // what it added
	// Mod is the index of the modifier that made it. If that is NoMod, it was made by Cause: an
	// attribute, too much Weight, or the stat's own bounds.
	Mod   int
	Cause Stat
}

// NoMod marks a [Change] that no modifier made.
const NoMod = -1
