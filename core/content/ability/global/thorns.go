package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const barbsTime = 4 * Second

// barbsBristle grows a coat of thorns, and looses a ring of them as it does.
func barbsBristle(coat *Status, look string, then Effect) Effect {
	return Each{Shoot{
		Missile: &Missile{Look: look, Speed: 5 * Px, Radius: 8 * Px, Damage: 120 * Percent, Pierce: 1, Plain: true, Then: then},
		Extra:   9, Spread: 36 * Degree, Range: 5 * Tile, Cue: &Cue{Sound: "bow"},
	}, Gain(coat, barbsTime)}
}

// barbsCoat adds to a status what all the coats share: whoever strikes the hero is pricked, and worse.
func barbsCoat(s Status, worse ...Effect) *Status {
	prick := Each{Show{Cue: &Cue{Look: "barbs_prick", Sound: "hit"}}, Hit{Damage: 200 * Percent, Sure: true}}
	s.Name, s.Triggers = "thorns", append(s.Triggers, Trigger{On: combat.OnHurt, Do: append(prick, worse...)})
	return &s
}

// barbsPain stores a percentage of the cast's Amount in a status.
type barbsPain struct{ Share fixed.Num }

func (p barbsPain) Apply(f *combat.Fight, c combat.Cast) {
	c.Amount = c.Amount.Percent(p.Share)
	Store{}.Apply(f, c)
}

var (
	barbsIron = barbsCoat(Status{
		Look: "barbs_iron", Mods: []stat.Mod{stat.Plus(stat.Armor, 25)},
		Every: Second / 3, Pulse: Strike{Shape: Circle(40 * Px), Do: Damage(40)},
	})
	barbsLane = Line(8*Tile, 40*Px)
	// The glare is damage over time, which is no hit, so the mirror never drinks its own light.
	barbsGlare = Each{
		Strike{Shape: barbsLane, Cue: &Cue{Look: "barbs_glare", Sound: "beam"}, Do: Hit{Damage: 100 * Percent, Type: combat.Void, DOT: true}},
		Release{Do: OfAmount{Do: Strike{Shape: barbsLane, Do: Hit{Damage: 20 * Percent, Type: combat.Void, DOT: true, Raw: true}}}},
	}
	barbsMirror = &Status{
		Name: "mirror", Look: "barbs_mirror", Every: Second, Pulse: Pick{Reach: 8 * Tile, By: combat.AtCrowd, Do: barbsGlare},
		Triggers: []Trigger{{On: combat.OnHit, Do: Store{}}, {On: combat.OnHurt, Do: barbsPain{Share: 500 * Percent}}},
	}

	barbsBurn  = Fester(Burn, 35, 3*Second)
	barbsFlame = barbsCoat(Status{Look: "barbs_flame"}, Strike{
		Shape: Arc(4*Tile, 80*Degree), Cue: &Cue{Look: "barbs_retort", Sound: "fireball"}, Do: Damage(110).As(combat.Fire).And(barbsBurn),
	})
	barbsEffigy = &Status{
		Name: "effigy", Look: "barbs_effigy", MaxStacks: 5,
		Triggers: []Trigger{{On: combat.OnHurt, Do: Gain(nil, 1)}},
		// A pulse has the power of all the stacks, so each wound adds a whole blow.
		Every: Second * 4 / 5, Pulse: Pick{Reach: 5 * Tile, Do: Strike{
			Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "barbs_fist", Sound: "slam"}, Do: Damage(110).As(combat.Fire),
		}},
	}

	barbsJolt   = Damage(60).As(combat.Lightning).And(Lay(Stun, Second/4))
	barbsArcing = Chain{Jumps: 3, Reach: 3 * Tile, Cue: &Cue{Look: "barbs_arc"}, Do: barbsJolt}
	barbsLive   = barbsCoat(Status{Look: "barbs_live", Every: Second * 2 / 3, Pulse: Pick{
		Reach: 2 * Tile, Cue: &Cue{Look: "barbs_arc", Sound: "lightning"}, Do: Each{barbsJolt, barbsArcing},
	}})
	barbsSlay  = Slay{Cue: &Cue{Look: "barbs_soul", Sound: "execute"}}
	barbsDeath = &Status{
		Name: "death", Look: "barbs_death", Triggers: []Trigger{{On: combat.OnHurt, Do: barbsSlay}},
		Every: Second, Pulse: Pick{Reach: 4 * Tile, Cue: &Cue{Look: "barbs_hand"}, Do: Each{barbsSlay, barbsArcing}},
	}
)

func init() { Trees.Add(barbsTree) }

var barbsTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Thorns", Icon: card.Icon{Glyph: "barbs", Element: card.Venom},
	Text:     "Loose {shots} quills for {damage} each, and bristle for {thorns}: whoever strikes you takes {damage2}.",
	Cooldown: 7 * Second, Reach: 3 * Tile, Aim: combat.AtNearest,
	Cast: barbsBristle(barbsCoat(Status{Look: "barbs"}), "barbs_quill", nil),
	Branches: []ability.Node{{
		Name: "Spike Armor", Icon: card.Icon{Badge: "shield"},
		Text: "The thorns are steel: gain {armor} armor, and gore foes beside you for {damage3} three times a second.",
		Cast: barbsBristle(barbsIron, "barbs_spike", nil),
		Branches: []ability.Node{{
			Name: "Pain Mirror", Icon: card.Icon{Glyph: "barbs_mirror", Element: card.Shadow},
			Text: "Each second a mirror glares for {damage}, plus {damage2} of the damage you dealt and all that you took.",
			Cast: Each{Gain(barbsMirror, barbsTime), barbsBristle(barbsIron, "barbs_spike", nil)},
		}},
	}, {
		Name: "Flame Retort", Icon: card.Icon{Badge: "flame"},
		Text: "Quills burn for {burn_rate} a second, and each blow on you is answered by a cone of fire for {damage3}.",
		Cast: barbsBristle(barbsFlame, "barbs_ember", barbsBurn),
		Branches: []ability.Node{{
			Name: "Vengeance Incarnate", Icon: card.Icon{Glyph: "barbs_effigy", Element: card.Fire},
			Text: "A burning effigy pounds foes for {damage}. Each wound you take swells it, to {stacks} times the force.",
			Cast: Each{Gain(barbsEffigy, barbsTime), barbsBristle(barbsFlame, "barbs_ember", barbsBurn)},
		}},
	}, {
		Name: "Shocking Touch", Icon: card.Icon{Badge: "bolt"},
		Text: "While you bristle, a foe who comes close takes {damage3} and is stunned. The shock leaps to {jumps} more.",
		Cast: barbsBristle(barbsLive, "barbs_spark", nil),
		Branches: []ability.Node{{
			Name: "Touch of Death", Icon: card.Icon{Glyph: "barbs_hand", Element: card.Shadow},
			Text: "For {death}, attackers die, and a bone hand slays a foe each second. A boss is only wounded.",
			Cast: Each{Gain(barbsDeath, barbsTime), barbsBristle(barbsLive, "barbs_spark", nil)},
		}},
	}},
}}
