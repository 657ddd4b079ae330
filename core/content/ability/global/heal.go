package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const (
	healDrainReach = 4 * Tile
	healBudTime    = 3 * Second
)

// healLight is the heal that the tree starts from. Its flash buys room, since whoever heals is in trouble.
func healLight(look string) Effect {
	return Each{Self{Do: Mend{Share: 15 * Percent}}, Strike{
		Shape: Circle(3 * Tile), Cue: &Cue{Look: look, Sound: "heal"}, Do: Damage(120).As(combat.Holy).And(Push{Distance: Tile}),
	}}
}

// healWhole gives the hero back all health and stamina.
type healWhole struct{}

func (healWhole) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	f.Heal(c.Source, hero, f.MaxHP(hero))
	f.Hero.Stamina = max(f.Hero.Stamina, int32(f.Stats(hero)[stat.Stamina].Whole()))
}

var (
	healMeadow = Place{Zone: &Zone{
		Look: "heal_meadow", Shape: Circle(3 * Tile), Lasts: 6 * Second, Follows: true, Friends: true, Every: Second, Pulse: Mend{Share: 2 * Percent},
	}}
	healBud = &Status{Name: "bud", Look: "heal_bud", End: Each{Cleanse{}, healWhole{}, Strike{
		Shape: Circle(6 * Tile), Cue: &Cue{Look: "heal_bloom", Sound: "level_up"}, Do: Damage(500).As(combat.Holy).And(Push{Distance: 3 * Tile}),
	}}}

	healSpent  = &Status{Name: "rescue", End: Show{Cue: &Cue{Sound: "heart"}}}
	healRescue = Trigger{On: combat.OnHurt, If: And{CasterBelow(30 * Percent), Not{Condition: CasterHas{Status: healSpent}}}, Do: Self{Do: Each{
		Mend{Share: 30 * Percent}, Lay(healSpent, 25*Second),
		Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "heal_rescue", Sound: "heart"}, Do: Lay(Stun, Second)},
	}}}
	healAngel = &Status{Name: "angel", Look: "heal_angel", Every: Second / 2, Pulse: Pick{
		Reach: 7 * Tile, Count: 2, Cue: &Cue{Look: "heal_smite", Sound: "orb"}, Do: Damage(110).As(combat.Holy),
	}}

	healTally = &Status{Name: "draught"}
	healDrain = Each{Self{Do: Mend{Share: 15 * Percent}}, Rationed(healTally, 1), Strike{
		Shape: Circle(healDrainReach), Cue: &Cue{Look: "heal_drain", Sound: "heal"},
		Do: Damage(220).As(combat.Void).And(Ration{Tally: healTally, Most: 6, Do: Self{Do: Mend{Share: 2 * Percent}}}),
	}}
	healMoon = &Status{
		Name: "moon", Look: "heal_moon", Every: Second / 2,
		Pulse: Each{
			Pick{Reach: 5 * Tile, Count: 5, Cue: &Cue{Look: "heal_tether"}, Do: Damage(50).As(combat.Void)},
			If{When: Foes{Count: 1, Within: 5 * Tile}, Do: Mend{Share: Percent}},
		},
		Triggers: []Trigger{{On: combat.OnKill, Do: Ration{Tally: healBats, Most: 24, Do: Shoot{From: AtAim, Missile: &Missile{
			Look: "heal_bat", Speed: 4 * Px, Radius: 8 * Px, Type: combat.Void, Damage: 120 * Percent, Homing: 540, Plain: true, Lasts: 2 * Second,
		}}}}},
	}
	healBats = &Status{Name: "bats"}
)

func init() { Trees.Add(healTree) }

var healTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Heal", Icon: card.Icon{Glyph: "heal", Element: card.Venom},
	Text:     "Heal {heal} of your health, in a flash that throws back foes beside you for {damage}.",
	Cooldown: 12 * Second, Aim: combat.AtSelf, When: CasterBelow(80 * Percent),
	Cast: healLight("heal_light"),
	Branches: []ability.Node{{
		Name: "Regen Aura", Icon: card.Icon{Badge: "area"},
		Text: "Heal {heal}. For {lasts} after, you and allies within {radius2} heal {heal2} a second.",
		Cast: Each{healLight("heal_light"), healMeadow},
		Branches: []ability.Node{{
			Name: "Full Restore", Icon: card.Icon{Glyph: "heal_lotus", Element: card.Venom},
			Text:     "A lotus blooms after {bud}: all health and stamina return, ailments end, and foes take {damage2}.",
			Cooldown: 30 * Second, When: CasterBelow(60 * Percent),
			Cast: Each{healLight("heal_light"), healMeadow, Gain(healBud, healBudTime)},
		}},
	}, {
		Name: "Emergency Heal", Icon: card.Icon{Badge: "warning"},
		Text: "A wound that leaves you under {below} also heals {heal2} and stuns foes, at most once in {rescue}.",
		Cast: healLight("heal_urgent"), Triggers: []Trigger{healRescue},
		Branches: []ability.Node{{
			Name: "Resurrection", Icon: card.Icon{Glyph: "heal_ankh", Element: card.Holy},
			Text: "Healing calls an angel for {angel}, who smites for {damage2}. Once a wave, she revives you at {revive} health.",
			Cast: Each{healLight("heal_urgent"), Gain(healAngel, 6*Second)},
			Triggers: []Trigger{{On: combat.OnLethal, Do: Revive{Share: 100 * Percent, Then: Each{
				Lay(healAngel, 6*Second),
				Strike{Shape: Circle(7 * Tile), Cue: &Cue{Look: "heal_risen", Sound: "crown"}, Do: Damage(600).As(combat.Holy).And(Push{Distance: 3 * Tile})},
			}}}},
		}},
	}, {
		Name: "Lifesteal Burst", Icon: card.Icon{Badge: "drop"},
		Text: "Drain foes within {radius} for {damage}. Heal {heal}, and {heal2} more for each of up to {most} foes.",
		When: Or{CasterBelow(60 * Percent), And{CasterBelow(90 * Percent), Foes{Count: 1, Within: healDrainReach}}, Foes{Count: 6, Within: healDrainReach}},
		Cast: healDrain,
		Branches: []ability.Node{{
			Name: "Vampiric Aura", Icon: card.Icon{Glyph: "heal_moon", Element: card.Blood},
			Text: "For {moon} a blood moon drinks from {targets} foes to heal you. Up to {most} kills rise as bats that bite for {damage}.",
			Cast: Each{Rationed(healBats, 6*Second), Gain(healMoon, 6*Second), healDrain},
		}},
	}},
}}
