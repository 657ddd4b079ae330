package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const novaRadius = 7 * Tile / 2

func novaOf(look string, radius fixed.Length, damage int64) Strike {
	return Strike{Shape: Circle(radius), Cue: &Cue{Look: look, Sound: "nova"}, Do: Damage(damage).As(combat.Frost).And(Lay(Freeze, 3*Second/2))}
}

// novaBite chills the target, and freezes it once it has been bitten so many times in a row.
func novaBite(times int32) Effect {
	return If{When: Not{Condition: TargetHas{Status: Freeze}}, Do: Each{
		Lay(Chill, Second), Lay(novaFrostbite, Second),
		If{When: Stacks{Status: novaFrostbite, AtLeast: times}, Do: Each{Clear{Status: novaFrostbite}, Lay(Freeze, 3*Second/2)}},
	}}
}

var (
	novaFrostbite = &Status{Name: "frostbite", MaxStacks: 8}
	novaPlain     = novaOf("nova", novaRadius, 150)

	novaSpikes = Ring{Count: 8, Radius: 2 * Tile, Do: Strike{
		Shape: Line(5*Tile, Tile), From: AtAim, Cue: &Cue{Look: "nova_spikes"}, Do: Damage(160).As(combat.Frost).And(Lay(Chill, 3*Second)),
	}}
	novaZero = &Zone{Look: "nova_zero", Lasts: Second, Beat: Deflect{Shape: Circle(6 * Tile), From: AtAim, Do: Show{Cue: &Cue{Look: "nova_shards"}}}, End: Strike{
		Shape: Circle(6 * Tile), From: AtAim, Cue: &Cue{Look: "nova_shatter", Sound: "explosion"},
		Do: Damage(280).As(combat.Frost).And(If{When: TargetBelow(15 * Percent), Do: Execute{Cue: &Cue{Look: "nova_shards"}}}),
	}}

	novaGround = &Zone{
		Look: "nova_ground", Shape: Circle(4 * Tile), Lasts: 5 * Second, Most: 3, Every: Second / 2,
		Pulse: Each{Hit{Damage: 20 * Percent, Type: combat.Frost, DOT: true}, Lay(Chill, Second)},
	}
	novaPermafrost = &Zone{
		Look: "nova_permafrost", Shape: Circle(4 * Tile), Lasts: RestOfWave, Most: 3, Every: Second * 2 / 3,
		Pulse: Each{Hit{Damage: 30 * Percent, Type: combat.Frost, DOT: true}, novaBite(3)},
		Beat: Pick{Reach: 9 * Tile, By: combat.AtNearest, From: AtAim, Cue: &Cue{Look: "nova_icicle"},
			Do: Damage(50).As(combat.Frost).And(Lay(Chill, Second))},
	}

	novaAura = &Status{Name: "chill aura", Look: "nova_aura"}

	novaMammoth = &Zone{
		Look: "nova_mammoth", Shape: Circle(3 * Tile / 2), Lasts: 2 * Second, Speed: 2 * Px, Once: true,
		Pulse: Damage(200).As(combat.Frost).And(Lay(Freeze, 2*Second), Push{Distance: 2 * Tile, Along: true}),
	}
)

func init() { Trees.Add(frostNova) }

var frostNova = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Frost Nova", Icon: card.Icon{Glyph: "shard", Element: card.Frost},
	Text:     "Blast every foe within {radius} for {damage} and freeze them for {freeze}.",
	Cooldown: 5 * Second, Aim: combat.AtSelf, Reach: 3 * Tile,
	When: Or{Foes{Count: 4, Within: 3 * Tile}, Foes{Count: 1, Within: 3 * Tile / 2}},
	Cast: novaPlain,
	Branches: []ability.Node{{
		Name: "Ice Spikes", Icon: card.Icon{Badge: "spikes"},
		Text: "{count} rows of spikes burst out beyond the nova, piercing foes for {damage2} and chilling them for {chill}.",
		Cast: Each{novaPlain, novaSpikes},
		Branches: []ability.Node{{
			Name: "Absolute Zero", Icon: card.Icon{Glyph: "nova_zero"},
			Text:     "Freeze foes and shots within {radius}. The ice then shatters for {damage3}, killing any left below {below}.",
			Cooldown: 6 * Second, Reach: 4 * Tile, When: Foes{Count: 1, Within: 4 * Tile},
			Cast: Each{novaOf("nova", 6*Tile, 150), novaSpikes, Place{Zone: novaZero}},
		}},
	}, {
		Name: "Frozen Ground", Icon: card.Icon{Badge: "slow"},
		Text: "The nova leaves a sheet of ice for {lasts}. Foes on it are chilled and take {damage2} twice a second.",
		Cast: Each{novaPlain, Place{Zone: novaGround}},
		Branches: []ability.Node{{
			Name: "Permafrost Zone", Icon: card.Icon{Glyph: "nova_permafrost"},
			Text: "Your newest sheets stay all wave, and freeze foes that linger. Each shoots icicles for {damage2}.",
			Cast: Each{novaPlain, Place{Zone: novaPermafrost}},
		}},
	}, {
		Name: "Chill Aura", Icon: card.Icon{Badge: "orbit"},
		Text: "Cold clings to you between novas. Foes within {radius2} are chilled and take {damage2} twice a second.",
		Triggers: []Trigger{{On: combat.OnTick, If: Every(Second / 2), Do: Each{
			Strike{Shape: Circle(3 * Tile), Do: Each{Hit{Damage: 15 * Percent, Type: combat.Frost, DOT: true}, Lay(Chill, Second)}},
			Gain(novaAura, Second),
		}}},
		Branches: []ability.Node{{
			Name: "Ice Age", Icon: card.Icon{Glyph: "nova_mammoth"},
			Text:     "{count} mammoths of ice stampede out of the nova. They trample for {damage2} and freeze for {freeze2}.",
			Cooldown: 6 * Second, Reach: 4 * Tile, When: Foes{Count: 1, Within: 4 * Tile},
			Cast: Each{novaOf("nova_blizzard", novaRadius, 150), Ring{Count: 6, Radius: 2 * Tile, Do: Place{Zone: novaMammoth, From: AtAim}}},
		}},
	}},
}}
