package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const shoutTime = 5 * Second

// shoutOut is the shout itself, which throws back the foes around.
func shoutOut(look, sound string, damage int64) Effect {
	return Strike{Shape: Circle(3 * Tile), Cue: &Cue{Look: look, Sound: sound}, Do: Damage(damage).And(Push{Distance: Tile})}
}

var (
	shoutCourage = &Status{Name: "courage", Look: "shout_courage", Mods: []stat.Mod{stat.Times(stat.Damage, 125)}}
	shoutZeal    = &Status{Name: "zeal", Look: "shout_zeal", Mods: []stat.Mod{stat.Times(stat.Damage, 125), stat.Times(stat.AttackSpeed, 140)}}
	shoutAvatar  = &Status{
		Name: "avatar", Look: "shout_avatar", Flags: combat.Unstoppable,
		Mods:  []stat.Mod{stat.Times(stat.Damage, 200), stat.Times(stat.AttackSpeed, 140), stat.Times(stat.Taken, 50)},
		Every: Second * 2 / 3,
		Pulse: Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "shout_stomp", Sound: "slam"}, Do: Damage(60)},
	}

	shoutDread = &Status{Name: "dread", Look: "shout_dread", Flags: combat.Feared, Mods: []stat.Mod{stat.Times(stat.Taken, 200), stat.Times(stat.Speed, 50)}}
	// shoutPresence beats once a second, so that a boss, who shakes off fear sooner, still gets to act.
	shoutPresence = &Zone{
		Look: "shout_presence", Shape: Circle(5 * Tile), Lasts: 4 * Second, Follows: true, Every: Second,
		Pulse: Each{Lay(shoutDread, 2*Second), Damage(80).As(combat.Void)},
	}

	shoutRallied = &Status{Name: "rally", Look: "shout_rally", Mods: []stat.Mod{stat.Times(stat.Damage, 140)}}
	shoutRally   = Strike{Shape: Circle(14 * Tile), Friends: true, Do: Lay(shoutRallied, 6*Second)}
	shoutHorn    = Strike{
		Shape: Arc(7*Tile, 80*Degree), Cue: &Cue{Look: "shout_horn", Sound: "wave_start"},
		Do: Damage(180).And(Push{Distance: 2 * Tile}),
	}
	shoutSpirit = &Kind{
		Item: Item{ID: "ally/warrior-spirit"}, Name: "Warrior Spirit", Look: "ally_warrior_spirit",
		Text:  "A fallen spearman who still answers the horn.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 60, stat.Speed: 150}), Blow: 80, Radius: 10 * Px,
		Attacks: []Attack{{
			Reach: 44 * Px, WindUp: Second / 6, Recover: Second / 5, Cooldown: Second,
			Do: Strike{Shape: Line(3*Tile, Tile), Cue: &Cue{Look: "shout_spear", Sound: "sword"}, Do: Damage(100)},
		}},
	}
)

func init() { Trees.Add(shout) }

var shout = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Shout", Icon: card.Icon{Glyph: "shout", Element: card.Storm},
	Text:     "Shout foes back for {damage}, and deal {damage_bonus} more damage for {courage}.",
	Cooldown: 8 * Second, Reach: 3 * Tile, Aim: combat.AtSelf,
	Cast: Each{shoutOut("shout", "roar", 100), Gain(shoutCourage, shoutTime)},
	Branches: []ability.Node{{
		Name: "Battle Cry", Icon: card.Icon{Badge: "speed"},
		Text: "Shout foes back for {damage}. For {zeal}, attack {attack_speed} faster and deal {damage_bonus} more damage.",
		Cast: Each{shoutOut("shout_cry", "roar", 100), Gain(shoutZeal, shoutTime)},
		Branches: []ability.Node{{
			Name: "Avatar of War", Icon: card.Icon{Glyph: "avatar_of_war", Element: card.Holy},
			Text:     "Be a giant for {avatar}: deal {damage_bonus} more, attack {attack_speed} faster, take {damage_taken} less and stomp for {damage2}.",
			Cooldown: 12 * Second,
			Cast:     Each{shoutOut("shout_ascend", "roar", 200), Gain(shoutAvatar, 6*Second)},
		}},
	}, {
		Name: "Intimidating Roar", Icon: card.Icon{Badge: "skull"},
		Text:  "Roar for {damage}: foes within {radius} flee for {fear}. Deal {damage_bonus} more damage for {courage}.",
		Reach: 4 * Tile,
		Cast: Each{
			Strike{Shape: Circle(5 * Tile), Cue: &Cue{Look: "shout_roar", Sound: "roar"}, Do: Each{Damage(160), Lay(Fear, 2*Second)}},
			Gain(shoutCourage, shoutTime),
		},
		Branches: []ability.Node{{
			Name: "Demoralizing Presence", Icon: card.Icon{Glyph: "demoralizing_presence", Element: card.Shadow},
			Text:     "For {lasts}, foes near you creep off in fear, suffer {damage} a second and take {damage_taken} more from everything.",
			Cooldown: 10 * Second,
			Cast: Each{
				Self{Do: Show{Cue: &Cue{Look: "shout_roar", Sound: "roar"}, Shape: shoutPresence.Shape}},
				Place{Zone: shoutPresence}, Gain(shoutCourage, shoutTime),
			},
		}},
	}, {
		Name: "War Horn", Icon: card.Icon{Badge: "multi"},
		Text: "Shout, and blast a long cone for {damage2}. You and your allies deal {damage_bonus} more damage for {rally}.",
		Aim:  combat.AtCrowd, Reach: 5 * Tile,
		Cast: Each{shoutOut("", "", 100), shoutHorn, shoutRally},
		Branches: []ability.Node{{
			Name: "Call to Arms", Icon: card.Icon{Glyph: "call_to_arms", Element: card.Frost},
			Text: "The horn also calls {count} warrior spirits for {lasts}. They draw attacks and spear rows of foes for {blow}.",
			Cast: Each{
				shoutOut("", "", 100), shoutHorn,
				Ring{Count: 5, Radius: 2 * Tile, Do: Each{Summon{Kind: shoutSpirit, For: 8 * Second, Most: 10}, Show{Cue: &Cue{Look: "shout_muster"}}}},
				After(2, shoutRally), // once they have come
			},
		}},
	}},
}}
