// Package ranged declares the ranged trees, one to a file.
package ranged

import (
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
)

// Trees is all of them.
var Trees = ability.Grove{Group: card.Ranged}
