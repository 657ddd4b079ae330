package passive

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// thornsAnswer is what meets a blow: a share of it goes back, and thorns fly at everyone else who is near.
func thornsAnswer(look string, share int64, spray Hit, then ...Effect) Trigger {
	back := Damage(share)
	back.Sure = true
	return Trigger{On: combat.OnHurt, Do: Each{
		OfAmount{Do: back},
		Strike{Shape: Circle(3 * Tile), Others: true, Cue: &Cue{Look: look}, Do: spray.And(then...)},
		Each(then),
	}}
}

var (
	thornsBurn  = Fester(Burn, 40, 3*Second)
	thornsGrave = &Zone{
		Look: "thorns_grave", Shape: Circle(2 * Tile), Lasts: 4 * Second, Every: Second / 2, Most: 6,
		Pulse: Each{Hit{Damage: 40 * Percent, Type: combat.Frost, DOT: true}, Lay(Chill, Second)},
	}
	thornsArc   = &Cue{Look: "thorns_arc"}
	thornsHedge = &Zone{
		Look: "thorns_hedge", Shape: Circle(3 * Tile), Lasts: RestOfWave, Follows: true, Every: Second / 2,
		Pulse: Hit{Damage: 35 * Percent, DOT: true},
		Beat:  If{When: Chance(50 * Percent), Do: Chain{Jumps: 3, Reach: 4 * Tile, Cue: thornsArc, Do: Damage(60).As(combat.Lightning)}},
	}
)

func init() { Trees.Add(thorns) }

var thorns = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Thorns", Icon: card.Icon{Glyph: "thorns_vine", Element: card.Venom},
	Text:     "When hit, deal {damage} of it back, and spray the other foes within {radius} with thorns for {damage2}.",
	Triggers: []Trigger{thornsAnswer("thorns_spray", 20, Damage(150))},
	Branches: []ability.Node{{
		Name: "Flame Thorns", Icon: card.Icon{Badge: "flame", Element: card.Fire},
		Text:     "Your attacker, and every foe that the thorns strike, also burns for {burn_rate} a second for {burn}.",
		Replaces: true, Triggers: []Trigger{thornsAnswer("thorns_flame", 20, Damage(150).As(combat.Fire), thornsBurn)},
		Branches: []ability.Node{{
			Name: "Pain Mirror", Icon: card.Icon{Glyph: "thorns_mirror"},
			Text:     "When hit, deal {damage} of it back. Mirrors cast as much on {targets} more foes, and all of them burn.",
			Replaces: true, Triggers: []Trigger{
				thornsAnswer("thorns_mirror", 200, Damage(150).As(combat.Fire), thornsBurn),
				{On: combat.OnHurt, Do: Pick{Reach: 8 * Tile, Count: 6, Others: true, By: combat.AtRandom, Cue: &Cue{Look: "thorns_glare", Sound: "block"}, Do: Each{
					OfAmount{Do: Hit{Damage: 200 * Percent, Sure: true}}, thornsBurn,
				}}},
				While(nil, &Status{Name: "pain mirrors", Look: "thorns_mirrors"}),
			},
		}},
	}, {
		Name: "Ice Thorns", Icon: card.Icon{Badge: "slow", Element: card.Frost},
		Text:     "The thorns strike for {damage2}. Your attacker, and every foe that they strike, is slowed for {chill}.",
		Replaces: true, Triggers: []Trigger{thornsAnswer("thorns_ice", 20, Damage(200).As(combat.Frost), Lay(Chill, 3*Second))},
		Branches: []ability.Node{{
			Name: "Death Thorns", Icon: card.Icon{Glyph: "thorns_death", Element: card.Shadow},
			Text: "An attacker has a {chance} chance to die on a spike (a boss is only hurt). Icy briars grow there for {lasts}.",
			Triggers: []Trigger{{On: combat.OnHurt, If: Chance(40 * Percent), Do: Each{
				Slay{Cue: &Cue{Look: "thorns_spike", Sound: "execute"}}, Place{Zone: thornsGrave, From: AtAim},
			}}},
		}},
	}, {
		Name: "Lightning Thorns", Icon: card.Icon{Badge: "bolt", Element: card.Storm},
		Text:     "When hit, lightning also leaps from your attacker through {jumps} more foes for {damage3}.",
		Triggers: []Trigger{{On: combat.OnHurt, Do: Chain{Jumps: 5, Reach: 4 * Tile, Cue: thornsArc, Do: Damage(180).As(combat.Lightning)}}},
		Branches: []ability.Node{{
			Name: "Thorn Aura", Icon: card.Icon{Glyph: "thorns_wreath"},
			Text:     "Briars ring you, tearing foes within {radius2} for {damage5} twice a second and sparking for {damage4}.",
			Triggers: []Trigger{Periodically(Second/6, Keep{Count: 1, Zones: []*Zone{thornsHedge}})},
		}},
	}},
}}
