package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// berserkIn completes a stance, and makes a node the toggle for it.
func berserkIn(stance Status, n ability.Node) ability.Node {
	stance.Name, stance.Flags = "stance", stance.Flags|combat.Silenced
	stance.Mods = append([]stat.Mod{stat.Times(stat.Damage, 250)}, stance.Mods...)
	n.Holds = &stance
	n.Cast = Self{Do: Each{Show{Cue: &Cue{Look: stance.Look, Sound: "roar"}}, Lay(n.Holds, 7*Second)}}
	return n
}

var (
	berserkCleave = stat.Plus(stat.Cleave, 1)
	berserkThirst = stat.Plus(stat.Lifesteal, 4)
	berserkFury   = stat.Times(stat.AttackSpeed, 150)
	berserkStride = stat.Times(stat.Speed, 120)

	berserkTally = &Status{Name: "tally", Look: "berserk_tally", MaxStacks: 1 << 30, Mods: []stat.Mod{stat.Plus(stat.Damage, 2)}}

	berserkSurge = Trigger{On: combat.OnHit, Do: OneOf{
		Each{Fester(Burn, 40, 2*Second), Show{Cue: &Cue{Look: "berserk_ember"}}},
		Each{Fester(Poison, 20, 3*Second), Show{Cue: &Cue{Look: "berserk_venom"}}},
		Each{Lay(Chill, 2*Second), Show{Cue: &Cue{Look: "berserk_rime"}}},
		Lay(Stun, Second/2),
		Chain{Jumps: 2, Reach: 3 * Tile, Cue: &Cue{Look: "berserk_bolt"}, Do: Damage(50).As(combat.Lightning)},
	}}

	// berserkLull bounds the spells of a very fast weapon.
	berserkLull  = &Status{Name: "lull"}
	berserkChaos = If{When: Not{Condition: CasterHas{Status: berserkLull}}, Do: Each{GainExactly(berserkLull, Second/12), berserkShuffle{
		Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(60).As(combat.Fire)},
		Chain{Jumps: 6, Reach: 4 * Tile, Cue: &Cue{Look: "berserk_bolt", Sound: "crit"}, Do: Damage(60).As(combat.Lightning)},
		Strike{Shape: Circle(3 * Tile), Cue: &Cue{Look: "berserk_nova", Sound: "block"}, Do: Damage(60).As(combat.Frost).And(Lay(Freeze, Second/2))},
		Each{
			Strike{Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "berserk_rift", Sound: "magnet"}, Do: Damage(60).As(combat.Void)},
			Vortex{Radius: 3 * Tile},
		},
		Strike{Shape: Line(8*Tile, Tile), Cue: &Cue{Look: "berserk_ray", Sound: "orb"}, Do: Damage(60).As(combat.Holy)},
		Strike{Shape: Arc(5*Tile, 60*Degree), Cue: &Cue{Look: "berserk_spew", Sound: "fuse"}, Do: Damage(60).As(combat.Poison)},
	}}}
)

// berserkShuffle, in a status's trigger, does one of several things at random, and never the same twice
// running. The status stores which was last, counted from one.
type berserkShuffle []Effect

func (s berserkShuffle) Apply(f *combat.Fight, c combat.Cast) {
	if m := f.MarkOf(f.HeroBody(), f.StatusOf(c)); m != nil {
		next := (int(m.Stored) + fixed.Below(&f.Rand, len(s)-1)) % len(s)
		m.Stored = fixed.Num(next + 1)
		s[next].Apply(f, c)
	}
}

func init() { Trees.Add(berserkStance) }

var berserkStance = ability.Tree{Rarity: stat.Legendary, Base: berserkIn(Status{Look: "berserk"}, ability.Node{
	Name: "Berserk Stance", Icon: card.Icon{Glyph: "berserk_stance", Element: card.Blood},
	Text:     "Deal {damage_bonus} more damage for up to {stance}, but cast nothing else. Cast again to leave the stance.",
	Cooldown: 6 * Second, Reach: 3 * Tile, Aim: combat.AtSelf,
	Branches: []ability.Node{berserkIn(Status{Look: "berserk_primal", Mods: []stat.Mod{berserkCleave, berserkThirst}}, ability.Node{
		Name: "Primal Rage", Icon: card.Icon{Badge: "area"},
		Text: "In the stance, deal {damage_bonus} more, cleave all foes in reach and heal for {lifesteal} of your damage.",
		Branches: []ability.Node{berserkIn(Status{
			Look: "berserk_beast", Flags: combat.Phasing | combat.Unstoppable | combat.NoRanged,
			Mods:  []stat.Mod{berserkCleave, berserkThirst, stat.Times(stat.Speed, 135)},
			Every: Second / 3,
			Pulse: Pick{Reach: 3 * Tile, By: combat.AtNearest, Do: Strike{
				Shape: Arc(4*Tile, 180*Degree), Cue: &Cue{Look: "berserk_claw", Sound: "sword"}, Do: Damage(80).And(Fester(Bleed, 8, 2*Second)),
			}},
		}, ability.Node{
			Name: "Beast Form", Icon: card.Icon{Glyph: "beast_form", Element: card.Shadow},
			Text: "Be a beast with no bow: run {speed} faster, right through foes, and maul them for {damage} and bleeding.",
		})},
	}), berserkIn(Status{
		Look: "berserk_rampage", Mods: []stat.Mod{berserkFury, berserkStride},
		Triggers: []Trigger{{On: combat.OnKill, Do: Extend{By: Second / 2, Limit: 20 * Second}}},
	}, ability.Node{
		Name: "Rampage Mode", Icon: card.Icon{Badge: "time"},
		Text: "In the stance, also attack {attack_speed} and run {speed} faster. Each kill adds {extend} to it, up to {limit}.",
		Branches: []ability.Node{berserkIn(Status{
			Look: "berserk_slaughter", Mods: []stat.Mod{berserkStride, berserkFury}, End: Clear{Status: berserkTally},
			// Two triggers, so that those whom the second kills are counted by the first.
			Triggers: []Trigger{
				{On: combat.OnKill, Do: Each{Extend{By: Second / 2, Limit: 30 * Second}, Gain(berserkTally, 30*Second)}},
				{On: combat.OnKill, If: EveryNth{Status: berserkTally, N: 5}, Do: Strike{
					Shape: Circle(4 * Tile), Cue: &Cue{Look: "berserk_harvest", Sound: "execute"}, Do: Damage(80),
				}},
			},
		}, ability.Node{
			Name: "Endless Slaughter", Icon: card.Icon{Glyph: "endless_slaughter"},
			Text: "Each kill adds {damage_bonus2} damage, with no cap, while the stance lasts ({limit} at most). Every {nth}th reaps for {damage}.",
		})},
	}), berserkIn(Status{Look: "berserk_unstable", Triggers: []Trigger{berserkSurge}}, ability.Node{
		Name: "Unstable Power", Icon: card.Icon{Badge: "dice"},
		Text: "In the stance, deal {damage_bonus} more. Each hit also burns, poisons, chills, stuns or arcs for {damage}.",
		Branches: []ability.Node{berserkIn(Status{Look: "berserk_chaos", Triggers: []Trigger{
			{On: combat.OnSwing, Do: berserkChaos}, {On: combat.OnShoot, Do: berserkChaos}, berserkSurge,
		}}, ability.Node{
			Name: "Chaos Incarnate", Icon: card.Icon{Glyph: "chaos_incarnate", Element: card.Shadow},
			Text: "In the stance, each attack casts a different spell for {damage}: blast, bolt, frost, rift, ray or venom.",
		})},
	})},
})}
