package passive

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// summonsMuster keeps so many minions beside the hero. The fallen return together, after a cooldown.
func summonsMuster(count int, kind *Kind) Trigger {
	return Periodically(Second/4, If{
		When: summonsShort{count, kind},
		Do:   Throttle{Rest: &Status{Name: "mustered"}, Cooldown: 5 * Second, Do: summonsShort{count, kind}},
	})
}

// summonsBite is a small minion's attack.
func summonsBite(every fixed.Ticks, do Effect) []Attack {
	return []Attack{{Reach: 22 * Px, WindUp: Second / 10, Recover: Second / 10, Cooldown: every, Do: do}}
}

var summonsLooming = &Status{Name: "looming", Look: "summons_beast"}

// summonsLoom makes a beast stand out of the crowd that it draws.
func summonsLoom(kind *Kind) Trigger {
	return Periodically(Second/6, summonsDress{kind, summonsLooming})
}

func summonsStats(health, speed float64) stat.Sheet {
	return stat.Plain.With(stat.Values{stat.MaxHP: health, stat.Speed: speed})
}

var (
	summonsSting = Pick{Reach: 36 * Px, Do: Damage(100)}
	summonsSnap  = Strike{Shape: Arc(36*Px, 140*Degree), Do: Damage(100)}
	summonsFangs = Pick{Reach: 36 * Px, Cue: &Cue{Look: "summons_bite"}, Do: summonsSnap}
	summonsHound = &Kind{
		Item: Item{ID: "ally/war-hound", Triggers: Hardy}, Name: "War Hound", Look: "ally_war_hound", Text: "It has followed its master into worse places.",
		Stats: summonsStats(200, 190), Blow: 80, Radius: 9 * Px, Weight: combat.Heavy, Standoff: 27 * Px,
		Attacks: summonsBite(Second*3/4, summonsFangs),
	}
	summonsPackHound = &Kind{
		Item: Item{ID: "ally/pack-hound", Triggers: Hardy}, Name: "Pack Hound", Look: "ally_war_hound", Text: "Leaner than a war hound, and never alone.",
		Stats: summonsStats(150, 200), Blow: 65, Radius: 9 * Px, Weight: combat.Heavy, Standoff: 27 * Px,
		Attacks: summonsBite(Second*3/4, summonsFangs),
	}
	summonsLegionary = &Kind{
		Item: Item{ID: "ally/legionary", Triggers: Hardy}, Name: "Legionary", Look: "ally_legionary", Text: "Holds the line, and throws when the others do.",
		Stats: summonsStats(100, 160), Blow: 45, Radius: 8 * Px, Standoff: 26 * Px, Attacks: summonsBite(Second, summonsSting),
	}
	summonsBear = &Kind{
		Item: Item{ID: "ally/war-bear", Triggers: Hardy}, Name: "War Bear", Look: "ally_war_bear", Text: "Half a ton of armour and bad temper.",
		Stats: summonsStats(300, 170), Blow: 220, Radius: 15 * Px, Weight: combat.Massive, Standoff: 36 * Px,
		Attacks: []Attack{{
			Reach: 36 * Px, WindUp: Second / 5, Recover: Second / 5, Cooldown: Second,
			Do: Strike{Shape: Arc(56*Px, 140*Degree), Cue: &Cue{Look: "summons_maul", Sound: "sword"}, Do: Damage(100).And(Push{Distance: Tile / 2})},
		}},
	}
	summonsChampion = &Kind{
		Item: Item{ID: "ally/champion", Triggers: Hardy}, Name: "Champion", Look: "ally_champion", Text: "A giant who was a king, and a match for any warlord.",
		Stats: summonsStats(1000, 160), Blow: 320, Radius: 22 * Px, Weight: combat.Massive, Standoff: 48 * Px,
		Attacks: []Attack{{
			Reach: 64 * Px, WindUp: Second / 3, Recover: Second / 4, Cooldown: Second * 5 / 4,
			Do: Strike{Shape: Arc(4*Tile, 160*Degree), Cue: &Cue{Look: "summons_cleave", Sound: "slam"}, Do: Damage(100).And(Push{Distance: Tile})},
		}},
	}
	summonsScarab = &Kind{
		Item: Item{ID: "ally/scarab", Triggers: Hardy}, Name: "Scarab", Look: "ally_scarab", Text: "One is a nuisance. There is never one.",
		Stats: summonsStats(100, 200), Blow: 30, Radius: 6 * Px, Standoff: 24 * Px, Attacks: summonsBite(Second, summonsSnap),
	}
	summonsWasp = &Kind{
		Item: Item{ID: "ally/hive-wasp"}, Name: "Hive Wasp", Look: "ally_hive_wasp", Text: "A sting with wings, and a share in one mind.",
		Stats: summonsStats(5, 240), Blow: 35, Radius: 3 * Px, Weight: combat.Light, Standoff: 18 * Px, Attacks: summonsBite(Second*3/2, summonsSting),
	}
	// Wasps are in nobody's way and keep to the prey that they are given, which is what makes fifty cheap.
	summonsOneMind = &Status{Name: "one mind", Look: "summons_wasp", Flags: combat.Aloof | combat.Phasing | combat.Taunted}
)

func init() { Trees.Add(summons) }

var summons = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Summons", Icon: card.Icon{Glyph: "summons_hound", Element: card.Frost},
	Text:     "A war hound fights beside you. It draws attacks, bites for {blow}, and returns within {cooldown} if it falls.",
	Triggers: []Trigger{summonsMuster(1, summonsHound), summonsLoom(summonsHound)},
	Branches: []ability.Node{{
		Name: "Pack", Icon: card.Icon{Badge: "multi"},
		Text:     "A pack of {count} hounds fights beside you. Each draws attacks and bites for {blow}.",
		Replaces: true, Triggers: []Trigger{summonsMuster(3, summonsPackHound), summonsLoom(summonsPackHound)},
		Branches: []ability.Node{{
			Name: "Legion", Icon: card.Icon{Glyph: "summons_legion", Element: card.Holy},
			Text:     "{count} legionaries stab for {blow}. Every few seconds, they all hurl javelins through rows of foes.",
			Replaces: true, Triggers: []Trigger{
				summonsMuster(15, summonsLegionary),
				Periodically(Second*5/2, summonsOrder{Kind: summonsLegionary, Reach: 8 * Tile, Do: Shoot{
					Missile: &Missile{Look: "summons_javelin", Speed: 7 * Px, Radius: 4 * Px, Damage: 120 * Percent, Pierce: 3, Plain: true},
					Cue:     &Cue{Sound: "bow"},
				}}),
			},
		}},
	}, {
		Name: "Elite", Icon: card.Icon{Badge: "rank3"},
		Text:     "An armoured bear takes the hound's place. It mauls every foe in front of it for {blow}.",
		Replaces: true, Triggers: []Trigger{summonsMuster(1, summonsBear), summonsLoom(summonsBear)},
		Branches: []ability.Node{{
			Name: "Champion", Icon: card.Icon{Glyph: "summons_champion", Element: card.Holy},
			Text:     "A giant king cleaves crowds for {blow}. His stomp launches and taunts every foe within {radius2}.",
			Replaces: true, Triggers: []Trigger{
				summonsMuster(1, summonsChampion),
				Periodically(3*Second, summonsOrder{Kind: summonsChampion, Reach: 4 * Tile, Do: Strike{
					Shape: Circle(5 * Tile), Cue: &Cue{Look: "summons_stomp", Sound: "explosion"},
					Do: Each{Damage(40), Lay(Airborne, Second/2), Lay(Taunt, 2*Second)},
				}}),
				Periodically(Second/6, summonsDress{summonsChampion, &Status{Name: "giant", Look: "summons_giant", Flags: combat.Unstoppable}}),
			},
		}},
	}, {
		Name: "Swarm", Icon: card.Icon{Badge: "spiral"},
		Text:     "{count} scarabs take the hound's place. Each draws attacks and bites for {blow}.",
		Replaces: true, Triggers: []Trigger{summonsMuster(10, summonsScarab)},
		Branches: []ability.Node{{
			Name: "Hive Mind", Icon: card.Icon{Glyph: "summons_hive", Element: card.Storm},
			Text:     "{count} wasps that no foe can touch fall as one on the toughest foe near you. Each stings for {blow}.",
			Replaces: true, Triggers: []Trigger{
				summonsMuster(50, summonsWasp),
				Periodically(Second/6, summonsDress{summonsWasp, summonsOneMind}),
				Periodically(Second, Pick{Reach: 6 * Tile, By: combat.AtToughest, Cue: &Cue{Look: "summons_prey"}, Do: summonsSic{summonsWasp}}),
			},
		}},
	}},
}}
