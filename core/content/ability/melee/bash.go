package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const bashReach = 56 * Px

// bashOne is the blow that the tree starts from: one foe, and whatever else befalls it. A kill
// brings it round again sooner, or it would be wasted on the weak.
func bashOne(look string, do Effect) Effect {
	return Pick{Reach: bashReach, Cue: &Cue{Look: look, Sound: "slam"}, Do: Each{do, RefundOnKill(70)}}
}

var (
	bashLocked = &Status{Name: "locked", Look: "bash_locked", Flags: combat.Stunned}
	petrified  = &Status{Name: "petrify", Look: "petrify", Flags: combat.Stunned, Mods: []stat.Mod{stat.Plus(stat.Taken, 100)},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Each{
			Show{Cue: &Cue{Look: "petrify_shatter", Sound: "block"}},
			Spread{Reach: 3 * Tile, Count: 6, For: 2 * Second, Cue: &Cue{Look: "petrify_creep"}},
			Strike{Shape: Circle(2 * Tile), From: AtAim, Do: Damage(60)},
		}}},
	}
	vengeful = &Status{Name: "vengeful", Look: "vengeful", Triggers: []Trigger{{On: combat.OnHurt, Do: OfAmount{Do: Each{
		Show{Cue: &Cue{Look: "riposte", Sound: "block"}}, Hit{Damage: 50 * Percent, Sure: true},
	}}}}}
	// grudge keeps count of the damage taken, for as long as blows keep coming.
	grudge      = &Status{Name: "grudge"}
	retribution = &Status{Name: "retribution", Look: "retribution", Flags: combat.Immune, End: Each{
		Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "retribution", Sound: "explosion"}, Do: Damage(150).As(combat.Holy).And(Lay(Stun, Second))},
		Release{Status: grudge, Do: OfAmount{Do: Strike{Shape: Circle(4 * Tile), Do: Hit{Damage: 100 * Percent, Type: combat.Holy, Sure: true}}}},
	}}
)

func init() { Trees.Add(bash) }

var bash = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Bash", Icon: card.Icon{Glyph: "bash", Element: card.Steel},
	Text:     "Strike one foe for {damage}, knock it back and stun it for {stun}. A kill refunds {refund} of the cooldown.",
	Cooldown: 3 * Second, Reach: bashReach,
	Cast: bashOne("bash", Damage(440).And(Lay(Stun, Second), Push{Distance: Tile})),
	Branches: []ability.Node{{
		Name: "Shockwave Bash", Icon: card.Icon{Badge: "area"},
		Text:  "Strike every foe in a cone for {damage} and stun them for {stun}.",
		Reach: 3 * Tile,
		Cast: Strike{
			Shape: Arc(4*Tile, 90*Degree), Cue: &Cue{Look: "shockwave_bash", Sound: "slam"},
			Do: Damage(170).And(Lay(Stun, Second*3/5), Push{Distance: Tile}),
		},
		Branches: []ability.Node{{
			Name: "Earthquake Slam", Icon: card.Icon{Glyph: "earthquake", Element: card.Fire},
			Text:     "Split the ground for {radius} around. Foes take {damage} and are hurled into the air for {airborne}.",
			Cooldown: 5 * Second, Reach: 5 * Tile, Aim: combat.AtSelf,
			Cast: Strike{
				Shape: Circle(7 * Tile), Cue: &Cue{Look: "earthquake", Sound: "explosion"},
				Do: Damage(240).And(Lay(Airborne, Second)),
			},
		}},
	}, {
		Name: "Lockdown Bash", Icon: card.Icon{Badge: "lock"},
		Text: "Strike the toughest foe in reach for {damage} and stun it for {stun}. A kill refunds {refund} of the cooldown.",
		Aim:  combat.AtToughest,
		Cast: bashOne("lockdown_bash", Damage(600).And(Lay(Stun, 3*Second), Lay(bashLocked, 3*Second))),
		Branches: []ability.Node{{
			Name: "Petrifying Strike", Icon: card.Icon{Glyph: "petrify", Element: card.Venom},
			Text: "Petrify a foe for {petrify} and strike for {damage2}. Stone takes double; as it breaks, it spreads and deals {damage}.",
			Cast: bashOne("petrifying_strike", Each{Lay(petrified, 3*Second), Lay(Stun, 3*Second), Damage(360)}),
		}},
	}, {
		Name: "Vengeful Bash", Icon: card.Icon{Badge: "return"},
		Text: "Bash for {damage}. For {vengeful} after, {damage2} of the damage that you take is dealt back.",
		Cast: Each{bashOne("vengeful_bash", Damage(560).And(Lay(Stun, Second), Push{Distance: Tile})), Gain(vengeful, 2*Second)},
		Branches: []ability.Node{{
			Name: "Retribution", Icon: card.Icon{Glyph: "retribution", Element: card.Holy},
			Text:     "Be immune for {retribution}, then burst for {damage} plus all the damage that you have lately taken.",
			Cooldown: 5 * Second, Reach: 3 * Tile, Aim: combat.AtSelf,
			Cast:     phrase.GainAnew(retribution, Second),
			Triggers: []Trigger{{On: combat.OnHurt, Do: Self{Do: Each{Lay(grudge, 8*Second), Store{Status: grudge}}}}},
		}},
	}},
}}
