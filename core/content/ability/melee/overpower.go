package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const overpowerReach, overpowerRadius = 2 * Tile, 2 * Tile

// overpowerSwing raises the maul, and brings it down a step ahead of wherever the hero has got to.
func overpowerSwing(look string, blow Effect) Effect {
	return Previewed{
		Do: Gain(&Status{Name: "wind up", Look: look, End: overpowerTurn{Ahead{Distance: overpowerReach, Do: blow}}}, Second/2),
		As: Ahead{Distance: overpowerReach, Do: Strike{Shape: Circle(overpowerRadius), From: AtAim}},
	}
}

// overpowerSmash is the maul's head landing. Nothing blocks it, and it breaks the guard of all that it meets.
func overpowerSmash(look string, percent int64) Strike {
	return Strike{
		Shape: Circle(overpowerRadius), From: AtAim, Cue: &Cue{Look: look, Sound: "slam"},
		Do: Hit{Damage: fixed.Int(percent), Sure: true}.And(Lay(overpowerBroken, 4*Second)),
	}
}

// overpowerCrush is a smash that armor only makes worse.
func overpowerCrush(look string, percent int64, then Effect) Strike {
	smash := overpowerSmash(look, percent)
	smash.Do = overpowerPerArmor{Bonus: 2 * Percent, Do: Hit{Damage: fixed.Int(percent), Sure: true, Ignore: 100 * Percent, Then: then}}
	return smash
}

func overpowerAround(do Effect) Strike {
	return Strike{Shape: Circle(4 * Tile), From: AtAim, Do: do}
}

var (
	overpowerBroken = &Status{Name: "guard break", Look: "overpower_broken", Mods: []stat.Mod{stat.Times(stat.Block, 0), stat.Times(stat.Dodge, 0)}}

	overpowerStrip = Lay(&Status{Name: "shattered", Look: "overpower_shattered", Mods: []stat.Mod{
		stat.Times(stat.Armor, 0), stat.Times(stat.Plating, 0), stat.Times(stat.Block, 0), stat.Times(stat.Dodge, 0), stat.Plus(stat.Taken, 20),
	}}, RestOfWave)
	overpowerShard = &Missile{Look: "overpower_shard", Speed: 7 * Px, Radius: 7 * Px, Damage: 120 * Percent, Pierce: 3, Plain: true, Then: overpowerStrip}

	overpowerStagger = Lay(&Status{Name: "stagger", Look: "overpower_stagger", Mods: []stat.Mod{stat.Times(stat.AttackSpeed, 50)}}, 5*Second)
	overpowerSlowed  = &Status{Name: "slow motion", Look: "overpower_slowed", Mods: []stat.Mod{stat.Times(stat.Speed, 35), stat.Times(stat.AttackSpeed, 35)}}
	overpowerSlow    = If{
		When: Not{Condition: IsBoss{}}, Do: Lay(overpowerSlowed, RestOfWave),
		Else: Lay(&Status{Name: "slowed boss", Look: "overpower_slowed", Mods: []stat.Mod{stat.Times(stat.Speed, 80), stat.Times(stat.AttackSpeed, 80)}}, RestOfWave),
	}

	overpowerThrall = &Status{
		Name: "thrall", Look: "overpower_thrall", Flags: combat.Converted, Every: Second,
		Mods:  []stat.Mod{stat.Times(stat.Speed, 130), stat.Times(stat.Taken, 60)},
		Pulse: Strike{Shape: Circle(40 * Px), From: AtAim, Cue: &Cue{Look: "mind_break_pulse"}, Do: Damage(60).As(combat.Void)},
	}
)

// overpowerTurn faces the nearest foe if the blow would meet nobody, as both sides move during a wind-up.
type overpowerTurn struct{ Do Effect }

func (t overpowerTurn) Apply(f *combat.Fight, c combat.Cast) {
	from, foes := f.Origin(c), f.Team(c).Foes()
	if f.Count(combat.Area{Shape: Circle(overpowerRadius), At: from.Add(c.Dir.Times(overpowerReach))}, foes) == 0 {
		if b := f.Nearest(combat.Search{From: from, Reach: overpowerReach + overpowerRadius, Team: foes}); b != nil && b.Pos != from {
			c.Dir = b.Pos.Sub(from).Dir()
		}
	}
	t.Do.Apply(f, c)
}

// overpowerPerArmor does something with more power for each point of armor and block that the target
// was born with, up to a hundred, so that breaking them loses nothing.
type overpowerPerArmor struct {
	Bonus fixed.Num `figure:"per_armor,Each point of armor"`
	Do    Effect
}

func (p overpowerPerArmor) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil {
		base := &f.Breeds[b.Breed].Base
		c.Power = c.Power.Percent(100*Percent + p.Bonus.Mul(min(base[stat.Armor]+base[stat.Block], 100*Percent)))
		p.Do.Apply(f, c)
	}
}

func init() { Trees.Add(overpower) }

var overpower = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Overpower", Icon: card.Icon{Glyph: "overpower", Element: card.Steel},
	Text:     "Heave a maul for {wind_up}, then smash for {damage}. Those hit cannot block or dodge for {guard_break}.",
	Cooldown: 5 * Second, Reach: 84 * Px,
	Cast: overpowerSwing("overpower", overpowerSmash("overpower", 420)),
	Branches: []ability.Node{{
		Name: "Crushing Blow", Icon: card.Icon{Badge: "pierce"},
		Text: "Smash through armor for {damage}, and {per_armor} more for each point of a foe’s armor and block.",
		Cast: overpowerSwing("crushing_blow", overpowerCrush("crushing_blow", 520, Lay(overpowerBroken, 4*Second))),
		Branches: []ability.Node{{
			Name: "Armor Shatter", Icon: card.Icon{Glyph: "overpower_shatter", Element: card.Fire},
			Text: "Smash for {damage} and scatter {shots} shards. All hit lose their armor and take {damage_taken} more, for the wave.",
			Cast: overpowerSwing("armor_shatter", Each{
				overpowerCrush("armor_shatter", 620, overpowerStrip),
				Shoot{Missile: overpowerShard, From: AtAim, Extra: 11, Spread: 30 * Degree, Range: 7 * Tile},
			}),
		}},
	}, {
		Name: "Stagger Strike", Icon: card.Icon{Badge: "slow"},
		Text: "Smash for {damage}. Foes within {radius2} drop their blows, then attack {attack_speed} slower for {stagger}.",
		Cast: overpowerSwing("stagger_strike", Each{
			overpowerSmash("stagger_strike", 540), overpowerAround(Each{overpowerStagger, Lay(Stun, Second/4)}),
		}),
		Branches: []ability.Node{{
			Name: "Time Fracture", Icon: card.Icon{Glyph: "overpower_time", Element: card.Frost},
			Text: "Crack time for {lasts}: foes in it are {speed} slower for the wave (bosses {speed2}). It bursts for {damage2}.",
			Cast: overpowerSwing("stagger_strike", Each{
				overpowerSmash("stagger_strike", 540), overpowerAround(Lay(Stun, Second/4)),
				Place{From: AtAim, Zone: &Zone{
					Look: "time_fracture", Shape: Circle(4 * Tile), Lasts: 3 * Second, Every: Second / 3, Pulse: overpowerSlow,
					End: Strike{Shape: Circle(4 * Tile), From: AtAim, Cue: &Cue{Look: "time_fracture", Sound: "block"}, Do: Damage(360).As(combat.Void)},
				}},
			}),
		}},
	}, {
		Name: "Concussive Hit", Icon: card.Icon{Badge: "spiral"},
		Text: "Smash for {damage}. Foes within {radius2} are confused for {confuse}, and attack each other.",
		Cast: overpowerSwing("concussive_hit", Each{overpowerSmash("concussive_hit", 520), overpowerAround(Lay(Confuse, 5*Second/2))}),
		Branches: []ability.Node{{
			Name: "Mind Break", Icon: card.Icon{Glyph: "overpower_mind", Element: card.Shadow},
			Text: "Smash and confuse. The {targets} toughest, unless bosses, join you for {thrall}, pulsing for {damage2} each second.",
			Cast: overpowerSwing("concussive_hit", Each{
				overpowerSmash("concussive_hit", 520),
				Pick{
					Reach: 5 * Tile, Count: 3, By: combat.AtToughest, From: AtAim, Cue: &Cue{Look: "mind_break", Sound: "enemy_spell"},
					Do: Each{Clear{Status: Confuse}, Lay(overpowerThrall, 12*Second)},
				},
				overpowerAround(If{When: Not{Condition: TargetIs(combat.Converted)}, Do: Lay(Confuse, 5*Second/2)}),
			}),
		}},
	}},
}}
