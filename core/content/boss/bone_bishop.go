package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(BoneBishop) }

const chessSquare = 52 * Px

var (
	bishopRisen   = secondWind("risen", "bone_bishop_risen")
	bishopsCurse  = Damage(100).As(combat.Void)
	bishopsSquare = aside{Along: -chessSquare / 2, Do: Strike{
		Shape: Line(chessSquare, chessSquare), From: AtAim, Do: bishopsCurse, Cue: &Cue{Look: "bishop_square", Sound: "slam"},
	}}
)

// bishopsBoard strikes the squares of a drawing around the aim: first the zeros, while the ones are
// marked as a refuge, and then the ones.
func bishopsBoard(beat fixed.Ticks, rows ...string) Effect {
	return boardwise{charted(chessSquare, func(n fixed.Ticks) Effect {
		if n == 0 {
			return After(beat, bishopsSquare)
		}
		return Place{From: AtAim, Zone: &Zone{Look: "bishop_refuge", Lasts: beat, End: After(beat, bishopsSquare)}}
	}, rows...)}
}

// Pawn is what the Bone Bishop puts between himself and the hero.
var Pawn = &combat.Kind{
	Item: Item{ID: "minion/pawn"}, Name: "Bone Pawn", Look: "minion_pawn", Dies: "die_bone",
	Text:  "Slow, stubborn, and standing on the square that you need.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 28, stat.Speed: 52}), Blow: 9, Growth: enemy.BossGrowth,
	Radius: 11 * Px, Weight: combat.Heavy,
	Attacks: []Attack{{
		Reach: 40 * Px, WindUp: Second * 7 / 10, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Strike{Shape: Line(54*Px, 16*Px), Do: Damage(100), Cue: &Cue{Look: "swipe", Sound: "enemy_swing"}},
	}},
}

// BoneBishop makes the floor a chessboard, and himself moves along its diagonals. From half health
// he strikes every square but those a knight's move away.
var BoneBishop = &combat.Kind{
	Item: Item{ID: "boss/bone-bishop", Triggers: phases(bishopRisen)},
	Name: "Bone Bishop", Look: "boss_bone_bishop", Boss: true,
	Text:  "The floor is his chessboard: one colour falls, then the other. The way out of checkmate is a knight's move.",
	Stats: floorBossStats(3100, 66), Blow: 18, Growth: enemy.BossGrowth,
	Radius: 22 * Px, Weight: combat.Massive, Standoff: 100 * Px, XP: 30,
	Attacks: []Attack{{ // black, then white
		Reach: 300 * Px, Lead: Second / 2, WindUp: Second / 2, Recover: 2 * Second, Cooldown: 3 * Second, Tell: &Cue{Sound: "enemy_spell"},
		Do: bishopsBoard(Second,
			"0101010",
			"1010101",
			"0101010",
			"1010101",
			"0101010",
			"1010101",
			"0101010",
		),
	}, { // the diagonals, along one of which he leaves
		Reach: 300 * Px, Lead: Second / 2, WindUp: Second * 9 / 10, Recover: Second * 4 / 5, Cooldown: 9 * Second / 4,
		Do: boardwise{veered(45*Degree, Each{
			Ring{Count: 4, From: AtAim, Do: Strike{Shape: Line(190*Px, 34*Px), From: AtAim, Do: bishopsCurse, Cue: &Cue{Look: "bishop_diagonal", Sound: "beam"}}},
			OneOf(numbered(4, func(n int) Effect { return veered(fixed.Angle(n)*90*Degree, Blink{Past: 110 * Px}) })),
		})},
	}, { // crozier
		Reach: 76 * Px, Lead: Second / 4, WindUp: Second * 4 / 5, Recover: Second * 3 / 5, Cooldown: 7 * Second / 4,
		Do: Strike{Shape: Arc(96*Px, 140*Degree), Do: heavy, Cue: &Cue{Look: "bishop_crozier", Sound: "enemy_swing"}},
	}, { // a rank of pawns
		Reach: 300 * Px, If: scarce{Pawn, 1}, WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 3 * Second / 2, Tell: &Cue{Sound: "enemy_spell"},
		Do: Ahead{Distance: 44 * Px, Do: charted(36*Px, func(fixed.Ticks) Effect { return Summon{Kind: Pawn} }, "0", "0", "0", "0")},
	}, { // checkmate
		Reach: 300 * Px, If: bishopRisen, Lead: Second / 2, WindUp: Second / 2, Recover: 3 * Second, Cooldown: 4 * Second, Tell: &Cue{Sound: "roar"},
		Do: bishopsBoard(Second*7/5,
			"0000000",
			"0010100",
			"0100010",
			"0000000",
			"0100010",
			"0010100",
			"0000000",
		),
	}},
}
