package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// smokeHidden counts the ticks for which a hero who walks away at a speed has some flags.
func smokeHidden(t *testing.T, id, speed string, flags combat.Flags) (ticks int) {
	Watch(t, id, `"ticks": 300, "moves": [{"x": -`+speed+`}], "enemies": [{"x": 180}]`, func(f *combat.Fight) {
		if f.HeroBody().Flags&flags == flags {
			ticks++
		}
	})
	return ticks
}

func TestSmokeArrowBlindsThoseInOneCloud(t *testing.T) {
	Sets(t, "ability/smoke-arrow", func(id string) bool {
		blind := Statuses(Cast(t, id, `"ticks": 300, "casts": [{"x": 100}], "enemies": [{"x": 100}, {"x": 100, "y": 60}, {"x": 100, "y": 120}]`), "blind")
		return len(blind.On(1)) == 8 && len(blind.On(2)) == 0
	})
}

func TestToxicCloudChokes(t *testing.T) {
	Sets(t, "ability/smoke-arrow/toxic-cloud", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 300, "enemies": [{"x": 100}]`)).Total() == 400+150+8*80
	})
}

func TestDeathCloudKillsThoseThatStay(t *testing.T) {
	Sets(t, "ability/smoke-arrow/death-cloud", func(id string) bool {
		kills := Of(Cast(t, id, `"enemies": [{"x": 100}]`), trial.Kill).Ticks()
		return len(kills) == 1 && kills[0] > 120 && kills[0] < 170
	})
}

func TestInvisibilitySmokeHidesTheHeroOnlyInside(t *testing.T) {
	Sets(t, "ability/smoke-arrow/invisibility-smoke", func(id string) bool {
		staying, leaving := smokeHidden(t, id, "0", combat.Hidden), smokeHidden(t, id, "1", combat.Hidden)
		return staying >= 175 && staying <= 185 && leaving < 60
	})
}

func TestShadowRealmLetsTheHeroRoamUnseenAndCollapses(t *testing.T) {
	Sets(t, "ability/smoke-arrow/shadow-realm", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "casts": [{"x": 100}], "enemies": [{"x": -150}]`)
		return smokeHidden(t, id, "0.1", combat.Hidden|combat.Phasing) >= 235 && len(Hits(r)) == 1 && Hits(r).Ticks()[0] == 240
	})
}

func TestConfusionGasTurnsFoesOnEachOtherWithTheHerosStrength(t *testing.T) {
	Sets(t, "ability/smoke-arrow/confusion-gas", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"kind": "enemy/grunt", "x": 120, "count": 2, "hp": 10000, "damage": 10, "armor": 0}]`)
		return slices.Contains(Hits(r).On(0).Amounts(), 2) && slices.Contains(Hits(r).On(0).Amounts(), 70) && len(Hits(r).On(trial.Hero)) == 0
	})
}

func TestMindControlGasMakesAlliesForAWhile(t *testing.T) {
	Sets(t, "ability/smoke-arrow/mind-control-gas", func(id string) bool {
		most, last, muddled := 0, 0, false
		Watch(t, id, `"ticks": 620, "enemies": [{"x": 150, "count": 40}]`, func(f *combat.Fight) {
			last = f.Allies(nil)
			most = max(most, last)
			muddled = muddled || slices.ContainsFunc(f.Bodies, func(b combat.Body) bool { return b.Flags&combat.Converted != 0 && b.Flags&combat.Confused != 0 })
		})
		return most == 16 && last == 0 && !muddled
	})
}
