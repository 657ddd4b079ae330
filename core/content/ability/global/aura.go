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
	auraTime  = 6 * Second
	auraReach = 84 * Px
)

// auraOf returns an aura: a ring around the hero that wears foes down and strengthens friends.
func auraOf(look string, radius fixed.Length, sear Effect, mods ...stat.Mod) Effect {
	const beat = Second / 2
	return Each{Place{Zone: &Zone{
		Look: look, Shape: Circle(radius), Lasts: auraTime, Follows: true, Every: beat, Pulse: sear,
		Beat: Strike{Shape: Circle(radius), Friends: true, Do: Lay(&Status{Name: "aura", Mods: mods}, beat+1)},
	}}, Show{Cue: &Cue{Sound: "orb"}}}
}

func auraSear(percent int64) Hit { return Damage(percent).As(combat.Holy) }

// auraJudge does something to one foe in a circle where the cast is aimed: one who is about to attack
// if there is any, and else the nearest to the hero.
type auraJudge struct {
	Reach fixed.Length
	Do    Effect
}

func (j auraJudge) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.Origin(c)
	foe := f.Choose(combat.Search{From: c.At, Reach: j.Reach, Team: f.Team(c).Foes()}, func(b *combat.Body) int64 {
		if b.Stance == combat.WindingUp {
			return 1
		}
		return -b.Pos.Sub(hero).LenSq()
	})
	if foe != nil {
		j.Do.Apply(f, c.On(foe))
	}
}

var (
	auraMight = stat.Times(stat.Damage, 115)
	auraFury  = stat.Times(stat.Damage, 135)

	auraKneel  = &Status{Name: "kneel", Look: "aura_kneel", Flags: combat.Stunned}
	auraGiant  = &Status{Name: "giant", Look: "aura_giant", Every: Second * 3 / 2, Pulse: auraWeight}
	auraWeight = Strike{Shape: Circle(5 * Tile), Cue: &Cue{Look: "aura_weight", Sound: "slam"}, Do: If{
		When: TargetBelow(25 * Percent),
		Do:   Execute{Cue: &Cue{Look: "aura_crush"}}, Else: Lay(auraKneel, Second*3/4),
	}}

	auraSwift  = auraOf("aura_speed", auraReach, auraSear(35), auraMight, stat.Times(stat.Speed, 125), stat.Times(stat.AttackSpeed, 130))
	auraRiders = Ring{Count: 3, Do: Place{Zone: &Zone{
		Look: "aura_rider", Shape: Circle(30 * Px), Lasts: auraTime, Follows: true, Spin: 3 * Degree, Orbit: auraReach,
		Once: true, Forgets: Second, Pulse: Damage(130).And(Push{Distance: Tile / 2}),
	}}}

	auraWard   = auraOf("aura_defense", auraReach, auraSear(35).And(Push{Distance: Tile / 2}), auraMight, stat.Times(stat.Taken, 70))
	auraTemple = Each{
		Place{Zone: &Zone{Look: "aura_temple", Shape: Circle(6 * Tile), Lasts: auraTime, Every: Second / 4, Beat: auraJudge{
			Reach: 6 * Tile, Do: Each{Show{Cue: &Cue{Look: "aura_judgement", Sound: "crit"}}, auraSear(100).And(If{When: Not{Condition: IsBoss{}}, Do: Lay(Stun, Second/2)})},
		}}},
		Place{Zone: &Zone{Lasts: auraTime, Every: 3, Beat: Deflect{Shape: Circle(6 * Tile), From: AtAim, Do: Show{Cue: &Cue{Look: "barrier_stop"}}}}},
	}
)

func init() { Trees.Add(auraTree) }

var auraTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Aura", Icon: card.Icon{Glyph: "aura", Element: card.Holy},
	Text:     "For {lasts}, foes near you take {damage} twice a second, and you and your allies deal {damage_bonus} more.",
	Cooldown: 11 * Second, Reach: 4 * Tile, Aim: combat.AtSelf,
	Cast: auraOf("aura", auraReach, auraSear(35), auraMight),
	Branches: []ability.Node{{
		Name: "Damage Aura", Icon: card.Icon{Badge: "flame"},
		Text: "The aura sears foes for {damage} twice a second, and you and your allies deal {damage_bonus} more.",
		Cast: auraOf("aura_damage", auraReach, auraSear(50), auraFury),
		Branches: []ability.Node{{
			Name: "Overwhelming Presence", Icon: card.Icon{Glyph: "aura_presence", Element: card.Blood},
			Text: "Grow huge. Foes within {radius} keep falling to their knees. Under {below} health they die, bosses too.",
			Cast: Each{auraOf("aura_damage", 5*Tile, auraSear(50), auraFury), Gain(auraGiant, auraTime), auraWeight},
		}},
	}, {
		Name: "Speed Aura", Icon: card.Icon{Badge: "speed"},
		Text: "In the aura, you and your allies also move {speed} faster and attack {attack_speed} faster.",
		Cast: auraSwift,
		Branches: []ability.Node{{
			Name: "Champion's Call", Icon: card.Icon{Glyph: "aura_horn", Element: card.Frost},
			Text: "A horn calls {count} knights, who gallop around the aura's edge and lance foes for {damage}.",
			Cast: Each{auraRiders, auraSwift, Show{Cue: &Cue{Sound: "wave_start"}}},
		}},
	}, {
		Name: "Defense Aura", Icon: card.Icon{Badge: "shield"},
		Text: "The aura also pushes foes back, and you and your allies in it take {damage_taken} less damage.",
		Cast: auraWard,
		Branches: []ability.Node{{
			Name: "Divine Domain", Icon: card.Icon{Glyph: "aura_temple", Element: card.Holy},
			Text: "Raise a temple for {lasts} that no shot enters. Its light smites for {damage} and stuns all but bosses.",
			Cast: Each{auraTemple, auraWard},
		}},
	}},
}}
