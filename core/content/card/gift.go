package card

import (
	"fmt"
	"strings"
)

// Gift is what happens once, when a card is taken. Health, gold and alignment may be negative.
type Gift struct {
	HealPercent, Gold, SoulHearts int64
	Dice, Obsidian, Banishes      int
	EXP                           int // towards the next rank
	Levels, Orbs, Chests, Meals   int // offers of cards, powers, gear and food
	Good, Lawful                  int // steps of alignment
	Hunters                       int // elites who come for the hero in the next fight
}

// String says all that the gift does, costs first.
func (g Gift) String() string {
	var parts []string
	say := func(n int64, one, many string) {
		switch {
		case n == 1 && one != "":
			parts = append(parts, one)
		case n > 0:
			parts = append(parts, fmt.Sprintf(many, n))
		}
	}
	say(-g.Gold, "", "Pay %d gold.")
	say(-g.HealPercent, "", "Lose %d%% HP.")
	say(g.HealPercent, "", "Heal %d%%.")
	say(g.Gold, "", "+%d gold.")
	say(g.SoulHearts, "+1 soul heart.", "+%d soul hearts.")
	say(int64(g.Dice), "An Ethereal Die.", "%d Ethereal Dice.")
	say(int64(g.Obsidian), "An Obsidian Die.", "%d Obsidian Dice.")
	say(int64(g.Banishes), "One more banish.", "%d more banishes.")
	say(int64(g.EXP), "", "+%d EXP.")
	say(int64(g.Levels), "Gain a level.", "Gain %d levels.")
	say(int64(g.Orbs), "A power orb.", "%d power orbs.")
	say(int64(g.Chests), "A chest.", "%d chests.")
	say(int64(g.Meals), "A meal.", "%d meals.")
	say(int64(g.Hunters), "An elite hunts you.", "%d elites hunt you.")
	say(int64(g.Good), "", "+%d Good.")
	say(int64(-g.Good), "", "+%d Evil.")
	say(int64(g.Lawful), "", "+%d Lawful.")
	say(int64(-g.Lawful), "", "+%d Chaotic.")
	return strings.Join(parts, " ")
}
