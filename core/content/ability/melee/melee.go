// Package melee declares the twenty melee trees, one to a file.
package melee

import (
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
)

// All lists every node, and each tree's Empower.
var All = ability.Cards(card.Melee,
	bash,
)
