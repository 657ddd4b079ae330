package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const explosionFlight = Second / 2

func explosionOf(look string, radius fixed.Length, do Effect) Strike {
	return Strike{Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: look, Sound: "explosion"}, Do: do}
}

func explosionHit(damage int64) Hit { return Damage(damage).As(combat.Fire) }

// explosionStuck is a thrown bomb that sticks to a foe, and goes off when its fuse or the foe is done.
func explosionStuck(look string, blast Effect) Effect {
	bomb := &Status{Name: "fuse", Look: look, End: blast, Triggers: []Trigger{{On: combat.OnDeath, Do: blast}}}
	return phrase.Lob("explosion_sticky", explosionFlight, Previewed{As: blast, Do: Pick{
		Reach: 2 * Tile, From: AtAim,
		// A second bomb on one foe, or one that will not stick, goes off at once.
		Do: If{When: TargetHas{Status: bomb}, Do: blast, Else: Each{
			Lay(bomb, Second), Show{Cue: &Cue{Sound: "fuse"}},
			If{When: Not{Condition: TargetHas{Status: bomb}}, Do: blast},
		}},
		Miss: blast,
	}})
}

// explosionMass is a blast that gains power for each foe in it.
type explosionMass struct {
	Strike
	Bonus fixed.Num `figure:"per_foe,Each foe"`
	Most  int       `figure:"most,At most"`
}

func (m explosionMass) Apply(f *combat.Fight, c combat.Cast) {
	foes := min(f.Count(combat.Area{Shape: m.Shape, At: c.At}, f.Team(c).Foes()), m.Most)
	c.Power = c.Power.Percent(100*Percent + m.Bonus*fixed.Num(foes))
	m.Strike.Apply(f, c)
}

// explosionFuses runs fuses from a blast to foes nearby, and from each of their blasts on again.
type explosionFuses struct {
	Rounds int       `figure:"rounds,Rounds"`
	Gain   fixed.Num `figure:"gain,Each round"`
	Do     Effect
}

func (e explosionFuses) Apply(f *combat.Fight, c combat.Cast) { e.Do.Apply(f, c) }

func explosionChain(look string, rounds, forks int, gain fixed.Num) Effect {
	blast, fuse := explosionOf(look, 3*Tile/2, explosionHit(90)), &Cue{Look: "explosion_fuse"}
	var next Effect = Each{}
	for range rounds {
		next = Pick{Reach: 4 * Tile, Count: forks, By: combat.AtRandom, From: AtAim, Cue: fuse,
			Do: After(Second/4, Each{blast, Scaled{Power: 100*Percent + gain, Do: next}})}
	}
	return explosionFuses{Rounds: rounds, Gain: gain, Do: next}
}

var (
	explosionPlain = explosionOf("explosion", 5*Tile/2, explosionHit(170).And(Push{Distance: Tile / 2}))

	explosionNuke = Each{
		phrase.Lob("explosion_warhead", 3*Second/2, Each{
			explosionOf("explosion_nuke", 7*Tile, explosionHit(600).And(Push{Distance: 2 * Tile})),
			Place{From: AtAim, Zone: &Zone{
				Look: "explosion_fallout", Shape: Circle(5 * Tile), Lasts: 5 * Second, Every: Second / 2, Most: 2,
				Pulse: Hit{Damage: 30 * Percent, Type: combat.Poison, DOT: true},
			}},
		}),
		Ring{Count: 6, Radius: 3 * Tile, From: AtAim, Do: phrase.Lob("explosion_mirv", Second*2/3, explosionOf("explosion", 2*Tile, explosionHit(150)))},
	}

	explosionBang = Place{From: AtAim, Zone: &Zone{
		Look: "explosion_seed", Lasts: Second, Every: Second / 5, Beat: Vortex{Radius: 6 * Tile, Distance: Tile},
		End: explosionMass{explosionOf("explosion_bang", 5*Tile, Damage(600).As(combat.Void).And(Push{Distance: 2 * Tile})), 4 * Percent, 20},
	}}
)

func init() { Trees.Add(explosionTree) }

var explosionTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Explosion", Icon: card.Icon{Glyph: "explosion_dynamite", Element: card.Fire},
	Text:     "Lob a bomb into the crowd. It blasts every foe within {radius} for {damage}.",
	Cooldown: 4 * Second, Reach: 8 * Tile, Aim: combat.AtCrowd,
	Cast: phrase.Lob("explosion_lob", explosionFlight, explosionPlain),
	Branches: []ability.Node{{
		Name: "Cluster Bomb", Icon: card.Icon{Badge: "multi"},
		Text: "The blast throws a ring of {count} bomblets, which go off for {damage2} each.",
		Cast: phrase.Lob("explosion_lob", explosionFlight, Each{explosionPlain, Ring{
			Count: 6, Radius: 5 * Tile / 2, From: AtAim, Do: phrase.Lob("explosion_bomblet", Second*2/5, explosionOf("explosion", 3*Tile/2, explosionHit(110))),
		}}),
		Branches: []ability.Node{{
			Name: "Nuclear Option", Icon: card.Icon{Glyph: "explosion_nuke", Element: card.Venom},
			Text:     "{count} warheads ring the crowd for {damage3}. A last one blasts {radius} around for {damage} and leaves fallout.",
			Cooldown: 8 * Second,
			Cast:     explosionNuke,
		}},
	}, {
		Name: "Sticky Bomb", Icon: card.Icon{Badge: "time"},
		Text: "The bomb sticks to a foe and goes where it goes. After {fuse}, or as it dies, all within {radius} take {damage}.",
		Cast: explosionStuck("explosion_stuck", explosionOf("explosion", 3*Tile, explosionHit(270).And(Push{Distance: Tile / 2}))),
		Branches: []ability.Node{{
			Name: "Big Bang", Icon: card.Icon{Glyph: "explosion_bang", Element: card.Shadow},
			Text:     "The stuck bomb sucks foes in, then bursts into stars for {damage}, and {per_foe} more for each of up to {most} foes.",
			Cooldown: 6 * Second,
			Cast:     explosionStuck("explosion_starlit", explosionBang),
		}},
	}, {
		Name: "Chain Explosion", Icon: card.Icon{Badge: "bounce"},
		Text: "A fuse runs on from the blast to a foe nearby, and sets off another for {damage2}, {rounds} times over.",
		Cast: phrase.Lob("explosion_lob", explosionFlight, Each{explosionPlain, explosionChain("explosion", 3, 1, 0)}),
		Branches: []ability.Node{{
			Name: "Cascade Failure", Icon: card.Icon{Glyph: "explosion_cascade", Element: card.Blood},
			Text:     "Every blast sets off {targets} more, for {rounds} rounds. They start at {damage2} and grow {gain} each round.",
			Cooldown: 5 * Second,
			Cast:     phrase.Lob("explosion_lob", explosionFlight, Each{explosionPlain, explosionChain("explosion_cascade", 4, 2, 20*Percent)}),
		}},
	}},
}}
