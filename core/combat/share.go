package combat

import "cindercrown/core/stat"

// Share is a change to one of the hero's stats, and the item that made it, if one did.
type Share struct {
	stat.Change
	Item *Item
}

// Shares returns, in order, all that takes a stat from the loadout's base to its value.
func (l Loadout) Shares(of stat.Stat) (shares []Share) {
	var owners []*Item
	for _, item := range counting(l.all()) {
		for range item.Mods {
			owners = append(owners, item)
		}
	}
	l.Base.Trace(l.mods(), func(c stat.Change) {
		if c.Stat != of {
			return
		}
		share := Share{Change: c}
		if c.Mod != stat.NoMod {
			share.Item = owners[c.Mod]
		}
		shares = append(shares, share)
	})
	return shares
}
