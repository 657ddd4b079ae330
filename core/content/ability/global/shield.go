package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const shieldTime = 4 * Second

// shieldShed takes a status off the hero, and fires a missile outwards for each of its stacks.
type shieldShed struct {
	Plates  *Status `figure:"-"`
	Missile *Missile
}

func (s shieldShed) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	if m := f.MarkOf(hero, s.Plates); m != nil {
		Shoot{Missile: s.Missile, Extra: int(m.Stacks) - 1, Spread: fixed.FullTurn / fixed.Angle(m.Stacks), Range: 9 * Tile}.Apply(f, c)
		f.Clear(hero, s.Plates)
	}
}

// shieldBeneath stores the shield that the hero had before the bubble.
var shieldBeneath = &Status{Name: "beneath"}

// shieldLend gives a shield that is the bubble's, until [shieldReclaim] takes what is left of it.
type shieldLend struct{ Shield Shield }

func (l shieldLend) Apply(f *combat.Fight, c combat.Cast) {
	if m := f.Afflict(c, f.HeroBody(), shieldBeneath, RestOfWave); m != nil {
		m.Stored = fixed.Int(f.HeroBody().Shield)
	}
	l.Shield.Apply(f, c)
}

type shieldReclaim struct{ Beneath *Status }

func (r shieldReclaim) Apply(f *combat.Fight, _ combat.Cast) {
	hero := f.HeroBody()
	if m := f.MarkOf(hero, r.Beneath); m != nil {
		hero.Shield = min(hero.Shield, max(m.Stored, f.HeroStat(stat.Shield)).Whole())
		f.Clear(hero, r.Beneath)
	}
}

// shieldRaise gives the shield, and the bubble that is seen around it.
func shieldRaise(bubble *Status) Effect {
	return Self{Do: Each{Anew{Lay: Lay(bubble, shieldTime)}, shieldLend{Shield{Share: 20 * Percent}}, Show{Cue: &Cue{Sound: "block"}}}}
}

// shieldBurst is how every bubble ends.
func shieldBurst(look string) Effect {
	return Each{
		shieldReclaim{shieldBeneath},
		Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: look, Sound: "slam"}, Do: Damage(350).And(Push{Distance: 2 * Tile})},
	}
}

// shieldDrinking returns a bubble that swallows shots and keeps count of blows, and does more for each.
func shieldDrinking(each, end Effect, more ...Trigger) *Status {
	return &Status{
		Name: "bubble", Look: "shield_absorb",
		Triggers: append(more, Trigger{On: combat.OnHurt, Do: Self{Do: Each{Store{}, each}}}),
		Every:    2, Pulse: Deflect{Shape: Circle(2 * Tile), Do: Each{Show{Cue: &Cue{Look: "shield_swallow"}}, Self{Do: Each{Shield{Share: 2 * Percent}, each}}}},
		End: Each{
			Restore{Share: 50 * Percent}, shieldBurst("shield_absorb_burst"),
			OfAmount{Do: Strike{Shape: Circle(4 * Tile), Do: Hit{Damage: 300 * Percent, Type: combat.Void, Sure: true}}}, end,
		},
	}
}

var (
	shieldPlain = &Status{
		Name: "bubble", Look: "shield_bubble", End: shieldBurst("shield_burst"),
		Triggers: []Trigger{{On: combat.OnHurt, If: Not{Condition: Shielded{}}, Do: End{}}},
	}
	shieldEnergy = &Status{Name: "bubble", Look: "shield_energy", Every: Second / 2, End: shieldBurst("shield_burst"), Pulse: Each{
		Shield{Share: 2 * Percent},
		Pick{Reach: 4 * Tile, Count: 4, Cue: &Cue{Look: "shield_arc"}, Do: Damage(60).As(combat.Lightning)},
	}}
	shieldStar = &Status{
		Name: "star", Look: "shield_star", Flags: combat.Immune | combat.Unstoppable | combat.Phasing, Mods: []stat.Mod{stat.Times(stat.Speed, 150)},
		Every: Second / 10, Pulse: Strike{Shape: Circle(36 * Px), Do: If{
			When: Not{Condition: TargetHas{Status: shieldBowled}},
			Do:   Each{Exactly{Do: Lay(shieldBowled, Second)}, Show{Cue: &Cue{Look: "shield_bowl", Sound: "hit"}}, Damage(300).And(Lay(Airborne, Second))},
		}},
	}
	shieldBowled = &Status{Name: "bowled"}
	shieldSun    = &Status{Name: "sun", Look: "shield_sun", Flags: combat.Immune, Every: Second / 2, Pulse: Strike{
		Shape: Circle(5 * Tile), Cue: &Cue{Look: "shield_sunburst", Sound: "fireball"}, Do: Damage(90).As(combat.Holy).And(Fester(Burn, 40, 3*Second)),
	}}

	shieldBolt   = &Missile{Look: "shield_bolt", Speed: 7 * Px, Radius: 7 * Px, Damage: 200 * Percent, Pierce: 2, Plain: true}
	shieldAnswer = []Trigger{{On: combat.OnHurt, Do: Each{Show{Cue: &Cue{Look: "shield_glint", Sound: "block"}}, Damage(250).And(Push{Distance: 2 * Tile})}}}
	shieldGlass  = &Status{
		Name: "bubble", Look: "shield_reflect", Triggers: shieldAnswer, End: shieldBurst("shield_burst"),
		Every: 2, Pulse: Deflect{Shape: Circle(2 * Tile), Return: shieldBolt},
	}
	shieldMirrors = Place{Zone: &Zone{Look: "shield_mirrors", Lasts: shieldTime, Follows: true, Spin: Degree, Every: Second / 2, Beat: Ring{
		Count: 6, Radius: 2 * Tile, Do: Strike{
			Shape: Line(5*Tile, Tile), From: AtAim, Cue: &Cue{Look: "shield_ray"}, Do: Damage(130).As(combat.Holy).And(Push{Distance: Tile / 2}),
		},
	}}}
	shieldPrism = &Status{
		Name: "bubble", Look: "shield_reflect", Triggers: shieldAnswer, End: shieldBurst("shield_burst"),
		Every: 2, Pulse: Deflect{Shape: Circle(2 * Tile), Do: Shoot{Missile: shieldBolt, From: AtAim, Extra: 2}},
	}

	shieldPlates   = &Status{Name: "plates", Look: "shield_plates", MaxStacks: 8, Mods: []stat.Mod{stat.Plus(stat.Taken, -7)}}
	shieldPlate    = Gain(shieldPlates, shieldTime+Second)
	shieldAdapting = shieldDrinking(shieldPlate, shieldShed{Plates: shieldPlates, Missile: &Missile{
		Look: "shield_plate", Speed: 5 * Px, Radius: 14 * Px, Damage: 350 * Percent, Pierce: 5, Homing: 120, Plain: true,
	}}, Trigger{On: combat.OnKill, Do: shieldPlate})
)

func init() { Trees.Add(shieldTree) }

var shieldTree = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Shield", Icon: card.Icon{Glyph: "shield_bubble", Element: card.Frost},
	Text:     "A bubble shields you for {shield} of your health. When it breaks, or after {bubble}, it bursts for {damage}.",
	Cooldown: 10 * Second, Aim: combat.AtSelf, When: Or{Foes{Count: 2, Within: 3 * Tile}, Threatened(Second / 2)},
	Cast: shieldRaise(shieldPlain),
	Branches: []ability.Node{{
		Name: "Energy Shield", Icon: card.Icon{Badge: "bolt"},
		Text: "The bubble holds for all {bubble}. Twice a second it recharges {shield} and shocks {targets} foes for {damage}.",
		Cast: shieldRaise(shieldEnergy),
		Branches: []ability.Node{{
			Name: "Invulnerability", Icon: card.Icon{Glyph: "shield_star", Element: card.Storm},
			Text: "For {star} nothing can hurt you. Run {speed} faster through foes, and toss each one for {damage}.",
			Cast: Each{Gain(shieldStar, Second*5/2), shieldRaise(shieldEnergy)},
		}, {
			Name: "Divine Shield", Icon: card.Icon{Glyph: "shield_sun", Element: card.Holy},
			Text: "Be an immune sun for {sun}. Twice a second, foes within {radius} take {damage} and catch fire.",
			Cast: Each{Gain(shieldSun, 2*Second), shieldRaise(shieldEnergy)},
		}},
	}, {
		Name: "Reflect Shield", Icon: card.Icon{Badge: "return"},
		Text: "For {bubble} shots fly back for {damage2}, and whoever strikes you is hurled away for {damage}.",
		Cast: shieldRaise(shieldGlass),
		Branches: []ability.Node{{
			Name: "Mirror Barrier", Icon: card.Icon{Glyph: "shield_mirrors", Element: card.Steel},
			Text: "A wheel of {count} mirrors drives foes back with rays of {damage}. Each shot flies back as {shots} bolts.",
			Cast: Each{shieldMirrors, shieldRaise(shieldPrism)},
		}},
	}, {
		Name: "Absorb Shield", Icon: card.Icon{Badge: "spiral"},
		Text: "The bubble eats shots. Its burst heals {heal} of the damage you took in it, and deals {damage2} of that too.",
		Cast: shieldRaise(shieldDrinking(Each{}, Each{})),
		Branches: []ability.Node{{
			Name: "Adaptive Armor", Icon: card.Icon{Glyph: "shield_plates", Element: card.Venom},
			Text: "Each blow, shot or kill adds a plate, up to {stacks}, that stops {damage_taken} of harm. They burst off for {damage3}.",
			Cast: Each{shieldRaise(shieldAdapting), shieldPlate},
		}},
	}},
}}
