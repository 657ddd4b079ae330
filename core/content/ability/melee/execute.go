package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const executeReach = 3 * Tile

// executeChop is the finisher: far heavier on the wounded, and sooner ready again if it kills.
func executeChop(whole, wounded, refund int64, onKill ...Effect) Effect {
	return Each{
		If{When: Not{Condition: TargetBelow(35 * Percent)}, Do: Damage(whole), Else: Damage(wounded)},
		If{When: Killed{}, Do: append(Each{Refund{Share: fixed.Int(refund)}}, onKill...)},
	}
}

// executeFrail holds if a chop would be likely to kill the target, however healthy it is.
type executeFrail struct{}

func (executeFrail) Holds(f *combat.Fight, c combat.Cast) bool {
	b, hero := f.Living(c.Target), f.CasterStats(&c)
	chop := stat.WithStrength(c.Empowered(c.Power.Percent(320*Percent)).Percent(hero[stat.Damage]), hero[stat.Strength])
	return b != nil && b.HP <= chop.Whole()
}

func executeOne(look string, do ...Effect) Pick {
	return Pick{Reach: executeReach, Cue: &Cue{Look: look, Sound: "execute"}, Do: Each(do)}
}

// executeSpill, laid just before a blow, deals the overkill to those around if the blow kills.
var executeSpill = Lay(&Status{Name: "spill", Triggers: []Trigger{{On: combat.OnDeath, Do: Each{
	Show{Cue: &Cue{Look: "brutal_splash", Sound: "slam"}, Shape: Circle(2 * Tile)},
	OfAmount{Do: Strike{Shape: Circle(2 * Tile), From: AtAim, Do: Hit{Damage: 100 * Percent, Raw: true, Sure: true}}},
}}}}, 1)

// executeGore bursts a corpse, and after it those that the burst kills, for some generations. Bursts
// that lie close together are one, so that a packed horde costs no more than a loose one.
func executeGore(generations int) Effect {
	hit := Damage(220).And(Fester(Bleed, 30, 3*Second))
	if generations > 1 {
		hit = hit.And(hit.Then, If{When: Killed{}, Do: executeGore(generations - 1)})
	}
	return Place{From: AtAim, Zone: &Zone{Shape: Circle(60 * Px), Lasts: Second / 5, Merges: true, Most: 4, End: Strike{
		Shape: Circle(60 * Px), From: AtAim, Cue: &Cue{Look: "massacre", Sound: "explosion"}, Do: hit,
	}}}
}

var (
	executeCull = Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "clean_kill_sweep"}, Do: If{
		When: TargetBelow(15 * Percent), Do: Execute{Cue: &Cue{Look: "clean_kill_cut", Sound: "crit"}},
	}}

	executeSentenced = &Status{
		Name: "sentence", Look: "death_sentence", Every: Second / 6,
		Pulse: If{When: TargetBelow(25 * Percent), Do: Execute{}},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Each{
			Strike{Shape: Circle(36 * Px), From: AtAim, Cue: &Cue{Look: "death_sentence", Sound: "execute"}, Do: Damage(120)},
			Spread{Reach: 4 * Tile, Count: 1},
		}}},
	}

	executeReaped = Gain(&Status{Name: "reaped", Look: "soul_reap", MaxStacks: 5, Mods: []stat.Mod{
		stat.Plus(stat.Damage, 6), stat.Plus(stat.AttackSpeed, 4),
	}}, 8*Second)
	executeSoulFlight = Show{Cue: &Cue{Look: "soul_reap_soul", Sound: "orb"}}

	executeSouls   = &Status{Name: "souls", Look: "soul_collection", MaxStacks: 6}
	executeHarvest = Self{Do: If{When: Stacks{Status: executeSouls, AtLeast: 6}, Do: Each{
		Clear{Status: executeSouls},
		Place{Zone: &Zone{
			Look: "soul_collection", Shape: Circle(7 * Tile), Lasts: Second * 2 / 3, Follows: true,
			End: Strike{Shape: Circle(7 * Tile), Cue: &Cue{Look: "soul_collection", Sound: "boss_down"}, Do: Damage(800).As(combat.Void)},
		}},
	}}}
)

// executeReap strikes the two weakest foes, and takes the soul of each that dies.
func executeReap(then ...Effect) Effect {
	reap := executeOne("soul_reap", append(Each{executeChop(320, 800, 50, executeSoulFlight, executeReaped)}, then...)...)
	reap.Count, reap.By = 2, combat.AtWeakest
	return reap
}

func init() { Trees.Add(executeTree) }

var executeTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Execute", Icon: card.Icon{Glyph: "execute", Element: card.Blood},
	Text:     "Chop the weakest foe for {damage}, or {damage2} if it is below {below} health. A kill refunds {refund} of the cooldown.",
	Cooldown: 4 * Second, Reach: executeReach, Aim: combat.AtWeakest,
	When: Or{TargetBelow(35 * Percent), executeFrail{}, IsBoss{}, Foes{Count: 6, Within: executeReach}},
	Cast: executeOne("execute_chop", executeChop(320, 800, 75)),
	Branches: []ability.Node{{
		Name: "Clean Kill", Icon: card.Icon{Badge: "skull"},
		Text: "Chop for {damage} or {damage2}. Then every foe within {radius} that is below {below2} health dies, bosses too.",
		Cast: Each{executeOne("clean_kill", executeChop(440, 1000, 75)), executeCull},
		Branches: []ability.Node{{
			Name: "Death Sentence", Icon: card.Icon{Glyph: "execute_sentence", Element: card.Holy},
			Text: "Swords hang over {targets} foes for {sentence}. Each kills its foe at {below3} health, even a boss, then moves on.",
			Cast: Each{
				executeOne("clean_kill", executeChop(440, 1000, 75)), executeCull,
				Pick{Reach: 7 * Tile, Count: 6, By: combat.AtNearest, Do: Lay(executeSentenced, 6*Second)},
			},
		}},
	}, {
		Name: "Brutal Execution", Icon: card.Icon{Badge: "area"},
		Text: "Chop for {damage2}, or {damage3} below {below} health. The overkill hits every foe within {radius}.",
		Cast: executeOne("brutal_execution",
			executeSpill,
			executeChop(440, 1000, 25),
		),
		Branches: []ability.Node{{
			Name: "Massacre", Icon: card.Icon{Glyph: "execute_massacre", Element: card.Blood},
			Text: "The victim also explodes for {damage4} and bleeding. Those that it kills explode too, three times over.",
			Cast: executeOne("brutal_execution",
				executeSpill,
				executeChop(560, 1400, 25, executeGore(4)),
			),
		}},
	}, {
		Name: "Soul Reap", Icon: card.Icon{Badge: "plus"},
		Text: "Reap the {targets} weakest foes. Each kill gives {damage_bonus} damage and {attack_speed} attack speed for {reaped}, up to {stacks} times.",
		Cast: executeReap(),
		Branches: []ability.Node{{
			Name: "Soul Collection", Icon: card.Icon{Glyph: "execute_souls", Element: card.Shadow},
			Text: "Each kill, or cut at a boss, also keeps a soul. {needs} souls swing a vast scythe: {damage3} within {radius}.",
			Cast: Each{executeReap(If{When: Or{Killed{}, IsBoss{}}, Do: Gain(executeSouls, RestOfWave)}), executeHarvest},
		}},
	}},
}}
