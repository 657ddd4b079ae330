package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	curseRadius = 3 * Tile
	curseTime   = 4 * Second
	curseBeat   = Second / 2
)

var (
	curseHex  = &Status{Name: "cursed", Look: "curse", Every: curseBeat, Pulse: curseRot(28)}
	curseWeak = &Status{
		Name: "weak", Look: "curse_weak", Every: curseBeat, Pulse: curseRot(50),
		Mods: []stat.Mod{stat.Plus(stat.Suppression, 40), stat.Times(stat.Speed, 70)},
	}
	curseReap = Each{
		Damage(500).As(combat.Void),
		Strike{
			Shape: Circle(4 * Tile), From: AtAim, Others: true, Cue: &Cue{Look: "curse_reap", Sound: "execute"},
			Do: If{When: TargetHas{Status: curseWeak}, Do: Slay{}},
		},
	}
	curseMarked = &Status{Name: "death mark", Look: "curse_marked", End: curseReap, Triggers: []Trigger{{On: combat.OnDeath, Do: curseReap}}}

	curseExposure = []stat.Mod{stat.Plus(stat.Taken, 40)}
	curseExposed  = &Status{Name: "exposed", Look: "curse_exposed", Every: curseBeat, Pulse: curseRot(40), Mods: curseExposure}
	curseShards   = Each{
		Show{Cue: &Cue{Look: "curse_shatter", Sound: "block"}},
		Scatter{Count: 3, Radius: Px, From: AtAim, Do: Shoot{From: AtAim, Range: 4 * Tile, Missile: &Missile{
			Look: "curse_shard", Speed: 5 * Px, Radius: 8 * Px, Type: combat.Void, Damage: 120 * Percent, Pierce: 1, Plain: true,
		}}},
	}
	curseBrittle = &Status{
		Name: "brittle", Look: "curse_brittle", Every: curseBeat, Pulse: curseRot(40), Mods: curseExposure,
		End: curseShards, Triggers: []Trigger{{On: combat.OnDeath, Do: curseShards}},
	}

	curseToll    = Damage(350).As(combat.Void).And(Show{Cue: &Cue{Look: "curse_toll", Sound: "slam"}})
	curseDoomed  = &Status{Name: "doomed", Look: "curse_doomed", Every: curseBeat, Pulse: curseRot(40), End: curseToll}
	curseTorment = &Status{
		Name: "torment", Look: "curse_torment", Every: curseBeat,
		Pulse:    Each{curseRot(40), If{When: curseKnell{3 * Second}, Do: curseToll}},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Spread{Reach: 4 * Tile, Count: 1, Cue: &Cue{Look: "curse_leap"}}}},
	}
)

func curseRot(damage int64) Hit { return Hit{Damage: fixed.Int(damage), Type: combat.Void, DOT: true} }

func curseCrowd(look string, s *Status, lasts fixed.Ticks) Effect {
	return Strike{Shape: Circle(curseRadius), From: AtAim, Cue: &Cue{Look: look, Sound: "enemy_spell"}, Do: Anew{Lay: Lay(s, lasts)}}
}

// curseKnell holds in a status's pulse each time that its bearer has borne it for so much longer.
type curseKnell struct {
	Every fixed.Ticks `figure:"toll,Tolls every"`
}

func (k curseKnell) Holds(f *combat.Fight, c combat.Cast) bool {
	b := f.Living(c.Target)
	if b == nil {
		return false
	}
	m := f.MarkOf(b, f.StatusOf(c))
	return m != nil && (f.Tick-m.Since)%k.Every == 0
}

func init() { Trees.Add(curse) }

var curse = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Curse", Icon: card.Icon{Glyph: "curse_doll", Element: card.Shadow},
	Text:     "Curse a crowd for {cursed}. They rot for {damage} twice a second, whatever their armor.",
	Cooldown: 6 * Second, Reach: 7 * Tile, Aim: combat.AtCrowd,
	Cast: curseCrowd("curse", curseHex, curseTime),
	Branches: []ability.Node{{
		Name: "Weakness", Icon: card.Icon{Badge: "down"},
		Text: "For {weak} the cursed rot for {damage} twice a second, deal {suppression} less damage and move {speed} slower.",
		Cast: curseCrowd("curse_weak", curseWeak, 5*Second),
		Branches: []ability.Node{{
			Name: "Death Mark", Icon: card.Icon{Glyph: "curse_reaper", Element: card.Steel},
			Text: "After {death_mark} a reaper cuts the toughest of the cursed for {damage2} and slays those near it. Bosses resist.",
			Cast: Each{
				curseCrowd("curse_weak", curseWeak, 5*Second),
				Pick{Reach: curseRadius, From: AtAim, By: combat.AtToughest, Do: Anew{Lay: Lay(curseMarked, 2*Second)}},
			},
		}},
	}, {
		Name: "Vulnerability", Icon: card.Icon{Badge: "crit"},
		Text: "For {exposed} the cursed rot for {damage} twice a second, and take {damage_taken} more damage from everything.",
		Cast: curseCrowd("curse_exposed", curseExposed, curseTime),
		Branches: []ability.Node{{
			Name: "Soul Shatter", Icon: card.Icon{Glyph: "curse_shatter", Element: card.Frost},
			Text: "The cursed take {damage_taken} more. As each dies or its curse ends, its soul bursts into {count} shards of {damage}.",
			Cast: curseCrowd("curse_brittle", curseBrittle, curseTime),
		}},
	}, {
		Name: "Doom", Icon: card.Icon{Badge: "time"},
		Text: "The cursed rot for {damage} twice a second. After {doomed} a bell tolls, and each takes {damage2}.",
		Cast: curseCrowd("curse_doomed", curseDoomed, 3*Second),
		Branches: []ability.Node{{
			Name: "Eternal Torment", Icon: card.Icon{Glyph: "curse_torment", Element: card.Fire},
			Text: "The curse lasts all wave, and tolls for {damage2} every {toll}. When its bearer dies, it leaps to a foe nearby.",
			Cast: curseCrowd("curse_torment", curseTorment, RestOfWave),
		}},
	}},
}}
