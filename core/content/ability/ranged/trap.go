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
	trapFlight  = Second / 3
	trapTarLook = "trap_tar"
)

// trapThrow tosses a trap to where the cast is aimed. One that nobody treads on springs by itself in the end.
func trapThrow(look string, most int, spring Effect) Effect {
	armed := &Zone{Look: look, Shape: Circle(16 * Px), Lasts: 12 * Second, Trap: true, Most: most, End: spring}
	return Place{From: AtAim, Zone: &Zone{Look: look + "_tossed", Lasts: trapFlight, End: Place{From: AtAim, Zone: armed}}}
}

func trapSet(look string, spring ...Effect) Effect {
	return InPath{Most: 4 * Tile, Do: trapThrow(look, 5, Each(spring))}
}

func trapBurst(look, sound string, radius fixed.Length, do Effect) Effect {
	return Strike{Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: look, Sound: sound}, Do: do}
}

func trapBlast(radius fixed.Length, damage int64) Effect {
	return trapBurst("explosion", "explosion", radius, Damage(damage).As(combat.Fire))
}

func trapPool(look string, radius fixed.Length, every fixed.Ticks, pulse Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{Look: look, Shape: Circle(radius), Lasts: 4 * Second, Every: every, Most: 3, Pulse: pulse}}
}

var (
	trapHeld  = &Status{Name: "held", Look: "trap_held", Flags: combat.Rooted}
	trapGlued = &Status{Name: "glued", Look: "trap_glued", Mods: []stat.Mod{stat.Times(stat.Speed, 35)}}

	// Each victim passes on only the time that it has left, so the plague burns out.
	trapPlague = &Status{
		Name: "plague", Look: "trap_plague", Every: Second,
		Pulse: Each{
			Spread{Reach: 2 * Tile, Count: 2, Cue: trapContagion},
			Hit{Damage: 110 * Percent, Type: combat.Poison, DOT: true},
		},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Spread{Reach: 2 * Tile, Count: 2, Cue: trapContagion}}},
	}
	trapContagion = &Cue{Look: "trap_contagion"}

	trapSinking = &Status{
		Name: "sinking", Look: "trap_sinking", MaxStacks: 4, Mods: []stat.Mod{stat.Times(stat.Speed, 45)},
		Triggers: []Trigger{{On: combat.OnHurt, If: trapScorched{}, Do: trapKindle{}}, {On: combat.OnDeath, If: trapScorched{}, Do: trapKindle{}}},
	}
	trapTarPit = &Zone{
		Look: trapTarLook, Shape: Circle(7 * Tile / 2), Lasts: 4 * Second, Every: Second / 2, Most: 6,
		Pulse: Each{
			Lay(trapSinking, Second*2/3),
			If{When: Stacks{Status: trapSinking, AtLeast: 4}, Do: Lay(&Status{Name: "stuck", Flags: combat.Rooted}, 3*Second)},
			If{When: TargetHas{Status: Burn}, Do: trapKindle{}},
		},
		End: trapBurst("trap_inferno", "explosion", 7*Tile/2, Damage(500).As(combat.Fire).And(Fester(Burn, 80, 3*Second))),
	}
)

// trapScorched holds if the hit that the target has just taken was of fire.
type trapScorched struct{}

func (trapScorched) Holds(_ *combat.Fight, c combat.Cast) bool { return c.Element == combat.Fire }

// trapKindle brings on the end of every tar pit that the target stands in.
type trapKindle struct{}

func (trapKindle) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Fields {
		field := &f.Fields[i]
		if area := f.AreaOf(field); f.Book().Zones()[field.Zone].Look == trapTarLook && area.Touches(c.At, Tile/2) {
			field.Until = min(field.Until, f.Tick)
		}
	}
}

func init() { Trees.Add(trapTree) }

var trapTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Trap", Icon: card.Icon{Glyph: "trap", Element: card.Steel},
	Text:     "Toss a trap in a foe's path. When trodden on, its spikes deal {damage} within {radius2}.",
	Cooldown: 4 * Second, Reach: 7 * Tile,
	Cast: trapSet("trap_plate", trapBurst("trap_spikes", "sword", 3*Tile/2, Damage(550))),
	Branches: []ability.Node{{
		Name: "Bear Trap", Icon: card.Icon{Badge: "lock"},
		Text: "Iron jaws bite the foes at the trap for {damage} and hold them fast for {held}.",
		Cast: trapSet("trap_jaws", trapBurst("trap_snap", "block", 2*Tile, Damage(800).And(Lay(trapHeld, 3*Second)))),
		Branches: []ability.Node{{
			Name: "Chain Trap", Icon: card.Icon{Glyph: "trap_chain"},
			Text: "The jaws bite for {damage}, chains haul in all foes within {pull}, and they bite again for {damage2}.",
			Cast: trapSet("trap_winch",
				trapBurst("trap_snap", "block", 2*Tile, Damage(800).And(Lay(trapHeld, 3*Second))),
				After(Second/4, Vortex{Radius: 5 * Tile}),
				Show{Shape: Circle(5 * Tile), Cue: &Cue{Look: "trap_chains", Sound: "charge"}},
				After(Second*3/5, trapBurst("trap_snap", "slam", 2*Tile, Damage(500).And(Lay(trapHeld, 2*Second)))),
			),
		}},
	}, {
		Name: "Explosive Trap", Icon: card.Icon{Badge: "flame"},
		Text: "The trap is a mine that explodes for {damage} within {radius2}.",
		Cast: trapSet("trap_mine", trapBlast(5*Tile/2, 620)),
		Branches: []ability.Node{{
			Name: "Cluster Mine", Icon: card.Icon{Glyph: "trap_cluster", Element: card.Fire},
			Text: "The blast throws out {count} mines of {damage2}, and each of those throws {count2} more of {damage3}.",
			Cast: trapSet("trap_mine", trapBlast(5*Tile/2, 620), Ring{Count: 5, Radius: 5 * Tile / 2, From: AtAim, Do: trapThrow("trap_minelet", 15, Each{
				trapBlast(3*Tile/2, 260),
				Scatter{Count: 2, Radius: 2 * Tile, From: AtAim, Do: trapThrow("trap_minelet", 20, trapBlast(Tile, 160))},
			})}),
		}},
	}, {
		Name: "Poison Trap", Icon: card.Icon{Badge: "skull"},
		Text: "It bursts for {damage} into a cloud. Each second in it adds a poison of {poison_rate} a second.",
		Cast: trapSet("trap_venom",
			trapBurst("trap_fumes", "miss", 3*Tile/2, Damage(550).As(combat.Poison)),
			trapPool("trap_cloud", 5*Tile/2, Second, Fester(Poison, 30, 3*Second)),
		),
		Branches: []ability.Node{{
			Name: "Plague Zone", Icon: card.Icon{Glyph: "trap_plague", Element: card.Venom},
			Text: "The cloud also breeds a plague of {damage2} a second, which leaps from foe to foe for up to {plague}.",
			Cast: trapSet("trap_venom",
				trapBurst("trap_fumes", "miss", 3*Tile/2, Damage(550).As(combat.Poison)),
				trapPool("trap_miasma", 5*Tile/2, Second, Each{Fester(Poison, 30, 3*Second), Lay(trapPlague, 4*Second)}),
			),
		}},
	}, {
		Name: "Glue Bomb", Icon: card.Icon{Badge: "slow"},
		Text: "It bursts for {damage} into a patch of glue that slows foes by {speed} for {lasts3}.",
		Cast: trapSet("trap_gluepot",
			trapBurst("trap_splash", "slam", 2*Tile, Damage(600)),
			trapPool("trap_glue", 3*Tile, Second/2, Lay(trapGlued, Second*2/3)),
		),
		Branches: []ability.Node{{
			Name: "Tar Pit", Icon: card.Icon{Glyph: "trap_tar", Element: card.Shadow},
			Text: "Foes sink in a tar pit until stuck. It erupts for {damage2} after {lasts3}, or sooner if fire hits them.",
			Cast: trapSet("trap_tarpot", trapBurst("trap_tar_splash", "slam", 2*Tile, Damage(600)), Place{From: AtAim, Zone: trapTarPit}),
		}},
	}},
}}
