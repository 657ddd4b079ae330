// Package global declares the global trees, one to a file.
package global

import (
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
)

// Trees is all of them.
var Trees = ability.Grove{Group: card.Global}
