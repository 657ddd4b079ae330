package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const comboReach, comboLasts = 64 * Px, 3 * Second

var (
	comboEndless = &Status{Name: "combo", Look: "combo_counter", MaxStacks: comboUncapped}
	comboMillion = &Status{Name: "combo", Look: "combo_million", MaxStacks: comboUncapped, Mods: []stat.Mod{stat.Plus(stat.Damage, 2)}}
	// comboBeat counts the hits towards a finisher, which a full combo no longer can.
	comboBeat = &Status{Name: "beat", MaxStacks: 6}
)

// comboUncapped is more hits than any fight has time for.
const comboUncapped = 99_999

func comboCapped(look string) *Status { return &Status{Name: "combo", Look: look, MaxStacks: 5} }

func comboJab(look string) Effect {
	return Strike{Shape: Arc(comboReach, 70*Degree), Cue: &Cue{Look: look, Sound: "hit"}, Do: Damage(100)}
}

// comboHit strikes with the combo so far, and adds to it unless it was a punch at the air.
func comboHit(combo *Status, blow Effect, finishers ...Effect) Effect {
	count := Each{Gain(combo, comboLasts)}
	if len(finishers) > 0 {
		count = append(count, Gain(comboBeat, comboLasts))
		finishers = append(finishers, If{When: Stacks{Status: comboBeat, AtLeast: comboBeat.MaxStacks}, Do: Clear{Status: comboBeat}})
	}
	blow = PerStack{Status: combo, Bonus: 10 * Percent, Do: blow}
	return Previewed{As: blow, Do: If{When: Foes{Count: 1, Within: comboReach}, Do: Each{blow, count, Each(finishers)}, Else: blow}}
}

func comboEvery(n int32, do ...Effect) Effect {
	return If{When: EveryNth{Status: comboBeat, N: n}, Do: Each(do)}
}

var (
	comboDragon = comboEvery(3, Strike{
		Shape: Circle(44 * Px), From: AtAim, Cue: &Cue{Look: "rising_dragon", Sound: "roar"},
		Do: Damage(160).As(combat.Fire).And(Lay(Airborne, Second), Fester(Burn, 30, 2*Second)),
	})
	comboThunder = comboEvery(3, Strike{
		Shape: Circle(84 * Px), Cue: &Cue{Look: "thunder_combo", Sound: "explosion"}, Do: Damage(170).As(combat.Lightning),
	})
	comboZap   = Damage(50).As(combat.Lightning)
	comboCloud = &Zone{
		Look: "storm_lord", Lasts: 10 * Second, Every: Second * 5 / 6, Most: 4, Follows: true, Spin: Degree, Orbit: 3 * Tile,
		Beat: Pick{Reach: 5 * Tile, By: combat.AtNearest, From: AtAim, Cue: &Cue{Look: "storm_lord", Sound: "crit"}, Do: Each{
			comboZap, Chain{Jumps: 2, Reach: 3 * Tile, Cue: &Cue{Look: "storm_lord_arc"}, Do: comboZap},
		}},
	}
)

func init() { Trees.Add(comboStrike) }

var comboStrike = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Combo Strike", Icon: card.Icon{Glyph: "combo_strike", Element: card.Steel},
	Text:     "Jab the foes ahead for {damage}. Each jab within {combo} of the last adds {per_stack}, up to {stacks} times.",
	Cooldown: Second, Reach: comboReach,
	Cast: comboHit(comboCapped("combo_pips"), comboJab("combo_jab")),
	Branches: []ability.Node{{
		Name: "Rising Dragon", Icon: card.Icon{Badge: "flame"},
		Text: "Every {nth} jabs, a dragon of fire rises for {damage2}. It launches foes and burns them for {burn}.",
		Cast: comboHit(comboCapped("combo_dragon"), comboJab("combo_jab_fire"), comboDragon),
		Branches: []ability.Node{{
			Name: "Heaven's Fist", Icon: card.Icon{Glyph: "combo_heaven", Element: card.Holy},
			Text: "Every {nth2} jabs, a giant fist also falls from the sky: {damage3} and a {stun} stun within {radius3}.",
			Cast: comboHit(comboCapped("combo_halo"), comboJab("combo_jab_holy"), comboDragon, comboEvery(6, Ahead{Distance: 3 * Tile, Do: Place{From: AtAim, Zone: &Zone{
				Look: "heavens_fist", Lasts: Second / 2, End: Strike{
					Shape: Circle(5 * Tile), From: AtAim, Cue: &Cue{Look: "heavens_fist", Sound: "boss_down"},
					Do: Damage(700).As(combat.Holy).And(Lay(Stun, Second)),
				},
			}}})),
		}},
	}, {
		Name: "Thunder Combo", Icon: card.Icon{Badge: "bolt"},
		Text: "Every {nth} jabs, lightning bursts from you, for {damage2} to all within {radius2}.",
		Cast: comboHit(comboCapped("combo_static"), comboJab("combo_jab_storm"), comboThunder),
		Branches: []ability.Node{{
			Name: "Storm Lord", Icon: card.Icon{Glyph: "combo_storm", Element: card.Storm},
			Text: "Each burst also calls a cloud that circles you for {lasts}. Its bolts deal {damage3} and leap {jumps} times.",
			Cast: comboHit(comboCapped("combo_crown"), comboJab("combo_jab_storm"), comboThunder, comboEvery(3, Place{Zone: comboCloud})),
		}},
	}, {
		Name: "Infinite Combo", Icon: card.Icon{Badge: "infinity"},
		Text: "The combo has no cap: every jab adds {per_stack}, until you go {combo} without one.",
		Cast: comboHit(comboEndless, comboJab("combo_jab_endless")),
		Branches: []ability.Node{{
			Name: "One Million Hits", Icon: card.Icon{Glyph: "combo_million", Element: card.Fire},
			Text: "Each jab is a flurry of {count} for {damage}, and each point of combo adds {damage_bonus} to all your damage.",
			Cast: comboHit(comboMillion, Repeat(5, Second/12, Strike{
				Shape: Arc(84*Px, 110*Degree), Cue: &Cue{Look: "million_hits", Sound: "hit"}, Do: Damage(30),
			})),
		}},
	}},
}}
