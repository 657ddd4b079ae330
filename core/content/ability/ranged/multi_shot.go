package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const multiShotReach = 8 * Tile

var (
	multiShotTwang = &Cue{Sound: "bow"}
	multiShotHell  = &Status{Name: "spray", Look: "multi_shot_hell", Every: Second / 12, Pulse: Scatter{Count: 2, Do: Shoot{
		Range: multiShotReach, Missile: &Missile{Look: "multi_shot_hell", Speed: 4 * Px, Radius: 6 * Px, Damage: 120 * Percent, Homing: 40},
	}}}
)

// multiShotFocus looses three arrows in a row at one foe, or at the next if that one falls.
func multiShotFocus(m *Missile) Effect {
	shoot := Shoot{Missile: m, Cue: multiShotTwang}
	return Repeat(3, Second/10, Pick{Reach: multiShotReach, Cue: &Cue{Look: "multi_shot_focus"}, Do: shoot, Miss: shoot})
}

// multiShotSplit has three fragments spring from the foe that an arrow hit, starting clear of its body.
func multiShotSplit(m Missile) Effect {
	m.Speed, m.Radius, m.Homing, m.Lasts, m.Plain = 6*Px, 4*Px, 240, 2*Second/3, true
	return Each{
		Show{Cue: &Cue{Look: "multi_shot_split"}},
		Ring{Count: 3, Radius: 16 * Px, From: AtAim, Do: Shoot{From: AtAim, Missile: &m}},
	}
}

func init() { Trees.Add(multiShotTree) }

var multiShotTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Multi Shot", Icon: card.Icon{Glyph: "multi_shot", Element: card.Steel},
	Text:     "Fire {shots} arrows in a spread, for {damage} each.",
	Cooldown: 3 * Second, Reach: multiShotReach,
	Cast: Shoot{Extra: 2, Cue: multiShotTwang, Missile: &Missile{Look: "multi_shot", Speed: 11 * Px, Radius: 6 * Px, Damage: 320 * Percent}},
	Branches: []ability.Node{{
		Name: "Fan of Knives", Icon: card.Icon{Badge: "area"},
		Text: "Throw {shots} knives in a wide fan, for {damage} each. Each goes through {pierce} foe.",
		Cast: Shoot{Extra: 4, Spread: 22 * Degree, Cue: &Cue{Sound: "sword"}, Missile: &Missile{
			Look: "multi_shot_knife", Speed: 9 * Px, Radius: 6 * Px, Damage: 420 * Percent, Pierce: 1,
		}},
		Branches: []ability.Node{{
			Name: "Blade Tornado", Icon: card.Icon{Glyph: "multi_shot_tornado", Element: card.Frost},
			Text:     "{count} blades whirl out around you, cutting all for {damage} each, then fly off every way for {damage2}.",
			Cooldown: 4 * Second, Reach: 5 * Tile, Aim: combat.AtSelf,
			Cast: Each{Show{Cue: &Cue{Sound: "sword"}}, Ring{Count: 12, Do: Place{Zone: &Zone{
				Look: "multi_shot_tornado", Shape: Circle(12 * Px), Lasts: 5 * Second / 4,
				Follows: true, Spin: 7 * Degree, Orbit: 20 * Px, Speed: Px, Once: true, Pulse: Damage(70),
				End: Shoot{From: AtAim, Range: 6 * Tile, Missile: &Missile{
					Look: "multi_shot_knife", Speed: 9 * Px, Radius: 6 * Px, Damage: 420 * Percent, Pierce: 1, Homing: 360,
				}},
			}}}},
		}},
	}, {
		Name: "Focused Volley", Icon: card.Icon{Badge: "homing"},
		Text: "Fire {count} arrows in a row at one foe, for {damage} each. If it falls, the rest go to the next.",
		Cast: multiShotFocus(&Missile{Look: "multi_shot_focus", Speed: 16 * Px, Radius: 5 * Px, Damage: 400 * Percent, Homing: 360}),
		Branches: []ability.Node{{
			Name: "Triple Threat", Icon: card.Icon{Glyph: "multi_shot_triple", Element: card.Venom},
			Text:     "Fire {count} arrows for {damage}. Each hit spawns {count2} more for {damage2}, and each of those {count3} more for {damage3}.",
			Cooldown: 4 * Second,
			Cast: multiShotFocus(&Missile{
				Look: "multi_shot_triple", Speed: 16 * Px, Radius: 5 * Px, Damage: 400 * Percent, Homing: 360,
				Then: multiShotSplit(Missile{
					Look: "multi_shot_triple", Damage: 120 * Percent,
					Then: multiShotSplit(Missile{Look: "multi_shot_sliver", Damage: 50 * Percent}),
				}),
			}),
		}},
	}, {
		Name: "Scatter Shot", Icon: card.Icon{Badge: "dice"},
		Text:  "Fire {count} arrows in random directions, for {damage} each. They veer towards foes.",
		Reach: 6 * Tile, Aim: combat.AtSelf,
		Cast: Each{Show{Cue: multiShotTwang}, Scatter{Count: 10, Do: Shoot{Range: multiShotReach, Missile: &Missile{
			Look: "multi_shot_scatter", Speed: 6 * Px, Radius: 6 * Px, Damage: 280 * Percent, Homing: 300,
		}}}},
		Branches: []ability.Node{{
			Name: "Bullet Hell", Icon: card.Icon{Glyph: "multi_shot_hell", Element: card.Storm},
			Text:     "Spray a constant stream of bolts every way for {spray}, for {damage} each. It is ready again as it ends.",
			Cooldown: 5 * Second, Reach: multiShotReach,
			Cast: Each{Show{Cue: multiShotTwang}, Gain(multiShotHell, 5*Second)},
		}},
	}},
}}
