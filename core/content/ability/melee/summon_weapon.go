package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const summonTime = 6 * Second

var (
	summonConjure = Self{Do: Show{Cue: &Cue{Look: "summon_conjure", Sound: "orb"}}}
	summonStab    = &Cue{Look: "summon_stab", Sound: "sword"}
	summonCut     = Show{Cue: &Cue{Look: "summon_cut"}}

	summonOrbit = summonCircling("summon_orbit", 54*Px, 6*Degree, 130)
	summonInner = summonCircling("summon_orbit", 48*Px, 4*Degree, 60)
	summonOuter = summonCircling("summon_outer", 92*Px, -3*Degree, 60)

	summonPossessed = summonDancing("summon_possessed", 45)

	summonBarrage = Place{Zone: &Zone{
		Look: "summon_barrage", Lasts: summonTime, Follows: true, Every: Second / 2,
		Beat: Times{Count: 4, Do: Pick{Reach: 5 * Tile, By: combat.AtRandom, Cue: summonStab, Do: Damage(130)}},
	}}
	summonFall = Place{From: AtAim, Zone: &Zone{Look: "summon_fall", Lasts: Second / 4, End: Strike{
		Shape: Circle(30 * Px), From: AtAim, Cue: &Cue{Look: "summon_land", Sound: "hit"}, Do: Damage(60),
	}}}
)

// summonCircling is a blade that goes round the hero, and cuts each foe as it passes.
func summonCircling(look string, orbit fixed.Length, spin fixed.Angle, damage int64) *Zone {
	return &Zone{
		Look: look, Shape: Circle(22 * Px), Lasts: RestOfWave, Follows: true, Orbit: orbit, Spin: spin,
		Once: true, Forgets: Second, Pulse: Damage(damage),
	}
}

// summonDancing is a blade that flies from foe to foe.
func summonDancing(look string, damage int64) *Zone {
	return &Zone{
		Look: look, Shape: Circle(16 * Px), Lasts: 8 * Second, Speed: 5 * Px, Seeks: 14 * Degree,
		Once: true, Forgets: Second / 2, Pulse: Damage(damage).And(summonCut),
	}
}

// summonMimic has every possessed blade make the attack of one of the hero's weapons, from where it is.
func summonMimic(slot combat.Slot) Effect {
	return phrase.AtEvery{Zone: summonPossessed, Do: Imitate{Slot: slot, Share: 40 * Percent}}
}

func init() { Trees.Add(summonWeapon) }

var summonWeapon = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Summon Weapon", Icon: card.Icon{Glyph: "summon_weapon", Element: card.Frost},
	Text:     "A spectral blade follows you for {lasts}, and stabs the nearest foe for {damage} twice a second.",
	Cooldown: 9 * Second, Reach: 4 * Tile, Aim: combat.AtSelf,
	Cast: Each{summonConjure, Place{Zone: &Zone{
		Look: "summon_hover", Lasts: summonTime, Follows: true, Every: Second / 2,
		Beat: Pick{Reach: 4 * Tile, By: combat.AtNearest, Cue: summonStab, Do: Damage(160)},
	}}},
	Branches: []ability.Node{{
		Name: "Blade Orbit", Icon: card.Icon{Badge: "orbit"},
		Text: "A blade circles you for the rest of the wave, cutting for {damage}. Each cast sweeps it wide for {damage2}.",
		Cast: Each{
			Keep{Count: 1, Zones: []*Zone{summonOrbit}},
			Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "summon_sweep", Sound: "sword"}, Do: Damage(200)},
		},
		Branches: []ability.Node{{
			Name: "Orbital Array", Icon: card.Icon{Glyph: "orbital_array"},
			Text:  "Two rings of {count} blades circle you all wave, cutting for {damage}. Each cast flings {count3} out and back for {damage3}.",
			Reach: 6 * Tile,
			Cast: Each{
				summonConjure,
				Lift{Zone: summonOrbit}, Keep{Count: 4, Zones: []*Zone{summonInner}}, Keep{Count: 4, Zones: []*Zone{summonOuter}},
				Ring{Count: 8, Do: Shoot{Range: 7 * Tile, Missile: &Missile{
					Look: "summon_blade", Speed: 7 * Px, Radius: 14 * Px, Damage: 120 * Percent, Pierce: stat.Endless, Plain: true, Returns: true,
				}}},
			},
		}},
	}, {
		Name: "Dancing Blade", Icon: card.Icon{Badge: "homing"},
		Text:  "For {lasts} the blade hunts by itself, flying from foe to foe and cutting all in its way for {damage}.",
		Reach: 8 * Tile, Aim: combat.AtNearest,
		Cast: Each{summonConjure, Place{Zone: summonDancing("summon_dancer", 110)}},
		Branches: []ability.Node{{
			Name: "Possessed Arsenal", Icon: card.Icon{Glyph: "possessed_arsenal", Element: card.Shadow},
			Text: "{count} blades hunt for {lasts}, cutting for {damage}. Each copies your every swing and shot at {copy} strength.",
			Cast: Each{summonConjure, Ring{Count: 3, Do: Place{Zone: summonPossessed}}},
			Triggers: []Trigger{
				{On: combat.OnSwing, Do: summonMimic(combat.Melee)},
				{On: combat.OnShoot, Do: summonMimic(combat.Ranged)},
			},
		}},
	}, {
		Name: "Blade Barrage", Icon: card.Icon{Badge: "multi"},
		Text:  "{count} blades follow you for {lasts}. Twice a second, each stabs a foe within {reach} for {damage}.",
		Reach: 5 * Tile,
		Cast:  Each{summonConjure, summonBarrage},
		Branches: []ability.Node{{
			Name: "Sword Rain", Icon: card.Icon{Glyph: "sword_rain", Element: card.Storm},
			Text: "Swords keep falling on nearby foes for {damage} each. A cast adds a downpour of {count} to your barrage.",
			Cast: Each{summonConjure, Self{Do: Repeat(40, 3, Scatter{Count: 1, Radius: 5 * Tile, Do: summonFall})}, summonBarrage},
			Triggers: []Trigger{{
				On: combat.OnTick, If: Every(Second / 3), Do: Pick{Reach: 7 * Tile, By: combat.AtRandom, Do: summonFall},
			}},
		}},
	}},
}}
