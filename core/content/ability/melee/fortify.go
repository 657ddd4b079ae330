package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const fortifyTime = 3 * Second

// fortifyBreak is how every stance ends, early or not, so that even a short halt is worth a cast.
func fortifyBreak(damage int64) Effect {
	return Strike{
		Shape: Circle(4 * Tile), Cue: &Cue{Look: "fortify_break", Sound: "slam"},
		Do: Damage(damage).And(Push{Distance: 2 * Tile}),
	}
}

// fortifyStance adds to a status what all the stances share.
func fortifyStance(armor float64, s Status) *Status {
	s.Name, s.Flags, s.Mods = "fortify", s.Flags|combat.Rooted, []stat.Mod{stat.Plus(stat.Armor, armor)}
	return &s
}

// fortifyReturn deals a share of the wound just taken, and a blow of the hero's own.
func fortifyReturn(share fixed.Num, own int64) Effect {
	return Each{OfAmount{Do: Hit{Damage: share, Sure: true}}, Damage(own)}
}

var (
	fortifyPlain = fortifyStance(50, Status{Look: "fortify", End: fortifyBreak(250)})
	fortifyIron  = fortifyStance(70, Status{Look: "fortify_iron", Flags: combat.Unstoppable, End: fortifyBreak(360)})

	fortifyStatue = fortifyStance(70, Status{
		Look: "fortify_statue", Flags: combat.Unstoppable | combat.Immune,
		Every: Second * 3 / 4, Pulse: Strike{
			Shape: Circle(5 * Tile), Cue: &Cue{Look: "fortify_toll", Sound: "slam"}, Do: Damage(200).And(Lay(Stun, Second/3)),
		},
		End: Each{fortifyBreak(360), Shoot{
			Missile: &Missile{Look: "fortify_shard", Speed: 6 * Px, Radius: 9 * Px, Damage: 200 * Percent, Pierce: 4, Plain: true},
			Extra:   11, Spread: 30 * Degree, Range: 9 * Tile,
		}},
	})

	fortifyPrick  = Strike{Shape: Circle(2 * Tile), Do: Damage(40)}
	fortifyThorns = fortifyStance(50, Status{
		Look: "fortify_thorns", Every: Second / 2, Pulse: fortifyPrick, End: fortifyBreak(250),
		Triggers: []Trigger{{On: combat.OnHurt, Do: Each{Show{Cue: &Cue{Look: "fortify_thorn", Sound: "hit"}}, fortifyReturn(100*Percent, 100)}}},
	})
	fortifyPain = fortifyStance(50, Status{
		Look: "fortify_pain", Every: Second / 2, Pulse: fortifyPrick,
		End: Each{fortifyBreak(250), Chain{Jumps: 6, Reach: 4 * Tile, Cue: &Cue{Look: "fortify_pain"}, Do: Damage(350)}},
		Triggers: []Trigger{{On: combat.OnHurt, Do: Each{
			Show{Cue: &Cue{Look: "fortify_pain", Sound: "crit"}}, fortifyReturn(200*Percent, 350),
			Chain{Jumps: 6, Reach: 4 * Tile, Cue: &Cue{Look: "fortify_pain"}, Do: fortifyReturn(200*Percent, 350)},
		}}},
	})

	fortifyMend  = Mend{Share: 2 * Percent}
	fortifyGreen = fortifyStance(50, Status{Look: "fortify_green", Every: Second / 2, Pulse: fortifyMend, End: fortifyBreak(300)})

	fortifyBird = Shoot{Range: 11 * Tile, Cue: &Cue{Sound: "roar"}, Missile: &Missile{
		Look: "fortify_phoenix", Speed: 5 * Px, Radius: 30 * Px, Type: combat.Fire, Damage: 350 * Percent,
		Pierce: stat.Endless, Plain: true, Then: Fester(Burn, 40, 3*Second),
	}}
	fortifyPhoenix = fortifyStance(50, Status{
		Look: "fortify_phoenix", Every: Second / 2, Pulse: fortifyMend,
		Triggers: []Trigger{{On: combat.OnLethal, Do: Revive{Share: 50 * Percent, Then: Each{
			Show{Cue: &Cue{Look: "fortify_rebirth", Sound: "explosion"}}, Ring{Count: 6, Do: fortifyBird}, End{},
		}}}},
		End: Each{fortifyBreak(300), Pick{Reach: 11 * Tile, By: combat.AtCrowd, Do: fortifyBird, Miss: fortifyBird}},
	})
)

func init() { Trees.Add(fortifyTree) }

var fortifyTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Fortify", Icon: card.Icon{Glyph: "fortify", Element: card.Steel},
	Text:     "Stand rooted for up to {fortify} with {armor} more armor, then break out and hurl foes back for {damage}.",
	Cooldown: 5 * Second, Reach: 3 * Tile, Aim: combat.AtSelf,
	Cast: Gain(fortifyPlain, fortifyTime), Holds: fortifyPlain, Roots: true,
	Branches: []ability.Node{{
		Name: "Iron Skin", Icon: card.Icon{Badge: "lock"},
		Text: "Shed every ailment and shrug off new ones, with {armor} more armor. Break out for {damage}.",
		Cast: Each{Self{Do: Cleanse{}}, Gain(fortifyIron, fortifyTime)}, Holds: fortifyIron, Roots: true,
		Branches: []ability.Node{{
			Name: "Living Statue", Icon: card.Icon{Glyph: "living_statue", Element: card.Frost},
			Text:     "Be a statue for {fortify}: still, immune, and quaking for {damage}. Then burst into {shots} shards of {damage3}.",
			Cooldown: 9 * Second,
			Cast:     Each{Self{Do: Cleanse{}}, Gain(fortifyStatue, Second*9/4)}, Holds: fortifyStatue, Roots: true,
		}},
	}, {
		Name: "Thorns Stance", Icon: card.Icon{Badge: "spikes"},
		Text: "While you stand, attackers take all their damage back, plus {damage2}. Thorns prick those near for {damage3}.",
		Cast: Gain(fortifyThorns, fortifyTime), Holds: fortifyThorns, Roots: true,
		Branches: []ability.Node{{
			Name: "Pain Reflection", Icon: card.Icon{Glyph: "pain_reflection", Element: card.Blood},
			Text: "The attacker and {jumps} more foes take {damage} of each hit on you, plus {damage2}. Breaking out lashes {jumps2} foes too.",
			Cast: Gain(fortifyPain, fortifyTime), Holds: fortifyPain, Roots: true,
		}},
	}, {
		Name: "Regenerating Fort", Icon: card.Icon{Badge: "plus"},
		Text: "Heal {heal} of your health twice a second while fortified. Break out for {damage}.",
		Cast: Gain(fortifyGreen, fortifyTime), Holds: fortifyGreen, Roots: true,
		Branches: []ability.Node{{
			Name: "Phoenix Guard", Icon: card.Icon{Glyph: "phoenix_guard", Element: card.Fire},
			Text: "Breaking out looses a phoenix for {damage}. Die while fortified and rise at {revive} health, once a fight.",
			Cast: Gain(fortifyPhoenix, fortifyTime), Holds: fortifyPhoenix, Roots: true,
		}},
	}},
}}
