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
	markTime  = 6 * Second
	markReach = 9 * Tile
	markBeat  = Second / 2
)

// markBrand is a mark: it sears its bearer, does more with each pulse and at the bearer's death, and then leaps on.
func markBrand(look string, sear int64, pulse, death Each) *Status {
	return &Status{
		Name: "marked", Look: look, Mods: []stat.Mod{stat.Plus(stat.Taken, 50)}, Every: markBeat,
		Pulse:    append(Each{Hit{Damage: fixed.Int(sear), Sure: true}}, pulse...),
		Triggers: []Trigger{{On: combat.OnDeath, Do: append(death, markLeap{Reach: 7 * Tile, Cue: &Cue{Look: "mark_leap"}})}},
	}
}

func markWith(brand *Status, also ...Effect) Effect {
	return Pick{Reach: markReach, Cue: &Cue{Look: "mark_cast", Sound: "crit"}, Do: append(Each{Lay(brand, markTime)}, also...)}
}

var (
	markCoins = &Cue{Look: "mark_loot", Sound: "coin"}
	markPurse = markPaced{Every: 2 * Second, Tally: &Status{Name: "purses", MaxStacks: 15}, Do: Each{
		Show{Cue: markCoins}, markDrop{combat.Coin, 1}, markDrop{combat.Gem, 3},
	}}
	markGame = markBrand("mark_game", 90,
		Each{If{When: IsBoss{}, Do: markWounds{Step: 10 * Percent, Tally: &Status{Name: "trophies", MaxStacks: 10}, Do: Each{
			Show{Cue: markCoins}, Times{Count: 2, Do: markDrop{combat.Coin, 1}}, markDrop{combat.Gem, 5},
		}}}},
		Each{markPurse, If{When: IsBoss{}, Do: markDrop{combat.Orb, 1}}},
	)

	markBounty  = markBrand("mark_bounty", 90, nil, nil)
	markVampire = markBrand("mark_vampire", 90, nil, Each{
		Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "mark_bats"}, Do: Damage(250)},
		If{When: CasterBelow(60 * Percent), Do: markPaced{Every: 25 * Second, Tally: &Status{Name: "feasts", MaxStacks: 99}, Do: Each{
			Show{Cue: &Cue{Look: "mark_feast", Sound: "heal"}}, Self{Do: Mend{Share: 100 * Percent}},
		}}},
	})

	markOrders = markSic{Orders: &Status{Name: "ordered", Flags: combat.Taunted}}
	markHound  = &Kind{
		Item: Item{ID: "ally/hunting-hound"}, Name: "Hunting Hound", Look: "ally_mark_hound",
		Text:  "It has the scent of the mark, and no other.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 400, stat.Speed: 230}), Blow: 70, Radius: 8 * Px,
		Attacks: []Attack{{
			Reach: 30 * Px, WindUp: Second / 10, Recover: Second / 6, Cooldown: Second * 2 / 3,
			Do: Strike{Shape: Arc(42*Px, 90*Degree), Cue: &Cue{Look: "mark_bite", Sound: "hit"}, Do: Damage(100)},
		}},
	}
	markPack = Ahead{Turn: 90 * Degree, Do: Ring{Count: 2, Radius: Tile, Do: Summon{Kind: markHound, For: markTime, Most: 4}}}

	// markLedger gathers the damage dealt to others, until the mark's next pulse.
	markLedger = &Status{Name: "ledger"}
	markDoomed = markBrand("mark_doomed", 70, Each{
		markOrders,
		Release{Status: markLedger, Do: Each{
			OfAmount{Do: Hit{Damage: 50 * Percent, Raw: true, DOT: true}},
			Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Others: true, Cue: &Cue{Look: "mark_verdict", Sound: "execute"}, Do: Hit{Damage: 120 * Percent, DOT: true}},
		}},
	}, nil)
)

func markDrink(brand *Status) []Trigger {
	return []Trigger{{On: combat.OnHit, If: TargetHas{Status: brand}, Do: Leech{Share: 10 * Percent}}}
}

func init() { Trees.Add(markTree) }

var markTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Mark Target", Icon: card.Icon{Glyph: "mark_target", Element: card.Blood},
	Text:     "Mark the toughest foe for {marked}: +{damage_taken} damage taken, and {damage} twice a second. If it dies, mark another.",
	Cooldown: 7 * Second, Reach: markReach, Aim: combat.AtToughest,
	Cast: markWith(markBrand("mark_plain", 60, nil, nil)),
	Branches: []ability.Node{{
		Name: "Hunter's Prey", Icon: card.Icon{Badge: "coin"},
		Text: "The mark sears for {damage}. Marked kills drop gold and a gem, at most every {every} and {stacks} times a wave.",
		Cast: markWith(markBrand("mark_prey", 90, nil, Each{markPurse})),
		Branches: []ability.Node{{
			Name: "Big Game Hunter", Icon: card.Icon{Glyph: "mark_trophy", Element: card.Holy},
			Text: "Spears hit the marked foe for {damage2}. A marked boss drops loot per {step} health lost, and an orb on death.",
			Cast: markWith(markGame, Show{Cue: &Cue{Look: "mark_spears"}}, After(Second/4, Strike{
				Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "mark_spearfall", Sound: "slam"}, Do: Damage(700),
			})),
		}},
	}, {
		Name: "Bounty Hunter", Icon: card.Icon{Badge: "heart"},
		Text: "The mark sears for {damage}, and your hits on the marked foe heal you by {leech} of their damage.",
		Cast: markWith(markBounty), Triggers: markDrink(markBounty),
		Branches: []ability.Node{{
			Name: "Vampiric Hunt", Icon: card.Icon{Glyph: "mark_vampire"},
			Text: "Marked kills burst for {damage}. If you are under {below} health they also heal you fully, once every {every}.",
			Cast: markWith(markVampire), Triggers: markDrink(markVampire),
		}},
	}, {
		Name: "Execution Order", Icon: card.Icon{Badge: "skull"},
		Text: "Marking calls {count} hounds that bite for {blow}. They and all your allies go for the marked foe first.",
		Cast: Each{markWith(markBrand("mark_order", 60, Each{markOrders}, nil)), markPack},
		Branches: []ability.Node{{
			Name: "Extermination Protocol", Icon: card.Icon{Glyph: "mark_protocol", Element: card.Fire},
			Text:     "{damage2} of each hit that you land on another foe also strikes the marked one, as a beam from the sky.",
			Cast:     Each{markWith(markDoomed), markPack, Gain(markLedger, markTime)},
			Triggers: []Trigger{{On: combat.OnHit, If: And{CasterHas{Status: markLedger}, Not{Condition: TargetHas{Status: markDoomed}}}, Do: Store{Status: markLedger}}},
		}},
	}},
}}
