package combat

import (
	"slices"
	"testing"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestSharesLeadFromTheBaseToTheStat(t *testing.T) {
	boots := &Item{Mods: []stat.Mod{stat.Times(stat.Speed, 200), stat.Plus(stat.Weight, 25)}}
	pear := &Item{Mods: []stat.Mod{stat.Plus(stat.DEX, 10), stat.Plus(stat.Speed, 50)}}
	l := Loadout{Class: &Kind{}, Base: stat.Hero, Items: []*Item{boots, pear}}
	share := func(item *Item, mod int, cause stat.Stat, amount int64) Share {
		return Share{stat.Change{Stat: stat.Speed, Amount: fixed.Int(amount), Mod: mod, Cause: cause}, item}
	}
	want := []Share{share(pear, 3, 0, 50), share(nil, stat.NoMod, stat.DEX, 10), share(boots, 0, 0, 210), share(nil, stat.NoMod, stat.Weight, -84)}
	if got := l.Shares(stat.Speed); !slices.Equal(got, want) || l.Stats()[stat.Speed] != fixed.Int(336) {
		t.Errorf("got %v, want %v", got, want)
	}
}
