package bot

import (
	"strings"
	"sync"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/fixed"
)

// lore is what a player makes of a node's numbers.
type lore struct {
	damage  fixed.Num   // of one cast to a crowd, in percent of a weapon's hit
	perfect fixed.Ticks // the window of its bonus for timing; zero is none
}

// mostFoes is as many foes as one cast is hoped to reach.
const mostFoes = 8 * one

var lores = sync.OnceValue(func() map[*card.Card]lore {
	all := map[*card.Card]lore{}
	for _, node := range content.Abilities {
		if node.Active != nil {
			all[node] = study(figure.Of(&node.Item))
		}
	}
	return all
})

func study(figures []card.Figure) (l lore) {
	foes := one
	for _, f := range figures {
		switch strings.TrimRight(f.Key, "0123456789") {
		case "damage":
			l.damage = max(l.damage, f.Amount)
		case "radius", "length", "distance", "count", "targets", "jumps", "shots": // a tile holds about a foe
			foes = max(foes, min(f.Amount, mostFoes))
		case "perfect":
			l.perfect = fixed.Ticks(f.Amount.Mul(fixed.Int(int64(fixed.Second))).Whole())
		}
	}
	l.damage = l.damage.Mul(foes)
	return l
}
