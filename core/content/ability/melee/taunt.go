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

const tauntTime = 3 * Second

// tauntShout is the cry itself, and whatever else befalls those who hear it.
func tauntShout(look string, damage int64, also ...Effect) Effect {
	return Strike{
		Shape: Circle(5 * Tile), Cue: &Cue{Look: look, Sound: "roar"},
		Do: append(Each{Damage(damage), Lay(Taunt, tauntTime)}, also...),
	}
}

// tauntBrace gives the hero a status with the armor that every taunt brings.
func tauntBrace(s Status) Effect {
	s.Name, s.Mods = "braced", []stat.Mod{stat.Plus(stat.Armor, 35)}
	return phrase.GainAnew(&s, tauntTime)
}

var (
	tauntMocked     = &Status{Name: "mocked", Look: "taunt_mocked", Mods: []stat.Mod{stat.Plus(stat.Suppression, 40)}}
	tauntHumiliated = &Status{
		Name: "humiliated", Look: "taunt_humiliated", Flags: combat.Confused, Mods: []stat.Mod{stat.Plus(stat.Damage, 100)},
		End: Each{Lay(Taunt, tauntTime), Lay(tauntMocked, tauntTime)},
	}
	tauntWounds = &Status{Name: "martyr", Look: "taunt_wounds", MaxStacks: 5}

	tauntSquire = &Kind{
		Item: Item{ID: "ally/sworn-squire"}, Name: "Sworn Squire", Look: "taunt_squire",
		Text:  "Answers a taunt, and fights the harder for being shielded.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 30, stat.Speed: 160}), Blow: 70, Radius: 10 * Px,
		Attacks: []Attack{{
			Reach: 36 * Px, WindUp: Second / 6, Recover: Second / 6, Cooldown: Second * 3 / 4,
			Do: Strike{Shape: Arc(48*Px, 130*Degree), Cue: &Cue{Look: "taunt_squire_cut", Sound: "sword"}, Do: Damage(100)},
		}},
	}
	// tauntShelter is renewed as a pulse, so that it finds the allies who arrive during the taunt.
	tauntShelter = Strike{Shape: Circle(10 * Tile), Friends: true, Others: true, Do: Lay(&Status{
		Name: "sheltered", Look: "taunt_sheltered", Guard: &Guard{Blows: true, Shots: true},
		Triggers: []Trigger{{On: combat.OnGuard, Do: tauntShoulder{Share: 25 * Percent}}},
	}, Second/3)}
)

// tauntShoulder passes to the hero a share of a blow that was meant for an ally.
type tauntShoulder struct {
	Share fixed.Num `figure:"share,You take"`
}

func (s tauntShoulder) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Body(c.Target); foe != nil {
		blow := f.CastBy(foe)
		blow.Chain = c.Chain
		f.Strike(&blow, f.HeroBody(), combat.Blow{Amount: c.Amount.Percent(s.Share), Sure: true})
	}
}

// tauntPyre is a blast that is wider for each stack of the hero's wounds.
type tauntPyre struct {
	Wounds *Status
	Wider  fixed.Length `figure:"wider,Wider for each"`
	Blast  Strike
}

func (p tauntPyre) Apply(f *combat.Fight, c combat.Cast) {
	if m := f.MarkOf(f.HeroBody(), p.Wounds); m != nil {
		p.Blast.Shape.Reach += p.Wider * fixed.Length(m.Stacks)
	}
	p.Blast.Apply(f, c)
}

func tauntMuster(count int, lasts fixed.Ticks) Effect {
	return Ring{Count: count, Radius: 3 * Tile / 2, Do: Summon{Kind: tauntSquire, For: lasts, Most: 2 * count}}
}

func init() { Trees.Add(tauntTree) }

var tauntTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Taunt", Icon: card.Icon{Glyph: "taunt", Element: card.Blood},
	Text:     "Roar for {damage}. Foes within {radius} must come for you for {taunt}, and you gain {armor} armor.",
	Cooldown: 7 * Second, Reach: 3 * Tile, Aim: combat.AtSelf,
	Cast: Each{tauntShout("taunt_shout", 150), tauntBrace(Status{Look: "taunt_braced"})},
	Branches: []ability.Node{{
		Name: "Mocking Taunt", Icon: card.Icon{Badge: "down"},
		Text: "Jeer for {damage}. Taunted foes lose heart, and deal {suppression} less damage for {mocked}.",
		Cast: Each{tauntShout("taunt_jeer", 200, Lay(tauntMocked, 4*Second)), tauntBrace(Status{Look: "taunt_braced"})},
		Branches: []ability.Node{{
			Name: "Humiliation", Icon: card.Icon{Glyph: "humiliation", Element: card.Shadow},
			Text: "Taunted foes turn on each other for {humiliated} with {damage_bonus} more damage, and then lose heart.",
			Cast: Each{Strike{
				Shape: Circle(5 * Tile), Cue: &Cue{Look: "taunt_humiliation", Sound: "roar"},
				Do: Each{Damage(200), Lay(tauntHumiliated, tauntTime)},
			}, tauntBrace(Status{Look: "taunt_braced"})},
		}},
	}, {
		Name: "Explosive Taunt", Icon: card.Icon{Badge: "area"},
		Text: "When the taunt ends, you explode for {damage2} within {radius2}.",
		Cast: Each{tauntShout("taunt_shout", 150), tauntBrace(Status{Look: "taunt_fuse", End: Strike{
			Shape: Circle(4 * Tile), Cue: &Cue{Look: "taunt_blast", Sound: "explosion"}, Do: Damage(250).As(combat.Fire),
		}})},
		Branches: []ability.Node{{
			Name: "Martyr's End", Icon: card.Icon{Glyph: "martyrs_end", Element: card.Fire},
			Text: "End in a pyre for {damage2} that burns. Each hit you took, up to {stacks}, adds {per_stack} and {wider} to it.",
			Cast: Each{tauntShout("taunt_shout", 150), tauntBrace(Status{
				Look:     "taunt_martyr",
				Triggers: []Trigger{{On: combat.OnHurt, Do: Gain(tauntWounds, tauntTime+1)}},
				End: Each{PerStack{Status: tauntWounds, Bonus: 40 * Percent, Do: tauntPyre{Wounds: tauntWounds, Wider: Tile, Blast: Strike{
					Shape: Circle(5 * Tile), Cue: &Cue{Look: "taunt_pyre", Sound: "explosion"},
					Do: Damage(300).As(combat.Fire).And(Fester(Burn, 30, 3*Second)),
				}}}, Clear{Status: tauntWounds}},
			})},
		}},
	}, {
		Name: "Sacrificial Taunt", Icon: card.Icon{Badge: "heart"},
		Text: "Call {count} squires for {lasts}. While you taunt, hits on your allies fall on you instead, at {share}.",
		Cast: Each{
			tauntShout("taunt_rally", 150), tauntMuster(2, 5*Second),
			tauntBrace(Status{Look: "taunt_braced", Every: Second / 4, Pulse: tauntShelter}),
		},
		Branches: []ability.Node{{
			Name: "Last Stand", Icon: card.Icon{Glyph: "last_stand", Element: card.Holy},
			Text:     "Rally {count} squires. For {braced} you cannot fall below 1 HP, and under {below} health you blaze for {damage3}.",
			Cooldown: 12 * Second,
			Cast: Each{tauntShout("taunt_rally", 250), tauntMuster(5, 9*Second), tauntBrace(Status{
				Look: "taunt_banner", Flags: combat.Undying, Every: Second / 4,
				Pulse: Each{tauntShelter, If{When: CasterBelow(35 * Percent), Do: Strike{
					Shape: Circle(4 * Tile), Cue: &Cue{Look: "taunt_defiance"}, Do: Damage(70).As(combat.Holy).And(Push{Distance: Tile / 2}),
				}}},
			})},
		}},
	}},
}}
