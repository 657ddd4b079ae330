package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

const lightningRow = `"enemies": [{"x": 60}, {"x": 130}, {"x": 200}, {"x": 270}, {"x": 340}, {"x": 410}, {"x": 480}]`

func TestChainLightningLeapsFiveTimes(t *testing.T) {
	Sets(t, "ability/chain-lightning", func(id string) bool {
		r := Cast(t, id, lightningRow)
		return slices.Equal(Hits(r).Targets(), []trial.Target{0, 1, 2, 3, 4, 5}) && Hits(r).Total() == 1080
	})
}

func TestBallLightningArcsAsItDrifts(t *testing.T) {
	Sets(t, "ability/chain-lightning/ball-lightning", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 160}]`)
		return len(Hits(r).On(0)) == 6 && Hits(r).Total() == 12*65
	})
}

func TestThunderstormRainsStunningBolts(t *testing.T) {
	Sets(t, "ability/chain-lightning/thunderstorm", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "enemies": [{"x": 150}]`)
		return len(Statuses(r, "stun")) == 15 && Hits(r).Total() == 15*110
	})
}

func TestLightningFieldStaysLive(t *testing.T) {
	Sets(t, "ability/chain-lightning/lightning-field", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{180, 30, 30, 30, 30, 30, 30})
	})
}

func TestStaticPrisonHoldsAFoeUntilItImplodes(t *testing.T) {
	Sets(t, "ability/chain-lightning/static-prison", func(id string) bool {
		r := Cast(t, id, `"ticks": 182, "enemies": [{"kind": "enemy/grunt", "x": 190, "hp": 100000, "armor": 0, "dodge": 0}]`)
		return r.Enemies[0].X > 110 && slices.Contains(Hits(r).Amounts(), 40) && slices.Contains(Hits(r).Amounts(), 300)
	})
}

func TestOverchargeGrowsWithEachJumpAndWastesNone(t *testing.T) {
	Sets(t, "ability/chain-lightning/overcharge", func(id string) bool {
		r := Cast(t, id, lightningRow)
		return slices.Equal(Hits(r).Amounts(), []int64{180, 207, 234, 261, 288, 315, 342, 20}) &&
			slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 60}]`)).Amounts(), []int64{180, 140})
	})
}

func TestPowerSurgeKeepsLoosingBolts(t *testing.T) {
	Sets(t, "ability/chain-lightning/power-surge", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "enemies": [{"x": 100}]`)
		return Hits(r).Total() == 9*(100+140)
	})
}

func TestEveryStaticPrisonImplodesHoweverSoonTheNextIsCast(t *testing.T) {
	r := Cast(t, "ability/chain-lightning/static-prison", `"autocast": true, "ticks": 300, "stats": {"cooldown_reduction": 80}, "enemies": [{"x": 100}]`)
	if got := Hits(r).Sized(300).Ticks(); !slices.Equal(got, []int{180, 228, 276}) {
		t.Errorf("implosions at %v", got)
	}
}
