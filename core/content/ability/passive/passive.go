// Package passive declares the passive trees, one to a file.
package passive

import (
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
)

// Trees is all of them.
var Trees = ability.Grove{Group: card.Passive}
