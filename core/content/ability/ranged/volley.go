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
	volleyRadius     = 3 * Tile
	volleyStorm      = 9 * Tile / 2
	volleyLaneLength = 11 * Tile
	volleyRankGap    = 20 * Px
	volleyFlight     = 3 * Second / 5
	volleyRankEvery  = Second / 4
)

var (
	volleyFrostbite = &Status{Name: "frostbite", MaxStacks: 4}
	volleyCorroded  = &Status{
		Name: "corroded", Look: "volley_corroded", MaxStacks: 5, Mods: []stat.Mod{stat.Plus(stat.Taken, 10), stat.Plus(stat.Armor, -10)},
	}
	// volleyWounds counts the blows taken, for as long as they keep coming.
	volleyWounds = &Status{Name: "wounds", Look: "volley_wounds", MaxStacks: 5}
	volleyPools  = Ring{Count: 3, Radius: 7 * Tile / 4, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
		Look: "volley_pool", Shape: Circle(3 * Tile / 2), Lasts: 4 * Second, Every: Second / 2, Most: 9, Pulse: Fester(Poison, 20, 2*Second),
	}}}
)

// volleyUp fires into the sky. What comes down does so a little later, where its foe was heading.
func volleyUp(look string, down ...Effect) Effect {
	return volleyLead(Show{Cue: &Cue{Sound: "bow"}}, Place{From: AtAim, Zone: &Zone{Look: look, Lasts: volleyFlight, End: Each(down)}})
}

func volleyLead(do ...Effect) Effect { return Leading{By: volleyFlight, Gap: Tile, Do: Each(do)} }

// volleyDown lands one arrow on every foe in the circle, and extra arrows on the toughest.
func volleyDown(look string, t combat.DamageType, damage int64, then Effect) Effect {
	return Each{
		Show{Cue: &Cue{Look: look, Sound: "slam"}, Shape: Circle(volleyRadius)},
		Downpour{Radius: volleyRadius, OnEach: true, By: combat.AtToughest, Missile: &Missile{
			Look: "rain_arrow", Speed: 12 * Px, Radius: Px, Type: t, Damage: fixed.Int(damage), Then: then,
		}},
	}
}

// volleyRank fires arrows side by side. The caster's ExtraShots lengthen the rank.
type volleyRank struct {
	Count   int `figure:"arrows,Arrows"`
	Missile *Missile
}

func volleyRankOf(count int, look string, damage int64) volleyRank {
	return volleyRank{count, &Missile{Look: look, Speed: 8 * Px, Radius: 4 * Px, Damage: fixed.Int(damage), Pierce: stat.Endless}}
}

func (r volleyRank) count(f *combat.Fight, c *combat.Cast) fixed.Length {
	return fixed.Length(int64(r.Count) + f.CasterStats(c)[stat.ExtraShots].Whole())
}

func (r volleyRank) Apply(f *combat.Fight, c combat.Cast) {
	count, from, side := r.count(f, &c), f.Origin(c), c.Dir.Turned(90*Degree)
	c.Reach = volleyLaneLength
	for n := range count {
		if at, open := f.Terrain.Trace(from, from.Add(side.Times((2*n-count+1)*(volleyRankGap/2)))); open {
			f.Launch(c, r.Missile, at)
		}
	}
}

func (r volleyRank) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Line(volleyLaneLength, r.count(f, &c)*volleyRankGap), At: f.Origin(c), Dir: c.Dir})
}

// volleyMarch lays a status for as many of its pulses as it has ranks, and spends each wound on one more.
type volleyMarch struct {
	Ranks int32 `figure:"ranks,Ranks"`
	March *Status
}

func (v volleyMarch) Apply(f *combat.Fight, c combat.Cast) {
	hero, ranks := f.HeroBody(), v.Ranks
	if m := f.MarkOf(hero, volleyWounds); m != nil {
		ranks += m.Stacks
		f.Clear(hero, volleyWounds)
	}
	f.Afflict(c, hero, v.March, fixed.Ticks(ranks)*v.March.Every)
}

func (v volleyMarch) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(v.March.Pulse, f, c, areas)
}

func init() { Trees.Add(volleyTree) }

var volleyTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Volley", Icon: card.Icon{Glyph: "volley", Element: card.Steel},
	Text:     "Fire into the sky. After {lasts}, an arrow falls on every foe within {radius} of a spot, for {damage}.",
	Cooldown: 6 * Second, Reach: 9 * Tile, Aim: combat.AtCrowd,
	Cast: volleyUp("volley", volleyDown("volley", combat.Physical, 340, nil)),
	Branches: []ability.Node{{
		Name: "Burning Volley", Icon: card.Icon{Badge: "flame", Element: card.Fire},
		Text: "A burning arrow falls on every foe within {radius}, for {damage} and {burn_rate} a second for {burn}.",
		Cast: volleyUp("volley_fire", volleyDown("volley_fire", combat.Fire, 450, Fester(Burn, 80, 3*Second))),
		Branches: []ability.Node{{
			Name: "Meteor Shower", Icon: card.Icon{Glyph: "volley_meteors", Element: card.Fire},
			Text:     "{count} fireballs crash down for {damage} each, then roll on through the horde for {damage2}, setting it alight.",
			Cooldown: 7 * Second,
			Cast: Each{volleyUp("volley_fire"), volleyLead(Repeat(7, Second/8, Scatter{Count: 1, Radius: 2 * Tile, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
				Look: "volley_meteor", Lasts: Second / 3, End: Each{
					Strike{
						Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"},
						Do: Damage(280).As(combat.Fire).And(Fester(Burn, 80, 3*Second)),
					},
					Shoot{From: AtAim, Range: 5 * Tile, Missile: &Missile{
						Look: "volley_meteor", Speed: 3 * Px, Radius: 14 * Px, Type: combat.Fire, Damage: 160 * Percent,
						Pierce: stat.Endless, Then: Fester(Burn, 80, 3*Second),
					}},
				},
			}}}))},
		}},
	}, {
		Name: "Icy Volley", Icon: card.Icon{Badge: "slow", Element: card.Frost},
		Text: "An icy arrow falls on every foe within {radius}, for {damage}. It freezes for {freeze} and slows for {chill}.",
		Cast: volleyUp("volley_ice", volleyDown("volley_ice", combat.Frost, 520, Each{Lay(Freeze, Second), Lay(Chill, 3*Second)})),
		Branches: []ability.Node{{
			Name: "Blizzard", Icon: card.Icon{Glyph: "volley_blizzard", Element: card.Frost},
			Text:     "The volley leaves an ice storm for {lasts2}. Each gust deals {damage2} and slows; {needs} gusts freeze a foe solid.",
			Cooldown: 7 * Second,
			Cast: volleyUp("volley_ice", volleyDown("volley_ice", combat.Frost, 520, Lay(Freeze, Second)), Place{From: AtAim, Zone: &Zone{
				Look: "volley_blizzard", Shape: Circle(volleyStorm), Lasts: 5 * Second, Every: Second / 2, Most: 2,
				Pulse: Damage(110).As(combat.Frost).And(Lay(Chill, 2*Second), Lay(volleyFrostbite, Second), If{
					When: Stacks{Status: volleyFrostbite, AtLeast: 4}, Do: Each{Clear{Status: volleyFrostbite}, Lay(Freeze, 3*Second/2)},
				}),
			}}),
		}},
	}, {
		Name: "Poison Volley", Icon: card.Icon{Badge: "skull", Element: card.Venom},
		Text: "Arrows fall for {damage} and leave {count} pools for {lasts2}. Foes in them build up poison of {poison_rate} a second.",
		Cast: volleyUp("volley_venom", volleyDown("volley_venom", combat.Poison, 450, nil), volleyPools),
		Branches: []ability.Node{{
			Name: "Acid Rain", Icon: card.Icon{Glyph: "volley_acid", Element: card.Venom},
			Text:     "Acid pours for {lasts2}, melting shots and armor. Foes in it take {damage_taken} more damage, stacking {stacks} times.",
			Cooldown: 7 * Second,
			Cast: volleyUp("volley_venom", volleyDown("volley_venom", combat.Poison, 450, nil), Place{From: AtAim, Zone: &Zone{
				Look: "volley_acid", Shape: Circle(volleyStorm), Lasts: 5 * Second, Every: Second / 2, Most: 2,
				Pulse: Hit{Damage: 70 * Percent, Type: combat.Poison, DOT: true, Then: Lay(volleyCorroded, 4*Second)},
			}}, Repeat(50, Second/10, Deflect{
				Shape: Circle(volleyStorm), From: AtAim, Do: Show{Cue: &Cue{Look: "volley_fizz"}},
			}), volleyPools),
		}},
	}, {
		Name: "Piercing Volley", Icon: card.Icon{Badge: "pierce"},
		Text: "Fire a flat rank of {arrows} arrows that go through every foe in a lane, for {damage} each.",
		Cast: Each{Show{Cue: &Cue{Sound: "bow"}}, volleyRankOf(5, "volley_rank", 480)},
		Branches: []ability.Node{{
			Name: "Rain of Vengeance", Icon: card.Icon{Glyph: "volley_vengeance", Element: card.Blood},
			Text:     "{ranks} ranks of {arrows} arrows sweep the field, for {damage} each. Each recent wound adds a rank, up to {stacks}.",
			Cooldown: 7 * Second,
			Cast: volleyMarch{Ranks: 3, March: &Status{Name: "march", Every: volleyRankEvery, Pulse: Each{
				Show{Cue: &Cue{Look: "volley_vengeance", Sound: "bow"}}, volleyRankOf(11, "volley_vengeance", 300),
			}}},
			Triggers: []Trigger{{On: combat.OnHurt, Do: Gain(volleyWounds, 8*Second)}},
		}},
	}},
}}
