package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/stat"
)

// The statuses that all content shares. Each has its own look.
var (
	Stun     = &Status{Name: "stun", Look: "stun", Flags: combat.Stunned}
	Airborne = &Status{Name: "airborne", Look: "airborne", Flags: combat.Stunned | combat.Phasing | combat.Aloft}
	Root     = &Status{Name: "root", Look: "root", Flags: combat.Rooted}
	Fear     = &Status{Name: "fear", Look: "fear", Flags: combat.Feared}
	Taunt    = &Status{Name: "taunt", Look: "taunt", Flags: combat.Taunted}
	Confuse  = &Status{Name: "confuse", Look: "confuse", Flags: combat.Confused}
	Convert  = &Status{Name: "convert", Look: "convert", Flags: combat.Converted}
	Disarm   = &Status{Name: "disarm", Look: "disarm", Flags: combat.Disarmed}
	Freeze   = &Status{Name: "freeze", Look: "freeze", Flags: combat.Stunned}
	Chill    = &Status{Name: "chill", Look: "chill", Mods: []stat.Mod{stat.Times(stat.Speed, 55), stat.Times(stat.AttackSpeed, 75)}}
	Blind    = &Status{Name: "blind", Look: "blind", Mods: []stat.Mod{stat.Plus(stat.Blindness, 75)}}
	Mark     = &Status{Name: "mark", Look: "mark", Mods: []stat.Mod{stat.Plus(stat.Taken, 30)}}

	Suppress = &Status{Name: "suppress", Look: "suppress", Mods: []stat.Mod{stat.Plus(stat.Suppression, 30)}}

	// These deal their power each second, for each stack. See [Fester].
	Bleed  = festering("bleed", combat.Physical, 5)
	Burn   = festering("burn", combat.Fire, 1)
	Poison = festering("poison", combat.Poison, 10)
)

// Shared lists them.
var Shared = []*Status{Stun, Airborne, Root, Fear, Taunt, Confuse, Convert, Disarm, Freeze, Chill, Blind, Mark, Suppress, Bleed, Burn, Poison}

func festering(name string, t combat.DamageType, stacks int32) *Status {
	return &Status{Name: name, Look: name, MaxStacks: stacks, Every: Second / 2, Pulse: Hit{Damage: 50 * Percent, Type: t, DOT: true}}
}
