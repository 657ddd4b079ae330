package combattest

import (
	"cindercrown/core/codec"
	"cindercrown/core/combat"
)

// Reloaded returns a fight as it comes back from a save.
func Reloaded(t interface{ Fatal(...any) }, f *combat.Fight) *combat.Fight {
	var saved combat.State
	if err := codec.Decode(codec.Encode(&f.State), &saved); err != nil {
		t.Fatal(err)
	}
	loaded, err := combat.Restore(f.Book(), saved)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}
