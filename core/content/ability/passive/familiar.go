package passive

import . "cindercrown/core/effect"

// familiar keeps a node's emblem beside the hero, in place of its parent's.
func familiar(look string) Trigger { return While(nil, &Status{Name: "familiar", Look: look}) }

// familiarActs makes the emblem leap.
func familiarActs(look string) Effect {
	return Gain(&Status{Name: "familiar acts", Look: look}, Second/3)
}
