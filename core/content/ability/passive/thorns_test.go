package passive_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// thornsOneBlow has the first foe strike once for 50, with another beside the hero and a third further off.
const thornsOneBlow = `"ticks": 40, "stats": {"max_hp": 1000}, "enemies": [{"x": 30, "damage": 50}, {"x": -60}, {"x": 110}]`

func TestThornsReturnAFifthAndSprayTheOthers(t *testing.T) {
	Sets(t, "passive/thorns", func(id string) bool {
		hits := Hits(Cast(t, id, thornsOneBlow)).From(id)
		return slices.Equal(hits.Amounts(), []int64{10, 150}) && slices.Equal(hits.Targets(), []trial.Target{0, 1})
	})
}

func TestFlameThornsBurnTheAttacker(t *testing.T) {
	Sets(t, "passive/thorns/flame-thorns", func(id string) bool {
		r := Cast(t, id, thornsOneBlow)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{10, 20}) && len(Statuses(r, "burn")) == 2
	})
}

func TestPainMirrorReturnsDoubleAndCastsItOnOthers(t *testing.T) {
	Sets(t, "passive/thorns/pain-mirror", func(id string) bool {
		hits := Hits(Cast(t, id, thornsOneBlow))
		return slices.Equal(hits.On(0).Amounts(), []int64{100, 20}) && slices.Equal(hits.On(2).Amounts(), []int64{100, 20})
	})
}

func TestIceThornsChillTheAttackerAndThoseNear(t *testing.T) {
	Sets(t, "passive/thorns/ice-thorns", func(id string) bool {
		return slices.Equal(Statuses(Cast(t, id, thornsOneBlow), "chill").Targets(), []trial.Target{1, 0})
	})
}

func TestDeathThornsKillTwoAttackersInFive(t *testing.T) {
	Sets(t, "passive/thorns/death-thorns", func(id string) bool {
		kills := 0
		for seed := range uint64(200) {
			s := Scenario(t, id, thornsOneBlow)
			s.Seed = seed
			r, err := trial.Run(s)
			if err != nil {
				t.Fatal(err)
			}
			kills += len(Of(r, trial.Kill).On(0))
		}
		return kills > 60 && kills < 100
	})
}

func TestLightningThornsLeapFromTheAttacker(t *testing.T) {
	Sets(t, "passive/thorns/lightning-thorns", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, thornsOneBlow)).On(2).Amounts(), []int64{180})
	})
}

func TestThornAuraTearsFoesThatNeverStruck(t *testing.T) {
	Sets(t, "passive/thorns/thorn-aura", func(id string) bool {
		torn := Hits(Cast(t, id, `"ticks": 120, "enemies": [{"x": 60}, {"x": -150}]`)).Where(func(e trial.Event) bool { return e.DOT })
		return slices.Equal(torn.Amounts(), []int64{35, 35, 35, 35}) && len(torn.On(1)) == 0
	})
}
