// Package melee declares the melee trees, one to a file.
package melee

import (
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
)

// Trees is all of them.
var Trees = ability.Grove{Group: card.Melee}
