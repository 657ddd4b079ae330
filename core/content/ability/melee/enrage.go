package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const enrageTime = 5 * Second

var (
	enrageExposed = &Status{Name: "reckless rage", Mods: []stat.Mod{stat.Times(stat.Taken, 125)}}
	enrageMods    = []stat.Mod{stat.Times(stat.Damage, 160)}
	enrageHaste   = []stat.Mod{stat.Times(stat.AttackSpeed, 200)}

	enrageWounds = enrageByWounds{&Status{Name: "wounds", Look: "enrage_wounds", MaxStacks: 10, Mods: []stat.Mod{stat.Times(stat.Damage, 112)}}}

	// enrageSpent keeps the immunity of a death wish to a small share of the time.
	enrageSpent = &Status{Name: "spent"}
	enrageWish  = Self{Do: Each{
		enrageToTheBrink{}, Show{Cue: &Cue{Look: "enrage_wish", Sound: "boss_down"}}, GainExactly(enrageSpent, 25*Second),
		Lay(&Status{
			Name: "death wish", Look: "enrage_wish", Flags: combat.Immune, Mods: []stat.Mod{stat.Times(stat.Damage, 400)},
			End: Mend{Share: 40 * Percent},
		}, enrageTime),
	}}

	enragePain = []Trigger{
		{On: combat.OnHurt, Do: Store{}},
		{On: combat.OnHit, Do: Release{Do: OfAmount{Do: Strike{
			Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "enrage_payback", Sound: "crit"}, Do: Hit{Damage: 400 * Percent, Sure: true},
		}}}},
	}
	enrageLedger    = &Status{Name: "ledger", Look: "enrage_ledger"}
	enrageReckoning = Each{
		Strike{Shape: Circle(7 * Tile), Cue: &Cue{Look: "enrage_reckoning", Sound: "explosion"}, Do: Damage(400).And(Push{Distance: 2 * Tile})},
		Release{Status: enrageLedger, Do: OfAmount{Do: Strike{Shape: Circle(7 * Tile), Do: Hit{Damage: 600 * Percent, Sure: true}}}},
	}
)

func enrageWith(rage *Status) Effect {
	return Self{Do: Each{Show{Cue: &Cue{Look: "enrage", Sound: "charge"}}, Anew{Lay: Lay(rage, enrageTime)}, GainExactly(enrageExposed, enrageTime)}}
}

func enrageBlood(look string) Effect {
	return Each{
		enrageWith(&Status{Name: "rage", Look: look, Mods: enrageMods, Every: enrageBeat, Pulse: enrageWounds, End: Clear{Status: enrageWounds.Status}}),
		enrageWounds,
	}
}

// enrageBeat is how often a blood rage looks at the hero's health.
const enrageBeat = Second / 4

// enrageByWounds keeps a status on the caster at one stack for each tenth of their health that is gone.
type enrageByWounds struct{ Status *Status }

func (w enrageByWounds) Apply(f *combat.Fight, c combat.Cast) {
	b := f.Living(c.Caster)
	if b == nil {
		return
	}
	tenths := int32(10 * (f.MaxHP(b) - b.HP) / f.MaxHP(b))
	f.Clear(b, w.Status)
	for range tenths {
		f.Afflict(c, b, w.Status, 2*enrageBeat)
	}
}

// enrageRested holds while the hero can bear a whole death wish of immunity, which must not fail at 1 HP.
type enrageRested struct{}

func (enrageRested) Holds(f *combat.Fight, _ combat.Cast) bool {
	return !f.Hero.Spent && f.Hero.Strain+enrageTime < combat.MaxStrain
}

// enrageToTheBrink leaves the target with 1 HP.
type enrageToTheBrink struct{}

func (enrageToTheBrink) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil {
		b.HP = 1
	}
}

// enrageCutGap is the time between the cuts of a flurry.
const enrageCutGap = Second / 20

func init() { Trees.Add(enrage) }

var enrage = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Enrage", Icon: card.Icon{Glyph: "enrage", Element: card.Fire},
	Text:     "Rage for {rage}: deal {damage_bonus} more damage, but take {damage_taken} more.",
	Cooldown: 9 * Second, Reach: 3 * Tile, Aim: combat.AtSelf,
	Cast: enrageWith(&Status{Name: "rage", Look: "enrage", Mods: enrageMods}),
	Branches: []ability.Node{{
		Name: "Blood Rage", Icon: card.Icon{Badge: "drop"},
		Text: "Rage for {rage}: deal {damage_bonus} more, and {damage_bonus2} more for each tenth of your health lost. Take {damage_taken} more.",
		Cast: enrageBlood("enrage_blood"),
		Branches: []ability.Node{{
			Name: "Death Wish", Icon: card.Icon{Glyph: "death_wish", Element: card.Blood},
			Text:     "Once in {spent}, under {below} health: immune at 1 HP for {death_wish}, deal {damage_bonus} more, then heal. Cheats death once.",
			Cast:     Each{If{When: And{CasterBelow(40 * Percent), Not{Condition: CasterHas{Status: enrageSpent}}, enrageRested{}}, Do: enrageWish}, enrageBlood("enrage_doomed")},
			Triggers: []Trigger{{On: combat.OnLethal, Do: Revive{Then: enrageWish}}},
		}},
	}, {
		Name: "Frenzy", Icon: card.Icon{Badge: "speed"},
		Text: "Rage for {rage}: attack {attack_speed} faster in place of hitting harder. Take {damage_taken} more damage.",
		Cast: enrageWith(&Status{Name: "rage", Look: "enrage_frenzy", Mods: enrageHaste}),
		Branches: []ability.Node{{
			Name: "Flurry", Icon: card.Icon{Glyph: "flurry", Element: card.Storm},
			Text: "Attack {attack_speed} faster for {rage}, and follow every swing with {count} more cuts of {damage} to all foes in front.",
			Cast: enrageWith(&Status{Name: "rage", Look: "enrage_flurry", Mods: enrageHaste, Triggers: []Trigger{{
				On: combat.OnSwing, Do: After(enrageCutGap, Repeat(4, enrageCutGap, Strike{
					Shape: Arc(3*Tile, 140*Degree), Cue: &Cue{Look: "enrage_cut", Sound: "sword"}, Do: Damage(35),
				})),
			}}}),
		}},
	}, {
		Name: "Pain Conversion", Icon: card.Icon{Badge: "return"},
		Text: "Rage for {rage}: deal {damage_bonus} more, take {damage_taken} more. When hurt, your next hit bursts for {damage} of the wound.",
		Cast: enrageWith(&Status{Name: "rage", Look: "enrage_pain", Mods: enrageMods, Triggers: enragePain}),
		Branches: []ability.Node{{
			Name: "Vengeance Incarnate", Icon: card.Icon{Glyph: "vengeance_incarnate", Element: card.Blood},
			Text:     "Store all damage you take, without limit. As your rage ends, blast {radius2} for {damage2} plus {damage3} of it.",
			Cast:     enrageWith(&Status{Name: "rage", Look: "enrage_vengeance", Mods: enrageMods, Triggers: enragePain, End: enrageReckoning}),
			Triggers: []Trigger{{On: combat.OnHurt, Do: Self{Do: Each{Lay(enrageLedger, RestOfWave), Store{Status: enrageLedger}}}}},
		}},
	}},
}}
