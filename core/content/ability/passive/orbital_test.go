package passive_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// orbitals returns how many there are after each tick.
func orbitals(t *testing.T, id, rest string) (counts []int) {
	t.Helper()
	Watch(t, id, rest, func(f *combat.Fight) { counts = append(counts, len(f.Fields)) })
	return counts
}

const orbitalArchers = `"stats": {"max_hp": 10000}, "ticks": 1800, "enemies": [{"kind": "enemy/archer", "x": 200, "hp": 100000}]`

func TestOrbitalIsOneOrbThatStrikesOnceALap(t *testing.T) {
	Sets(t, "passive/orbital", func(id string) bool {
		r := Cast(t, id, `"ticks": 270, "enemies": [{"x": -44}, {"x": 120}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{120, 120, 120}) && slices.Max(orbitals(t, id, "")) == 1
	})
}

func TestBladeOrbitCutsTwiceASecondAndBleeds(t *testing.T) {
	Sets(t, "passive/orbital/blade-orbit", func(id string) bool {
		return len(Statuses(Cast(t, id, `"enemies": [{"y": 40}]`), "bleed")) == 8
	})
}

func TestOrbitalArrayIsEightPrismsWhoseBeamsReachFar(t *testing.T) {
	Sets(t, "passive/orbital/orbital-array", func(id string) bool {
		r := Cast(t, id, `"ticks": 30, "enemies": [{"x": 150}, {"x": -150}, {"y": 150}, {"x": 106, "y": 106}, {"x": 260}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{110, 110, 110, 110}) && slices.Max(orbitals(t, id, "")) == 8
	})
}

func TestOrbitalsStayEvenlySpread(t *testing.T) {
	Watch(t, "passive/orbital/orbital-array", `"ticks": 7200`, func(f *combat.Fight) {
		if a, b := f.Fields[0].Cast, f.Fields[1].Cast; a.At.Within(b.At, a.At.Len()/2) {
			t.Fatalf("two have drifted together by tick %d", f.Tick)
		}
	})
}

func TestSpellOrbitBurnsAndChillsInTurn(t *testing.T) {
	Sets(t, "passive/orbital/spell-orbit", func(id string) bool {
		r := Cast(t, id, `"ticks": 180, "enemies": [{"y": 48}]`)
		return len(Statuses(r, "burn")) == 2 && len(Statuses(r, "chill")) == 2
	})
}

func TestOrbitalNovaExplodesOnARollAndFormsAgain(t *testing.T) {
	Sets(t, "passive/orbital/orbital-nova", func(id string) bool {
		const scene = `"rolls": [89], "enemies": [{"x": -115}]`
		n := orbitals(t, id, scene)
		blasts := Hits(Cast(t, id, scene)).Sized(180)
		return slices.Equal(blasts.Ticks(), []int{89}) && n[88] == 4 && n[200] == 0 && n[220] == 4
	})
}

func TestShieldOrbitStopsSomeShotsButNotAll(t *testing.T) {
	Sets(t, "passive/orbital/shield-orbit", func(id string) bool {
		r := Cast(t, id, orbitalArchers)
		shots, hits := len(Of(r, trial.Shot)), len(Hits(r).On(trial.Hero))
		t.Logf("%s: %d of %d shots landed", id, hits, shots)
		return hits > 0 && hits <= shots*2/3
	})
}

func TestOrbitalSwarmIsTwentyMotesThatSendShotsBack(t *testing.T) {
	Sets(t, "passive/orbital/orbital-swarm", func(id string) bool {
		return slices.Contains(Hits(Cast(t, id, orbitalArchers)).On(0).Amounts(), 100) && slices.Max(orbitals(t, id, "")) == 20
	})
}
