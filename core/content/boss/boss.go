// Package boss declares the bosses, one to a file, with their minions.
package boss

import (
	"cmp"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/stat"
)

// All lists every boss, by id.
var All []*combat.Kind

// add is called by each boss's file as the program starts.
func add(boss *combat.Kind) {
	All = append(All, boss)
	slices.SortFunc(All, func(a, b *combat.Kind) int { return cmp.Compare(a.ID, b.ID) })
}

// floorBossStats returns a floor boss's stats on wave 1.
func floorBossStats(health, speed float64) stat.Sheet {
	return enemy.Stats(stat.Values{stat.MaxHP: health, stat.Speed: speed, stat.Accuracy: 10, stat.Piercing: 10})
}
