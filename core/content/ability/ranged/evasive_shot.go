package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	evasiveTravel = 4 * Tile
	evasiveStep   = 5 * Tile
	evasiveSight  = 9 * Tile
	// evasiveSlowing is how many times longer everything takes in bullet time.
	evasiveSlowing = 4
)

var (
	evasiveRolling = GainExactly(&Status{Name: "evading", Look: "evasive_roll", Flags: combat.Immune | combat.Phasing}, combat.RollTime)
	evasiveFaded   = GainExactly(&Status{Name: "faded", Look: "evasive_faded", Flags: combat.Immune | combat.Phasing}, combat.RollTime)
	evasiveThreat  = Threatened(Second / 2)

	evasiveArrow   = evasiveBack("evasive_arrow")
	evasiveDodged  = &Status{Name: "dodged"}
	evasiveNotice  = If{When: evasiveThreat, Do: Self{Do: Each{Lay(evasiveDodged, Second/2), Show{Cue: &Cue{Look: "evasive_dodged", Sound: "miss"}}}}}
	evasiveCounter = If{
		When: CasterHas{Status: evasiveDodged},
		Do:   PerStack{Status: evasiveDodged, Bonus: 300 * Percent, Do: evasiveBack("evasive_counter")},
		Else: evasiveArrow,
	}

	evasiveSmoke = Place{Zone: &Zone{
		Look: "evasive_smoke", Shape: Circle(3 * Tile), Lasts: 3 * Second, Every: Second / 2, Most: 2, Pulse: Lay(Blind, 2*Second),
	}}
	// evasiveWinded keeps the vanishing to a quarter of the time, however short the cooldown. Its end
	// also keeps Empower from lengthening it.
	evasiveWinded = &Status{Name: "winded", End: Show{Cue: &Cue{Look: "evasive_puff"}}}
	evasiveHidden = &Status{Name: "vanish", Look: "evasive_vanish", Flags: combat.Hidden | combat.Phasing, End: Each{
		Show{Cue: &Cue{Look: "evasive_puff", Sound: "sword"}},
		Ring{Count: 12, Do: Shoot{Range: 12 * Tile, Missile: &Missile{
			Look: "evasive_star", Speed: 7 * Px, Radius: 8 * Px, Damage: 300 * Percent, Pierce: 2, Homing: 300, Plain: true,
		}}},
	}}

	evasiveBlink = Ahead{Distance: evasiveStep, Do: Blink{Cue: &Cue{Look: "evasive_step", Sound: "roll"}}}
	// evasiveShade stays where the hero stood, and shoots from there.
	evasiveShade = Each{Self{Do: Show{Cue: &Cue{Look: "evasive_shade"}}}, Place{Zone: &Zone{Lasts: Second, Every: Second * 2 / 3, Beat: Sighted{
		Reach: evasiveSight, From: AtAim, Do: Shoot{From: AtAim, Range: evasiveSight, Missile: &Missile{
			Look: "evasive_shadow", Speed: 11 * Px, Radius: 5 * Px, Damage: 150 * Percent, Pierce: 2,
		}},
	}}}}
	evasiveBurst      = &Missile{Look: "evasive_shadow", Speed: 9 * Px, Radius: 5 * Px, Damage: 200 * Percent, Pierce: 2}
	evasiveShadowStep = Each{evasiveShade, evasiveBlink, evasiveFaded, evasiveBack("evasive_shadow")}
)

// evasiveBack fires at a foe behind the way that the cast is going.
func evasiveBack(look string) Effect {
	return Ahead{Turn: 180 * Degree, Do: Sighted{Reach: evasiveSight, Do: Shoot{
		Range: evasiveSight, Cue: &Cue{Sound: "bow"},
		Missile: &Missile{Look: look, Speed: 11 * Px, Radius: 7 * Px, Damage: 550 * Percent, Pierce: 4},
	}}}
}

// evasiveRoll is the roll, and what happens at its end.
func evasiveRoll(end Effect) Effect {
	return Each{Show{Cue: &Cue{Sound: "roll"}}, Dash{Distance: evasiveTravel, Wake: Wake(0, combat.RollTime, nil, end)}, evasiveRolling}
}

// evasiveBulletTime slows all around the hero, who shoots on at full speed.
func evasiveBulletTime(radius fixed.Length, lasts fixed.Ticks) Effect {
	slowed := &Status{Name: "slow motion", Look: "evasive_slowed", Mods: []stat.Mod{
		stat.Times(stat.Speed, 100/evasiveSlowing), stat.Times(stat.AttackSpeed, 50),
	}}
	return Each{
		Place{Zone: &Zone{Look: "evasive_time", Shape: Circle(radius), Lasts: lasts, Follows: true, Most: 1, Beat: Each{
			evasiveCrawl{radius},
			If{When: Every(Second / 4), Do: Pick{Reach: radius, By: combat.AtRandom, Do: Shoot{Range: radius, Missile: &Missile{
				Look: "evasive_tracer", Speed: 9 * Px, Radius: 5 * Px, Damage: 150 * Percent,
			}}}},
		}}},
		Strike{Shape: Circle(radius), Cue: &Cue{Sound: "orb"}, Do: Each{Lay(slowed, lasts), evasiveDrag{}}},
	}
}

func init() { Trees.Add(evasiveTree) }

var evasiveTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Evasive Shot", Icon: card.Icon{Glyph: "evasive_shot", Element: card.Steel},
	Text:     "Roll {distance}, immune, and fire an arrow of {damage} back through your pursuers.",
	Cooldown: 4 * Second, Stamina: 1, Reach: evasiveSight, Aim: combat.AlongStick,
	When: Or{Foes{Count: 1, Within: 3 * Tile}, evasiveThreat},
	Cast: evasiveRoll(evasiveArrow), Moves: true, Travel: evasiveTravel,
	Branches: []ability.Node{{
		Name: "Shadow Step", Icon: card.Icon{Badge: "speed"},
		Text: "Teleport, even past walls, and fire back for {damage2}. Your shadow stays, and shoots twice for {damage}.",
		Cast: evasiveShadowStep, Moves: true, Travel: evasiveStep,
		Branches: []ability.Node{{
			Name: "Blink Strike", Icon: card.Icon{Glyph: "evasive_blink", Element: card.Shadow},
			Text:  "Teleport behind the toughest foe and backstab it for {damage2}. {shots2} arrows of {damage3} burst out through it.",
			Moves: true, Travel: evasiveStep,
			Cast: evasiveBehind{Reach: 7 * Tile, Leave: Each{evasiveShade, evasiveFaded}, Cue: &Cue{Look: "evasive_step", Sound: "roll"}, Do: Each{
				Show{Cue: &Cue{Look: "evasive_backstab", Sound: "execute"}},
				Hit{Damage: 900 * Percent, Sure: true, Then: Lay(Stun, Second)},
				Shoot{From: AtAim, Extra: 4, Missile: evasiveBurst},
			}, Escape: Each{evasiveShadowStep, Ahead{Turn: 180 * Degree, Do: Shoot{Extra: 4, Missile: evasiveBurst}}}},
		}},
	}, {
		Name: "Counter Shot", Icon: card.Icon{Badge: "return"},
		Text: "Roll just before an attack lands, and your arrow of {damage} deals {per_stack} more.",
		When: Or{evasiveThreat, Foes{Count: 3, Within: 2 * Tile}},
		Cast: Each{evasiveNotice, evasiveRoll(evasiveCounter)}, Moves: true, Travel: evasiveTravel,
		Branches: []ability.Node{{
			Name: "Bullet Time", Icon: card.Icon{Glyph: "evasive_time", Element: card.Frost},
			Text:     "As you roll, foes and shots within {radius} slow by {speed} for {slow_motion}, while you pick them off for {damage3}.",
			Cooldown: 5 * Second,
			Cast:     Each{evasiveNotice, evasiveRoll(evasiveCounter), evasiveBulletTime(6*Tile, 2*Second)}, Moves: true, Travel: evasiveTravel,
		}},
	}, {
		Name: "Smoke Roll", Icon: card.Icon{Badge: "area"},
		Text: "The roll leaves smoke for {lasts}. Foes within {radius} of it are blinded, and miss most attacks.",
		Cast: Each{evasiveSmoke, evasiveRoll(evasiveArrow)}, Moves: true, Travel: evasiveTravel,
		Branches: []ability.Node{{
			Name: "Ninja Vanish", Icon: card.Icon{Glyph: "evasive_ninja", Element: card.Blood},
			Text: "Once every {winded}, the roll turns you invisible for {vanish}. You reappear in {count} throwing stars of {damage2}.",
			Cast: Each{evasiveSmoke, evasiveRoll(Each{evasiveArrow, If{When: Not{Condition: CasterHas{Status: evasiveWinded}}, Do: Self{Do: Each{
				Lay(evasiveWinded, 12*Second), Lay(evasiveHidden, 3*Second),
				Ahead{Turn: 180 * Degree, Distance: evasiveTravel, Do: Show{Cue: &Cue{Look: "evasive_log", Sound: "miss"}}},
			}}}})},
			Moves: true, Travel: evasiveTravel,
		}},
	}},
}}
