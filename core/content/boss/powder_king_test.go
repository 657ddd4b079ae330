package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
)

const kingsKegs, kingsMortar, kingsGrapeshot = 0, 1, 2

func TestAKickedKegTakesThreePercentFromThePowderKingAndStunsHim(t *testing.T) {
	y, king := provoked(boss.PowderKing, kingsKegs, 200)
	full := king.HP
	y.Run(3 * fixed.Second / 2)
	y.Me.Pos = ct.Px(-62, 0)
	y.Until(t, "the stun", func() bool { return y.Has(king, effect.Stun) })
	ct.Equal(t, "the stun's time", y.MarkOf(king, effect.Stun).Until-y.Tick, fixed.Second-1)
	y.Run(4 * fixed.Second)
	ct.Equal(t, "his loss", full-king.HP, full*3/100)
	ct.Equal(t, "hits where the keg was", heroHits(y), 0)
}

func TestAKegLeftAloneHurtsOnlyTheHero(t *testing.T) {
	y, king := provoked(boss.PowderKing, kingsKegs, 60)
	y.Run(5 * fixed.Second)
	ct.Equal(t, "hits", heroHits(y), 1)
	ct.Equal(t, "his health", king.HP, y.MaxHP(king))
}

func TestThePowderKingsShellsFollowTheHero(t *testing.T) {
	ct.Equal(t, "hits", hitsAt(boss.PowderKing, kingsMortar, 200, ct.Px(0, 150)), 5)
}

func TestGrapeshotThrowsThePowderKingBack(t *testing.T) {
	y, king := provoked(boss.PowderKing, kingsGrapeshot, 150)
	y.Run(2 * fixed.Second)
	ct.Equal(t, "shots", len(y.Seen(combat.Fired)), 7)
	ct.Near(t, "his place", king.Pos.X.Float(), 206, 6)
}
