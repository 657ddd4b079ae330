package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// mana is a Drain of one point a second.
const mana = fixed.One

// on is an icon's plate. Its picture follows from the name.
func on(e card.Element) card.Icon { return card.Icon{Element: e} }

// when is a piece's one trigger.
func when(moment combat.Moment, do Effect) []Trigger { return []Trigger{{On: moment, Do: do}} }

// nova does something to every foe round the hero.
func nova(radius fixed.Length, look string, do Effect) Effect {
	return Strike{Shape: Circle(radius), Cue: &Cue{Look: look, Sound: "nova"}, Do: do}
}

// paced does something at most once in a cooldown.
func paced(name string, cooldown fixed.Ticks, do Effect) Effect {
	return Throttle{Rest: &Status{Name: name + " rests"}, Cooldown: cooldown, Do: do}
}

// oneIn does the special thing on every nth time, and otherwise the usual, which may be nil.
func oneIn(name string, n int32, special, usual Effect) Effect {
	count := &Status{Name: name + " count", MaxStacks: n}
	return Each{
		Gain(count, RestOfWave),
		If{When: Stacks{Status: count, AtLeast: n}, Do: Each{Clear{Status: count}, special}, Else: usual},
	}
}

// rationed is a volley whose missiles each set off something costly. No ordinary build meets the
// limit, which keeps a thousand piercing missiles a second from flooding the tick.
func rationed(name string, volley Shoot, costly Effect) Effect {
	const most, span = 24, Second / 4
	tally := &Status{Name: name + " tally"}
	volley.Missile.Then = Ration{Tally: tally, Most: most, Do: costly}
	return Each{volley, paced(name, span, Rationed(tally, 5*Second))}
}

// turned does something at an angle to the aim.
func turned(by fixed.Angle, do Effect) Effect { return Ahead{Turn: by, Do: do} }

// perStep is a bonus for each step towards a pole of alignment.
func perStep(pole, of stat.Stat, amount float64) stat.Mod {
	return stat.Plus(of, amount).ForEach(1, pole, 0)
}

// Cues that several pieces share.
var (
	blast = &Cue{Look: "explosion", Sound: "explosion"}
	arc   = &Cue{Look: "lightning_arc", Sound: "lightning"}
)
