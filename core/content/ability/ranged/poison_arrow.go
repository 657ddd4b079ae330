package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// poisonShot is an arrow that passes through two foes, and does something to each that it strikes.
func poisonShot(look string, then ...Effect) Effect {
	return Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
		Look: look, Speed: 11 * Px, Radius: 7 * Px, Type: combat.Poison, Damage: 150 * Percent, Pierce: 2,
		Then: append(Each{Show{Cue: &Cue{Look: "poison_splash"}}}, then...),
	}}
}

// poisonVolatile poisons a foe so that its death sets something off, even if the arrow itself has killed it.
func poisonVolatile(look string, burst Effect) Effect {
	burst = Aftermath{Do: After(Second/10, burst)}
	volatile := &Status{Name: "volatile", Look: look, Triggers: []Trigger{{On: combat.OnDeath, Do: burst}}}
	return Each{Lay(volatile, 4*Second), If{When: Killed{}, Do: burst}}
}

// poisonCatch infects the foe that is struck, or if that has died its nearest neighbour.
func poisonCatch(infect Effect) Effect { return Pick{Reach: 3 * Tile, From: AtAim, Do: infect} }

var (
	poisonDose = Fester(Poison, 200, 4*Second)
	poisonDoom = &Status{Name: "lethal poison", Look: "poison_doom", End: Slay{Cue: &Cue{Look: "poison_doom", Sound: "execute"}}}

	// Each carrier passes on only the time that it has left, so the plague burns out.
	poisonPlague = &Status{Name: "plague", Look: "poison_plague", Every: Second, Pulse: Each{
		Spread{Reach: 3 * Tile, Count: 1, Cue: &Cue{Look: "poison_plague_leap"}},
		Hit{Damage: 80 * Percent, Type: combat.Poison, DOT: true},
	}}

	poisonOutbreak = Spread{Reach: 3 * Tile, Count: 2, For: RestOfWave, Cue: &Cue{Look: "poison_pandemic_leap"}}
	// Old carriers seldom look for anyone new, so a horde that has all caught it costs little.
	poisonPandemic = &Status{
		Name: "pandemic", Look: "poison_pandemic", Every: Second / 2,
		Pulse: Each{
			If{When: Or{Newly{Within: Second / 2}, Chance(15 * Percent)}, Do: poisonOutbreak},
			Hit{Damage: 40 * Percent, Type: combat.Poison, DOT: true},
		},
		Triggers: []Trigger{{On: combat.OnDeath, Do: poisonOutbreak}},
	}

	poisonBlast = Strike{
		Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "poison_blast", Sound: "explosion"}, Do: Damage(250).As(combat.Poison),
	}
	poisonFallout = &Zone{
		Look: "poison_bio_bomb", Shape: Circle(5 * Tile), Lasts: 4 * Second, Merges: true, Most: 3,
		Every: Second / 2, Pulse: Hit{Damage: 60 * Percent, Type: combat.Poison, DOT: true},
	}
)

func init() { Trees.Add(poisonArrow) }

var poisonArrow = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Poison Arrow", Icon: card.Icon{Glyph: "poison_arrow", Element: card.Venom},
	Text:     "An arrow pierces {pierce} foes for {damage}, and poisons each for {poison_rate} a second over {poison}.",
	Cooldown: 5 * Second, Reach: 10 * Tile, Aim: combat.AtCrowd,
	Cast: poisonShot("poison_arrow", poisonDose),
	Branches: []ability.Node{{
		Name: "Venomous Shot", Icon: card.Icon{Badge: "speed"},
		Text: "The venom works fast: {poison_rate} a second, over only {poison}.",
		Cast: poisonShot("poison_venom", Fester(Poison, 1000, 2*Second), Show{Cue: &Cue{Look: "poison_fangs"}}),
		Branches: []ability.Node{{
			Name: "One Shot Poison", Icon: card.Icon{Glyph: "poison_cobra"},
			Text:     "A serpent bites all in its path, and they die {lethal_poison} later. Bosses are wounded and take {poison_rate} a second.",
			Cooldown: 6 * Second, Aim: combat.AtToughest,
			Cast: Shoot{Cue: &Cue{Sound: "enemy_spell"}, Missile: &Missile{
				Look: "poison_serpent", Speed: 7 * Px, Radius: 14 * Px, Type: combat.Poison, Damage: 150 * Percent, Pierce: stat.Endless,
				Then: Each{Fester(Poison, 1000, 2*Second), phrase.Unrenewed(Lay(poisonDoom, Second))},
			}},
		}},
	}, {
		Name: "Plague Arrow", Icon: card.Icon{Badge: "multi"},
		Text: "It also lays a plague of {damage2} a second. For {plague}, each carrier infects a neighbour every second.",
		Cast: poisonShot("poison_plague", poisonDose, poisonCatch(Lay(poisonPlague, 4*Second))),
		Branches: []ability.Node{{
			Name: "Pandemic", Icon: card.Icon{Glyph: "poison_pandemic"},
			Text: "The plague has no cure: {damage2} twice a second until death, and the sick and dying keep spreading it.",
			Cast: poisonShot("poison_pandemic", poisonDose, poisonCatch(Each{
				Lay(poisonPandemic, RestOfWave), Show{Cue: &Cue{Look: "poison_outbreak", Sound: "enemy_spell"}},
			})),
		}},
	}, {
		Name: "Toxic Explosion", Icon: card.Icon{Badge: "area"},
		Text: "Foes that die with the poison in them explode, for {damage2} within {radius}.",
		Cast: poisonShot("poison_flask", poisonDose, poisonVolatile("poison_bloat", poisonBlast)),
		Branches: []ability.Node{{
			Name: "Bio Bomb", Icon: card.Icon{Glyph: "poison_bio_bomb"},
			Text: "Poisoned foes explode for {damage2} and leave a cloud: {damage3} twice a second within {radius2}, for {lasts2}.",
			Cast: poisonShot("poison_flask", poisonDose, poisonVolatile("poison_bloat", Each{
				poisonBlast, Show{Cue: &Cue{Look: "poison_mushroom"}}, Place{Zone: poisonFallout, From: AtAim},
			})),
		}},
	}},
}}
