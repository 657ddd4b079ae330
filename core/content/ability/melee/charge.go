package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	chargeLength, chargeTime = 5 * Tile, Second / 4
	chargeStampedeTime       = 3 * chargeTime
	chargePloughLength       = 7 * Tile
	chargePloughTime         = Second * 2 / 5
	chargeCutLength          = 4 * Tile
	chargeCutTime            = Second * 2 / 15
	chargeFlashes            = 12
	chargeFlashTime          = Second * 3 / 2
)

var (
	chargeOff      = Show{Cue: &Cue{Sound: "roll"}}
	chargeCrash    = Show{Cue: &Cue{Look: "charge_crash", Sound: "slam"}}
	chargePhasing  = &Status{Name: "charging", Flags: combat.Phasing}
	chargeShielded = &Status{Name: "shielded", Flags: combat.Immune | combat.Phasing}
	chargeExposed  = &Status{Name: "reckless", Look: "charge_reckless", Mods: []stat.Mod{stat.Plus(stat.Taken, 50)}}
	chargeFlashing = &Status{Name: "omnislash", Look: "charge_omnislash", Flags: combat.Immune | combat.Phasing}

	// chargeJolt breaks the blows of those whom the hero lands among, and leaves the stamina to roll out again.
	chargeJolt = Each{
		Strike{Shape: Circle(3 * Tile), Others: true, Cue: &Cue{Look: "charge_jolt"}, Do: Lay(Stun, Second)},
		Invigorate{},
	}
	chargeShove = Strike{
		Shape: Circle(3 * Tile), Cue: &Cue{Look: "charge_shove", Sound: "block"}, Do: Damage(200).And(Push{Distance: 3 * Tile}),
	}
	chargeEmbers = &Zone{
		Look: "charge_embers", Shape: Circle(30 * Px), Lasts: 4 * Second, Every: Second / 2, Most: 30, Pulse: Fester(Burn, 70, 2*Second),
	}
)

// chargeRush is a dash that shows a look and passes through bodies.
func chargeRush(length fixed.Length, wake Zone) Effect {
	wake.Follows, wake.Once = true, true
	return Each{Dash{Distance: length, Wake: &wake}, GainExactly(chargePhasing, wake.Lasts), chargeOff}
}

// chargeInto is a rush that stops at the first foe in its way. The end happens wherever it stops.
func chargeInto(look string, do Effect, end ...Effect) Effect {
	return chargeRush(chargeLength, Zone{
		Look: look, Shape: Circle(16 * Px), Lasts: chargeTime,
		Pulse: If{When: chargeMeets{}, Do: Each{Halt{}, do, chargeJolt, Each(end)}}, End: Each(end),
	})
}

// chargeWreck hurts and hurls back those around the foe that a reckless charge has met.
func chargeWreck(percent int64) Effect {
	return Strike{Shape: Circle(3 * Tile), Others: true, Do: Damage(percent).And(Push{Distance: 2 * Tile})}
}

// chargeMeets holds if the target is in front of the caster, so that a foe at the heels stops no charge.
type chargeMeets struct{}

func (chargeMeets) Holds(f *combat.Fight, c combat.Cast) bool {
	return c.At.Sub(f.Origin(c)).Along(c.Dir) >= 0
}

// chargeAnySide turns the cast at random, so that cuts on a lone foe come from all round it.
type chargeAnySide struct{ Do Effect }

func (a chargeAnySide) Apply(f *combat.Fight, c combat.Cast) {
	c.Dir = f.Rand.Dir()
	a.Do.Apply(f, c)
}

// chargeOmnislash stays where the hero set out, and takes them back there, so that it leaves them in no danger.
type chargeOmnislash struct {
	Cuts int `figure:"count,Cuts"`
	Place
}

// chargePhantom is Omnislash for a hero who is being steered: only their image flashes out and back.
var chargePhantom = Place{Zone: &Zone{
	Look: "charge_omnislash", Shape: Circle(5 * Tile), Lasts: chargeFlashes * 7, Every: 7, Follows: true,
	Beat: Pick{Reach: 5 * Tile, By: combat.AtRandom, Cue: &Cue{Look: "charge_flash", Sound: "sword"}, Do: chargeFlashCut},
}}

var chargeFlashCut = Each{Show{Cue: &Cue{Look: "charge_cross"}}, Strike{Shape: Circle(Tile), From: AtAim, Do: Damage(240)}}

func init() { Trees.Add(chargeTree) }

var chargeTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Charge", Icon: card.Icon{Glyph: "charge_helm", Element: card.Steel},
	Text:     "Rush up to {distance} into a foe, for {damage}. The crash stuns those around for {stun} and refunds the stamina.",
	Cooldown: 3 * Second, Stamina: 1, Reach: chargeLength, Moves: true, Travel: chargeLength,
	Cast: chargeInto("charge", Each{chargeCrash, Damage(700).And(Push{Distance: Tile, Along: true})}),
	Branches: []ability.Node{{
		Name: "Trampling Charge", Icon: card.Icon{Badge: "pierce"},
		Text: "Rush {distance} without stopping, and trample every foe within {radius} for {damage}.",
		Aim:  combat.AtCrowd, Moves: true, Travel: chargeLength,
		Cast: chargeRush(chargeLength, Zone{
			Look: "charge_trample", Shape: Circle(3 * Tile / 2), Lasts: chargeTime, Pulse: Each{chargeCrash, Damage(650)},
		}),
		Branches: []ability.Node{{
			Name: "Stampede", Icon: card.Icon{Glyph: "charge_stampede", Element: card.Fire},
			Text:     "Lead fiery bulls for {distance}, trampling for {damage}. Their trail burns for {burn_rate} a second.",
			Cooldown: 6 * Second, Moves: true, Travel: 3 * chargeLength,
			Cast: chargeRush(3*chargeLength, Zone{
				Look: "charge_stampede", Shape: Circle(2 * Tile), Lasts: chargeStampedeTime,
				Pulse: Damage(650), Beat: If{When: Every(4), Do: Place{Zone: chargeEmbers}},
			}),
		}},
	}, {
		Name: "Shield Charge", Icon: card.Icon{Badge: "shield"},
		Text:  "Charge, immune, for {damage}. Where you stop, foes around take {damage2} and fly back {push}.",
		Moves: true, Travel: chargeLength,
		Cast: Each{chargeInto("charge_shield", Damage(700), chargeShove), GainExactly(chargeShielded, chargeTime)},
		Branches: []ability.Node{{
			Name: "Unstoppable Force", Icon: card.Icon{Glyph: "charge_unstoppable", Element: card.Holy},
			Text:     "Plough {distance}, immune, smashing shots. All in the way take {damage} and are stunned for {stun}.",
			Cooldown: 5 * Second, Aim: combat.AtCrowd, Moves: true, Travel: chargePloughLength,
			Cast: Each{chargeRush(chargePloughLength, Zone{
				Look: "charge_ram", Shape: Circle(40 * Px), Lasts: chargePloughTime,
				Pulse: Damage(700).And(Lay(Stun, 2*Second), Push{Distance: 2 * Tile}),
				Beat:  Deflect{Shape: Circle(3 * Tile), Do: Show{Cue: &Cue{Look: "charge_crash", Sound: "block"}}},
				End:   chargeShove,
			}), GainExactly(chargeShielded, chargePloughTime)},
		}},
	}, {
		Name: "Reckless Charge", Icon: card.Icon{Badge: "warning"},
		Text:  "Charge for {damage}, hurling those around back for {damage2}. Take {damage_taken} more damage for {reckless}.",
		Moves: true, Travel: chargeLength,
		Cast: Each{
			chargeInto("charge_reckless", Each{chargeCrash, Damage(1400).And(Push{Distance: 2 * Tile, Along: true}), chargeWreck(400)}),
			GainExactly(chargeExposed, 2*Second),
		},
		Branches: []ability.Node{{
			Name: "Berserker Rush", Icon: card.Icon{Glyph: "charge_berserker", Element: card.Blood},
			Text:  "Charge recklessly for {damage}, and {damage2} to those around. Each kill charges on, {count} times at most.",
			Moves: true, Travel: chargeLength,
			Cast: Each{
				chargeInto("charge_berserker", Each{
					Show{Cue: &Cue{Look: "charge_gore", Sound: "execute"}}, Damage(1600), chargeWreck(700),
					If{When: And{Killed{}, Repeats{Times: 10}}, Do: Recast{After: Second / 10}},
				}),
				GainExactly(chargeExposed, 2*Second),
			},
		}},
	}, {
		Name: "Blade Rush", Icon: card.Icon{Badge: "multi"},
		Text:  "Dash {distance} through foes {count} times in a row, immune, cutting each for {damage}.",
		Reach: chargeCutLength, Moves: true, Travel: chargeCutLength,
		Cast: Each{
			Self{Do: Show{Cue: &Cue{Look: "charge_cut", Sound: "sword"}, Shape: Line(chargeCutLength, Px)}},
			chargeRush(chargeCutLength, Zone{Shape: Circle(30 * Px), Lasts: chargeCutTime, Pulse: Damage(450)}),
			GainExactly(chargeShielded, chargeCutTime+Second/3),
			If{When: Repeats{Times: 3}, Do: Recast{After: chargeCutTime + Second/15}},
		},
		Branches: []ability.Node{{
			Name: "Omnislash", Icon: card.Icon{Glyph: "charge_omnislash", Element: card.Storm},
			Text:     "Untouchable for {omnislash}, flash from foe to foe with {count} cuts of {damage}, then back to where you stood.",
			Cooldown: 6 * Second, Moves: true, Travel: combat.RoundTrip,
			Cast: Each{GainExactly(chargeFlashing, chargeFlashTime), If{When: Not{Condition: Steered{}}, Else: chargePhantom, Do: chargeOmnislash{chargeFlashes, Place{Zone: &Zone{
				Look: "charge_omnislash", Shape: Circle(5 * Tile), Lasts: chargeFlashes * 7, Every: 7,
				Beat: Pick{Reach: 5 * Tile, From: AtAim, By: combat.AtRandom, Do: Each{
					chargeAnySide{Blink{Past: 3 * Tile / 2, Cue: &Cue{Look: "charge_flash", Sound: "sword"}}},
					chargeFlashCut,
				}},
				End: Blink{Cue: &Cue{Look: "charge_flash", Sound: "crit"}},
			}}}}},
		}},
	}},
}}
