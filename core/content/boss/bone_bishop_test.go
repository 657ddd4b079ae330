package boss_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const bishopsChequers, bishopsDiagonals, bishopsCheckmate = 0, 1, 4

// eachSquare reports for each square of the board whether an attack's first and second beats hit there.
func eachSquare(attack int, visit func(file, rank int, first, second bool)) {
	const side = 52
	for n := range 49 {
		file, rank := n%7-3, n/7-3
		y, _ := provoked(boss.BoneBishop, attack, 280)
		y.Me.Pos = ct.Px(file*side, rank*side)
		y.Run(2 * fixed.Second)
		first := heroHits(y)
		y.Run(2 * fixed.Second)
		visit(file, rank, first > 0, heroHits(y) > first)
	}
}

func TestTheBishopStrikesTheHerosColourAndThenTheOther(t *testing.T) {
	eachSquare(bishopsChequers, func(file, rank int, first, second bool) {
		same := (file+rank)%2 == 0
		ct.Equal(t, "beats", []bool{first, second}, []bool{same, !same})
	})
}

func TestCheckmateFirstSparesOnlyAKnightsMove(t *testing.T) {
	eachSquare(bishopsCheckmate, func(file, rank int, first, second bool) {
		knights := file*file+rank*rank == 5
		ct.Equal(t, "beats", []bool{first, second}, []bool{!knights, knights})
	})
}

func TestTheBishopLeavesAlongADiagonal(t *testing.T) {
	y, bishop := provoked(boss.BoneBishop, bishopsDiagonals, 200)
	y.Run(fixed.Second)
	for _, offset := range []fixed.Length{bishop.Pos.X, bishop.Pos.Y} {
		ct.Near(t, "his offset", max(offset, -offset).Float(), 78, 1)
	}
}
